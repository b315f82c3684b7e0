package dev.turnwheel.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What holds under every ruleset when a game watches, answers and undoes turns. {@link Pitfalls} runs it. */
abstract class WatchedTurns extends UnderARuleset {
    private static final Action SHOT = Action.of("shot");

    @Test
    void aTurnStartsOnceWhetherItIsLostAskedAgainOrHasFreeAndExtraActions() {
        Play play = with("M").does("M", Action.of("look").withCost(0), Play.WAIT);
        log(play, Event.TURN_START, Event.LOST_TURN);
        play.clock.stun("M", Span.turns(1));
        play.during("M", 2, () -> play.clock.actNext("M", SHOT)).run(14);
        assertThat(logOf(play, "M")).startsWith("M:turn start M:lost turn M:turn start M M M M:turn start M M ");

        Play asking = with().does("P", Action.PENDING);
        log(asking, Event.TURN_START);
        asking.run(1);
        log(asking.reload(), Event.TURN_START);
        asking.run(1);
        assertThat(asking.log).containsExactly("P:turn start");
    }

    @Test
    void eventsTellOfChangesAndOfTheStartOfEffectsAndStuns() {
        Play play = with("M");
        log(play, Event.TRAITS_CHANGE, Event.EXPIRY);
        play.clock.on(
                Event.EFFECT_START, start -> play.log.add("M+" + start.action().kind()));
        play.clock.change("M", Play.traits("game.hp=3"));
        play.clock.change("M", Play.traits("game.hp=3"));
        play.clock.stun("M", Span.turns(1));
        play.clock.effect("M", "rage", Play.traits("game.angry=true"), Span.turns(1));
        untilActOf(play, "M");
        assertThat(logOf(play, "M"))
                .isEqualTo("M:traits change M+stun M:traits change M+rage M:expiry M M:traits change M:expiry");
    }

    @Test
    void theWorldsTimersNeedNoOwnerAndOutliveEveryone() {
        Play play = with();
        List<String> fired = new ArrayList<>();
        Game<String> game = new Game<>() {
            @Override
            public Action choose(String actor) {
                return Play.WAIT;
            }

            @Override
            public Action act(String actor, Action chosen) {
                return chosen;
            }

            @Override
            public void worldTimer(Action action) {
                fired.add(play.clock.worldTurns() + " " + action.kind());
            }
        };
        play.clock.every(Span.worldTurns(2), Action.of("tide"));
        play.clock.after(Span.worldTurns(3), Action.of("dawn"));
        play.clock.remove("P");
        play.reload();
        while (play.clock.worldTurns() < 4) {
            play.clock.runUntil(game, play.clock.now() + 1);
        }
        assertThat(fired).containsExactly("2 tide", "3 dawn", "4 tide");
        assertThat(play.clock.worldTimers()).containsOnlyKeys("tide");
        assertThat(play.clock.cancelWorldTimer("tide")).isTrue();
        assertThat(play.clock.worldTimers()).isEmpty();
    }

    @Test
    void theTwoCallLoopCanStopAtEachTimerInTheOrderOfARun() {
        assumeTwoCallLoop();
        Play run = with("M");
        Play loop = with("M");
        for (Play play : List.of(run, loop)) {
            play.clock.every("M", Span.worldTurns(1), Action.of("burn"));
            play.clock.every("P", Span.turns(2), Action.of("poison"));
        }
        run.run(12);
        while (loop.log.size() < run.log.size()) {
            Event<String> step = loop.clock.nextTurnOrTimer();
            if (step.kind() == Event.TIMER) {
                loop.timer(step.actor(), step.action());
            } else {
                loop.clock.spend(loop.act(step.actor(), Play.WAIT));
            }
        }
        assertThat(loop.log).contains("M!burn", "P!poison").isEqualTo(run.log);
    }

    @Test
    void aRewindPlaysTheSameGameAgainToTheSameListeners() {
        Play play = with("M").add("N", "pace=130");
        play.run(4);
        TurnClock<String> earlier = play.clock.fork();
        String future = play.timed(12);
        play.clock.remove("M");
        play.clock.suspend("N");
        for (int i = 0; i < 2; i++) {
            play.clock.rewind(earlier);
            assertThat(play.clock.save()).isEqualTo(earlier.save());
            assertThat(play.timed(12)).isNotEmpty().isEqualTo(future);
        }
    }

    @Test
    void theRevisionGrowsWithEachChangeAndNotWithLooking() {
        Play play = with("M").does("P", Action.PENDING);
        TurnClock<String> clock = play.clock;
        play.run(10);
        long waiting = clock.revision();
        byte[] saved = clock.save();
        play.run(10);
        clock.runUntil(play, clock.now());
        assertThat(clock.describe()).contains("P has to choose");
        assertThat(clock.forecast().acts(3)).hasSize(3);
        assertThat(clock.revision()).isEqualTo(waiting);
        assertThat(clock.save()).isEqualTo(saved);

        TurnClock<String> earlier = clock.fork();
        List<Runnable> changes = List.of(
                () -> clock.choose("P", Play.WAIT),
                () -> play.run(1),
                () -> clock.reschedule("P", 3),
                () -> clock.suspend("M"),
                () -> clock.resume("M"),
                () -> clock.stun("M"),
                () -> clock.after(Span.ticks(5), SHOT),
                () -> clock.rewind(earlier));
        for (Runnable change : changes) {
            long before = clock.revision();
            change.run();
            assertThat(clock.revision()).isGreaterThan(before);
        }
    }

