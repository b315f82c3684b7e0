package dev.turnwheel.guice;

import static java.util.Objects.requireNonNull;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.MapBinder;
import dev.turnwheel.Ruleset;

/**
 * Extend this to make a ruleset a plug-in.
 *
 * <pre>{@code
 * public final class EnergyModule extends RulesetModule {
 *     public EnergyModule() {
 *         super(new Energy());
 *     }
 * }
 * }</pre>
 *
 * <p>Installing it adds the ruleset, under its name, to an injectable {@code Map<String, Ruleset>}. Two rulesets with
 * one name fail when the injector is made. To let {@code turnwheel --plugin} find the module, name its class in the
 * jar's {@code META-INF/services/dev.turnwheel.guice.RulesetModule}.
 */
public abstract class RulesetModule extends AbstractModule {
    private final Ruleset ruleset;

    /** Makes a module that adds the ruleset. */
    protected RulesetModule(Ruleset ruleset) {
        this.ruleset = requireNonNull(ruleset, "ruleset");
    }

    /** Returns the ruleset, so that a host can check its name before installing the module. */
    public final Ruleset ruleset() {
        return ruleset;
    }

    @Override
    protected final void configure() {
        MapBinder.newMapBinder(binder(), String.class, Ruleset.class)
                .addBinding(ruleset.rulebook().name())
                .toInstance(ruleset);
    }
}
