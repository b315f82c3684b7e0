package dev.turnwheel.demo.cli;

import dev.turnwheel.Traits;
import dev.turnwheel.demo.tools.input.Spelling;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** Mix this into a command that runs a ruleset, to give it {@code --option}. */
final class RulesetOptions {
    @Option(
            names = "--option",
            paramLabel = "NAME=VALUE",
            description = "Sets one of the ruleset's options, which 'turnwheel rulesets R' lists. May be repeated.")
    private Map<String, String> pairs = new LinkedHashMap<>();

    /** Returns the options as they were typed, for a clock to check. Of two with one name, the later counts. */
    Traits traits() {
        Map<String, String> texts = new LinkedHashMap<>();
        pairs.forEach((name, text) -> texts.put(Spelling.normal(name), text.strip()));
        return Traits.of(texts);
    }
}
