package example.rulesets;

import dev.turnwheel.guice.RulesetModule;

/** Lets {@code turnwheel --plugin} find {@link Brackets}. */
public final class BracketsModule extends RulesetModule {
    /** Makes the module. */
    public BracketsModule() {
        super(new Brackets());
    }
}
