package dev.turnwheel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.testkit.Play;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimersTest {
    private static final Action RING = Action.of("ring");

    private final Play play = Toy.play("A", "B: pace=200");
    private final TurnClock<String> clock = play.clock;

    private List<Long> firings(int acts) {
        List<Long> times = new ArrayList<>();
        clock.on(Event.TIMER, timer -> times.add(timer.time()));
        play.run(acts);
        return times;
    }

    @Test
    void eachUnitCountsItsOwnThing() {
        play.run(3);
        clock.every("A", Span.ticks(12), RING);
        clock.every("A", Span.worldTurns(2), RING);
        clock.after("B", Span.turns(2), RING);
        assertThat(firings(14)).containsExactly(15L, 17L, 20L, 29L, 40L, 41L);
    }

    @Test
    void timersDueTogetherFireInTheOrderSetAndOneCanCancelAnother() {
        clock.after("B", Span.worldTurns(1), Action.of("a"));
        clock.after("A", Span.ticks(10), Action.of("b"));
        clock.after("A", Span.worldTurns(1), Action.of("c"));
        clock.after("A", Span.ticks(10), Action.of("d"));
        clock.on(Event.TIMER, timer -> play.log.add(clock.timeLeft("A", "d") + "/" + clock.cancel("A", "c")));
        assertThat(play.order(4))
                .isEqualTo("A B B B!a Optional[0 ticks]/true A!b Optional[0 ticks]/false A!d Optional.empty/false A");
    }

    @Test
    void aTurnUnderWayAndFreeOrExtraActionsDoNotCount() {
        play.does("A", Play.WAIT, Play.WAIT.withCost(0)).during("A", 1, () -> {
            clock.every("A", Span.turns(2), RING);
            clock.actNext("A", RING);
        });
        assertThat(firings(30)).startsWith(20L, 40L);
    }

    @Test
    void timeLeftIsTheLongestOfAName() {
        clock.after("A", Span.ticks(30), RING);
        clock.after("A", Span.ticks(20), RING);
        clock.after("A", Span.ticks(50), Play.WAIT);
        clock.after("A", Span.turns(3), Play.WAIT);
        clock.stun("B");
        play.run(2);
        assertThat(clock.timers("A")).hasToString("{ring=20 ticks, wait=1 turn}");
        assertThat(clock.timers("B")).isEmpty();
    }

    @Test
    void aTimerThatThrowsCountsAsFired() {
        clock.after("A", Span.ticks(1), RING);
        clock.on(Event.TIMER, timer -> {
            throw new ArithmeticException();
        });
        assertThatThrownBy(() -> play.run(9)).isInstanceOf(ArithmeticException.class);
        assertThat(play.reload().order(2)).isEqualTo("B A");
    }

    @Test
    void aTimerCanFireASetNumberOfTimes() {
        clock.every("A", Span.worldTurns(2), RING, 3);
        clock.every("B", Span.ticks(1), RING, 1);
        assertThat(clock.timeLeft("A", "ring")).contains(Span.worldTurns(6));
        assertThat(firings(40)).containsExactly(1L, 20L, 40L, 60L);
        List.of(0, 10_001)
                .forEach(times -> assertThatThrownBy(() -> clock.every("A", Span.ticks(1), RING, times))
                        .hasMessageContaining("not " + times + " times"));
        assertThatThrownBy(() -> clock.every("A", Span.ticks(Span.MAX), RING, 2))
                .hasMessageContaining("longest span");
    }

    @Test
    void anExpiryIsPublishedOnlyWhenTheLastOfItsNameEnds() {
        List<String> ended = new ArrayList<>();
        clock.on(Event.EXPIRY, end -> ended.add(end.time() + " " + end.action().kind()));
        clock.effect("A", "haste", Traits.NONE, Span.ticks(3));
        clock.effect("A", "haste", Traits.NONE, Span.ticks(7));
        clock.effect("A", "might", Traits.NONE, Span.ticks(4));
        clock.after("A", Span.ticks(9), Action.of("haste"));
        play.run(5);
        assertThat(ended).containsExactly("4 might", "7 haste");
    }

    @Test
    void badTimersAreRefused() {
        assertThatThrownBy(() -> clock.after("A", clock.age("A"), RING))
                .hasMessageContaining("at least 1, not 0 ticks");
        assertThatThrownBy(() -> clock.every("A", Span.ticks(1), Action.PENDING))
                .hasMessageContaining("real action");
        assertThatThrownBy(() -> clock.effect("A", "haste", Play.traits("pace=-5"), Span.ticks(1)))
                .hasMessageStartingWith("Cannot change A: pace must be");
        assertThat(clock.timers("A")).isEmpty();
    }

    @Test
    void effectsOverlapAndExpireEachAtItsOwnTime() {
        clock.remove("B");
        clock.change("A", Traits.of(Toy.SPEED, 5));
        clock.effect("A", "haste", Traits.of(Traits.PACE, 200), Span.turns(4));
        clock.effect("A", "haste", Traits.of(Traits.PACE, 400), Span.turns(1));
        clock.effect("A", "wind", Traits.of(Traits.PACE, 250), Span.turns(3));
        assertThat(play.show(4, act -> act.figures().get("delay"))).isEqualTo("2 4 4 10");
        assertThat(clock.traits("A")).as("it ends with the turn").isEqualTo(Traits.of(Toy.SPEED, 5));
    }

    @Test
    void listsAreJoinedOtherValuesReplacedAndChangesGoBeneath() {
        clock.change("A", Play.traits("toy.tags=red; game.hp=1; boost=133"));
        clock.effect("A", "one", Play.traits("toy.tags=green; game.hp=2; toy.speed=3; boost=150"), Span.ticks(5));
        clock.effect("A", "two", Play.traits("toy.speed=4; pace=0"), Span.ticks(5));
        clock.change("A", Play.traits("toy.speed=9"));
        assertThatThrownBy(() -> clock.change("A", Play.traits("toy.speed=0")))
                .as("hidden now, but not for ever")
                .isInstanceOf(BadTraitsException.class);
        assertThat(clock.traits("A"))
                .isEqualTo(Play.traits("toy.tags=red, green; game.hp=2; toy.speed=4; pace=0; boost=200"));
        assertThat(clock.isStunned("A")).isTrue();
        clock.cancel("A", "two");
        clock.cancel("A", "one");
        assertThat(clock.traits("A"))
                .isEqualTo(clock.baseTraits("A"))
                .isEqualTo(Play.traits("toy.tags=red; game.hp=1; toy.speed=9; boost=133"));
    }

    @Test
    void aStunTakesAwayTurnsWhileThePlanWaits() {
        clock.remove("B");
        clock.plan("A", RING, 1);
        clock.stun("A", Span.turns(2));
        clock.stun("A", Span.ticks(5));
        assertThat(play.show(2, act -> act.time() + ":" + act.action())).isEqualTo("20:ring 30:wait");
        assertThat(List.of(clock.turns("A"), clock.isStunned("A"), clock.unstun("A")))
                .containsExactly(4L, false, false);
    }

    @Test
    void aStunTakesACommandThatWasAlreadyChosenButNotAnActThatHasBegun() {
        Play rounds = Toy.cast(new Play(Toy.rounds()), "A: pace=200", "B");
        rounds.during("A", 1, () -> List.of("A", "B").forEach(name -> rounds.clock.stun(name, Span.turns(1))));
        assertThat(rounds.timed(3)).isEqualTo("1:A 2:B 3:A");
    }

    @Test
    void aListenerThatThrowsOnAChangeOfTraitsLosesNobodyTheStartOrEndOfTheEffect() {
        List<Event.Kind> heard = new ArrayList<>();
        clock.on(Event.EFFECT_START, event -> heard.add(event.kind()));
        clock.on(Event.EXPIRY, event -> heard.add(event.kind()));
        clock.on(Event.TRAITS_CHANGE, event -> {
            throw new ArithmeticException("oops");
        });

        assertThatThrownBy(() -> clock.effect("A", "haste", Traits.of(Traits.BOOST, 200), Span.turns(1)))
                .hasMessage("oops");
        assertThatThrownBy(() -> play.run(10)).hasMessage("oops");
        assertThat(heard).containsExactly(Event.EFFECT_START, Event.EXPIRY);
    }
}
