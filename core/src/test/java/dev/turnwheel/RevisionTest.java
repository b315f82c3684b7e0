package dev.turnwheel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.standard.Standard;
import dev.turnwheel.testkit.Play;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RevisionTest {
    private final Play play = new Play(Standard.queue()).add("A", "role=player").add("B", "");
    private final TurnClock<String> clock = play.clock;

    private void assertGrows(Runnable call) {
        long before = clock.revision();
        call.run();
        assertThat(clock.revision()).isGreaterThan(before);
    }

    @Test
    void itGrowsWithEachCallThatChangesTheClock() {
        Play above = new Play(Standard.queue()).add("C", "");

        assertGrows(() -> clock.stun("B"));
        assertGrows(() -> clock.add("D", Traits.NONE));
        assertGrows(() -> above.clock.moveTo("C", clock));
        assertGrows(() -> clock.keepReasons(true));
        assertGrows(clock::next);
        assertGrows(() -> clock.spend(Play.WAIT));
    }

    @Test
    void itGrowsBetweenAChoiceAndItsActAndWithEachTurn() {
        List<Long> seen = new ArrayList<>();
        Game<String> game = new Game<>() {
            @Override
            public Action choose(String actor) {
                seen.add(clock.revision());
                return Play.WAIT;
            }

            @Override
            public Action act(String actor, Action chosen) {
                return chosen;
            }
        };
        clock.run(game, 3);
        assertThat(seen).hasSize(3).isSorted().doesNotHaveDuplicates();

        clock.choose(clock.run(play.does("A", Action.PENDING), 9).actor(), Play.WAIT);
        play.reports("A", 1, chosen -> Action.PENDING);
        assertGrows(() -> play.run(1));
    }

    @Test
    void itGrowsWhenAStepThrows() {
        clock.after("A", Span.ticks(1), Play.WAIT);
        play.run(1);
        clock.on(Event.TIMER, timer -> {
            throw new ArithmeticException();
        });
        assertGrows(() -> assertThatThrownBy(() -> play.run(1)).isInstanceOf(ArithmeticException.class));
    }

    @Test
    void itStandsStillWhileTheClockWaitsForInput() {
        play.does("A", Action.PENDING).run(1);
        long waiting = clock.revision();
        play.run(1);
        assertThat(clock.revision()).isEqualTo(waiting);
    }

    @Test
    void itGrowsWhenRunUntilOnlyMovesTimeAndNotWhenItDoesNothing() {
        play.run(1);
        assertGrows(() -> clock.runUntil(play, 30));
        long waiting = clock.revision();
        clock.runUntil(play, 30);
        assertThat(clock.revision()).isEqualTo(waiting);
    }

    @Test
    void itGrowsWhenARunTakesOverATurnThatNextHadBegun() {
        clock.next();
        assertGrows(() -> play.run(0));
    }
}
