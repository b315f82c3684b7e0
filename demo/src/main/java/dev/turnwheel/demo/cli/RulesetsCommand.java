package dev.turnwheel.demo.cli;

import dev.turnwheel.Ruleset;
import dev.turnwheel.demo.tools.plugin.Catalog;
import dev.turnwheel.demo.tools.report.Output;
import dev.turnwheel.demo.tools.report.RowFormat;
import dev.turnwheel.demo.tools.report.RowWriter;
import dev.turnwheel.demo.tools.report.RulesetPage;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "rulesets", description = "Lists the rulesets, or one's keys, options, policies and tables.")
final class RulesetsCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "R", description = "The ruleset to describe.")
    private @Nullable String name;

    @Mixin
    private PluginOption plugins;

    private final Streams streams;

    RulesetsCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        Catalog catalog = plugins.catalog();
        Collection<Ruleset> all = catalog.rulesets().values();
        Output out = new Output(streams.out());
        if (name != null) {
            new RulesetPage(out).write(catalog.named(name));
            return ExitStatus.OK;
        }
        try (RowWriter rows = RowFormat.TABLE.open(List.of("ruleset", "description"), out)) {
            for (Ruleset rules : all) {
                rows.add(List.of(rules.rulebook().name(), rules.rulebook().description()));
            }
        }
        return ExitStatus.OK;
    }
}
