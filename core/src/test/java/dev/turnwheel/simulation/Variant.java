package dev.turnwheel.simulation;

import dev.turnwheel.Dice;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import java.util.function.Function;

/**
 * A ruleset under one set of options, with its model and the samples of its own keys.
 *
 * @param modelsWaits whether the model can read and move turns, and knows who may choose
 */
record Variant(
        Ruleset rules,
        Traits options,
        Function<ModelClock, ModelRules> model,
        Function<Dice, Samples> samples,
        boolean modelsWaits) {
    Variant(Ruleset rules, Traits options, Function<ModelClock, ModelRules> model, Function<Dice, Samples> samples) {
        this(rules, options, model, samples, false);
    }

    String name() {
        return rules.rulebook().name();
    }

    @Override
    public String toString() {
        return rules + " " + options;
    }
}
