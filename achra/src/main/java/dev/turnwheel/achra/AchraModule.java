package dev.turnwheel.achra;

import dev.turnwheel.guice.RulesetModule;

/**
 * Install this in a Guice injector to add {@link Achra#rules()} to its {@code Map<String, Ruleset>}, as {@code achra}.
 */
public final class AchraModule extends RulesetModule {
    /** Makes the module. */
    public AchraModule() {
        super(Achra.rules());
    }
}
