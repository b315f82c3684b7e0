package dev.turnwheel.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.event.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that other schedulers have shipped. Extend this for each ruleset and each option that changes its ways. */
public abstract class Pitfalls extends UnderARuleset {
    private static final Action POISON = Action.of("poison");
    private static final Action FREE = Action.of("look").withCost(0);

    @Nested
    class OfTheFirstRelease extends ReleasePitfalls {
        @Override
        protected Play newPlay() {
            return Pitfalls.this.newPlay();
        }
    }

    @Nested
    class WhenTurnsAreMoved extends MovedTurns {
        @Override
        protected Play newPlay() {
            return Pitfalls.this.newPlay();
        }
    }

    @Nested
    class WhenTurnsAreWatched extends WatchedTurns {
        @Override
        protected Play newPlay() {
            return Pitfalls.this.newPlay();
        }
    }

    private static String enemies(Play play, int count) {
        play.run(4 * count + 8);
        return play.log.stream().filter(name -> !name.equals("P")).limit(count).collect(Collectors.joining(" "));
    }

    @Test
    void removalDoesNotDisturbTheOthers() {
        Play play = with("A", "B", "C", "D", "E", "F", "G");
        play.clock.remove("E");
        assertThat(enemies(play, 12)).isEqualTo("A B C D F G A B C D F G");
    }

    @Test
    void aRemovedActorDoesNotActAgain() {
        Play play = with("A", "B", "C", "D");
        play.during("A", 2, () -> play.clock.remove("C"));
        assertThat(enemies(play, 10)).isEqualTo("A B C D A B D A B D");
    }

    @Test
    void aHaltIsReportedEvenIfItsActIsStillBeingAnimated() {
        Play play = with("M");
        play.reports("M", 1, chosen -> {
            play.clock.remove("P");
            play.clock.halt();
            return Action.PENDING;
        });
        assertThat(play.run(30).cause()).isEqualTo(Stop.HALTED);
        assertThat(play.clock.status().cause()).isEqualTo(Stop.ACTING);
    }

    @Test
    void aFreezeInTurnsWearsOffWithTheTurnsThatItTakes() {
        Play play = with();
        play.clock.effect("P", "ice", Traits.of(Traits.PACE, 0), Span.turns(2));
        play.reload().clock.on(Event.LOST_TURN, lost -> play.log.add("lost"));
        play.clock.on(Event.EXPIRY, end -> play.log.add(end.action().kind()));
        assertThat(play.order(1)).isEqualTo("lost lost ice P");
        assertThat(play.clock.turns("P")).isEqualTo(3);
    }

    @Test
    void theDeadGetNoLastAction() {
        Play play = with("M");
        play.clock.plan("P", Play.WAIT, 50);
        play.during("M", 2, () -> play.clock.remove("P")).run(30);
        int death = IntStream.range(0, play.log.size())
                .filter(i -> play.log.get(i).equals("M"))
                .skip(1)
                .findFirst()
                .orElseThrow();
        assertThat(play.log.subList(death, play.log.size())).doesNotContain("P");
        assertThat(play.asked).doesNotContain("P");
    }

    @Test
    void knockOnRemovalsAreDoneBeforeTheNextStep() {
        Play play = with("M", "A", "pet", "aura");
        play.clock.on(Event.REMOVAL, gone -> play.clock.remove(gone.actor().equals("A") ? "pet" : "aura"));
        play.during("M", 1, () -> play.clock.remove("A"));
        assertThat(enemies(play, 3)).isEqualTo("M M M");
        assertThat(play.clock.actors()).containsExactly("P", "M");
    }

    @Test
    void anEffectDoesNotOutliveItsOwner() {
        for (Span span : List.of(Span.turns(1), Span.worldTurns(1), Span.ticks(3))) {
            Play play = with("victim");
            play.clock.every("victim", span, POISON);
            play.clock.on(Event.TIMER, tick -> {
                if (play.count("victim!poison") == 2) {
                    play.clock.remove("victim");
                }
            });
            play.run(60);
            assertThat(play.count("victim!poison")).as("%s", span).isEqualTo(2);
        }
    }

    @Test
    void loadingGivesNoFreeAttack() {
        Play play = with("M");
        play.run(5);
        play.does("P", Action.PENDING).run(100);
        byte[] saved = play.clock.save();
        play.log.clear();
        assertThat(play.reload().run(100).actor()).isEqualTo("P");
        assertThat(play.log).isEmpty();
        assertThat(play.clock.save()).isEqualTo(saved);
    }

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
    void exactTiesStayTies() {
        Play play = newPlay()
                .add("P", "role=player; etrian.agi=1")
                .add("A", "pace=250; etrian.agi=90")
                .add("B", "pace=250; etrian.agi=50");
        play.run(20_000);
        Function<String, List<Long>> times = name -> play.acts.stream()
                .filter(act -> act.actor().equals(name))
                .map(Event::time)
                .limit(5000)
                .toList();
        assertThat(times.apply("A")).hasSize(5000).isEqualTo(times.apply("B"));
    }

    @Test
    void badNumbersAreRefusedByNameAndValue() {
        Play play = with("M");
        byte[] before = play.clock.save();
        assertThatThrownBy(() -> play.add("bat", "pace=-30")).hasMessageContainingAll("bat", "pace", "-30");
        assertThatThrownBy(() -> play.clock.change("M", Traits.of(Traits.PACE, -1)))
                .hasMessageContainingAll("M", "-1");
        assertThatThrownBy(() -> play.add("M", "pace=50")).hasMessageContainingAll("M", "already");
        assertThat(play.clock.save()).isEqualTo(before);
    }