    @Test
    void aForecastCanBeLimitedToThoseInSight() {
        TurnClock<String> clock = with("seen", "hidden").clock;
        List<String> all = clock.forecast().withExactDice().acts(30).stream()
                .filter(act -> !act.actor().equals("hidden"))
                .map(Event::toString)
                .toList();
        assertThat(clock.forecast()
                        .withExactDice()
                        .only(actor -> !actor.equals("hidden"))
                        .acts(10))
                .extracting(Event::toString)
                .isEqualTo(all.subList(0, 10));
    }

    @Test
    void aClockAndItsSaveDescribeWaitsTimersAndEffects() {
        Play play = with("M");
        untilActOf(play, "P");
        play.clock.reschedule("P", 9);
        play.clock.suspend("M");
        play.clock.effect("M", "haste", Traits.of(Traits.PACE, 150), Span.turns(5));
        play.clock.after(Span.worldTurns(3), Action.of("dawn"));
        assertThat(play.clock.describe())
                .contains("P (#1): turn in 9", "M (#2): suspended", "haste", "5 turns", "dawn", "3 world turns")
                .isEqualTo(play.restored().describe());
    }

    @Test
    void aTieHasAReason() {
        assumeFalse(isUnder("toy"), "a toy gives no reasons");
        assumeFalse(isUnder("phases"), "a side's units go in any order");
        Play play = with().add("A", "").add("B", "");
        play.clock.keepReasons(true);
        play.run(90);
        assertThat(play.acts)
                .extracting(act -> act.actor() + act.reason())
                .anyMatch(reason -> reason.matches("(A.*due with B|B.*due with A), and .+"));
    }

    /** P's first shot is answered by A, and A's answer by B, who cancels the act of the one named. */
    private Play overwatch(String cancelled) {
        Play play = with("A", "B").does("P", SHOT, Play.WAIT);
        play.clock.on(Event.ACT_START, start -> {
            if (start.action().kind().equals("shot") && play.count("P") == 0) {
                play.log.clear();
                play.clock.react("A", Action.of("overwatch"));
            } else if (start.action().kind().equals("overwatch")) {
                play.clock.react("B", Action.of("counter"));
            }
        });
        play.clock.on(Event.ACT, act -> {
            if (act.action().kind().equals("counter") && !cancelled.isEmpty()) {
                assertThat(play.clock.cancelAct(cancelled)).isTrue();
            }
        });
        log(play, Event.ACT_CANCELLATION);
        for (int i = 0; i < 10 && play.clock.turns("P") == 0; i++) {
            play.run(1);
        }
        return play;
    }

    @Test
    void aReactionToAReactionGoesBeforeBoth() {
        assertThat(overwatch("").log).containsExactly("B", "A", "P");
    }

    @Test
    void aReactionCanCancelWhatItAnswers() {
        assertThat(overwatch("A").log).containsExactly("B", "A:act cancellation", "P");
    }

    @Test
    void aCancelledActIsChargedAsChosen() {
        Play play = overwatch("P");
        assertThat(play.log).startsWith("B", "A", "P:act cancellation");
        assertThat(play.clock.turns("P")).isEqualTo(play.count("P") + 1);
        assertThat(play.clock.cancelAct("P")).isFalse();
    }

    @Test
    void theChoiceOfAnExtraTurnCanBeCancelledToo() {
        Play play = with();
        List<Boolean> answers = new ArrayList<>();
        play.clock.on(Event.CHOICE, choice -> answers.add(play.clock.cancelAct(choice.actor())));
        play.clock.on(Event.ACT_CANCELLATION, cancellation -> play.clock.halt());
        play.clock.actNext("P");
        play.run(1);
        assertThat(answers).containsExactly(true);
        assertThat(play.count("P")).isZero();
    }

    @Test
    void whyNotGivesTheRefusalThatAChoiceWouldMeet() {
        Play play = with().does("P", Action.PENDING);
        play.run(1);
        Action unknown =
                Play.WAIT.with(Play.traits(play.clock.rules().rulebook().name() + ".no-such-key=1"));
        byte[] before = play.clock.save();
        assertThat(play.clock.whyNot("P", Play.WAIT)).isEmpty();
        String why = play.clock.whyNot("P", unknown).orElseThrow();
        assertThatThrownBy(() -> play.clock.choose("P", unknown)).hasMessage(why);
        assertThat(play.clock.save()).isEqualTo(before);
    }
}
