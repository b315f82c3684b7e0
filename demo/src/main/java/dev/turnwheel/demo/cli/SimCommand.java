package dev.turnwheel.demo.cli;

import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.input.Spelling;
import dev.turnwheel.demo.tools.report.Output;
import dev.turnwheel.demo.tools.report.RowFormat;
import dev.turnwheel.demo.tools.report.RowWriter;
import dev.turnwheel.demo.tools.scenario.Scenario;
import dev.turnwheel.demo.tools.scenario.ScenarioReader;
import dev.turnwheel.demo.tools.sim.ScenarioRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
        List<Object> formats = Stream.<Object>concat(Stream.of(RowFormat.values()), Stream.of(SUMMARY))
                .toList();
        Object chosen = Spelling.choose("there is no format", formatName, formats);
        boolean summary = chosen.equals(SUMMARY);
        RowFormat format = chosen instanceof RowFormat rows ? rows : RowFormat.TABLE;
        if (summary && explain) {
            throw new BadInputException("a summary has no rows to explain; leave out --explain or --format summary");
        }
        List<Scenario> scenarios = readAll();
        Output out = new Output(streams.out());
        boolean stalled = false;
        for (int i = 0; i < scenarios.size(); i++) {
            Scenario scenario = scenarios.get(i);
            streams.tell(scenario.warnings());
            if (format == RowFormat.TABLE && scenarios.size() > 1) {
                if (i > 0) {
                    out.line("");
                }
                out.line("== " + scenario.file());
            }
            ScenarioRun.Ending ending = play(scenario, format, summary, out);
            streams.tell(ending.notes());
            stalled |= ending.stalled();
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

    private ScenarioRun.Ending play(Scenario scenario, RowFormat format, boolean summary, Output out) {
        ScenarioRun run = new ScenarioRun(scenario);
        try (RowWriter rows = format.open(summary ? ScenarioRun.SUMMARY_COLUMNS : run.columns(explain), out);
                Progress progress = new Progress(streams, scenario.until().orElseThrow(), !summary, System::nanoTime)) {
            return summary ? run.summarize(rows, progress) : run.list(rows, explain, progress);
        }
    }
}
