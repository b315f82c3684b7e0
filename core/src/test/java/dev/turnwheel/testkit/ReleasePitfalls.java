package dev.turnwheel.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.BadSaveException;
import dev.turnwheel.Context;
import dev.turnwheel.Event;
import dev.turnwheel.Rulebook;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Scheduler;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults and limits of other schedulers that release 1.0.0 had too. {@link Pitfalls} runs them. */
abstract class ReleasePitfalls extends UnderARuleset {
    private static final String NO_SPEED =
            "crawl.speed=0; queue.speed=0; gauge.speed=0; rounds.speed=0; round-robin.initiative=0; achra.speed=1";

    private record Id(int number) {}

    @ParameterizedTest
    @ValueSource(strings = {"turns", "turns taken or lost", "start of own turn", "end of own turn"})
    void anEffectThatStopsTheTurnsThatCountItStillEnds(String unit) {
        Play play = with("M");
        long own = play.clock.id("M");
        Span span = switch (unit) {
            case "turns" -> Span.turns(3);
            case "turns taken or lost" -> Span.turnsTakenOrLost(3);
            case "start of own turn" -> Span.untilTurnStartOf(own);
            default -> Span.untilTurnEndOf(own);
        };
        play.clock.effect("M", "ice", Play.traits(NO_SPEED), span);
        play.reload().run(40);
        assertThat(play.clock.timers("M")).isEmpty();
        untilActOf(play, "M");
    }

    @Test
    void aLongWaitIsNotTakenForAStall() {
        Play play = with();
        play.clock.stun("P", Span.worldTurns(7000));
        if (play.clock.rules().rulebook().defersActs()) {
            assertThat(play.order(1)).isEqualTo("P");
        } else {
            assertThat(play.clock.next()).isEqualTo("P");
        }
        assertThat(play.clock.worldTurns()).isEqualTo(7000);
    }

    @Test
    void theClockSeesThatNobodyCanAct() {
        Play play = newPlay().add("P", "role=player; pace=0").add("sleeper", "");
        play.clock.suspend("sleeper");
        if (isUnder("crawl", "queue", "gauge")) {
            play.add("plant", NO_SPEED);
        }
        assertThat(play.clock.status().cause()).isEqualTo(Stop.IDLE);
        assertThat(play.run(5).cause()).isEqualTo(Stop.IDLE);
        if (!play.clock.rules().rulebook().defersActs()) {
            assertThat(play.clock.next()).isNull();
        }
    }

    @Test
    void aPlanCountsAsInputAtItsFirstStep() {
        Play play = newPlay();
        Ruleset rules = play.clock.rules();
        List<Context> contexts = new ArrayList<>();
        Ruleset watched = new Ruleset() {
            @Override
            public Rulebook rulebook() {
                return rules.rulebook();
            }

            @Override
            public Scheduler newScheduler(Context context) {
                contexts.add(context);
                return rules.newScheduler(context);
            }
        };
        play.use(TurnClock.of(watched, play.clock.options(), 1)).add("P", "role=player");
        play.run(1);
        play.clock.plan("P", Action.of("wear"), 5);
        long first = untilActOf(play, "P");
        play.does("P", Action.PENDING).run(10);
        assertThat(play.count("P")).isEqualTo(6);
        assertThat(contexts.get(0).ticksSinceInput()).isEqualTo(play.clock.now() - first);
    }

    @Test
    void aGameCanAskWhichKeysHaveNoEffect() {
        assumeFalse(isUnder("toy"), "a toy does not say");
        TurnClock<String> clock = newPlay().clock;
        Traits both = Play.traits(NO_SPEED.replace("=0", "=20") + "; etrian.agi=20; pace=150");
        assertThat(clock.rules().unusedKeys(clock.options(), both)).containsOnlyKeys("pace");
        assertThat(clock.rules().unusedKeys(clock.options(), Play.traits("role=ally")))
                .isEmpty();
    }

