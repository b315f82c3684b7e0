package dev.turnwheel.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Span;
import dev.turnwheel.Step;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Rulebook;
import dev.turnwheel.spi.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The same calls give the same game, whichever call drives the clock and whoever watches, saves or forks it. */
abstract class OneGame extends UnderARuleset {
    @Test
    void loadingKeepsTheOrderOfTies() {
        Play straight = newPlay().add("P", "role=player");
        Play loaded = newPlay().add("P", "role=player");
        for (String name : List.of("A", "B", "C", "D", "E")) {
            straight.add(name, "");
            loaded.add(name, "");
        }
        for (int i = 0; i < 40; i++) {
            assertThat(loaded.reload().timed(1)).isEqualTo(straight.timed(1));
        }
    }

    @Test
    void anUnfinishedActStopsTimeAndNamesItsActor() {
        Play play = with("M").reports("M", 1, chosen -> Action.PENDING).reports("M", 2, chosen -> Action.PENDING);
        assertThat(play.run(100).cause()).isEqualTo(Stop.ACTING);
        long time = play.clock.now();
        assertThat(play.order(100)).isEqualTo("M");
        assertThat(play.clock.now()).isEqualTo(time);
        assertThat(play.clock.status().toString()).isEqualTo("acting: M has begun an act and not finished it");
    }

    @Test
    void oneWhoIsAskedMayAnswerAfterPuttingAnotherAhead() {
        TurnClock<String> clock = with("M").clock;
        Step<String> step = clock.advance();
        while (step.kind() == Step.Kind.CHOOSE && !step.actor().equals("P")) {
            clock.choose(step.actor(), Play.WAIT);
            step = clock.advance();
        }
        clock.actNext("M");

        assertThat(clock.status().choosers()).containsExactly("M", "P");
        assertThat(clock.whyNot("P", SHOT)).isEmpty();
        clock.choose("P", SHOT);

        step = clock.advance();
        assertThat(List.of(step.kind(), step.actor(), step.isExtra())).containsExactly(Step.Kind.CHOOSE, "M", true);
        assertThat(clock.forecast().acts(4))
                .filteredOn(act -> act.actor().equals("P"))
                .first()
                .returns(SHOT, Event::action);
    }

    @Test
    void lookingChangesNothing() {
        Play play = newPlay().add("P", "role=player; pace=70").add("M", "pace=130");
        play.clock.keepReasons(true);
        play.run(7);
        byte[] before = Play.saved(play.clock);
        for (int i = 0; i < 3; i++) {
            assertThat(play.clock.status().cause()).isEqualTo(Stop.READY);
            assertThat(play.clock.forecast().acts(5))
                    .hasSize(5)
                    .allMatch(act -> act.reason().isPresent());
            play.clock.gauges();
            play.clock.gauges("M");
            play.clock.preview("P", Play.WAIT);
        }
        assertThat(Play.saved(play.clock)).isEqualTo(before);
    }

    @Test
    void aSaveMadeInAListenerGoesOnAsTheOriginalDoes() {
        Play play = with("M");
        for (Span span : List.of(Span.turns(1), Span.turns(2), Span.worldTurns(1), Span.ticks(2))) {
            for (String actor : play.clock.actors()) {
                play.clock.after(actor, span, Action.of("bomb"));
                play.clock.effect(actor, "shield " + span, Traits.NONE, span);
                play.clock.effect(actor, "ward " + span, Traits.NONE, span);
            }
        }
        play.clock.stun("M", Span.turns(1));
        List<String> events = listenedTo(play.clock);
        Map<Integer, TurnClock<String>> saves = new TreeMap<>();
        Stream.of(Event.CHOICE, Event.ACT, Event.LOST_TURN, Event.EXPIRY, Event.WORLD_TURN)
                .forEach(kind -> play.clock.on(kind, event -> saves.put(events.size(), play.restored())));
        play.run(6);
        assertThat(saves).hasSizeGreaterThan(12);
        saves.forEach((heard, restored) -> {
            List<String> later = listenedTo(restored);
            restored.run(new Play(restored.rules()), 7);
            assertThat(later.subList(0, events.size() - heard)).isEqualTo(events.subList(heard, events.size()));
        });
    }

