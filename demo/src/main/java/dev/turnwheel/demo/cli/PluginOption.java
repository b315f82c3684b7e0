package dev.turnwheel.demo.cli;

import dev.turnwheel.demo.tools.plugin.Catalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Mix this into a command to give it {@code --plugin}, before or after its name. */
final class PluginOption {
    private static final String NAME = "--plugin";

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = NAME,
            paramLabel = "FILE",
            description =
                    "Loads the rulesets in a jar or a .java file, whose code runs with your rights. May be repeated.")
    private List<Path> files = new ArrayList<>();

    /** Loads the built-in rulesets and the plug-ins. */
    Catalog catalog() {
        List<Path> all = new ArrayList<>();
        if (command.parent() != null) {
            all.addAll(command.parent().findOption(NAME).<List<Path>>getValue());
        }
        all.addAll(files);
        return Catalog.load(all, new TraceModule(System.getenv(Logging.VARIABLE)));
    }
}
