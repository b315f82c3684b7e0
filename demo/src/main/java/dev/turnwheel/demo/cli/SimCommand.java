package dev.turnwheel.demo.cli;

import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.input.Spelling;
import dev.turnwheel.demo.tools.report.Format;
import dev.turnwheel.demo.tools.report.Output;
import dev.turnwheel.demo.tools.report.Rows;
import dev.turnwheel.demo.tools.scenario.Scenario;
import dev.turnwheel.demo.tools.scenario.ScenarioReader;
import dev.turnwheel.demo.tools.sim.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "sim", description = "Prints who acts when in a scenario.")
final class SimCommand implements Callable<Integer> {
    private static final String SUMMARY = "summary";

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A scenario, in YAML or JSON.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--ruleset", paramLabel = "R", description = "Plays under this ruleset, not the file's.")
    private @Nullable String ruleset;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the dice, in place of the file's seed.")
    private @Nullable String seed;

    @Option(names = "--until", paramLabel = "T", description = "The last check, round or aut that is played.")
    private @Nullable String until;

    @Option(names = "--explain", description = "Adds the reason for each row.")
    private boolean explain;

    @Option(names = "--format", paramLabel = "F", description = "table (the default), csv, json or summary.")
    private String formatName = "table";

    @Mixin
    private RulesetOptions options;

    @Mixin
    private PluginOption plugins;

    private final Streams streams;

    SimCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        boolean summary = Spelling.normal(formatName).equals(SUMMARY);
        Format format = summary ? Format.TABLE : FormatName.parse(formatName, SUMMARY);
        if (summary && explain) {
            throw new BadInputException("a summary has no rows to explain; leave out --explain or --format summary");
        }
        List<Scenario> scenarios = readAll();
        Output out = new Output(streams.out());
        boolean stalled = false;
        for (int i = 0; i < scenarios.size(); i++) {
            Scenario scenario = scenarios.get(i);
            streams.tell(scenario.warnings());
            if (format == Format.TABLE && scenarios.size() > 1) {
                if (i > 0) {
                    out.line("");
                }
                out.line("== " + scenario.file());
            }
            Simulation.Outcome outcome = play(scenario, format, summary, out);
            streams.tell(outcome.notes());
            stalled |= outcome.stalled();
        }
        return stalled ? ExitStatus.FAILED : ExitStatus.OK;
    }

    /** Reads every file before any is played, so that a bad one leaves no half of a result. */
    private List<Scenario> readAll() {
        ScenarioReader reader = new ScenarioReader(
                plugins.catalog(), new Scenario.Overrides(ruleset, seed, until, options.traits()), true);
        List<Scenario> scenarios = new ArrayList<>();
        Set<String> faults = new LinkedHashSet<>();
        for (Path file : files) {
            try {
                scenarios.add(reader.read(file));
            } catch (BadInputException e) {
                faults.addAll(e.faults());
            }
        }
        if (!faults.isEmpty()) {
            throw new BadInputException(List.copyOf(faults));
        }
        return scenarios;
    }

    private Simulation.Outcome play(Scenario scenario, Format format, boolean summary, Output out) {
        Simulation simulation = new Simulation(scenario);
        try (Rows rows = format.open(summary ? Simulation.SUMMARY_COLUMNS : simulation.columns(explain), out);
                Progress progress = new Progress(streams, scenario.until().orElseThrow(), !summary, System::nanoTime)) {
            return summary ? simulation.summarize(rows, progress) : simulation.list(rows, explain, progress);
        }
    }
}
