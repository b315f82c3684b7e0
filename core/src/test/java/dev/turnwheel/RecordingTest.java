package dev.turnwheel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.event.Subscription;
import dev.turnwheel.internal.commands.Verb;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.standard.Standard;
import dev.turnwheel.testkit.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RecordingTest {
    private static final Key<String> NOTE = Key.ofText("game.note", "");
    private static final Pattern NUMBER = Pattern.compile("^\\d+: ");

    private static Play played() {
        return new Play(Standard.queue()).add("hero", "role=player");
    }

    private static TurnClock<String> replayed(Ruleset rules, String text) {
        return Recording.replay(rules, text).clock();
    }

    @Test
    void itReadsAsTheCallsAndAnswersThatWereGiven() {
        TurnClock<String> clock = TurnClock.of(Standard.queue(), 1);
        Recording recording = clock.record();
        Play play = new Play(Standard.queue()).use(clock).add("the hero", "role=player");
        play.does("the hero", Action.of("say").withCost(50).at("the hero").with(NOTE, "a, b\n"))
                .during("the hero", 1, () -> clock.stun("the hero", Span.worldTurns(2)))
                .run(1);
        assertThat(recording.text().replaceFirst("state \\d+", "state").lines().skip(2))
                .containsExactly(
                        "listen act",
                        "add the+hero {role=player}",
                        "run 1",
                        "1: chose the+hero say:50@the+hero{game.note=a%2C+b%0A}",
                        "2: stun the+hero 2:world+turns",
                        "state");
    }

    @Test
    void aStoppedRecordingStaysAsItWas() {
        Play play = played();
        Recording recording = play.clock.record();
        play.during("hero", 1, () -> assertThatThrownBy(recording::stop).hasMessageContaining("from inside a callback"))
                .run(2);
        recording.stop();
        byte[] saved = Play.saved(play.clock);
        Recording later = play.clock.record();
        recording.stop();
        play.run(2);
        assertThat(Play.saved(replayed(Standard.queue(), recording.text()))).isEqualTo(saved);
        assertThat(Play.saved(replayed(Standard.queue(), later.text()))).isEqualTo(Play.saved(play.clock));
    }

    @Test
    void actorsOfOneNameAreToldApartAndNoneIsTakenForTheWorld() {
        record Rat(String name) {
            @Override
            public String toString() {
                return name;
            }
        }
        List<Rat> rats =
                Stream.of("rat", "rat", "rat 2", "", "-1").map(Rat::new).toList();
        TurnClock<Rat> clock = TurnClock.of(Standard.queue(), 1);
        clock.add(rats.get(0), Traits.NONE);
        Recording recording = clock.record();
        rats.subList(1, 5).forEach(rat -> clock.add(rat, Traits.NONE));
        clock.after(Span.ticks(900), Action.of("flood"));
        clock.after(rats.get(4), Span.untilTurnStartOf(rats.get(1)), Action.of("rot"));
        TurnClock<String> again = replayed(Standard.queue(), recording.text());
        assertThat(again.actors()).containsExactly("rat", "rat 2", "rat 2 2", "", "-1");
        assertThat(again.worldTimers()).containsOnlyKeys("flood");
        assertThat(again.timeLeft("-1", "rot")).hasValue(Span.untilTurnStartOf("rat 2"));
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void waitingForInputOrAnAnimationAddsNothing(Ruleset rules) {
        Play play = new Play(rules).add("hero", "role=player").add("rat", "").does("hero", Action.PENDING);
        TurnClock<String> clock = play.clock;
        Recording recording = clock.record();
        play.run(9);
        String asked = recording.text();
        for (int frame = 0; frame < 20; frame++) {
            play.run(9);
            clock.runUntil(play, clock.now() + frame);
            clock.advance();
        }
        assertThat(recording.text()).isEqualTo(asked);
        clock.choose("hero", Play.WAIT);
        IntStream.rangeClosed(1, 9).forEach(nth -> play.reports("hero", nth, chosen -> Action.PENDING));
        play.run(9);
        String acting = recording.text();
        IntStream.range(0, 5).forEach(frame -> play.run(9));
        assertThat(recording.text()).isEqualTo(acting);
        assertThat(replayed(rules, acting).status().cause()).isEqualTo(Stop.ACTING);
    }

    @Test
    void inRealTimeTheFramesWithinOneTickAddNothing() {
        Play play = new Play(Standard.gauge(), "active=true")
                .add("hero", "role=player")
                .add("rat", "");
        Recording recording = play.clock.record();
        play.does("hero", Action.PENDING);
        IntStream.range(0, 300).forEach(frame -> play.clock.runUntil(play, frame / 10));
        assertThat(recording.text().lines().filter(line -> line.startsWith("run-until")))
                .hasSizeBetween(30, 33);
        assertThat(replayed(Standard.gauge(), recording.text()).turns("rat")).isEqualTo(2);
    }

    @Test
    void itReplaysThoughADepartureListenerChangesTheNewFloorAndAJoinListenerThereThrows() {
        TurnClock<String> above = played().clock;
        TurnClock<String> below = new Play(Standard.queue()).add("rat", "").clock;
        above.on(Event.DEPARTURE, event -> below.stun("rat"));
        below.on(Event.JOIN, event -> {
            throw new ArithmeticException("the game's own fault");
        });
        List<Recording> recordings = List.of(above.record(), below.record());
        assertThatThrownBy(() -> above.moveTo("hero", below)).isInstanceOf(ArithmeticException.class);
        assertThat(replayed(Standard.queue(), recordings.get(0).text()).actors())
                .isEmpty();
        assertThat(Play.saved(replayed(Standard.queue(), recordings.get(1).text())))
                .isEqualTo(Play.saved(below));
    }

    @Test
    void aLongLoopThatNamesNoActorIsCheckedOnTheWay() {
        TurnClock<String> clock = played().clock;
        Recording recording = clock.record();
        for (int turn = 0; turn < 500; turn++) {
            clock.next();
            clock.spend(Play.WAIT);
        }
        assertThatThrownBy(
                        () -> replayed(Standard.queue(), recording.text().replaceFirst("spend wait", "spend wait:7")))
                .hasMessageMatching("Cannot replay line 2\\d\\d .* another state .*");
    }

    @Test
    void aLongStretchInWhichNothingHappensReplaysAtOnce() {
        Play play = new Play(Standard.queue());
        Recording recording = play.clock.record();
        play.clock.runUntil(play, 1_000_000_000_000L);
        assertThat(replayed(Standard.queue(), recording.text()).now()).isEqualTo(1_000_000_000_000L);
    }

    static Stream<Ruleset> rulesets() {
        return Stream.of(
                Standard.queue(), Standard.gauge(), Standard.roundRobin(), Standard.rounds(), Standard.phases());
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void everyCallFromEveryPlaceReplaysToTheSameBytes(Ruleset rules) {
        Set<String> unseen = new TreeSet<>(
                List.of("actor", "arrive", "finish", "rewind", "listen", "chose", "did", "threw", "state"));
        Stream.of(Verb.values()).forEach(verb -> unseen.add(verb.toString()));
        if (rules.rulebook().defersActs()) {
            unseen.remove("next"); // It is refused, which changes nothing and so adds no line.
        }
        for (int seed = 0; seed < Integer.getInteger("seeds", 8) || (!unseen.isEmpty() && seed < 100); seed++) {
            Meddler game = new Meddler(rules, seed);
            List<Recording> recordings =
                    game.floors.stream().map(TurnClock::record).toList();
            IntStream.range(0, 150).forEach(step -> game.drive());
            for (int floor = 0; floor < 2; floor++) {
                String text = recordings.get(floor).text();
                verbs(text).forEach(unseen::remove);
                assertThat(Play.saved(replayed(rules, text)))
                        .as("seed %d", seed)
                        .isEqualTo(Play.saved(game.floors.get(floor)));
            }
        }
        assertThat(unseen).as("kinds of line that no game had").isEmpty();
    }

    @Test
    void aTextAsABugReportHasItReadsLikeAClean() {
        Play play = played();
        Recording recording = play.clock.record();
        play.run(3);
        String pasted = "\uFEFF```\r\n" + recording.text().indent(4).replace("\n", " \r\n\r\n") + "```";
        assertThat(replayed(Standard.queue(), pasted).now()).isEqualTo(200);
    }

    @Test
    void aTextCutBeforeACallShowsThatMoment() {
        Play play = played();
        Recording recording = play.clock.record();
        play.run(2);
        play.run(5);
        String text = recording.text();
        assertThat(replayed(Standard.queue(), text.substring(0, text.indexOf("run 5")))
                        .turns("hero"))
                .isEqualTo(2);
    }

    @Test
    void aReplaySaysFromWhichLineNoChecksumHeldIt() {
        Play play = played();
        Recording recording = play.clock.record();
        play.run(2);
        String whole = recording.text();
        assertThat(Recording.replay(Standard.queue(), whole).unverified()).isEmpty();
        assertThat(Recording.replay(Standard.queue(), whole + "delay hero 5\ndelay hero 6")
                        .unverified()
                        .orElseThrow())
                .startsWith("From line " + (whole.lines().count() + 1) + " on")
                .contains("has been cut");
    }

    @Test
    void anEarlierRecordingEndsWhereTheNextStarts() {
        Play play = played();
        Recording first = play.clock.record();
        play.run(2);
        Recording second = play.clock.record();
        play.run(3);
        assertThat(Stream.of(first, second)
                        .map(each -> replayed(Standard.queue(), each.text()).turns("hero")))
                .containsExactly(2L, 5L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    recording 2        | recording 3          | line 1 of the recording: this version reads
            start VFdD         | start AAAA           | line 3 of the recording: Cannot restore
            start              | begin                | line 3 of the recording: 'start' and a save
            actor hero         | ''                   | line 3 of the recording: Cannot restore
            listen act         | listen acts          | line 4 of the recording: 'acts' is not known; did you mean 'act'?
            run 2              | fly 2                | line 5 of the recording: 'fly' is not known
            run 2              | run                  | line 5 of the recording: 'run' takes 1 word
            run 2              | rewind               | line 5 of the recording: it is cut short
            run 2              | run 1                | line 7 of the recording: the game goes differently: it belongs to call 4
            run 2              | run 3                | the clock asks 'hero' to choose, and no line answers
            4: chose hero wait | 4: chose rat wait    | line 7 of the recording: the game goes differently: it is the turn of 'hero'
            4: chose hero wait | 4: chose hero wait:7 | line 8 of the recording: the game goes differently: the clock has come to another
            4: chose hero wait | 4: chose hero wait{x | '{x' is not traits
            """)
    void aDamagedTextIsRefusedWithItsLine(String good, String bad, String message) {
        Play play = played();
        Recording recording = play.clock.record();
        play.run(2);
        assertThatThrownBy(() -> replayed(Standard.queue(), recording.text().replace(good, bad)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aTextPastTheLimitIsRefused() {
        assertThatThrownBy(() -> replayed(Standard.queue(), " ".repeat(16_000_001)))
                .hasMessageContaining("shorter");
    }

    static Stream<Arguments> excesses() {
        return Stream.of(
                Arguments.of(
                        "run-until 4000000000000000000",
                        "suspend hero\nlisten world+turn",
                        "line 6 of the recording: the clock has taken a million"),
                Arguments.of(
                        "run-until 4000000000000000000",
                        "stun hero 1:forever",
                        "line 5 of the recording: the clock has taken a million"),
                Arguments.of(
                        "run 2000000000",
                        "repeat hero wait 2000000000",
                        "line 5 of the recording: the clock has taken a million"),
                Arguments.of(
                        "plan hero" + " wait".repeat(100_000), "", "line 5 of the recording: it has over 100000 words"),
                Arguments.of("traits hero {" + "a=b,".repeat(100_000) + "a=b}", "", "is not traits"),
                Arguments.of("repeat hero wait 3000000000", "", "'3000000000' is not a number of 32 bits"),
                Arguments.of("run \033[2J", "", "'\\u001b[2J' is not a whole number"),
                Arguments.of(
                        IntStream.range(0, 101)
                                .mapToObj(i -> i + ": add " + (i + 2) + " {}\n")
                                .collect(Collectors.joining()),
                        "listen join",
                        "line 105 of the recording: it is inside 100 other calls"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("excesses")
    void aTextThatAsksForTooMuchIsRefusedWithItsLine(String line, String before, String message) {
        Recording recording = played().clock.record();
        String start = recording.text().substring(0, recording.text().indexOf("listen"));
        assertThatThrownBy(() -> replayed(Standard.queue(), start + before + "\n" + line))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    private static List<String> verbs(String text) {
        return text.lines()
                .skip(2)
                .map(line -> NUMBER.matcher(line).replaceFirst("").split(" ", 2)[0])
                .distinct()
                .toList();
    }

    /** Makes every kind of call on two floors: at the top, in callbacks, and in listeners to the clock's events and its own. */
    private static final class Meddler implements Game<String> {
        final List<TurnClock<String>> floors;
        private final Dice dice;
        private final List<Subscription> listeners = new ArrayList<>();
        private int depth;
        private int born;

        Meddler(Ruleset rules, int seed) {
            dice = Dice.seeded(seed);
            floors = List.of(TurnClock.of(rules, seed), TurnClock.of(rules, seed + 1));
            for (TurnClock<String> clock : floors) {
                clock.add("P" + born++, Traits.of(Role.PLAYER));
                clock.events().subscribe(String.class, noise -> meddle());
            }
        }

        private <V> V any(List<V> values) {
            return values.get(dice.below(values.size()));
        }

        private Action action() {
            Action action =
                    Action.of("go on").withCost(any(List.of(0, 50, 100))).with(NOTE, any(List.of("", "é {a=b}")));
            return switch (dice.below(12)) {
                case 0 -> action.withWindUp(any(List.of(Span.ticks(1), Span.turns(1))));
                case 1 -> action.endingTurn();
                case 2, 3 -> action.at(any(List.of("P0", "P1", "m2", "m3")));
                default -> action;
            };
        }

        private Span span() {
            Span.Unit unit = any(List.of(Span.Unit.values()));
            return Span.of(unit == Span.Unit.THIS_TURN || unit == Span.Unit.FOREVER ? 1 : 1 + dice.below(3), unit);
        }

        void drive() {
            TurnClock<String> clock = any(floors);
            try {
                switch (dice.below(9)) {
                    case 0 -> clock.advance();
                    case 1 -> clock.runUntil(this, clock.now() + dice.below(3));
                    case 2 -> clock.next();
                    case 3 -> clock.advanceUntil(clock.now() + dice.below(3));
                    case 4 -> clock.spend(action());
                    case 5 -> clock.status().choosers().forEach(actor -> clock.choose(actor, action()));
                    case 6 -> clock.rewind(any(floors).fork());
                    default -> clock.run(this, 4);
                }
                meddle();
            } catch (IllegalArgumentException | IllegalStateException | ArithmeticException e) {
                depth = 0; // A refusal, or the game's own fault: the recording has those too.
            }
        }

        private void meddle() {
            TurnClock<String> clock = any(floors);
            if (depth++ < 3) {
                meddle(clock, clock.actors().isEmpty() ? "nobody" : any(clock.actors()), span());
            }
            depth--;
        }

        private void meddle(TurnClock<String> clock, String actor, Span span) {
            Traits pace = Traits.of(Traits.PACE, 50 + dice.below(150));
            switch (dice.below(70)) {
                case 0, 1, 2 -> clock.add("m" + born++, pace);
                case 3 -> clock.remove(actor);
                case 4 -> clock.moveTo(actor, any(floors), any(List.of(Arrival.KEEPS_WAIT, Arrival.STARTS_AFRESH)));
                case 5 -> clock.change(actor, pace);
                case 6 -> clock.adjust(actor, Traits.NONE);
                case 7 -> clock.reschedule(actor, dice.below(3));
                case 8 -> clock.suspend(actor);
                case 9, 10 -> clock.resume(actor);
                case 11 -> clock.after(actor, Span.untilTurnEndOf(any(clock.actors())), action());
                case 12 -> clock.every(actor, span, action(), 2);
                case 13 -> clock.every(Span.worldTurns(1), action());
                case 14 -> clock.cancelWorldTimer("go on");
                case 15 -> clock.cancel(actor, "go on");
                case 16 -> clock.effect(actor, "haste", pace, span);
                case 17 -> clock.stun(actor, span);
                case 18 -> clock.unstun(actor);
                case 19 -> clock.plan(actor, List.of(action(), action()));
                case 20 -> clock.plan(actor, action(), 2);
                case 21 -> clock.interrupt(actor);
                case 22 -> clock.actNext(actor);
                case 23 -> clock.react(actor, action());
                case 24 -> clock.cancelAct(actor);
                case 25 -> clock.halt();
                case 26 -> clock.keepReasons(dice.chance(1, 2));
                case 27 -> clock.setFreeActLimit(dice.below(9));
                case 28 -> clock.compareByEquals();
                case 29 -> clock.events().post("noise");
                case 30, 31 -> listeners.add(clock.on(any(List.of(Event.Kind.values())), event -> meddle()));
                case 32 -> listeners.stream().skip(dice.below(9)).findFirst().ifPresent(Subscription::close);
                case 33 -> throw new ArithmeticException("the game's own fault");
                case 34 -> clock.setBaseTraits(actor, pace);
                case 35 -> clock.adjust(Traits.of(Standard.Phases.END, true));
                case 36 -> clock.delay(actor, dice.below(5) - 2);
                case 37 -> clock.holdTurn(actor);
                case 38 -> clock.grantTurn(actor);
                case 39 -> clock.reseed(dice.nextLong());
                case 42 -> clock.extend(actor, "haste", span);
                case 40 -> listeners.add(clock.events().subscribe(Event.class, event -> {}));
                case 41 -> listeners.add(clock.on(any(List.of(Event.JOIN, Event.DEPARTURE)), event -> meddle()));
                default -> {}
            }
        }

        @Override
        public Action choose(String actor) {
            meddle();
            return dice.chance(1, 5) ? Action.PENDING : action();
        }

        @Override
        public Action act(String actor, Action chosen) {
            meddle();
            if (dice.chance(1, 10)) {
                int from = floors.get(0).contains(actor) ? 0 : 1;
                floors.get(from).moveTo(actor, floors.get(1 - from));
            }
            return dice.chance(1, 2) ? chosen : choose(actor);
        }

        @Override
        public void timer(String owner, Action action) {
            meddle();
        }

        @Override
        public void worldTimer(Action action) {
            meddle();
        }
    }

    @Test
    void theRarerCallsReplayToo() {
        Play play = new Play(Standard.gauge()).add("hero", "role=player");
        Recording recording = play.clock.record();
        play.clock.add("rat", Traits.NONE);
        play.clock.keepReasons(true);
        play.clock.adjust("rat", Traits.of(Standard.Gauge.ENERGY, Fraction.of(77)));
        play.clock.after("rat", Span.ticks(900), Action.of("rot"));
        play.clock.cancel("rat", "rot");
        play.clock.on(Event.ACT_START, start -> {
            if (!start.action().kind().equals("parry")) {
                play.clock.react("rat", Action.of("parry"));
            }
        });
        play.clock.actNext("hero", Action.of("shout"));
        play.run(1);

        assertThat(Play.saved(replayed(Standard.gauge(), recording.text()))).isEqualTo(Play.saved(play.clock));
    }

    @Test
    void aReplayedClockGoesOnAsAnyOtherWouldWithNoListenerLeftOnIt() {
        Play play = played();
        Recording recording = play.clock.record();
        play.clock.on(Event.TIMER, timer -> {});
        play.clock.after("hero", Span.turns(1), Action.of("ring"));
        TurnClock<String> again = replayed(Standard.queue(), recording.text());
        again.next();
        again.spend(Play.WAIT);

        assertThatThrownBy(again::next).hasMessageContaining("has nobody to tell");
    }

    @Test
    void addingAnActorThatIsThereAlreadyIsRefusedAndNotReplayed() {
        Play play = played();
        Recording recording = play.clock.record();
        assertThatThrownBy(() -> play.add("hero", "")).isInstanceOf(IllegalArgumentException.class);
        play.add("rat", "");

        assertThat(replayed(Standard.queue(), recording.text()).actors()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            act-next hero {}                  | an action
            stun hero soon                    | a span
            stun hero 1000000000000001:ticks  | a span
            """)
    void aWordThatIsNotWhatItsCallTakesIsNamed(String line, String what) {
        String text = played().clock.record().text() + line;
        assertThatThrownBy(() -> replayed(Standard.queue(), text)).hasMessageContaining(what);
    }

    @Test
    void theLongestSpanAndATargetThatIsNotOnTheClockReplay() {
        Play play = played();
        Recording recording = play.clock.record();
        play.clock.stun("hero", Span.ticks(Time.LONGEST_SPAN));
        play.clock.after("hero", Span.ticks(5), Play.WAIT.at("ghost"));
        assertThat(Play.saved(replayed(Standard.queue(), recording.text()))).isEqualTo(Play.saved(play.clock));
    }

    @Test
    void aGameThatIsRecordedStillHearsItsTimersAndEvents() {
        Play play = played();
        var unused = play.clock.record();
        play.clock.after("hero", Span.ticks(5), Action.of("itch"));
        play.clock.after(Span.ticks(6), Action.of("dawn"));
        assertThat(play.timed(2)).isEqualTo("0:hero 100:hero");
        assertThat(play.log).containsExactly("hero", "hero!itch", "!dawn", "hero");
    }
}
