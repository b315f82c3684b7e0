package dev.turnwheel;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.event.Subscription;
import dev.turnwheel.standard.Standard;
import dev.turnwheel.testkit.ClockFixtures;
import dev.turnwheel.testkit.Play;
import java.io.IOException;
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

    @Test
    void itReadsAsTheCallsAndAnswersThatWereGiven() {
        TurnClock<String> clock = TurnClock.of(Standard.queue(), 1);
        Recording recording = clock.record();
        Play play = new Play(Standard.queue()).use(clock).add("the hero", "role=player");
        play.does("the hero", Action.of("say").withCost(50).at(1).with(NOTE, "a, b\n"))
                .during("the hero", 1, () -> clock.stun("the hero", Span.worldTurns(2)))
                .run(1);
        assertThat(recording.text().lines().skip(2).limit(7))
                .containsExactly(
                        "listen",
                        "listen act",
                        "add 1 {role=player} the+hero",
                        "run 1",
                        "1: chose 1 say:50@1{game.note=a%2C+b%0A}",
                        "2: stun 1 2:world+turns",
                        "state " + Recording.checksum(clock));
    }

    @Test
    void aStoppedRecordingStaysAsItWas() {
        Play play = played();
        Recording recording = play.clock.record();
        play.during("hero", 1, () -> assertThatThrownBy(recording::stop).hasMessageContaining("from inside a callback"))
                .run(2);
        recording.stop();
        byte[] saved = play.clock.save();
        Recording later = play.clock.record();
        recording.stop();
        play.run(2);
        assertThat(Recording.replay(Standard.queue(), recording.text()).save()).isEqualTo(saved);
        assertThat(Recording.replay(Standard.queue(), later.text()).save()).isEqualTo(play.clock.save());
    }

    @Test
    void anActorWithIdZeroIsNotTakenForTheWorld() {
        Play play = played();
        Recording recording = play.clock.record();
        play.clock.addWithId(0, "rat", Traits.NONE);
        play.clock.after(Span.ticks(900), Action.of("flood"));
        play.clock.after("rat", Span.ticks(900), Action.of("rot"));
        play.clock.every("rat", Span.ticks(800), Action.of("itch"));
        play.clock.after("hero", Span.untilTurnStartOf(0), Action.of("shield"));
        TurnClock<Long> again = Recording.replay(Standard.queue(), recording.text());
        assertThat(again.worldTimers()).containsOnlyKeys("flood");
        assertThat(again.timers(0L)).containsOnlyKeys("rot", "itch");
        assertThat(again.timeLeft(1L, "shield")).hasValue(Span.untilTurnStartOf(0));
    }

    static Stream<Ruleset> rulesets() {
        return Stream.of(
                Standard.queue(), Standard.gauge(), Standard.roundRobin(), Standard.rounds(), Standard.phases());
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void everyCallFromEveryPlaceReplaysToTheSameBytes(Ruleset rules) {
        Set<String> verbs = new TreeSet<>();
        for (int seed = 0; seed < 25; seed++) {
            Meddler game = new Meddler(rules, seed);
            List<Recording> recordings =
                    game.floors.stream().map(TurnClock::record).toList();
            IntStream.range(0, 150).forEach(step -> game.drive());
            for (int floor = 0; floor < 2; floor++) {
                String text = recordings.get(floor).text();
                verbs.addAll(verbs(text));
                assertThat(Recording.replay(rules, text).save())
                        .as("seed %d", seed)
                        .isEqualTo(game.floors.get(floor).save());
            }
        }
        assertThat(verbs).hasSize(37);
    }

    @Test
    void aTextAsABugReportHasItReadsLikeAClean() {
        Play play = played();
        Recording recording = play.clock.record();
        play.run(3);
        String pasted = "\uFEFF```\r\n" + recording.text().indent(4).replace("\n", " \r\n\r\n") + "```";
        assertThat(Recording.replay(Standard.queue(), pasted).now()).isEqualTo(200);
    }

    @Test
    void aTextCutBeforeACallShowsThatMoment() {
        Play play = played();
        Recording recording = play.clock.record();
        play.run(2);
        play.run(5);
        String text = recording.text();
        assertThat(Recording.replay(Standard.queue(), text.substring(0, text.indexOf("run 5")))
                        .turns(1L))
                .isEqualTo(2);
    }

    @Test
    void anEarlierRecordingEndsWhereTheNextStarts() {
        Play play = played();
        Recording first = play.clock.record();
        play.run(2);
        Recording second = play.clock.record();
        play.run(3);
        assertThat(Stream.of(first, second)
                        .map(each ->
                                Recording.replay(Standard.queue(), each.text()).turns(1L)))
                .containsExactly(2L, 5L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    recording 1     | recording 2       | line 1 of the recording: a recording that this version reads
                    start VFdD      | start AAAA        | line 2 of the recording: Cannot restore
                    start           | begin             | line 2 of the recording: 'start' and a save
                    listen act      | listen acts       | line 3 of the recording: 'acts' is not known; did you mean 'act'?
                    run 2           | fly 2             | line 4 of the recording: 'fly' is no call
                    run 2           | run               | line 4 of the recording: it is cut short
                    run 2           | run 1             | line 6 of the recording: the clock has not called the game 4 times
                    run 2           | run 3             | asks 1 to choose, and the answer is missing
                    4: chose 1 wait | 4: chose 1 wait:7 | line 7 of the recording: the clock has come to another state
                    4: chose 1 wait | 4: chose 1 wait{x | '{x' is not traits
                    """)
    void aDamagedTextIsRefusedWithItsLine(String good, String bad, String message) {
        Play play = played();
        Recording recording = play.clock.record();
        play.run(2);
        assertThatThrownBy(() ->
                        Recording.replay(Standard.queue(), recording.text().replace(good, bad)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aTextPastTheLimitIsRefused() {
        assertThatThrownBy(() -> Recording.replay(Standard.queue(), " ".repeat(16_000_001)))
                .hasMessageContaining("shorter");
    }

    static Stream<Arguments> excesses() {
        return Stream.of(
                Arguments.of(
                        "run-until 4000000000000000000",
                        "suspend 1",
                        "line 5 of the recording: the clock has taken over"),
                Arguments.of(
                        "run-until 4000000000000000000", "stun 1", "line 5 of the recording: the clock has taken over"),
                Arguments.of(
                        "run 2000000000",
                        "repeat 1 wait 2000000000",
                        "line 5 of the recording: the clock has taken over"),
                Arguments.of(
                        "plan 1" + " wait".repeat(100_000), "", "line 5 of the recording: it has over 100000 words"),
                Arguments.of("traits 1 {" + "a=b,".repeat(100_000) + "a=b}", "", "is not traits"),
                Arguments.of("repeat 1 wait 3000000000", "", "'3000000000' is not a number of 32 bits"),
                Arguments.of("suspend \033[2J", "", "'\\u001b[2J' is not a whole number"),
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
        assertThatThrownBy(() -> Recording.replay(Standard.queue(), start + "listen\n" + before + "\n" + line))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    /** Its last line holds the replay to the state that the game came to. Never write the file again. */
    @Test
    void aRecordingOfVersion1WithEveryKindOfLineReplaysAndPlaysOn() throws IOException {
        String text = new String(ClockFixtures.read("recording-1-every-call.txt"), US_ASCII);
        assertThat(verbs(text)).hasSize(37);

        TurnClock<Long> clock = Recording.replay(Standard.gauge(), text);

        TurnClock<String> named = TurnClock.restore(Standard.gauge(), clock.save(), id -> "#" + id);
        assertThat(named.run(new Play(Standard.gauge()), 50).cause()).isEqualTo(Stop.READY);
        assertThat(named.now()).isGreaterThan(clock.now());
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
            return Action.of("go on").withCost(any(List.of(0, 50, 100))).with(NOTE, any(List.of("", "é {a=b}")));
        }

        void drive() {
            TurnClock<String> clock = any(floors);
            try {
                switch (dice.below(9)) {
                    case 0 -> clock.step(this);
                    case 1 -> clock.runUntil(this, clock.now() + dice.below(3));
                    case 2 -> clock.next();
                    case 3 -> clock.nextTurnOrTimer();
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
                meddle(
                        clock,
                        clock.actors().isEmpty() ? "nobody" : any(clock.actors()),
                        Span.of(1 + dice.below(3), any(Span.Unit.ALL)));
            }
            depth--;
        }

        private void meddle(TurnClock<String> clock, String actor, Span span) {
            Traits pace = Traits.of(Traits.PACE, 50 + dice.below(150));
            switch (dice.below(60)) {
                case 0, 1, 2 -> clock.add("m" + born++, pace);
                case 3 -> clock.remove(actor);
                case 4 -> clock.moveTo(actor, any(floors), any(List.of(Arrival.KEEPS_WAIT, Arrival.STARTS_AFRESH)));
                case 5 -> clock.change(actor, pace);
                case 6 -> clock.adjust(actor, Traits.NONE);
                case 7 -> clock.reschedule(actor, dice.below(3));
                case 8 -> clock.suspend(actor);
                case 9, 10 -> clock.resume(actor);
                case 11 -> clock.after(actor, Span.untilTurnEndOf(clock.id(any(clock.actors()))), action());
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
                case 30, 31 -> listeners.add(clock.on(any(Event.KINDS), event -> meddle()));
                case 32 -> listeners.stream().skip(dice.below(9)).findFirst().ifPresent(Subscription::close);
                case 33 -> throw new ArithmeticException("the game's own fault");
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
        play.clock.addWithId(0, "rat", Traits.NONE);
        play.clock.keepReasons(true);
        play.clock.adjust("rat", Traits.of(Standard.Gauge.ENERGY, Fraction.of(77)));
        play.clock.after("rat", Span.ticks(900), Action.of("rot"));
        play.clock.cancel("rat", "rot");
        play.clock.step(play);
        play.clock.react("rat");
        play.clock.actNext("hero", Action.of("shout"));
        play.run(1);

        assertThat(Recording.replay(Standard.gauge(), recording.text()).save()).isEqualTo(play.clock.save());
    }

    @Test
    void aReplayedClockGoesOnAsAnyOtherWouldWithNoListenerLeftOnIt() {
        Play play = played();
        Recording recording = play.clock.record();
        play.clock.on(Event.TIMER, timer -> {});
        play.clock.after("hero", Span.turns(1), Action.of("ring"));
        TurnClock<Long> again = Recording.replay(Standard.queue(), recording.text());
        again.next();
        again.spend(Play.WAIT);

        assertThatThrownBy(again::next).hasMessageContaining("has no Game to tell");
    }

    @Test
    void addingAnActorThatIsThereAlreadyIsRefusedAndNotReplayed() {
        Play play = played();
        Recording recording = play.clock.record();
        assertThatThrownBy(() -> play.add("hero", "")).isInstanceOf(IllegalArgumentException.class);
        play.add("rat", "");

        assertThat(Recording.replay(Standard.queue(), recording.text()).actors())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            act-next 1 {}                  | an action
            stun 1 soon                    | a span
            stun 1 1000000000000001:ticks  | a span
            """)
    void aWordThatIsNotWhatItsCallTakesIsNamed(String line, String what) {
        String text = played().clock.record().text() + line;
        assertThatThrownBy(() -> Recording.replay(Standard.queue(), text)).hasMessageContaining(what);
    }

    @Test
    void theLongestSpanAndATargetWithIdZeroReplay() {
        Play play = played();
        Recording recording = play.clock.record();
        play.clock.stun("hero", Span.ticks(Span.MAX));
        play.clock.after("hero", Span.ticks(5), Play.WAIT.at(0));
        assertThat(Recording.replay(Standard.queue(), recording.text()).save()).isEqualTo(play.clock.save());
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
