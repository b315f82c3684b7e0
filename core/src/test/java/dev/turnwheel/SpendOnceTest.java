package dev.turnwheel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.spi.Lineup;
import org.junit.jupiter.api.Test;

class SpendOnceTest {
    private static final Action WAIT = Action.of("wait");

    @Test
    void anActorThatLeavesDuringItsSpendIsNotOwedAnother() {
        TurnClock<String> clock = TurnClock.of(new InLine(), 1);
        clock.add("A", Traits.NONE);
        clock.on(Event.CHOICE, choice -> clock.remove(choice.actor()));

        assertThat(clock.next()).isEqualTo("A");
        clock.spend(WAIT);

        assertThatThrownBy(() -> clock.spend(WAIT)).hasMessageContaining("Nobody has a turn to spend");
    }

    private static final class InLine implements Ruleset {
        @Override
        public Rulebook rulebook() {
            return Rulebook.of(API, "line", "In order of joining");
        }

        @Override
        public Scheduler newScheduler(Context context) {
            Lineup lineup = Lineup.in(context, "line");
            return new Scheduler() {
                @Override
                public void join(Entity entity) {
                    lineup.putBefore(entity, null);
                }

                @Override
                public Next next() {
                    return lineup.next(context::turn);
                }

                @Override
                public void acted(Entity entity, Action action) {}
            };
        }
    }
}
