package example.rulesets;

import dev.turnwheel.guice.RulesetModule;

/** Lets {@code turnwheel --plugin} find {@link Initiative}. */
public final class InitiativeModule extends RulesetModule {
    /** Makes the module. */
    public InitiativeModule() {
        super(new Initiative());
    }
}
