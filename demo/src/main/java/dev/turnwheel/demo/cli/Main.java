package dev.turnwheel.demo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ScopeType;

/** The {@code turnwheel} program. */
@Command(
        name = "turnwheel",
        description = "Decides who acts when in a turn-based game. With no command, it opens the game's menu.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false)
public final class Main implements Callable<Integer> {
    @Mixin
    private PluginOption plugins;

    private final Streams streams;

    private Main(Streams streams) {
        this.streams = streams;
    }

    /** Runs one command, and exits with its status. */
    public static void main(String[] args) {
        configureLibraries();
        System.exit(run(Streams.standard(), args));
    }

    static void configureLibraries() {
        // Guice would generate classes with Unsafe, which is slow to start and which newer JDKs warn about.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        // Each of these saves work before the first frame: stack walks, and converters for types that no option has.
        System.setProperty("guice_include_stack_traces", "OFF");
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.setProperty("picocli.disable.closures", "true");
    }

    static int run(Streams streams, String... args) {
        Failures failures = new Failures(streams);
        CommandLine line = new CommandLine(new Main(streams)).addSubcommand(new PlayCommand(streams, System.getenv()));
        // The parser reads each command by reflection, which the game's first frame need not wait for.
        if (args.length > 0 && !args[0].equals("play")) {
            line.addSubcommand(new SimCommand(streams))
                    .addSubcommand(new AnalyzeCommand(streams))
                    .addSubcommand(new RulesetsCommand(streams))
                    .addSubcommand(new CheckCommand(streams))
                    .addSubcommand(new NewCommand(streams))
                    .addSubcommand(new WebCommand(streams));
        }
        line.setExpandAtFiles(false)
                .registerConverter(Path.class, Main::path)
                .setOut(new PrintWriter(new OutputStreamWriter(streams.out(), UTF_8), true))
                .setErr(new PrintWriter(new OutputStreamWriter(streams.err(), UTF_8), true))
                .setParameterExceptionHandler((e, unused) -> failures.badArguments(e))
                .setExecutionExceptionHandler((e, command, parsed) -> failures.report(e));
        try {
            return line.execute(args);
        } catch (OutOfMemoryError | StackOverflowError | LinkageError e) {
            return failures.report(e);
        }
    }

    @Override
    public Integer call() {
        return new PlayCommand(streams, System.getenv()).menu(plugins.catalog());
    }

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new CommandLine.TypeConversionException(
                    "this system cannot open a file of that name; if it has accents, use a UTF-8 locale, such as LC_ALL=C.UTF-8");
        }
    }

    /** Reads the version from the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"turnwheel " + (version == null ? "(not packaged)" : version)};
        }
    }
}
