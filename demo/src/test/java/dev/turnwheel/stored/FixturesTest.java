package dev.turnwheel.stored;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.Recording;
import dev.turnwheel.Ruleset;
import dev.turnwheel.TurnClock;
import dev.turnwheel.achra.Achra;
import dev.turnwheel.crawl.Crawl;
import dev.turnwheel.etrian.Etrian;
import dev.turnwheel.standard.Standard;
import example.energy.Energy;
import example.rulesets.ActionValue;
import example.rulesets.Brackets;
import example.rulesets.Initiative;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Opens each save and recording that a release has left in a module's {@code src/test/resources/fixtures}. The {@code
 * .shown} file of a save is what that release read of the clock, and how it played on.
 *
 * <p>Never write a released fixture again. {@code -Dfreeze=true} writes those of the present formats, for a release.
 */
class FixturesTest {
    private static final int SAVE_FORMAT = 3, RECORDING_FORMAT = 2;

    private static final Map<String, List<Ruleset>> RULESETS = Map.of(
            "core",
            List.of(Standard.queue(), Standard.gauge(), Standard.roundRobin(), Standard.rounds(), Standard.phases()),
            "achra",
            List.of(Achra.rules()),
            "crawl",
            List.of(Crawl.rules()),
            "etrian",
            List.of(Etrian.rules()),
            "docs/examples/energy",
            List.of(new Energy()),
            "docs/examples/rulesets",
            List.of(new ActionValue(), new Brackets(), new Initiative()));

    /** Where a later release has changed a result: what is left of the old lines to compare. */
    private static final Map<String, UnaryOperator<List<String>>> CHANGED = Map.of(
            // Any wait under gauge, a wind-up too, shows as the energy that it lacks: 108, less 3 ticks at 12.
            "format-2-party-gauge",
            lines -> replaced(lines, "gauge.energy=108", "gauge.energy=72"),
            // One who wakes in its side's phase comes after those whose turns have started.
            "format-2-party-phases",
            lines -> before(lines, "3 bear does move"),
            // A turn lasts from the choice to the act, so the hero is due now.
            "format-2-chosen-initiative",
            lines -> replaced(lines, "turns 0, age 1, due 1", "turns 0, age 1, due 0"),
            // Monsters keep what they gain from the player's action, though its next turn is moved.
            "format-2-crawl-energy",
            lines -> before(lines, "43 mage loses slow"),
            // Speed 0 is sleep, and one who wakes gains for the rest of the player's action.
            "format-2-party-crawl-energy",
            lines -> before(lines, "50 bear does move"),
            // At speed 0 a wait keeps its length, where it used to start again.
            "recording-1-party-crawl-delay",
            lines -> before(lines, "all wake"),
            // An act that waits for its place is its actor's next turn.
            "recording-1-party-rounds",
            FixturesTest::withDreadARoundShorter);

    /** These rulesets could not tell when a turn comes, and now can. */
    private static final List<String> HAD_NO_WAITS = List.of("format-2-party-energy", "format-2-party-action-value");

    record Fixture(Path file, Ruleset rules) {
        Path beside(String name) {
            return file.resolveSibling(name);
        }

        @Override
        public String toString() {
            return file.getFileName().toString().replaceFirst("\\.[a-z]+$", "");
        }
    }

    private static List<String> replaced(List<String> lines, String old, String now) {
        return lines.stream().map(line -> line.replace(old, now)).toList();
    }

    private static List<String> withDreadARoundShorter(List<String> lines) {
        List<String> changed = new ArrayList<>(replaced(lines, "dread 2", "dread 1"));
        changed.remove("4 hero loses dread");
        changed.add(changed.indexOf("3 hero does move"), "3 hero loses dread");
        return changed;
    }

    private static List<String> before(List<String> lines, String first) {
        return lines.subList(0, lines.indexOf(first));
    }

    private static Path folder(String module) {
        return Path.of("..", module, "src/test/resources/fixtures");
    }

