package dev.turnwheel.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class AnalyzeCommandTest {
    private static final Path CASES = Path.of("src/test/resources/cases");
    private static final Path DELAYS = CASES.resolve("crawl-weapon-delays.yaml");
    private static final int FIRST_SERIES_COLOUR = 0xff0072b2;

    @TempDir
    Path folder;

    @Test
    void aChanceInJsonIsAReducedFraction() {
        JsonNode row = new JsonMapper()
                .readTree(Run.of("analyze", DELAYS, "--table", "Delays", "--format", "json")
                        .out())
                .get(1);

        assertThat(row.get("delay").intValue()).isEqualTo(13);
        assertThat(row.get("chance").stringValue()).isEqualTo("4/5");
    }

    @Test
    void aTableThatTheRulesetLacksListsThoseItHas() {
        assertThat(Run.of("analyze", DELAYS, "--table", "order").refusal())
                .contains("crawl has no table 'order'; use one of delays");
    }

    @Test
    void aCastTooLargeForATableIsRefused() throws IOException {
        Path scenario =
                Files.writeString(folder.resolve("s.yaml"), "{ruleset: crawl, actors: [{name: a, count: 10001}]}");

        assertThat(Run.of("analyze", scenario).refusal()).contains("at most 10000 actors, not 10001");
    }

    @ParameterizedTest
    @ValueSource(strings = {"achra-breakpoints", "etrian-order", "crawl-weapon-delays"})
    void aChartIsAPngWithItsSeriesDrawn(String name) throws IOException {
        Path chart = folder.resolve("chart.png");

        assertThat(Run.of("analyze", CASES.resolve(name + ".yaml"), "--chart", chart)
                        .lines())
                .isNotEmpty();

        BufferedImage image = ImageIO.read(chart.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(Arrays.stream(pixels)
                        .filter(pixel -> pixel == FIRST_SERIES_COLOUR)
                        .count())
                .isGreaterThan(300);
        assertThat(folder.toFile().list()).containsExactly("chart.png");
    }

    @Test
    void aChartIsNeverWrittenOverAScenario() throws IOException {
        Path scenario = Files.copy(DELAYS, folder.resolve("mine.yaml"));

        assertThat(Run.of("analyze", scenario, "--chart", scenario).refusal()).contains("ends in .png");
        assertThat(scenario).hasSameBinaryContentAs(DELAYS);
    }

    @Test
    void aChartInAMissingFolderIsRefused() {
        assertThat(Run.of("analyze", DELAYS, "--chart", folder.resolve("lost/chart.png"))
                        .refusal())
                .contains("chart.png: cannot write it: no such file or folder");
    }

    @Test
    void tooManyActionsAreRefusedBeforeAnyIsWorkedOut() throws IOException {
        Path file = Files.writeString(
                folder.resolve("many.yaml"),
                "{ruleset: crawl, actors: [{name: a, count: 10000, does: [a, b, c, d, e, f]}]}");

        assertThat(Run.of("analyze", file).refusal()).contains("at most 50000 actions", "not 60000");
    }

    @Test
    void decimalWritesEveryFractionAsANumberAndLeavesNamesAlone() {
        assertThat(Run.of("analyze", "crawl", "name=1/2", "status=haste", "--decimal", "--format", "csv")
                        .lines())
                .endsWith("1/2,attack,6,0.333333333333333", "1/2,attack,7,0.666666666666667");
        assertThat(Run.of(
                                "analyze",
                                "crawl",
                                "weapon=club",
                                "status=haste",
                                "--table",
                                "skill",
                                "--decimal",
                                "--format",
                                "jsonl")
                        .lines())
                .containsExactly("{\"actor\": \"you\", \"weapon\": \"club\", \"skill\": 14, \"delay\": 4}");
    }

    @Test
    void theAnswerIsForPeopleOnly() {
        assertThat(Run.of("analyze", "achra", "speed=250").lines().get(0)).startsWith("Speed 250 gives you 15 turns");
        assertThat(Run.of("analyze", "achra", "speed=250", "--format", "csv").lines())
                .startsWith("turns,entry,steady", "1,1,5");
    }

    @Test
    void anEmptyTableSaysWhyInEveryFormat() {
        assertThat(Run.of("analyze", "etrian").lines())
                .singleElement()
                .asString()
                .contains("needs a second actor");
        Run csv = Run.of("analyze", "etrian", "--format", "csv");
        assertThat(csv.out()).isEqualTo("actor,rival,faster,tied\n");
        assertThat(csv.err()).contains("needs a second actor");
    }

    @Test
    void aWeaponWithoutTheRolePlayerIsWarnedOf() throws IOException {
        Path file = Files.writeString(
                folder.resolve("me.yaml"),
                "{ruleset: crawl, actors: [{name: me, weapon: long sword, weapon-skill: 2.4}]}");

        assertThat(Run.of("analyze", file).err())
                .contains(
                        "me.yaml:1: warning: 'weapon-skill', 'weapon' have no effect on 'me': it lacks the role player");
    }
}
