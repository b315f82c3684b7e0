package dev.turnwheel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Checks traits and works out their stats, once for all the entities that have the same. It is only a cache. */
final class Profiles {
    private static final int KEPT = 4096;

    private final TraitChecker checker;
    private final List<Function<Traits, ?>> derivations = new ArrayList<>();
    private final Map<Traits, Profile> known = new HashMap<>();

    private Predicate<Traits> stops = traits -> false;

    Profiles(TraitChecker checker) {
        this.checker = checker;
    }

    /** Returns the place of the function's value in each profile. */
    int derive(Function<Traits, ?> function) {
        derivations.add(function);
        return derivations.size() - 1;
    }

    void stopWhen(Predicate<Traits> test) {
        stops = test;
    }

    /** The same traits, of which the scheduler is shown others. */
    Profile seenAs(Profile profile, Traits seen) {
        return new Profile(profile.traits, seen, derivations, stops);
    }

    Profile of(Traits traits) {
        Profile profile = known.get(traits);
        if (profile == null) {
            checker.checkActor(traits);
            profile = new Profile(traits, traits, derivations, stops);
            if (known.size() == KEPT) {
                known.clear();
            }
            known.put(traits, profile);
        }
        return profile;
    }
}