    private static Stream<Fixture> fixtures(String suffix) {
        return RULESETS.keySet().stream().sorted().flatMap(module -> {
            try (Stream<Path> files = Files.list(folder(module))) {
                return files
                        .filter(file -> file.toString().endsWith(suffix))
                        .sorted()
                        .map(file ->
                                new Fixture(file, rulesOf(file.getFileName().toString(), RULESETS.get(module))))
                        .toList()
                        .stream();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static Ruleset rulesOf(String file, List<Ruleset> known) {
        String name = file.replace("every-call", "gauge");
        return known.stream()
                .filter(rules -> name.contains("-" + rules.rulebook().name()))
                .findFirst()
                .orElseThrow();
    }

    static Stream<Fixture> saves() {
        return fixtures(".clock").filter(save -> !save.toString().equals("format-2-boosts-queue"));
    }

    /** Each of these is of the game that ended in the save of its name. */
    static Stream<Fixture> recordings() {
        return fixtures(".txt").filter(text -> Files.exists(text.beside(saveOf(text) + ".shown")));
    }

    private static String saveOf(Fixture recording) {
        return recording.toString().replace("recording-1", "format-2").replace("recording-2", "format-3");
    }

    private static Path ofCore(String name) {
        return folder("core").resolve(name);
    }

    private static TurnClock<String> open(Fixture save) throws IOException {
        Map<Long, String> ids = new HashMap<>();
        String firstLine = Files.readAllLines(save.beside(save + ".shown")).get(0);
        for (String pair : firstLine.substring("ids ".length()).split(" ", -1)) {
            ids.put(Long.valueOf(pair.substring(0, pair.indexOf('='))), pair.substring(pair.indexOf('=') + 1));
        }
        return TurnClock.restore(save.rules, Files.readAllBytes(save.file), ids::get);
    }

    private static void assertShows(TurnClock<String> clock, Fixture fixture, String save) throws IOException {
        List<String> then = Files.readAllLines(fixture.beside(save + ".shown"));
        String changed = CHANGED.containsKey(save) ? save : fixture.toString();
        then = CHANGED.getOrDefault(changed, lines -> lines).apply(then.subList(1, then.size()));
        List<String> now = Shown.of(clock).stream()
                .map(line -> HAD_NO_WAITS.contains(save) ? line.replaceFirst("due \\d+", "due unknown") : line)
                .toList();
        assertThat(CHANGED.containsKey(changed) ? now.subList(0, then.size()) : now)
                .hasSizeGreaterThan(10)
                .isEqualTo(then);
    }

    @BeforeAll
    static void freezeIfAsked() throws IOException {
        if (Boolean.getBoolean("freeze")) {
            freeze("core", "queue", Standard.queue(), Map.of("speed-change", "at-once"));
            freeze("core", "gauge", Standard.gauge(), Map.of("active", "true"));
            freeze("core", "round-robin", Standard.roundRobin(), Map.of("carry", "50"));
            freeze("core", "rounds", Standard.rounds(), Map.of("ties", "dice"));
            freeze("core", "phases", Standard.phases(), Map.of("pool", "true"));
            freeze("achra", "achra", Achra.rules(), Map.of());
            freeze("crawl", "crawl-delay", Crawl.rules(), Map.of());
            freeze("crawl", "crawl-energy", Crawl.rules(), Map.of("model", "energy"));
            freeze("etrian", "etrian-hd", Etrian.rules(), Map.of());
            freeze("docs/examples/rulesets", "initiative", new Initiative(), Map.of());
        }
    }

    private static void freeze(String module, String name, Ruleset rules, Map<String, String> options)
            throws IOException {
        Party party = new Party(rules, options);
        String save = "format-" + SAVE_FORMAT + "-party-" + name;
        Files.write(folder(module).resolve(save + ".clock"), party.clock.save(Party.CAST::indexOf));
        Files.writeString(
                folder(module).resolve("recording-" + RECORDING_FORMAT + "-party-" + name + ".txt"),
                party.recording.text());
        List<String> lines = new ArrayList<>(Shown.of(party.clock));
        lines.add(
                0,
                Party.CAST.stream()
                        .map(actor -> Party.CAST.indexOf(actor) + "=" + actor)
                        .collect(joining(" ", "ids ", "")));
        Files.writeString(folder(module).resolve(save + ".shown"), String.join("\n", lines) + "\n");
    }

    @ParameterizedTest
    @MethodSource("saves")
    void aStoredSaveOpensWholeAndPlaysOnAsItDid(Fixture save) throws IOException {
        assertShows(open(save), save, save.toString());
    }

    @ParameterizedTest
    @MethodSource("saves")
    void aStoredSaveThatIsSavedAgainLosesNothing(Fixture save) throws IOException {
        TurnClock<String> clock = open(save);
        List<String> actors = clock.actors();
        TurnClock<String> again =
                TurnClock.restore(save.rules, clock.save(actors::indexOf), id -> actors.get((int) id));
        assertThat(Shown.of(again)).isEqualTo(Shown.of(clock));
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void aStoredRecordingComesToTheClockThatWasSaved(Fixture recording) throws IOException {
        Recording.Replay replay = Recording.replay(recording.rules, Files.readString(recording.file));
        assertShows(replay.clock(), recording, saveOf(recording));
        assertThat(replay.unverified().isPresent())
                .isEqualTo(recording.toString().startsWith("recording-1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # A player who arrived went first, on a floor that had been played on too.
            stairs | actor 3
            # A turn that was rescheduled to 0 went after those who were due already.
            tie    | hero
            """)
    void aStoredCallMeansWhatItDidWhenItWasRecorded(String name, String next) throws IOException {
        String text = Files.readString(ofCore("recording-1-" + name + "-queue.txt"));
        assertThat(Recording.replay(Standard.queue(), text).clock().next()).isEqualTo(next);
    }

    /** Of two hastes of one name the stronger applies, where the later did and gave speed 150. */
    @Test
    void aRecordingWhoseChecksumCannotBeComputedSaysThatItsClockMayDiffer() throws IOException {
        Recording.Replay replay =
                Recording.replay(Standard.queue(), Files.readString(ofCore("recording-1-two-hastes-queue.txt")));
        assertThat(replay.clock().speed("rat")).hasToString("200");
        assertThat(replay.unverified().orElseThrow()).contains("From line 3 on", "may differ", "release 1.1");
    }

    @Test
    void storedBoostsMultiplyExactly() throws IOException {
        TurnClock<String> clock = TurnClock.restore(
                Standard.queue(), Files.readAllBytes(ofCore("format-2-boosts-queue.clock")), id -> "actor " + id);
        assertThat(clock.timers("actor 2")).hasSize(6);
        assertThat(clock.speed("actor 2")).hasToString("100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # The wolf's six boosts came to 104, which put its third turn at 292, ahead of the hero's at 294.
            boosts-queue | line 18 | it is the turn of 'hero', not of 'wolf'
            # A timer that counted a sleeper's turns never fired.
            every-call   | line 29 | the clock does not call the game here
            """)
    void aRecordingThatACorrectedResultMakesGoDifferentlySaysSoAndNamesTheLine(String name, String line, String how) {
        String file = "recording-1-" + name + ".txt";
        assertThatThrownBy(() -> Recording.replay(rulesOf(file, RULESETS.get("core")), Files.readString(ofCore(file))))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(line, "goes differently", how, "corrected");
    }
}
