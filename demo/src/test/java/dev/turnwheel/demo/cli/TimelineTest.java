package dev.turnwheel.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Effects, stuns, delays, granted turns and wind-ups, on a mage who acts every 100 ticks and a wolf who does every 80. */
class TimelineTest {
    @TempDir
    Path folder;

    private Run sim(String does, String step, Object... more) throws IOException {
        Path file = Files.writeString(folder.resolve("s.yaml"), """
                ruleset: queue
                until: 400
                actors: [{name: mage, role: player, does: %s}, {name: wolf, pace: 125}]
                script: [%s]
                """.formatted(does, step));
        return Run.of(Stream.concat(Stream.of("sim", file), Stream.of(more)).toArray());
    }

    private Run onTheWolf(String part, Object... more) throws IOException {
        return sim("attack", "{after: mage, turn: 2, target: wolf, " + part + "}", more);
    }

    /** Returns an actor's rows of CSV, with an act as its time alone. */
    private static String rowsOf(String actor, Run run) {
        return run.lines().stream()
                .map(line -> line.split(",", -1))
                .filter(cells -> cells[1].equals(actor))
                .map(cells -> cells[2].equals("attack") ? cells[0] : cells[2] + "@" + cells[0])
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            effect: {name: haste, turns: 3, boost: 200}       | 80 effect-start@100 160 200 240 effect-end@240 280 360
            effect: {name: haste, ticks: 110, boost: 200}     | 80 effect-start@100 160 200 effect-end@210 240 320 400
            effect: {name: slow, world-turns: 1, boost: 50}   | 80 effect-start@100 160 effect-end@200 320 400
            stun: {turns: 2}                                  | 80 stun-start@100 lost-turn@160 lost-turn@240 stun-end@240 320 400
            stun: {ticks: 70}                                 | 80 stun-start@100 lost-turn@160 stun-end@170 240 320 400
            delay: 50                                         | 80 delay-start@100 delay-end@210 210 290 370
            delay: -50                                        | 80 delay-start@100 delay-end@110 110 190 270 350
            grant-turns: 2                                    | 80 granted-turn-start@100 100 100 granted-turn-end@100 160 240 320 400
            stun: {ticks: 999}, remove: wolf                  | 80 stun-start@100 stun-end@100
            """)
    void eachPartChangesTheTurnsAndHasAStartAndAnEnd(String part, String rows) throws IOException {
        assertThat(rowsOf("wolf", onTheWolf(part, "--format", "csv", "--explain")))
                .isEqualTo(rows);
        assertThat(rowsOf("wolf", onTheWolf(part, "--format", "csv"))).isEqualTo(rows.replaceAll(" \\S+@\\d+", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {wind-up: 30}         | wind-up-start@0 30 wind-up-end@30 wind-up-start@130 160 wind-up-end@160
            {wind-up: {turns: 2}} | wind-up-start@0 200 wind-up-end@200 wind-up-start@300
            {wind-up: 0}          | 0 100 200
            {gauge.wind-up: 30}   | 0 100 200
            {wind-up: 9, queue.wind-up: 30} | wind-up-start@0 30 wind-up-end@30
            """)
    void anActComesWhenItsWindUpIsOver(String action, String rows) throws IOException {
        assertThat(rowsOf("mage", sim(action, "", "--format", "csv", "--explain")))
                .startsWith(rows);
    }

    @Test
    void aStepHappensInTheActOfAWoundUpTurn() throws IOException {
        assertThat(rowsOf("wolf", sim("{wind-up: 50}", "{after: mage, turn: 2, remove: wolf}", "--format", "csv")))
                .isEqualTo("80 160");
    }

    @Test
    void theTableDrawsABarFromItsStartToItsEnd() throws IOException {
        assertThat(onTheWolf("stun: {turns: 2}", "--until", "300").lines())
                .containsExactly(
                        "time  actor  action  meanwhile",
                        "   0  mage   attack",
                        "  80  wolf   attack",
                        " 100  mage   attack",
                        " 100  wolf           + stun for 2 turns",
                        " 160  wolf           x loses a turn",
                        " 200  mage   attack  |",
                        " 240  wolf           x loses a turn",
                        " 240  wolf           + stun ends",
                        " 300  mage   attack");
    }

