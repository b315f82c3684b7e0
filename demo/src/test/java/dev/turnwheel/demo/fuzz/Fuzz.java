package dev.turnwheel.demo.fuzz;

import dev.turnwheel.demo.tools.plugin.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs Jazzer on one target, outside the build's tests:
 *
 * <pre>mvn -q -Dquick -DskipTests -pl demo -am test -Dfuzz=scenario -Dfuzz.seconds=60</pre>
 *
 * <p>A finding is written to demo/target/fuzz. Once it is fixed, move it to src/test/resources/fuzz/TARGET, where
 * {@link FuzzTargetsTest} runs it from then on.
 */
public final class Fuzz {
    static final List<String> TARGETS = List.of("scenario", "actors", "keys", "clock", "recording", "game");

    private Fuzz() {}

    /** Loads on the first input, by when Jazzer is ready to instrument what it uses. */
    private static final class Chosen {
        static final Target TARGET = target(System.getProperty("fuzz"));
    }

    static Target target(String name) {
        Catalog catalog = Catalog.load(List.of());
        return switch (name) {
            case "scenario" -> new ScenarioTarget(catalog);
            case "actors" -> new ActorsTarget(catalog);
            case "keys" -> new KeysTarget(catalog);
            case "clock" -> new ClockTarget(catalog);
            case "recording" -> new RecordingTarget(catalog);
            case "game" -> new GameTarget(catalog);
            default -> throw new IllegalArgumentException("There is no target '" + name + "'; use one of " + TARGETS);
        };
    }

    /** Jazzer calls this once, before it reads the corpus. */
    public static void fuzzerInitialize() throws IOException {
        List<byte[]> seeds = Chosen.TARGET.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus().resolve("seed-" + i), seeds.get(i));
        }
    }

    /** Jazzer calls this with each input. */
    public static void fuzzerTestOneInput(byte[] input) {
        Chosen.TARGET.accepts(input);
    }

    private static Path corpus() throws IOException {
        return Files.createDirectories(Path.of("target/fuzz", System.getProperty("fuzz")));
    }

    /** Takes the seconds to run for. Jazzer is called by name, since only the fuzz profile fetches it. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        String[] options = {
            "--target_class=" + Fuzz.class.getName(),
            "--instrumentation_includes=dev.turnwheel.**:org.snakeyaml.**",
            "--reproducer_path=target/fuzz",
            "-artifact_prefix=" + corpus() + "-",
            "--keep_going=20",
            "-max_total_time=" + args[0],
            "-timeout=10",
            "-verbosity=0",
            "-print_final_stats=1",
            corpus().toString()
        };
        Class.forName("com.code_intelligence.jazzer.Jazzer")
                .getMethod("main", String[].class)
                .invoke(null, (Object) options);
    }
}
