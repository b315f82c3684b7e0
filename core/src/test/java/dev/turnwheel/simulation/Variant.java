package dev.turnwheel.simulation;

import dev.turnwheel.Dice;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import java.util.function.Function;

/**
 * A ruleset under one set of options, with its model and the samples of its own keys.
 */
record Variant(Ruleset rules, Traits options, Function<ModelClock, ModelRules> model, Function<Dice, Samples> samples) {
    String name() {
        return rules.rulebook().name();
    }

    @Override
    public String toString() {
        return rules + " " + options;
    }
}
