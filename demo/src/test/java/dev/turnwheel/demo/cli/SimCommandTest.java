package dev.turnwheel.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SimCommandTest {
    private static final String HERO_AND_BEE = """
            ruleset: crawl
            until: 10
            actors:
              - {name: hero, role: player, does: [wait]}
              - {name: bee, speed: 20, does: [move, attack]}
            """;

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "scenario", ".yaml"), text);
    }

    /** Returns time, actor and action of each row. */
    private static List<String> steps(Run run) {
        return run.out()
                .lines()
                .skip(1)
                .map(line -> String.join(" ", List.of(line.split(",", -1)).subList(0, 3)))
                .toList();
    }

    private Run csv(String scenario) throws IOException {
        return Run.of("sim", file(scenario), "--format", "csv");
    }

    @Test
    void doesRepeatsInACycleAndTheLastTickIsPlayed() throws IOException {
        assertThat(steps(Run.of("sim", file(HERO_AND_BEE), "--format", "csv", "--until", 15)))
                .containsExactly("0 hero wait", "5 bee move", "10 bee attack", "10 hero wait", "15 bee move");
    }

    @Test
    void jsonHasNumbersForFiguresAndStringsForNames() throws IOException {
        Run run = Run.of("sim", file(HERO_AND_BEE.replace("bee", "'007'")), "--format", "JSON");

        JsonNode row = new JsonMapper().readTree(run.out()).get(1);
        assertThat(row.get("time").intValue()).isEqualTo(5);
        assertThat(row.get("delay").intValue()).isEqualTo(5);
        assertThat(row.get("actor").stringValue()).isEqualTo("007");
    }

    @Test
    void aSummaryCountsEveryoneEvenThoseWhoNeverAct() throws IOException {
        Path scenario = file(HERO_AND_BEE + "  - {name: rock, pace: 0}\n");

        assertThat(Run.of("sim", scenario, "--format", "summary", "--until", 100)
                        .lines())
                .containsExactly(
                        "actor  actions    rate",
                        "hero        11  0.1100",
                        "bee         20  0.2000",
                        "rock         0  0.0000");
    }

    @Test
    void explainingAddsAColumnAndChangesNoOther() throws IOException {
        Path scenario = file(HERO_AND_BEE.replace("speed: 20", "speed: 13").replace("until: 10", "until: 200"));
        List<String> plain = Run.of("sim", scenario, "--format", "csv").lines();
        List<String> explained =
                Run.of("sim", scenario, "--format", "csv", "--explain").lines();

        assertThat(explained.get(0)).isEqualTo(plain.get(0) + ",reason");
        assertThat(explained)
                .zipSatisfy(
                        plain,
                        (longer, row) ->
                                assertThat(longer).startsWith(row + ",").doesNotEndWith(","));
    }

    @Test
    void theSeedArgumentStandsInForTheFilesSeed() throws IOException {
        String rolling = HERO_AND_BEE.replace("speed: 20", "speed: 13").replace("until: 10", "until: 500");
        List<String> seven = Run.of("sim", file(rolling + "seed: 7")).lines();

        assertThat(Run.of("sim", file(rolling), "--seed", 7).lines()).isEqualTo(seven);
        assertThat(Run.of("sim", file(rolling)).lines()).isNotEqualTo(seven);
    }

    @Test
    void anOptionArgumentWinsOverTheFilesOption() throws IOException {
        Path scenario = file(HERO_AND_BEE + "options: {crawl.model: delay}");

        assertThat(steps(Run.of("sim", scenario, "--format=csv", "--option", "Model=ENERGY")))
                .containsExactly("0 hero wait", "10 hero wait", "10 bee move", "10 bee attack");
    }

    @Test
    void severalFilesEachGetTheirHeader() throws IOException {
        Path scenario = file(HERO_AND_BEE);
        String once = Run.of("sim", scenario, "--format", "csv").out();

        assertThat(Run.of("sim", scenario, scenario, "--format", "csv").out()).isEqualTo(once + once);
        assertThat(Run.of("sim", scenario, scenario).lines()).containsSequence("", "== " + scenario);
    }

    @Test
    void oneBadFileAmongSeveralLeavesNoOutput() throws IOException {
        assertThat(Run.of("sim", file(HERO_AND_BEE), folder.resolve("lost.yaml"), folder)
                        .refusal())
                .contains("lost.yaml: cannot read it: no such file", folder + ": cannot read it");
    }

    @Test
    void aFreeActionIsARowButNotATurnOfTheScript() throws IOException {
        Run run = csv(HERO_AND_BEE.replace("[wait]", "[{action: look, cost: 0}, wait]")
                + "script: [{after: hero, turn: 2, remove: bee}]");

        assertThat(steps(run))
                .containsExactly(
                        "0 hero look", "0 hero wait", "5 bee move", "10 bee attack", "10 hero look", "10 hero wait");
    }

    @Test
    void aLimitIsNotATurnOfTheScript() throws IOException {
        Run run = csv("""
                ruleset: etrian
                until: 2
                actors:
                  - {name: hero, role: player, agi: 1, does: [{limit: cross slash}]}
                  - {name: lynx, agi: 90}
                script: [{after: hero, turn: 1, remove: lynx}]
                """);

        assertThat(steps(run))
                .containsExactly("1 hero limit", "1 lynx attack", "1 hero attack", "2 hero limit", "2 hero attack");
    }

    @Test
    void aStepCanChangeAnotherActorAndAimAtOneAddedLater() throws IOException {
        Run run = csv(HERO_AND_BEE.replace("until: 10", "until: 20") + """
                script:
                  - {after: wasp-2, turn: 1, remove: [wasp-1, wasp-2]}
                  - {after: hero, turn: 1, target: bee, set: {pace: 0}, add: {name: wasp, count: 2, speed: 25}}
                """);

        assertThat(steps(run))
                .containsExactly("0 hero wait", "4 wasp-1 attack", "4 wasp-2 attack", "10 hero wait", "20 hero wait");
    }

    @Test
    void aStepThatHasNoEffectIsToldOnStandardError() throws IOException {
        Run run = csv(HERO_AND_BEE + """
                script:
                  - {after: hero, turn: 1, remove: bee}
                  - {after: hero, turn: 2, remove: bee}
                  - {after: hero, turn: 3, remove: bee}
                """);

        assertThat(run.status()).isZero();
        assertThat(run.err())
                .contains(":8: warning: at time 10 this step names an actor who is not there: 'bee'")
                .contains(":9: warning: the run ended before this step's turn came");
    }

    @Test
    void aStepThatTheRulesetRefusesInMidRunNamesItsLine() throws IOException {
        Run run = csv("""
                ruleset: etrian
                until: 2
                actors: [{name: lynx, slot: 0}]
                script: [{after: lynx, turn: 1, add: {name: fish, slot: 0}}]
                """);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(".yaml:4: at time 1: ", "fish", "slot");
    }

    @Test
    void aRunWithNobodyLeftEndsWell() throws IOException {
        Run run = csv(HERO_AND_BEE + "script: [{after: hero, turn: 1, remove: [hero, bee]}]");

        assertThat(run.status()).isZero();
        assertThat(steps(run)).containsExactly("0 hero wait");
        assertThat(run.err()).contains("nobody is left");
    }

    @Test
    void endlessFreeActionsAreAStallThatNamesTheActorAndLeavesValidJson() throws IOException {
        Run run = Run.of("sim", file(HERO_AND_BEE.replace("[move, attack]", "[{cost: 0}]")), "--format", "json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("stalled: bee");
        assertThat(new JsonMapper().readTree(run.out()).isArray()).isTrue();
    }

    @Test
    void aClosedPipeEndsAnEndlessRunQuietly() throws IOException {
        for (String format : List.of("table", "csv", "json")) {
            Run run = Run.writingTo(
                    failingWith("Broken pipe"), "sim", file(HERO_AND_BEE), "--until", 1L << 49, "--format", format);

            assertThat(run).isEqualTo(new Run(0, "", ""));
        }
    }

    @Test
    void aFullDiskIsReported() throws IOException {
        Run run = Run.writingTo(failingWith("No space left on device"), "sim", file(HERO_AND_BEE), "--until", 100_000);

        assertThat(run.refusal()).contains("cannot write the output: No space left on device");
    }

    private static OutputStream failingWith(String message) {
        return new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(message);
            }
        };
    }

    @Test
    void badArgumentsGetASuggestion() throws IOException {
        Path scenario = file(HERO_AND_BEE);

        assertThat(Run.of("smi", scenario).refusal()).contains("did you mean 'sim'?");
        assertThat(Run.of("sim", scenario, "--untill=4").refusal()).contains("did you mean '--until'?");
        assertThat(Run.of("sim", scenario, "--format", "sumary").refusal()).contains("did you mean 'summary'?");
        assertThat(Run.of("sim", scenario, "--ruleset", "crwal").refusal()).contains("did you mean 'crawl'?");
        assertThat(Run.of("sim", scenario, "--option", "modle=energy").refusal())
                .contains("on the command line: ", "did you mean 'model'?");
        assertThat(Run.of("sim", scenario, "--option", "energy").refusal()).contains("NAME=VALUE");
        assertThat(Run.of("sim", scenario, "--until", "-1").refusal()).contains("until must be a whole number from 0");
        assertThat(Run.of("sim", scenario, "--explain", "--format", "summary").refusal())
                .contains("leave out --explain");
        assertThat(Run.of("sim").refusal()).contains("FILE", "turnwheel sim --help");
    }

    @Test
    void noEscapeSequenceReachesTheTerminalThroughAMessage() throws IOException {
        assertThat(csv(HERO_AND_BEE + "\"\\e[2J\": 1").refusal())
                .contains("\\u001b[2j")
                .doesNotContain("\033");
        assertThat(Run.of("sim", "--\033[2J").refusal()).doesNotContain("\033");
    }

    @Test
    void aWaitOfAnyLengthIsNoStall() throws IOException {
        Run run = csv(
                "{ruleset: crawl, until: 250000, actors: [{name: mage, role: player, speed: 5, does: [{action: wait, cost: 600000}]}]}");

        assertThat(run.status()).isZero();
        assertThat(steps(run)).containsExactly("0 mage wait", "120000 mage wait", "240000 mage wait");
    }

    @Test
    void aNameThatNoFileCanHaveIsExplained() {
        assertThat(Run.of("sim", "nul\0.yaml").refusal()).contains("cannot open a file of that name");
    }

    @Test
    void jsonLinesOfSeveralFilesAreOneStreamThatNamesEach(@TempDir Path elsewhere) throws IOException {
        Path first = Files.writeString(
                elsewhere.resolve("a.yaml"), "{ruleset: crawl, until: 1E+01, actors: {name: a, role: player}}");
        Path second = Files.writeString(
                elsewhere.resolve("b.yaml"), "{ruleset: achra, until: 1, actors: {name: b, role: player}}");

        assertThat(Run.of("sim", first, second, "--format", "jsonl").lines())
                .map(new JsonMapper()::readTree)
                .map(row -> row.get("time").intValue() + " " + row.get("source").stringValue())
                .containsExactly("0 " + first, "10 " + first, "1 " + second);
    }
}