    @Test
    void speedZeroIsNotForEver() {
        Play play = with("M");
        play.clock.change("M", Traits.of(Traits.PACE, 0));
        assertThat(play.order(10)).doesNotContain("M");
        play.clock.change("M", Traits.of(Traits.PACE, 100));
        assertThat(play.order(10)).contains("M");
    }

    @Test
    void endlessFreeActionsStallAndNameTheActor() {
        Stop<String> stop = with("M").does("M", FREE).run(Integer.MAX_VALUE);
        assertThat(stop.cause()).isEqualTo(Stop.STALLED);
        assertThat(stop.actor()).isEqualTo("M");
    }

    @Test
    void threeFreeActionsAndAPaidOneAreLegal() {
        Play play = with("M").does("M", FREE, FREE, FREE, Play.WAIT);
        assertThat(play.run(5000).cause()).isEqualTo(Stop.READY);
        assertThat(play.count("M") / 4).isEqualTo(play.clock.turns("M"));
    }

    @Test
    void theRunReturnsWithNoPlayerLeft() {
        Play play = with("M");
        play.clock.remove("P");
        assertThat(play.run(25).cause()).isIn(Stop.READY, Stop.IDLE);
        assertThat(play.log.size()).isIn(0, 25);
        play.clock.remove("M");
        assertThat(play.run(25).toString()).isEqualTo("idle: nobody is left");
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

    @ParameterizedTest
    @ValueSource(ints = {50, 100, 200})
    void immunityUntilTheVictimHasActedGivesOneActionAtAnySpeed(int pace) {
        Play play = newPlay().add("P", "role=player").add("V", "pace=" + pace);
        play.clock.stun("V", Span.worldTurns(3));
        play.clock.after("V", Span.turns(1), Action.of("vulnerable"));
        play.run(60);
        assertThat(play.log.stream().filter(entry -> entry.startsWith("V"))).startsWith("V", "V!vulnerable");
    }

    @Test
    void lookingChangesNothing() {
        Play play = newPlay().add("P", "role=player; pace=70").add("M", "pace=130");
        play.clock.keepReasons(true);
        play.run(7);
        byte[] before = play.clock.save();
        for (int i = 0; i < 100; i++) {
            assertThat(play.clock.status().cause()).isEqualTo(Stop.READY);
            assertThat(play.clock.forecast().acts(5))
                    .hasSize(5)
                    .allMatch(act -> act.reason().isPresent());
            play.clock.gauges();
            play.clock.gauges("M");
            play.clock.preview("P", Play.WAIT);
        }
        assertThat(play.clock.save()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 150})
    void stairsGiveNoFreeHitAndEffectsKeepTheirTime(int cost) {
        Play upstairs = with().does("P", Play.WAIT.withCost(cost));
        Play downstairs = newPlay().add("M", "pace=500");
        upstairs.clock.effect("P", "might", Play.traits("game.damage=2"), Span.ticks(900));
        upstairs.during("P", 2, () -> upstairs.clock.moveTo("P", downstairs.clock));
        assertThat(upstairs.run(100).cause()).isEqualTo(Stop.HALTED);
        assertThat(downstairs.clock.timeLeft("P", "might")).contains(Span.ticks(900 - upstairs.clock.now()));
        assertThat(downstairs.does("P", Action.PENDING).run(100).actor()).isEqualTo("P");
        assertThat(downstairs.log).isEmpty();
    }

    @Test
    void aBoltOfThreeStepsGoesBeforeTheMonster() {
        Play play = with("M");
        play.during("P", 2, () -> {
            play.add("bolt", "");
            for (int i = 0; i < 3; i++) {
                play.clock.actNext("bolt", Action.of("fly"));
            }
            play.log.clear();
        });
        play.during("bolt", 3, () -> play.clock.remove("bolt")).run(20);
        assertThat(play.log).startsWith("bolt", "bolt", "bolt").contains("M");
        assertThat(play.count("bolt")).isEqualTo(3);
    }

    @Test
    void aListenersExceptionReachesTheHostAndTheClockStaysUsable() {
        Play play = with("A", "B");
        try (Subscription unused = play.clock.on(Event.ACT, act -> {
            if (act.actor().equals("A")) {
                throw new ArithmeticException("oops");
            }
        })) {
            assertThatThrownBy(() -> play.run(100)).hasMessage("oops");
        }
        assertThat(play.clock.turns("A")).isEqualTo(1);
        assertThat(enemies(play, 4)).isEqualTo("A B A B");
    }

    @Test
    void twinsAgreeWhenOneIsReloadedBeforeEachStep() {
        for (long seed = 0; seed < 8; seed++) {
            Twin straight = new Twin(newPlay().clock, seed);
            Twin reloaded = new Twin(newPlay().clock, seed);
            Twin forked = new Twin(newPlay().clock, seed);
            Twin unwatched = new Twin(newPlay().clock.fork(), seed);
            for (int step = 0; step < 200; step++) {
                straight.step(clock -> clock);
                reloaded.step(clock -> TurnClock.restore(
                        clock.rules(), clock.save(), id -> clock.actor(id).orElseThrow()));
                forked.step(TurnClock::fork);
                unwatched.stepUnwatched();
            }
            assertThat(reloaded.log)
                    .as("seed %d", seed)
                    .hasSizeGreaterThan(150)
                    .isEqualTo(straight.log)
                    .isEqualTo(forked.log);
            assertThat(reloaded.clock.save())
                    .isEqualTo(straight.clock.save())
                    .isEqualTo(forked.clock.save())
                    .isEqualTo(unwatched.clock.save());
        }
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
        play.run(30);

        assertThat(saves).hasSizeGreaterThan(60);
        saves.forEach((heard, restored) -> {
            List<String> later = listenedTo(restored);
            restored.run(new Play(restored.rules()), 31);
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
}
