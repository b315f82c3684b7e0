package dev.turnwheel;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Checked traits with all that was worked out from them. It is immutable, and shared by entities that are alike. */
final class Profile {
    final Traits traits;
    /** The traits as a scheduler sees them. */
    final Traits seen;

    final Role role;
    /** Its pace is 0, so it loses its turns. */
    final boolean still;
    /** The ruleset gives it no turns at all. */
    final boolean stopped;

    final Object[] derived;

    Profile(Traits traits, Traits seen, List<Function<Traits, ?>> derivations, Predicate<Traits> stops) {
        this.traits = traits;
        this.role = traits.get(Traits.ROLE, Role.ENEMY);
        this.still = traits.get(Traits.PACE, 100) == 0;
        this.seen = seen.get(Traits.PACE, 100) == 0 ? seen.without(Traits.PACE) : seen;
        this.derived = new Object[derivations.size()];
        for (int i = 0; i < derived.length; i++) {
            derived[i] = derivations.get(i).apply(this.seen);
        }
        this.stopped = stops.test(this.seen);
    }
}
