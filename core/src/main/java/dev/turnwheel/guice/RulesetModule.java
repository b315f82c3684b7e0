package dev.turnwheel.guice;

import static java.util.Objects.requireNonNull;

import com.google.inject.AbstractModule;
import com.google.inject.Provider;
import com.google.inject.binder.LinkedBindingBuilder;
import com.google.inject.multibindings.MapBinder;
import dev.turnwheel.Ruleset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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
 *
 * <p>For a ruleset that has dependencies, pass its name and class: {@code super("energy", Energy.class)}. They can come
 * from any module, or from {@code @Provides} methods of this one.
 */
public abstract class RulesetModule extends AbstractModule {
    private final @Nullable Ruleset ruleset;
    private final Supplier<String> name;
    private final @Nullable Class<? extends Ruleset> type;

    /** Makes a module that adds the ruleset. */
    protected RulesetModule(Ruleset ruleset) {
        this.ruleset = requireNonNull(ruleset, "ruleset");
        this.name = () ->
                requireNonNull(ruleset.rulebook(), "rulebook() returned null").name();
        this.type = null;
    }

    /** Makes a module that has the injector build the ruleset, once. The name must be the one in its rulebook. */
    protected RulesetModule(String name, Class<? extends Ruleset> type) {
        requireNonNull(name, "name");
        requireNonNull(type, "type");
        this.ruleset = null;
        this.name = () -> name;
        this.type = type;
    }

    /**
     * Returns the ruleset that the module was given.
     *
     * @throws IllegalStateException if the injector builds it
     */
    public final Ruleset ruleset() {
        if (ruleset == null) {
            throw new IllegalStateException(
                    "The injector builds " + name.get() + "; take it from the injected Map<String, Ruleset>");
        }
        return ruleset;
    }

    /** Returns the ruleset's name, so that a host can check it before installing the module. */
    public final String rulesetName() {
        return name.get();
    }

    @Override
    protected final void configure() {
        LinkedBindingBuilder<Ruleset> entry =
                MapBinder.newMapBinder(binder(), String.class, Ruleset.class).addBinding(name.get());
        if (type == null) {
            entry.toInstance(ruleset());
        } else {
            Provider<? extends Ruleset> built = getProvider(type);
            Provider<Ruleset> checked = () -> wellNamed(built.get());
            entry.toProvider(checked).asEagerSingleton();
        }
    }

    /** Saves go by the rulebook's name, so a ruleset that is bound under another could not be found again. */
    private Ruleset wellNamed(Ruleset built) {
        String own = built.rulebook().name();
        if (!own.equals(name.get())) {
            throw new IllegalArgumentException(getClass().getName() + " calls its ruleset '" + name.get()
                    + "', but the rulebook says '" + own + "'; use one name in both");
        }
        return built;
    }
}
