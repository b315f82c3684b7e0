package dev.turnwheel.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.Dice;
import dev.turnwheel.Event;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds under every ruleset when a game reads and moves turns. {@link Pitfalls} runs it. */
abstract class MovedTurns extends UnderARuleset {
    private Play mixed() {
        return with().add("fast", "pace=250").add("slow", "pace=70").add("ally", "role=ally; pace=130");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void timeUntilTellsWhenTheNextTurnComesHoweverTurnsWereMoved(long seed) {
        Play play = mixed();
        Dice dice = Dice.seeded(seed);
        int told = 0;
        for (int step = 0; step < 60; step++) {
            play.clock.step(play);
            List<String> actors = play.clock.actors();
            move(play.clock, actors.get(dice.below(actors.size())), dice);
            for (String actor : actors) {
                OptionalLong ticks = play.clock.timeUntil(actor);
                if (ticks.isPresent()) {
                    told++;
                    assertThat(untilActOf(newPlay().use(play.restored()), actor))
                            .as("the turn of %s in%n%s", actor, play.clock.describe())
                            .isEqualTo(play.clock.now() + ticks.getAsLong());
                }
            }
        }
        assertThat(told).isGreaterThan(30);
    }

    private static void move(TurnClock<String> clock, String actor, Dice dice) {
        int call = dice.below(6);
        if (call == 0 && !actor.equals("P")) {
            clock.suspend(actor);
        } else if (call <= 2) {
            clock.resume(actor);
        } else if (call == 3) {
            Twin.rescheduleIfAllowed(clock, actor, dice.below(4));
        }
    }

    @Test
    void aTurnThatIsBeingAskedForCanBePutOff() {
        Play play = with("M").does("P", Action.PENDING);
        play.run(10);
        assertThat(play.clock.timeUntil("P")).hasValue(0);
        long asked = play.clock.now();
        play.clock.reschedule("P", 4);
        assertThat(play.reload().run(100).needsInput()).isTrue();
        assertThat(play.clock.now()).isEqualTo(asked + 4);
        assertThat(play.clock.turns("P")).isZero();
    }

    @Test
    void aMoveInMidActTakesThePlaceOfTheWaitThatFollows() {
        Play play = with("M");
        play.during("P", 1, () -> play.clock.reschedule("P", 7));
        assertThat(untilActOf(play, "P") + 7).isEqualTo(untilActOf(play, "P"));
    }

    @Test
    void aSleeperWakesWithTheWaitThatItHadLeft() {
        assumeMonstersWait();
        Play play = with("M");
        untilActOf(play, "P");
        play.clock.reschedule("M", 6);
        play.clock.suspend("M");
        play.clock.change("M", Play.traits("game.asleep=true"));
        play.clock.after("M", Span.worldTurns(2), Action.of("dream"));
        play.clock.actNext("M");
        assertThat(play.clock.timeUntil("M")).isEmpty();
        assertThat(play.reload().order(9).split(" ")).containsOnly("P", "M!dream");
        play.clock.resume("M");
        assertThat(play.clock.now() + 6).isEqualTo(untilActOf(play, "M"));
    }

    @Test
    void aSleeperStaysAsleepOnAnotherFloorUntilItIsWoken() {
        Play play = with("M");
        Play below = with();
        play.clock.suspend("M");
        play.clock.moveTo("M", below.clock, Arrival.KEEPS_WAIT);
        assertThat(below.reload().order(4)).isEqualTo("P P P P");
        below.clock.resume("M");
        untilActOf(below, "M");
    }

    @Test
    void aPlayerWhoKeepsItsWaitWhileAskedIsAskedBeforeAnyoneActs() {
        assumeFalse(isUnder("round-robin"), "its place in the round goes by its initiative");
        Play play = with().does("P", Action.PENDING);
        Play below = newPlay().add("M", "").does("P", Action.PENDING);
        play.run(10);
        play.clock.moveTo("P", below.clock, Arrival.KEEPS_WAIT);
        assertThat(below.reload().run(10).actor()).isEqualTo("P");
        assertThat(below.log).isEmpty();
    }

    @Test
    void runningUntilEachTickInTurnPlaysTheSameGameAsARun() {
        Play whole = mixed();
        Play paced = mixed();
        for (Play play : List.of(whole, paced)) {
            play.clock.every("slow", Span.ticks(7), Action.of("drip"));
        }
        whole.run(40);
        for (long tick = 0; tick <= whole.clock.now(); tick++) {
            assertThat(paced.clock.runUntil(paced, tick).cause()).isEqualTo(Stop.READY);
            assertThat(paced.clock.now()).isEqualTo(tick);
            assertThat(paced.clock.forecast().withExactDice().acts(1).get(0).time())
                    .isGreaterThan(tick);
        }
        assertThat(paced.log).startsWith(whole.log.toArray(String[]::new));
    }

    @Test
    void aFloorWithNoPlayerCatchesUp() {
        Play play = with("M");
        Play left = newPlay().add("M", "");
        play.run(40);
        left.clock.runUntil(left, play.clock.now());
        assertThat(left.clock.now()).isEqualTo(play.clock.now());
        assertThat(left.count("M")).isBetween(play.count("M") - 1, play.count("M") + 1);
    }

    @Test
    void anEmptyFloorRunsItsTimersAndNoFurther() {
        Play play = newPlay();
        List<Long> fired = new ArrayList<>();
        play.clock.on(Event.TIMER, timer -> fired.add(timer.time()));
        play.clock.every(Span.ticks(10), Action.of("drip"));
        play.clock.runUntil(play, 39);
        assertThat(fired).containsExactly(10L, 20L, 30L);
        assertThat(play.clock.now()).isEqualTo(39);
    }

    @Test
    void speedCountsEffects() {
        Play play = with().add("M", "");
        play.clock.effect("M", "haste", Traits.of(Traits.PACE, 200), Span.turns(1));
        assertThat(play.clock.speed("M"))
                .isEqualTo(with().add("M", "pace=200").clock.speed("M"));
        if (!isUnder("phases")) {
            assertThat(play.clock.speed("M"))
                    .isGreaterThan(with().add("M", "").clock.speed("M"));
        }
    }

    @Test
    void aBadArgumentIsRefusedAndChangesNoSavedByte() {
        Play play = with("M");
        play.run(3);
        TurnClock<String> clock = play.clock;
        byte[] before = clock.save();
        List<ThrowingCallable> calls = List.of(
                () -> clock.reschedule("P", -1),
                () -> clock.reschedule("P", Long.MAX_VALUE),
                () -> clock.reschedule("stranger", 1),
                () -> clock.timeUntil("stranger"),
                () -> clock.suspend("stranger"),
                () -> clock.resume("stranger"),
                () -> clock.state("stranger"),
                () -> clock.runUntil(play, clock.now() - 1),
                () -> clock.runUntil(play, Long.MAX_VALUE),
                () -> clock.moveTo("M", clock, Arrival.KEEPS_WAIT),
                () -> clock.setFreeActLimit(-1),
                () -> clock.react("M", Action.PENDING),
                () -> clock.after(Span.turns(1), Action.of("the world has no turns")),
                () -> clock.every(Span.ticks(1), Action.PENDING),
                () -> clock.stun("M", Span.untilTurnEndOf(99)),
                () -> clock.effect("M", "shield", Traits.NONE, Span.untilTurnStartOf(99)));
        for (int i = 0; i < calls.size(); i++) {
            assertThatThrownBy(calls.get(i), "call %d", i).isInstanceOf(IllegalArgumentException.class);
            assertThat(clock.save()).as("after call %d", i).isEqualTo(before);
        }
    }
}
