package dev.turnwheel.internal.actors;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Traits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks traits and works out their stats, once for all the actors that have the same. It is only a cache. */
public final class Profiles {
    private static final int KEPT = 4096;

    private final TraitChecker checker;
    private List<Function<Traits, ?>> derivations = List.of();
    /** By traits, or by a list of what they were made from. */
    private @Nullable Map<Object, Profile> known;

    private Predicate<Traits> stops = traits -> false;

    public Profiles(TraitChecker checker) {
        this.checker = checker;
    }

    /** Returns the place of the function's value in each profile. */
    public int derive(Function<Traits, ?> function) {
        // Each fork derives afresh, and most rulesets derive one value. A stream would take a fork past 4 KB.
        derivations = derivations.isEmpty()
                ? List.of(function)
                : Stream.concat(derivations.stream(), Stream.of(function)).collect(toUnmodifiableList());
        return derivations.size() - 1;
    }

    public void stopWhen(Predicate<Traits> test) {
        stops = test;
    }

    public Profile of(Traits traits) {
        return remembered(traits, () -> make(traits));
    }

    public @Nullable Profile ifSound(Traits traits) {
        try {
            return of(traits);
        } catch (BadTraitsException e) {
            return null;
        }
    }

    public Profile remembered(Object cause, Supplier<Profile> maker) {
        Profile profile = known == null ? null : known.get(cause);
        if (profile == null) {
            profile = maker.get();
            known = known == null || known.size() >= KEPT ? new HashMap<>() : known;
            known.put(cause, profile);
        }
        return profile;
    }

    private Profile make(Traits traits) {
        checker.checkActor(traits);
        Traits view = traits.get(Traits.PACE, 100) == 0 ? traits.without(Traits.PACE) : traits;
        Object[] derived = new Object[derivations.size()];
        for (int i = 0; i < derived.length; i++) {
            derived[i] = derivations.get(i).apply(view);
        }
        return new Profile(traits, view, derived, stops.test(view));
    }
}
