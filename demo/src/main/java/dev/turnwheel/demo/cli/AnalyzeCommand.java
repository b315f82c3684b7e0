package dev.turnwheel.demo.cli;

import dev.turnwheel.analysis.Analyst;
import dev.turnwheel.analysis.Table;
import dev.turnwheel.demo.game.disk.AtomicFile;
import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.input.Spelling;
import dev.turnwheel.demo.tools.report.Chart;
import dev.turnwheel.demo.tools.report.Output;
import dev.turnwheel.demo.tools.report.RowFormat;
import dev.turnwheel.demo.tools.report.RowWriter;
import dev.turnwheel.demo.tools.scenario.Scenario;
import dev.turnwheel.demo.tools.scenario.ScenarioReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "analyze", description = "Prints exact figures on a scenario, worked out and not sampled.")
final class AnalyzeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A scenario, in YAML or JSON.")
    private Path file = Path.of("");

    @Option(
            names = "--table",
            paramLabel = "NAME",
            description = "One of the tables that 'turnwheel rulesets R' lists. The default is the first.")
    private @Nullable String tableName;

    @Option(names = "--chart", paramLabel = "FILE.png", description = "Also draws the table.")
    private @Nullable Path chart;

    @Option(names = "--ruleset", paramLabel = "R", description = "Uses this ruleset, not the file's.")
    private @Nullable String ruleset;

    @Option(names = "--format", paramLabel = "F", description = "table (the default), csv or json.")
    private String formatName = "table";

    @Mixin
    private RulesetOptions options;

    @Mixin
    private PluginOption plugins;

    private final Streams streams;

    AnalyzeCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        RowFormat format = Spelling.choose("there is no format", formatName, List.of(RowFormat.values()));
        // Besides naming the format, this keeps a slip from writing over a scenario.
        if (chart != null && !chart.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new BadInputException(chart + ": a chart is a PNG; give --chart a name that ends in .png");
        }
        Scenario.Overrides overrides = new Scenario.Overrides(ruleset, null, null, options.traits());
        Scenario scenario = new ScenarioReader(plugins.catalog(), overrides, false).read(file);
        streams.tell(scenario.warnings());
        Table table = analyze(scenario);
        if (chart != null) {
            try {
                AtomicFile.replace(chart, new Chart(table).png());
            } catch (IOException e) {
                throw BadInputException.of(chart, "write", e);
            }
        }
        Output out = new Output(streams.out());
        if (format == RowFormat.TABLE) {
            out.line(table.title());
        }
        try (RowWriter rows = format.open(table.columns(), out)) {
            table.rows().forEach(rows::add);
        }
        return ExitStatus.OK;
    }

    private Table analyze(Scenario scenario) {
        String rules = scenario.rules().rulebook().name();
        if (!(scenario.rules() instanceof Analyst analyst) || analyst.tables().isEmpty()) {
            throw new BadInputException(
                    file + ": " + rules + " has no tables to analyze; 'sim --format summary' counts a run's actions");
        }
        Set<String> tables = analyst.tables().keySet();
        String wanted = tableName == null ? tables.iterator().next() : tableName;
        return scenario.analyze(analyst, Spelling.choose(rules + " has no table", wanted, tables));
    }
}
