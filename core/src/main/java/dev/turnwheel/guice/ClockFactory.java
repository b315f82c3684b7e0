package dev.turnwheel.guice;

import static com.google.inject.util.Types.newParameterizedType;
import static com.google.inject.util.Types.setOf;
import static com.google.inject.util.Types.subtypeOf;
import static java.util.Objects.requireNonNull;

import com.google.inject.Binding;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.TypeLiteral;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.lang.reflect.Type;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/**
 * Inject this to make clocks that come with the listeners of every module. It needs no binding.
 *
 * <pre>
 * &#64;ProvidesIntoSet
 * Consumer&lt;TurnClock&lt;Creature&gt;&gt; footsteps(Sounds sounds) {
 *     return clock -&gt; clock.on(Event.ACT, act -&gt; sounds.play(act.actor()));
 * }
 *
 * &#64;Inject
 * Floor(ClockFactory&lt;Creature&gt; clocks) {
 *     clock = clocks.of(Standard.queue(), seed);
 * }
 * </pre>
 *
 * <p>Each clock is handed to every {@code Consumer<TurnClock<?>>} that is bound into a set, and then to every
 * {@code Consumer<TurnClock<T>>}. They are provided anew for each clock, unless they have a scope. Listeners hear by the
 * priority that they give to {@link TurnClock#on(dev.turnwheel.Event.Kind, int, Consumer)}, in whatever order their
 * modules were installed; only equal priorities go by that order.
 *
 * <p>Guice makes an unbound class in the topmost injector that can. So if a child injector binds the listeners, bind
 * the factory there too.
 *
 * @param <T> the game's class of actors
 */
public final class ClockFactory<T> {
    private final Injector injector;
    private final Type actors;

    @Inject
    ClockFactory(Injector injector, TypeLiteral<T> actors) {
        this.injector = injector;
        this.actors = actors.getType();
    }

    /** Makes a clock like {@link TurnClock#of(Ruleset, long)}, with the listeners on it. */
    public TurnClock<T> of(Ruleset rules, long seed) {
        return wire(TurnClock.of(rules, seed));
    }

    /** Makes a clock like {@link TurnClock#of(Ruleset, Traits, long)}, with the listeners on it. */
    public TurnClock<T> of(Ruleset rules, Traits options, long seed) {
        return wire(TurnClock.of(rules, options, seed));
    }

    /** Restores a clock like {@link TurnClock#restore}, with the listeners on it. */
    public TurnClock<T> restore(Ruleset rules, byte[] saved, LongFunction<? extends T> actorById) {
        return wire(TurnClock.restore(rules, saved, actorById));
    }

    /**
     * Puts the listeners on a clock that was made another way, such as a fork that is to be played on, and returns it.
     * Doing so twice has them hear twice.
     */
    public TurnClock<T> wire(TurnClock<T> clock) {
        requireNonNull(clock, "clock");
        wire(clock, subtypeOf(Object.class));
        wire(clock, actors);
        return clock;
    }

    @SuppressWarnings("unchecked") // The key says so: a consumer of any clock, or of a clock of T.
    private void wire(TurnClock<T> clock, Type of) {
        Type consumer = newParameterizedType(Consumer.class, newParameterizedType(TurnClock.class, of));
        // The set is looked up and not injected, since it has no binding until some module adds to it.
        Binding<?> bound = injector.getExistingBinding(Key.get(setOf(consumer)));
        if (bound != null) {
            for (Consumer<TurnClock<T>> each :
                    (Set<Consumer<TurnClock<T>>>) bound.getProvider().get()) {
                each.accept(clock);
            }
        }
    }
}
