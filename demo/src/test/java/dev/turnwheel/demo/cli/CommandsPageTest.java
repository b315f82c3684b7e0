package dev.turnwheel.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs docs/commands.md: a YAML block is the file that its first line names, and a console block is a transcript. */
class CommandsPageTest {
    @TempDir
    Path folder;

    private static List<String> blocks(String page, String language) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @TestFactory
    Stream<DynamicTest> eachCommandPrintsWhatThePageShows() throws IOException {
        String page = Files.readString(Path.of("../docs/commands.md"));
        for (String scenario : blocks(page, "yaml")) {
            String name = scenario.substring("# ".length(), scenario.indexOf('\n'));
            assertThat(page).contains(" " + name + "\n").containsPattern("\\$ turnwheel \\w+ " + name);
            Files.writeString(folder.resolve(name), scenario);
        }
        List<String> transcripts = blocks(page, "console").stream()
                .flatMap(block ->
                        Stream.of(block.split("(?m)^\\$ turnwheel ", -1)).skip(1))
                .toList();
        assertThat(transcripts).isNotEmpty();
        return transcripts.stream()
                .map(transcript -> transcript.split("\n", 2))
                .map(parts -> DynamicTest.dynamicTest(
                        parts[0], () -> assertThat(printed(parts[0])).isEqualTo(parts[1])));
    }

    private String printed(String command) {
        Run run = Run.of(Stream.of(command.split(" ", -1))
                .map(word -> word.endsWith(".yaml") ? folder.resolve(word) : word)
                .toArray());
        return (run.out() + run.err()).replace(folder + File.separator, "");
    }
}
