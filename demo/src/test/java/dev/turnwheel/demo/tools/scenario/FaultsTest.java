package dev.turnwheel.demo.tools.scenario;

import static dev.turnwheel.demo.tools.scenario.Readings.faults;
import static dev.turnwheel.demo.tools.scenario.Readings.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.demo.tools.file.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest {
    private static final String HEAD = "ruleset: crawl\nuntil: 10\nactors:\n  - {name: rat, count: 3}\n";

    @Test
    void allFaultsComeTogetherInOrderOfLine() {
        assertThat(faults("""
                        ruleset: crawl
                        untill: 10
                        actors:
                          - name: hero
                            speed: -5
                            weapon: lnog sword
                          - {name: Hero, spede: 3}
                        script:
                          - {after: heor, turn: 0, remove: hero}
                        """))
                .zipSatisfy(
                        List.of(
                                "s.yaml:2: a scenario has no key 'untill'; did you mean 'until'\\?",
                                "s.yaml:5: crawl.speed must be .*, not '-5'",
                                "s.yaml:6: crawl.weapon .*did you mean 'long sword'.*",
                                "s.yaml:7: duplicate name 'Hero', which line 4 also gives; .*",
                                "s.yaml:7: crawl has no key 'spede'; did you mean 'speed'\\?",
                                "s.yaml:9: no actor is named 'heor'; did you mean 'hero'\\?",
                                "s.yaml:9: turn must be a whole number from 1 .*"),
                        (fault, pattern) -> assertThat(fault).matches(pattern));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `  - bat`                                       | an actor must be a map
            `  - {speed: 3}`                                | this actor needs a name
            `  - {name: }`                                  | 'name' has no value
            `  - {name: [a, b]}`                            | 'name' takes one value
            `  - {name: rat-2}`                             | duplicate name 'rat-2', which line 4 also gives
            `  - {name: a, pace: 1, Pace: 2}`               | 'pace' is given twice
            `  - {name: a, pace: 2.7}`                      | must be a whole number
            `  - {name: a, pace: '1,000'}`                  | a comma is ambiguous
            `  - {name: a, weapon-skill: 2,4}`              | a comma ends a value here
            `  - {name: a, pace:5}`                         | put a space after the colon
            `  - {name: a, pace: {b: 1}}`                   | with nothing nested
            `  - {name: a, agi: 5}`                         | write 'etrian.agi'
            `  - {name: a, model: energy}`                  | it belongs in 'options'
            `  - {name: a, crawl.sped: 5}`                  | did you mean 'speed'?
            `  - {name: a, count: 0}`                       | count must be a whole number from 1
            `  - {name: a, does: [{cost: -1}]}`             | cost must be a whole number from 0
            `  - {name: a, does: ['?']}`                    | must start with a letter or digit
            `  - {name: a, does: 'move, wait'}`             | write several as a list
            `  - {name: a, does: [{target: rat}]}`          | use one of rat-1 to rat-3
            `  - {name: a, does: [{target: rat-4}]}`        | use one of rat-1 to rat-3
            `  - {name: *lost}`                             | the alias '*lost' needs a finished value
            `  - &loop [*loop]`                             | the alias '*loop' needs a finished value
            `  - {name: a, <<: 5}`                          | '<<' merges a map
            `  - {name: a, [b]: 5}`                         | a key must be a word
            `  - {name: a]`                                 | the closing bracket of what opens on line 5
            `  - name: "a`                                  | the closing quote of the text that opens on line 5
            `\t- name: a`                                   | use spaces, not tabs
            `  - name: a\033b`                              | does not allow the character U+001B
            `  - {name: @a}`                                | cannot start any token); check the indentation
            `--- a`                                         | a second document starts here
            seed: 9223372036854775808                       | seed must be a whole number
            options: energy                                 | 'options' must be a map
            options: {model: enrgy}                         | did you mean 'energy'?
            script: [{after: rat-1, turn: 1}]               | this step does nothing
            script: [{turn: 1, remove: rat-1}]              | this step needs 'after'
            script: [{after: rat-1, remove: rat-1}]         | this step needs 'turn'
            script: [{after: rat-1, turn: 1, remvoe: a}]    | did you mean 'remove'?
            script: [{after: rat-1, turn: 1, remove: }]     | 'remove' takes a name
            script: [{after: rat-1, turn: 1, set: {pce: 1}}] | did you mean 'pace'?
            script: [{after: rat-1, turn: 1, adjust: {pace: 1}}] | it belongs on the actor
            script: [{after: rat-1, turn: 1, add: {name: rat}}]  | duplicate name 'rat'
            script: [{after: rat-1, turn: 1, target: rat-2, remove: rat-3}] | 'target' only says whom
            """)
    void oneSlipGetsOneMessageWithItsLineAndFix(String fifthLine, String message) {
        assertThat(faults(HEAD + fifthLine))
                .singleElement()
                .asString()
                .startsWith("s.yaml:5: ")
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                           | the file is empty
            `# only a remark`                            | the file is empty
            time,actor                                   | this is not a scenario
            {until: 1, actors: [name: a]}                | needs a ruleset, from 'ruleset:' or --ruleset; use one of achra
            {ruleset: crawl, actors: [name: a]}          | add 'until: 100', or pass --until
            {ruleset: crawl, until: 1}                   | the scenario needs actors
            {ruleset: crawl, until: 1, actors: []}       | 'actors' is empty
            {ruleset: etrain, until: 1, actors: [name: a]} | did you mean 'etrian'?
            """)
    void aMissingPartIsNamed(String text, String message) {
        assertThat(faults(text))
                .singleElement()
                .asString()
                .startsWith("s.yaml:1: ")
                .contains(message);
    }

    @Test
    void whatOnlyTheRulesetCanSeeIsBlamedOnItsKeysLine() {
        assertThat(faults("""
                        ruleset: etrian
                        until: 1
                        actors:
                          - {name: lynx, slot: 1}
                          - name: fish
                            slot: 1
                        """)).singleElement().asString().startsWith("s.yaml:6: etrian.slot ");
    }

    @Test
    void aMisspeltNamespaceIsOnlyAWarningSinceItMayBeAPlugins() {
        assertThat(read(HEAD + "  - {name: a, crwal.speed: 5, energy.speed: 5}").warnings())
                .containsExactly("s.yaml:5: warning: 'crwal.speed' is ignored, as there is no ruleset 'crwal';"
                        + " did you mean 'crawl'?");
    }

    @Test
    void aFloodOfFaultsIsCutShort() {
        String flood = IntStream.range(0, 500)
                .mapToObj(i -> "  - {name: a" + i + ", pace: x}\n")
                .collect(Collectors.joining());

        assertThat(faults(HEAD + flood)).hasSize(51).last().asString().contains("there are more faults");
    }

    @Test
    void eachLimitIsRefusedByName(@TempDir Path folder) throws IOException {
        Path large = Files.writeString(folder.resolve("large"), "x".repeat((1 << 20) + 1));
        assertThatThrownBy(() -> TextFile.read(large, 1, "")).hasMessageContaining("over the limit of 1 MB");
        assertLimit(HEAD + "seed: " + "[".repeat(100_000), "nest more than 20 deep");
        assertLimit(HEAD + "seed: " + "1".repeat(1001), "over the limit of 1000 characters");
        assertLimit(HEAD + "  - {name: " + "a".repeat(101) + "}", "at most 100 characters");
        assertLimit(HEAD + "  - {name: bat, count: 999998}", "that makes 1000001 actors, and the limit is 1000000");
        assertLimit(HEAD.replace("until: 10", "until: 1000000000000001"), "from 0 to 1000000000000000");
        assertLimit(
                IntStream.rangeClosed(0, 1000).mapToObj(i -> "k" + i + ": 1\n").collect(Collectors.joining()),
                "over the limit of 1000 keys");
        assertLimit(aliasesOf("x", 9), "over the limit of 500000 values");
        assertLimit(aliasesOf("x".repeat(1000), 5), "over the limit of 16000000 characters");
    }

    private static void assertLimit(String text, String message) {
        assertThat(faults(text)).singleElement().asString().contains(message);
    }

    /** Each level holds the one before it ten times. */
    private static String aliasesOf(String seed, int levels) {
        StringBuilder text = new StringBuilder("- &a0 " + seed + "\n");
        for (int level = 1; level <= levels; level++) {
            text.append("- &a" + level + " [" + ("*a" + (level - 1) + ", ").repeat(10) + "]\n");
        }
        return text.toString();
    }

    @Test
    void aJavaScriptCommentInJsonIsNamed() {
        assertThat(faults("{\n// mine\n\"ruleset\": \"crawl\"\n\"until\": 1}"))
                .singleElement()
                .asString()
                .endsWith("start a comment with #, not //");
    }
}