    @Test
    void theLanesDrawABarUnderItsActorFromTheTurnThatGaveItToTheLastThatItCounts() throws IOException {
        List<String> lanes = onTheWolf("effect: {name: haste, turns: 3, boost: 200}", "--format", "lanes")
                .lines();
        int from = marks(lanes.get(1)).get(1);
        int to = marks(lanes.get(2)).get(3);

        assertThat(lanes.get(3)).isEqualTo("  haste" + " ".repeat(from - 7) + "[" + "=".repeat(to - from - 1) + "]");
    }

    private static List<Integer> marks(String lane) {
        return IntStream.range("mage".length(), lane.length())
                .filter(i -> lane.charAt(i) == 'a')
                .boxed()
                .toList();
    }

    @Test
    void aBarThatOutlastsTheRunIsLeftOpen() throws IOException {
        assertThat(onTheWolf("effect: {name: slow, ticks: 999, boost: 50}", "--format", "lanes")
                        .lines()
                        .get(3))
                .matches("  slow +\\[=+>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            effect: haste                                       | 'effect' must be a map such as {name: haste, turns: 3, boost: 200}
            effect: {turns: 3, boost: 200}                      | this effect needs a name
            effect: {name: haste, boost: 200}                   | this effect needs a length
            effect: {name: haste, turn: 3, boost: 200}          | did you mean 'turns'?
            effect: {name: haste, turns: 3, ticks: 5, boost: 2} | has turns and ticks; keep one
            effect: {name: haste, turns: 0, boost: 200}         | turns must be a whole number from 1
            effect: {name: Stun, turns: 1, pace: 0}             | as in 'stun: {turns: 2}'
            effect: {name: '!', turns: 1, pace: 0}              | must start with a letter or digit
            stun: 2                                             | must be a map such as {turns: 2}
            stun: {rounds: 2}                                   | use one of turns, ticks, world-turns
            delay: soon                                         | delay must be a whole number
            grant-turn: 1                                       | did you mean 'grant-turns'?
            """)
    void aPartThatIsWrongIsRefusedAtItsLine(String part, String fault) throws IOException {
        assertThat(onTheWolf(part).refusal()).contains("s.yaml:4: ", fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            effect: {name: haste, turns: 3} | this effect changes nothing
            delay: 0                        | a delay of 0 changes nothing
            """)
    void aPartThatChangesNothingGetsAWarning(String part, String warning) throws IOException {
        assertThat(onTheWolf(part).err()).contains("s.yaml:4: warning: " + warning);
    }

    @ParameterizedTest
    @ValueSource(strings = {"queue", "gauge", "round-robin", "rounds", "phases", "achra", "crawl", "etrian"})
    void underEveryRulesetEachBarStartsAndEnds(String ruleset) throws IOException {
        Path file = Files.writeString(folder.resolve("all.yaml"), """
                until: 2000
                actors: [{name: a, role: player}, {name: b}, {name: c}, {name: d, does: [{wind-up: {turns: 1}}, move]}]
                script:
                  - {after: a, turn: 1, effect: {name: ward, turns: 2, role: player}}
                  - {after: a, turn: 2, target: b, stun: {turns: 1}}
                  - {after: a, turn: 3, target: c, delay: 1}
                  - {after: a, turn: 4, target: b, grant-turns: 1}
                """);
        Run run = Run.of("sim", file, "--ruleset", ruleset, "--format", "csv", "--explain");

        assertThat(run.status()).as(run.err()).isZero();
        for (String bar : List.of("a,effect", "b,stun", "c,delay", "b,granted-turn", "d,wind-up")) {
            assertThat(run.out().indexOf(bar + "-start"))
                    .as(bar)
                    .isNotNegative()
                    .isLessThan(run.out().lastIndexOf(bar + "-end"));
        }
    }

    @Test
    void aTableSaysWhatItLeavesOutAndNothingThatItCounts() throws IOException {
        sim("{wind-up: 5}", "{after: mage, turn: 1, remove: wolf}");

        Run queue = Run.of("analyze", folder.resolve("s.yaml"));
        assertThat(queue.out()).contains("takes mage 105 ticks");
        assertThat(queue.err()).contains("leave out the script").doesNotContain("wind-ups");
        assertThat(Run.of("analyze", folder.resolve("s.yaml"), "--ruleset", "achra")
                        .err())
                .contains("leave out wind-ups");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            delay: 50                                   |  80 | waited 80;speed 125;first turn
            delay: 50                                   | 210 | waited 80;after attack at 80;delayed by 50 at 100
            delay: -50                                  | 110 | hurried by 50 at 100
            grant-turns: 1                              | 100 | granted
            stun: {turns: 1}                            | 240 | after a lost turn at 160
            effect: {name: haste, turns: 3, boost: 200} | 200 | waited 40;speed 250;after attack at 160
            """)
    void aReasonSaysWhyThatTurnCame(String part, int time, String words) throws IOException {
        assertThat(onTheWolf(part, "--format", "csv", "--explain").lines())
                .filteredOn(row -> row.startsWith(time + ",wolf,attack,"))
                .singleElement()
                .asString()
                .contains(words.split(";", -1));
    }

    @Test
    void aDelayMovesTheRegularTurnAndNotAGrantedOne() throws IOException {
        assertThat(rowsOf(
                        "mage",
                        sim(
                                "attack",
                                "{after: mage, turn: 1, delay: 30, grant-turns: 1}",
                                "--format",
                                "csv",
                                "--explain")))
                .isEqualTo("0 delay-start@0 granted-turn-start@0 0 granted-turn-end@0 delay-end@130 130 230 330");
    }

    @Test
    void aDelayedWindUpEndsWithItsAct() throws IOException {
        assertThat(rowsOf(
                        "mage",
                        sim(
                                "{wind-up: 150}",
                                "{after: wolf, turn: 1, target: mage, delay: 20}",
                                "--format",
                                "csv",
                                "--explain")))
                .startsWith("wind-up-start@0 delay-start@80 170 wind-up-end@170 delay-end@170");
    }

    @Test
    void aGrantedTurnCountsAmongTheTurnsThatAStepNames() throws IOException {
        String steps = "{after: mage, turn: 1, grant-turns: 1}, {after: mage, turn: 3, remove: wolf}";

        assertThat(rowsOf("wolf", sim("attack", steps, "--format", "csv"))).isEqualTo("80");
    }

    @Test
    void theOthersPlayOnWhenThePlayerIsRemoved() throws IOException {
        assertThat(rowsOf("wolf", sim("attack", "{after: wolf, turn: 1, remove: mage}", "--format", "csv")))
                .isEqualTo("80 160 240 320 400");
    }

    @Test
    void aWindUpInWorldTurnsIsRefusedAtItsLine() throws IOException {
        assertThat(sim("{wind-up: {world-turns: 1}}", "").refusal()).contains("s.yaml:3: ", "own turns or in ticks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            set: {speed: 0}, delay: 5          | queue  | 'delay' has no effect on 'wolf', whose speed is 0
            set: {speed: 0}, grant-turns: 1    | queue  | 'grant-turns' has no effect on 'wolf'
            set: {speed: 0}, adjust: {energy: 5} | gauge | 'adjust' has no effect on 'wolf'
            set: {boost: 200}                  | phases | 'boost' has no effect on 'wolf'
            """)
    void aPartThatCannotTakeEffectIsWarnedOfAndTheRunGoesOn(String part, String ruleset, String warning)
            throws IOException {
        Run run = onTheWolf(part, "--ruleset", ruleset, "--format", "csv");

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("s.yaml:4: warning: ", warning);
        assertThat(run.out()).contains("400,mage");
    }

    @Test
    void aStepCanEndAPhase() throws IOException {
        Path file = Files.writeString(folder.resolve("phase.yaml"), """
                ruleset: phases
                until: 2
                actors: [{name: a, role: player}, {name: b, role: player}]
                script: [{after: a, turn: 1, adjust: {end: true}}]
                """);

        assertThat(rowsOf("b", Run.of("sim", file, "--format", "csv"))).isEqualTo("2");
    }
}
