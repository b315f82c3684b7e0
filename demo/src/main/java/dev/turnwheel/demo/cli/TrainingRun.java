package dev.turnwheel.demo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jline.terminal.spi.SystemStream;

/**
 * Runs the usual commands unseen, once after a build, so that the launcher can put the classes that they load into a
 * class-data-sharing archive. That is most of what makes a start fast.
 */
public final class TrainingRun {
    private static final String SCENARIO =
            "{ruleset: crawl, until: 20, actors: [{name: rat, speed: 13, does: [move]}]}";
    private static final List<String> TERMINAL_PACKAGES =
            List.of("org/jline/terminal/", "org/jline/utils/", "org/jline/nativ/", "dev/turnwheel/");

    private TrainingRun() {}

    /** Takes the jar, and an empty folder to write in. */
    public static void main(String[] args) throws IOException {
        Main.configureLibraries();
        boolean fine = commands(Path.of(args[1]));
        loadWhatOnlyATerminalWould(args[0]);
        System.exit(fine ? ExitStatus.OK : ExitStatus.FAILED);
    }

    static boolean commands(Path folder) throws IOException {
        String scenario =
                Files.writeString(folder.resolve("scenario.yaml"), SCENARIO).toString();
        boolean fine = run("") && run("", "sim", scenario, "--explain") && run("", "analyze", scenario);
        for (String ruleset : List.of("achra", "etrian", "crawl")) {
            String save = folder.resolve(ruleset + ".save").toString();
            fine &= run(".", "play", "--ruleset", ruleset, "--seed", "1", "--save", save);
            fine &= run("", "play", "--save", save);
        }
        return fine;
    }

    private static boolean run(String keys, String... args) {
        InputStream in = new ByteArrayInputStream(keys.getBytes(UTF_8));
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        return Main.run(new Streams(in, nowhere, nowhere, stream -> false), args) == ExitStatus.OK;
    }

    private static void loadWhatOnlyATerminalWould(String jar) throws IOException {
        var unused = Streams.standard().isTerminal().test(SystemStream.Output);
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class") && TERMINAL_PACKAGES.stream().anyMatch(name::startsWith)) {
                    load(name.substring(0, name.length() - ".class".length()).replace('/', '.'));
                }
            }
        }
    }

    private static void load(String name) {
        try {
            Class.forName(name, false, TrainingRun.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            // It is for another platform or a later Java, and so no run would load it either.
        }
    }
}
