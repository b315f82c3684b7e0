package dev.turnwheel.etrian;

import dev.turnwheel.guice.RulesetModule;

/**
 * Install this in a Guice injector to add {@link Etrian#rules()} to its {@code Map<String, Ruleset>}, as
 * {@code etrian}.
 */
public final class EtrianModule extends RulesetModule {
    /** Makes the module. */
    public EtrianModule() {
        super(Etrian.rules());
    }
}
