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

/**
 * Runs the pages that show commands: a YAML block is the file that its first line names, and a console block is a transcript.
 */
class CommandsPageTest {
    private static final Pattern WORD = Pattern.compile("(\"[^\"]*\"|\\S)+");
    private static final String FIRST_LINE = " | head -1";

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
        StringBuilder pages = new StringBuilder(Files.readString(Path.of("../README.md")));
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            for (Path file : docs.filter(path -> path.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                pages.append(Files.readString(file));
            }
        }
        String page = pages.toString();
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
        Run run = Run.of(WORD.matcher(command.replace(FIRST_LINE, ""))
                .results()
                .map(word -> word.group().replace("\"", ""))
                .map(word -> word.endsWith(".yaml") ? folder.resolve(word) : word)
                .toArray());
        String out =
                command.endsWith(FIRST_LINE) ? run.out().substring(0, run.out().indexOf('\n') + 1) : run.out();
        return (run.err() + out).replace(folder + File.separator, "");
    }
}