    /** The delay model of Crawl rolls each wait, so its counts can differ by a turn or two. */
    @ParameterizedTest
    @ValueSource(strings = {"P M", "M P"})
    void stairsGainAndLoseAPursuerNoTurn(String goingDown) {
        Play flat = with().add("M", "pace=90");
        Play stairs = with().add("M", "pace=90");
        List<TurnClock<String>> floors = new ArrayList<>(List.of(stairs.clock, newPlay().clock));
        for (int act = 2; act <= 40; act += 2) {
            stairs.during("P", act, () -> {
                for (String actor : List.of(goingDown.split(" "))) {
                    floors.get(0).moveTo(actor, floors.get(1), Arrival.KEEPS_WAIT);
                }
                Collections.swap(floors, 0, 1);
                stairs.clock = floors.get(0);
            });
        }
        for (int act = 1; act <= 41; act++) {
            untilActOf(flat, "P");
            untilActOf(stairs, "P");
        }
        assertThat(stairs.count("M")).isCloseTo(flat.count("M"), Offset.offset(isUnder("crawl", "toy") ? 2L : 1L));
        assertThat(floors.get(0).now() + floors.get(1).now()).isEqualTo(flat.clock.now());
        assertThat(stairs.clock.turns("P")).isEqualTo(41);
    }

    /** Under the rulesets of rounds, such a floor is between two rounds, while the pursuer is owed a turn in this one. */
    @ParameterizedTest
    @CsvSource({"P M, true", "M P, true", "P M, false"})
    void stairsToANewFloorLoseAPursuerNoTurn(String goingDown, boolean caughtUp) {
        Play flat = with().add("M", "etrian.agi=0");
        Play stairs = with().add("M", "etrian.agi=0");
        for (int act = 1; act <= 20; act++) {
            untilActOf(flat, "P");
            untilActOf(stairs, "P");
            Play below = newPlay();
            below.clock.runUntil(below, caughtUp ? stairs.clock.now() : 0);
            for (String actor : List.of(goingDown.split(" "))) {
                stairs.clock.moveTo(actor, below.clock, Arrival.KEEPS_WAIT);
            }
            stairs.use(below.restored());
        }
        assertThat(stairs.count("M")).isGreaterThan(15).isCloseTo(flat.count("M"), Offset.offset(1L));
    }

    @Test
    void poisonCanBiteOnTurnsThatAStunTakes() {
        Play play = with("M");
        log(play, Event.LOST_TURN);
        play.clock.every("M", Span.turnsTakenOrLost(1), Action.of("poison"), 3);
        play.clock.stun("M", Span.turns(3));
        untilActOf(play, "M");
        assertThat(logOf(play, "M")).isEqualTo("M:lost turn M!poison ".repeat(3) + "M");
    }

    @Test
    void aStunUntilTheEndOfItsVictimsNextTurnTakesExactlyThatTurn() {
        Play play = with("M");
        untilActOf(play, "M");
        play.during("P", (int) play.count("P") + 1, () -> {
            play.log.clear();
            play.clock.stun("M", Span.untilTurnEndOf(play.clock.id("M")));
        });
        log(play, Event.LOST_TURN, Event.EXPIRY);
        play.run(8);
        assertThat(logOf(play, "M")).startsWith("M:lost turn M:expiry M M");
    }

    /** P shields M in its second act. Returns the time of that act. */
    private static long shield(Play play) {
        play.during(
                "P", 2, () -> play.clock.effect("M", "shield", Traits.NONE, Span.untilTurnStartOf(play.clock.id("P"))));
        untilActOf(play, "P");
        return untilActOf(play, "P");
    }

    @Test
    void aShieldEndsAsItsCastersNextTurnStarts() {
        Play play = with("M");
        shield(play);
        play.reload().log.clear();
        log(play, Event.TURN_START, Event.EXPIRY);
        untilActOf(play, "P");
        assertThat(play.log).containsSequence("P:turn start", "M:expiry").endsWith("P");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShieldWhoseCasterLeavesEndsWhenItsTurnWouldHaveCome(boolean byStairs) {
        Play play = with("M");
        long cast = shield(play);
        long due = cast + play.clock.timeUntil("P").orElseThrow();
        List<Long> ends = new ArrayList<>();
        play.clock.on(Event.EXPIRY, end -> ends.add(end.time()));
        if (byStairs) {
            play.clock.moveTo("P", newPlay().clock);
        } else {
            play.clock.remove("P");
        }
        play.clock.runUntil(play, due + 30);
        // Where all choose first, a turn starts as the round before it ends.
        assertThat(ends).containsExactly(play.clock.rules().rulebook().defersActs() ? cast : due);
    }

    @Test
    void aWaitThatHasBegunCanBeMadeLonger() {
        Play play = with("M");
        long acted = untilActOf(play, "P");
        long wait = play.clock.timeUntil("P").orElseThrow();
        play.clock.reschedule("P", wait + 10);
        assertThat(untilActOf(play.reload(), "P")).isEqualTo(acted + wait + 10);
    }

    @Test
    void aWaitCanBeCutShortWhenASlownessEnds() {
        assumeTrue(isUnder("crawl", "queue", "gauge", "achra"), "speed buys no turns");
        assumeMonstersWait();
        Play play = with().add("M", "pace=1");
        untilActOf(play, "P");
        assertThat(play.clock.timeUntil("M").orElseThrow()).isGreaterThan(90);
        play.clock.change("M", Traits.of(Traits.PACE, 100));
        play.clock.reschedule("M", 3);
        assertThat(play.clock.now() + 3).isEqualTo(untilActOf(play, "M"));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 25})
    void aSummonActsWhenItsSummonerSays(long ticks) {
        if (ticks > 0) {
            assumeMonstersWait();
        }
        Play play = with("M");
        play.during("P", 2, () -> play.add("imp", "").clock.reschedule("imp", ticks));
        untilActOf(play, "P");
        long summoned = untilActOf(play, "P");
        assertThat(untilActOf(play.reload(), "imp")).isEqualTo(summoned + ticks);
    }

