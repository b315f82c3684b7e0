package example.rulesets;

import dev.turnwheel.guice.RulesetModule;

/** Lets {@code turnwheel --plugin} find {@link ActionValue}. */
public final class ActionValueModule extends RulesetModule {
    /** Makes the module. */
    public ActionValueModule() {
        super(new ActionValue());
    }
}
