package dev.turnwheel.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds every Java, Kotlin and XML sample of the manual to the build. A sample under a "from" comment is an excerpt of
 * that file. Any other is compiled and run, and must print the text block that follows it.
 */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern SAMPLE = Pattern.compile(
            "(?:<!-- from: (\\S+) -->\n)?```(java|kotlin|xml)\n(.*?)```\n(?:```text\n(.*?)```)?", Pattern.DOTALL);
    private static final Pattern CLASS = Pattern.compile("^(?:public )?class (\\w+)", Pattern.MULTILINE);
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]*)(?:#([^)]*))?\\)");
    private static final Pattern HEADING = Pattern.compile("^#+ (.*)", Pattern.MULTILINE);
    private static final Pattern FENCED = Pattern.compile("```.*?```", Pattern.DOTALL);
    private static final String IMPORTS =
            "import dev.turnwheel.*; import dev.turnwheel.achra.*; import dev.turnwheel.crawl.*; import dev.turnwheel.etrian.*; import dev.turnwheel.standard.*; import java.util.*;\n";

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                    Stream.of(ROOT.resolve("README.md")),
                    docs.filter(page -> page.toString().endsWith(".md")).sorted().toList().stream());
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everySampleIsAnExcerptOrRunsAndPrintsWhatThePageSays(Path page, @TempDir Path folder) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        Map<String, String> outputs = new LinkedHashMap<>();
        for (Matcher sample = SAMPLE.matcher(Files.readString(page)); sample.find(); ) {
            String code = sample.group(3);
            if (sample.group(1) != null) {
                assertThat(Files.readString(ROOT.resolve(sample.group(1)))).containsIgnoringWhitespaces(code);
                continue;
            }
            assertThat(sample.group(2)).as("Must be an excerpt: %s", code).isEqualTo("java");
            Matcher declared = CLASS.matcher(code);
            boolean whole = declared.find();
            String name = whole ? declared.group(1) : "Sample" + arguments.size();
            String source = whole
                    ? code
                    : "public class " + name + " { public static void main(String[] args) {\n" + code + "}}";
            arguments.add(Files.writeString(
                            folder.resolve(name + ".java"), code.startsWith("import") ? source : IMPORTS + source)
                    .toString());
            if (source.contains("void main(")) {
                outputs.put(name, sample.group(4));
            }
        }
        if (!outputs.isEmpty()) {
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new));
            assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        }
        for (Map.Entry<String, String> expected : outputs.entrySet()) {
            assertThat(run(folder, expected.getKey())).isEqualToNormalizingNewlines(expected.getValue());
        }
    }

    private static String run(Path folder, String name) throws Exception {
        PrintStream before = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(before);
        }
        return printed.toString(StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndItsHeading(Path page) throws IOException {
        for (Matcher link = LINK.matcher(prose(page)); link.find(); ) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as("The headings of %s", target).contains(link.group(2));
            }
        }
    }

    @Test
    void theReadmeLinksToEveryPage() throws IOException {
        String readme = prose(ROOT.resolve("README.md"));
        assertThat(pages().skip(1)).allMatch(page -> readme.contains("](docs/" + page.getFileName() + ")"));
    }

    private static String prose(Path page) throws IOException {
        return FENCED.matcher(Files.readString(page)).replaceAll("");
    }

    /** As GitHub makes them: in lower case, without punctuation, and with hyphens for spaces. */
    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
                .map(words -> words.replaceAll("[^\\w -]", "").replace(' ', '-'))
                .toList();
    }
}
