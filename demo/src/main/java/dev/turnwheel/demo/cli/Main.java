package dev.turnwheel.demo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The {@code turnwheel} program. */
@Command(
        name = "turnwheel",
        description = "Decides who acts when in a turn-based game. With no command, it opens the game's menu.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false)
public final class Main implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    @SuppressWarnings("UnusedVariable") // A command's own PluginOption reads it, by way of the parser.
    private PluginOption plugins;

    private Main() {}

    /** Runs one command, and exits with its status. */
    public static void main(String[] args) {
        // Guice would generate classes with Unsafe, which is slow to start and which newer JDKs warn about.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.exit(run(Streams.standard(), args));
    }

    static int run(Streams streams, String... args) {
        Failures failures = new Failures(streams);
        CommandLine line = new CommandLine(new Main())
                .addSubcommand(new SimCommand(streams))
                .addSubcommand(new AnalyzeCommand(streams))
                .addSubcommand(new RulesetsCommand(streams))
                .addSubcommand(new CheckCommand(streams))
                .setExpandAtFiles(false)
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
        spec.commandLine().usage(spec.commandLine().getOut());
        return ExitStatus.OK;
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