    @Test
    void theGameSetsHowManyFreeActionsAreAStall() {
        Play play = with("M");
        play.clock.setFreeActLimit(2500);
        play.reload().clock.plan("M", Action.of("blow").withCost(0), 2000);
        assertThat(play.run(2100).cause()).isEqualTo(Stop.READY);
        play.clock.setFreeActLimit(10);
        play.clock.plan("M", Action.of("blow").withCost(0), 20);
        assertThat(play.run(100).cause()).isEqualTo(Stop.STALLED);
    }

    @Test
    void listenersHearByPriorityAndThenBySubscription() {
        Play play = with();
        play.clock.on(Event.ACT, act -> play.log.add("first"));
        play.clock.on(Event.ACT, -1, act -> play.log.add("low"));
        play.clock.on(Event.ACT, act -> play.log.add("second"));
        play.clock.on(Event.ACT, 1, act -> play.log.add("mod"));
        assertThat(play.order(1)).isEqualTo("P mod first second low");
    }

    @Test
    void equalActorsCanBeTheSameActor() {
        TurnClock<String> like = newPlay().clock;
        TurnClock<Id> clock = TurnClock.of(like.rules(), like.options(), 1);
        clock.compareByEquals();
        clock.add(new Id(1), Play.traits("role=player"));
        clock.add(new Id(2), Traits.NONE);
        TurnClock<Id> restored = TurnClock.restore(like.rules(), clock.save(), id -> new Id((int) id));
        assertThat(restored.remove(new Id(2))).isTrue();
        assertThat(restored.forecast().acts(5)).extracting(Event::actor).containsOnly(new Id(1));
    }

    @Test
    void sleepersLoseNoTurnsAndAreInNoForecast() {
        Play play = with();
        // The DS edition of Etrian has room for seven.
        List<String> sleepers = IntStream.range(0, isUnder("etrian") ? 7 : 500)
                .mapToObj(i -> "S" + i)
                .toList();
        for (String sleeper : sleepers) {
            play.add(sleeper, "").clock.stun(sleeper);
            play.clock.suspend(sleeper);
        }
        play.reload();
        log(play, Event.LOST_TURN);
        assertThat(play.order(100)).isEqualTo("P ".repeat(100).strip());
        assertThat(sleepers).allMatch(sleeper -> play.clock.turns(sleeper) == 0);
        assertThat(play.clock.forecast().steps(20))
                .noneMatch(step -> step.hasActor() && !step.actor().equals("P"));
    }

    @Test
    void aSaveOpensWithoutAnActorThatTheGameHasLost() {
        Play play = with("A", "B", "C");
        play.clock.every("B", Span.turns(1), Action.of("poison"));
        play.run(6);
        TurnClock<String> whole = play.clock;
        byte[] saved = whole.save();
        whole.remove("B");
        assertThatThrownBy(() -> TurnClock.restore(
                        whole.rules(), saved, id -> whole.actor(id).orElse(null)))
                .isInstanceOf(BadSaveException.class);
        TurnClock<String> without = TurnClock.restoreWithoutMissing(
                whole.rules(), saved, id -> whole.actor(id).orElse(null));
        assertThat(without.actors()).containsExactly("P", "A", "C");
        assertThat(without.save()).isEqualTo(whole.save());
    }
}
