package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The effects that apply to one entity, in the order given, and a tally of its stuns. Each layer remembers what lay
 * below it and what it made of that, so a change costs only the layers whose result it alters.
 */
final class EffectStack {
    private static final class Layer {
        final Timer effect;

        @Nullable
        Traits below, above;

        Layer(Timer effect) {
            this.effect = effect;
        }
    }

    private final NavigableMap<Long, Layer> layers = new TreeMap<>();
    /** The serials between which layers have come or gone since they were last laid. */
    private long changedFrom = Long.MIN_VALUE, changedTo = Long.MAX_VALUE;

    private int stuns;
    private int openStuns;
    private int thawing;

    /** Counts a timer in with 1, or out with -1. */
    void tally(Timer timer, int sign) {
        stuns += timer.purpose == Timer.Purpose.STUN ? sign : 0;
        openStuns += timer.unit == null ? sign : 0;
        thawing += timer.thaws() ? sign : 0;
    }

    boolean isStunned() {
        return stuns > 0;
    }

    boolean isStunnedForGood() {
        return openStuns > 0;
    }

    /** Whether losing turns will wear off an effect of pace 0. */
    boolean thaws() {
        return thawing > 0;
    }

    boolean isEmpty() {
        return stuns == 0 && layers.isEmpty();
    }

    /** Swaps the effect of one name that applies. Either may be none. */
    void replace(@Nullable Timer old, @Nullable Timer effect) {
        if (old != null) {
            layers.remove(old.serial);
            changedAt(old.serial);
        }
        if (effect != null) {
            layers.put(effect.serial, new Layer(effect));
            changedAt(effect.serial);
        }
    }

    void changedAt(long serial) {
        changedFrom = Math.min(changedFrom, serial);
        changedTo = Math.max(changedTo, serial);
    }

    @Nullable
    Timer latest() {
        return layers.isEmpty() ? null : layers.lastEntry().getValue().effect;
    }

    /** Returns the base with the effects laid over it. After another base, call {@code changedAt(Long.MIN_VALUE)}. */
    Traits over(Traits base, TraitChecker checker) {
        Layer unchanged = layerOf(layers.lowerEntry(changedFrom));
        Traits traits = unchanged == null ? base : requireNonNull(unchanged.above);
        Layer layer = layerOf(layers.ceilingEntry(changedFrom));
        while (layer != null && (layer.effect.serial <= changedTo || !traits.equals(layer.below))) {
            traits = lay(layer, traits, checker);
            layer = layerOf(layers.higherEntry(layer.effect.serial));
        }
        changedFrom = Long.MAX_VALUE;
        changedTo = Long.MIN_VALUE;
        Layer top = layerOf(layers.lastEntry());
        return top == null ? base : requireNonNull(top.above);
    }

    private Traits lay(Layer layer, Traits below, TraitChecker checker) {
        if (!below.equals(layer.below)) {
            changedAt(layer.effect.serial); // The next line may throw.
            layer.above = checker.stack(below, layer.effect.action.traits());
            layer.below = below;
        }
        return requireNonNull(layer.above);
    }

    private static @Nullable Layer layerOf(Map.@Nullable Entry<Long, Layer> entry) {
        return entry == null ? null : entry.getValue();
    }
}
