package dev.turnwheel.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The hero acts at 0, 100 and 200, and the bat at 50, 100, 150 and 200, after the hero. */
class ExpectTest {
    @TempDir
    Path folder;

    private Path scenario(String expect) throws IOException {
        return Files.writeString(folder.resolve("s.yaml"), """
                ruleset: queue
                actors: [{name: hero, role: player}, {name: 2 bats, speed: 200}]
                expect:\s""" + expect);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[hero, 2 bats, hero]", "[0 Hero, 50 2 bats]", "hero, 50 2_bats", "hero"})
    void rowsThatBeginAsExpectedPassInSilence(String expect) throws IOException {
        assertThat(Run.of("sim", scenario(expect)).lines()).hasSizeGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "jsonl", "summary", "lanes"})
    void theFirstRowThatDiffersEndsTheRunInEveryFormat(String format) throws IOException {
        Path file = scenario("\n  - hero\n  - 40 2 bats\n  - 2 bats");

        Run run = Run.of("sim", file, "--format", format);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines()).containsExactly(file + ":5: row 2 should be '40 2 bats', but it is '50 2 bats'");
        assertThat(run.out()).contains("2 bats").doesNotContainPattern("\\b100\\b");
    }

    @Test
    void aRunThatEndsTooSoonDiffers() throws IOException {
        Run run = Run.of("sim", scenario("[hero, 2 bats, hero]"), "--until", 99);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("row 3 should be 'hero', but the run has no more rows by time 99");
    }

    @Test
    void withNoEndARunGoesOnThroughAllThatIsExpectedEvenPastTheLanes() throws IOException {
        Run run = Run.of(
                "sim",
                scenario("[" + "hero, 2 bats, " + "hero, 2 bats, 2 bats, ".repeat(150) + "2 bats]"),
                "--format",
                "lanes");

        assertThat(run.err()).contains("row 453 should be '2 bats', but it is '15100 hero'");
    }

    @Test
    void aWorldTurnIsExpectedWhereItIsARow() {
        assertThat(Run.of("sim", "queue", "expect=you,world").refusal()).contains("no actor is named 'world'");
        assertThat(Run.of("sim", "achra", "expect=world").err()).contains("row 1 should be 'world', but it is '1 you'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [0 heor]     | s.yaml:3: no actor is named 'heor'; did you mean 'hero'?
            [1.5 hero]   | s.yaml:3: the time in '1.5 hero' must be a whole number
            [{0: hero}]  | s.yaml:3: an entry of 'expect' is a name, or a time and a name
            """)
    void aBadEntryIsRefused(String expect, String fault) throws IOException {
        assertThat(Run.of("sim", scenario(expect)).refusal()).contains(fault);
    }
}