    private static List<String> listenedTo(TurnClock<String> clock) {
        List<String> events = new ArrayList<>();
        clock.events().subscribe(Event.class, event -> events.add(event + " " + clock.timers("P")));
        return events;
    }

    @Test
    void aForecastWithTheExactDiceIsWhatHappens() {
        Play play = newPlay()
                .add("P", "role=player; pace=70")
                .add("A", "pace=130")
                .add("B", "pace=110")
                .add("C", "pace=115");
        Action slow = Action.of("attack").withCost(135);
        play.does("A", slow).clock.effect("B", "haste", Traits.of(Traits.PACE, 150), Span.turns(3));
        for (int round = 0; round < 10; round++) {
            List<Event<String>> foreseen = play.clock
                    .forecast()
                    .assumingEach(actor -> actor.equals("A") ? slow : Play.WAIT)
                    .withExactDice()
                    .acts(13);
            Function<Event<String>, Object> view = act -> act.time() + act.actor() + act.action() + act.figures();
            assertThat(play.show(13, view))
                    .isEqualTo(foreseen.stream().map(view).map(String::valueOf).collect(Collectors.joining(" ")));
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
    void aRewindPlaysTheSameGameAgainToTheSameListeners() {
        Play play = with("M").add("N", "pace=130");
        play.run(4);
        TurnClock<String> earlier = play.clock.fork();
        String future = play.timed(12);
        play.clock.remove("M");
        play.clock.suspend("N");
        for (int i = 0; i < 2; i++) {
            play.clock.rewind(earlier);
            assertThat(Play.saved(play.clock)).isEqualTo(Play.saved(earlier));
            assertThat(play.timed(12)).isNotEmpty().isEqualTo(future);
        }
    }

    @Test
    void theRevisionGrowsWithEachChangeAndNotWithLooking() {
        Play play = with("M").does("P", Action.PENDING);
        TurnClock<String> clock = play.clock;
        play.run(10);
        long waiting = clock.revision();
        byte[] saved = Play.saved(clock);
        play.run(10);
        clock.runUntil(play, clock.now());
        assertThat(clock.describe()).contains("P has to choose");
        assertThat(clock.forecast().acts(3)).hasSize(3);
        assertThat(clock.revision()).isEqualTo(waiting);
        assertThat(Play.saved(clock)).isEqualTo(saved);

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

    private Play mixed() {
        return with().add("fast", "pace=250").add("slow", "pace=70").add("ally", "role=ally; pace=130");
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
    void twinsAgreeWhenOneIsReloadedOrForkedBeforeEachStep() {
        for (long seed = 0; seed < Long.getLong("turnwheel.twins", 2); seed++) {
            Twin straight = new Twin(newPlay().clock, seed);
            Twin reloaded = new Twin(newPlay().clock, seed);
            Twin forked = new Twin(newPlay().clock, seed);
            Twin unwatched = new Twin(newPlay().clock.fork(), seed);
            for (int step = 0; step < 80; step++) {
                straight.step(clock -> clock);
                reloaded.step(Play::restored);
                forked.step(TurnClock::fork);
                unwatched.stepUnwatched();
                assertThat(straight.log)
                        .as("step %d of seed %d", step, seed)
                        .isNotEmpty()
                        .isEqualTo(reloaded.log)
                        .isEqualTo(forked.log);
            }
            String twins = "the twins of seed " + seed;
            assertThat(Play.saved(straight.clock))
                    .as(twins)
                    .isEqualTo(Play.saved(reloaded.clock))
                    .isEqualTo(Play.saved(forked.clock))
                    .isEqualTo(Play.saved(unwatched.clock));
        }
    }

    private Play eventful() {
        Play play = mixed().does("fast", FREE, SHOT).does("ally", SHOT.withCost(150), SHOT.endingTurn());
        play.clock.every("slow", Span.worldTurns(1), Action.of("burn"));
        play.clock.every("P", Span.turns(2), Action.of("poison"));
        play.during("P", 2, () -> play.clock.actNext("slow")).during("P", 3, () -> play.clock.grantTurn("ally"));
        return play.during("fast", 4, () -> play.clock.stun("ally", Span.turns(1)));
    }

    @Test
    void aHandWrittenLoopHearsAllThatARunDoes() {
        Play run = eventful();
        List<String> expected = listenedTo(run.clock);
        run.run(30);
        underEachLoop(() -> {
            Play play = eventful();
            List<String> events = listenedTo(play.clock);
            play.run(30);
            assertThat(events).isEqualTo(expected);
        });
    }

    @Test
    void nextAndSpendHearAllThatARunDoes() {
        assumeTwoCallLoop();
        Play run = eventful();
        Play loop = eventful();
        List<String> expected = listenedTo(run.clock);
        List<String> events = listenedTo(loop.clock);
        loop.clock.on(Event.TIMER, timer -> loop.timer(timer.actor(), timer.action()));
        run.run(30);
        for (int act = 0; act < 30; act++) {
            String actor = loop.clock.next();
            loop.clock.spend(loop.act(actor, loop.choose(actor)));
        }
        assertThat(loop.log).contains("slow!burn", "P!poison").isEqualTo(run.log);
        assertThat(events).anyMatch(event -> event.contains("act start")).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void aStepStaysUntilItIsAnsweredAndATimerNeedsNoAnswer() {
        TurnClock<String> clock = with().clock;
        for (int frame = 0; frame < 3; frame++) {
            Step<String> step = clock.advance();
            assertThat(List.of(step.kind(), step.actor(), step.choosers(), step.isExtra()))
                    .containsExactly(Step.Kind.CHOOSE, "P", List.of("P"), false);
        }
        assertThatThrownBy(() -> clock.spend(SHOT)).hasMessageContaining("choose(actor, action)");
        clock.choose("P", SHOT);
        for (int frame = 0; frame < 3; frame++) {
            assertThat(clock.advance()).hasToString("ACT P shot");
        }
        clock.after(Span.ticks(0), Action.of("echo"));
        clock.actNext("P");
        clock.spend(SHOT);
        assertThat(clock.advance()).hasToString("TIMER echo").matches(step -> !step.hasActor());
        assertThat(clock.advance()).hasToString("CHOOSE P").matches(Step::isExtra);
        clock.remove("P");
        assertThat(clock.advance().stop().cause()).isEqualTo(Stop.HALTED);
        assertThat(clock.advance().stop().cause()).isEqualTo(Stop.IDLE);
    }

    @Test
    void advancingUntilEachTickInTurnPlaysTheSameGameAsARun() {
        Play whole = eventful();
        Play paced = eventful();
        whole.run(30);
        for (long tick = 0; tick <= whole.clock.now(); tick++) {
            Step<String> step = paced.clock.advanceUntil(tick);
            for (; step.kind() != Step.Kind.STOP; step = paced.clock.advanceUntil(tick)) {
                Loop.answer(paced.clock, paced, step);
            }
            assertThat(List.of(step.stop().cause(), paced.clock.now())).containsExactly(Stop.READY, tick);
        }
        assertThat(paced.log).startsWith(whole.log.toArray(String[]::new));
    }

    @Test
    void aForkWithOtherDiceTellsNothingOfTheClocksOwn() {
        List<String> futures = new ArrayList<>();
        for (long seed = 1; seed <= 3; seed++) {
            Play play = newPlay()
                    .use(newClock(seed))
                    .add("P", "role=player; pace=70")
                    .add("A", "")
                    .add("B", "");
            play.does("P", SHOT.withCost(135)).does("A", SHOT.withCost(135));
            TurnClock<String> clock = play.clock;
            byte[] before = Play.saved(clock);
            play.use(clock.fork()).clock.reseed(99);
            futures.add(play.reload().show(40, act -> act.time() + act.actor() + act.figures()));
            assertThat(Play.saved(clock)).isEqualTo(before);
        }
        assertThat(futures).containsOnly(futures.get(0));
    }
}
