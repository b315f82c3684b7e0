package example.energy;

import dev.turnwheel.guice.RulesetModule;

/** Lets {@code turnwheel --plugin} find {@link Energy}. */
public final class EnergyModule extends RulesetModule {
    /** Makes the module. */
    public EnergyModule() {
        super(new Energy());
    }
}
