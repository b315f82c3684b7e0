package dev.turnwheel;

import java.util.List;
import java.util.function.Function;

/** Checked traits with all that was worked out from them. It is immutable, and shared by entities that are alike. */
final class Profile {
    final Traits traits;
    /** The traits as a scheduler sees them. */
    final Traits seen;

    final Role role;
    final boolean still;
    final Object[] derived;

    Profile(Traits traits, List<Function<Traits, ?>> derivations) {
        this.traits = traits;
        this.role = traits.get(Traits.ROLE, Role.ENEMY);
        this.still = traits.get(Traits.PACE, 100) == 0;
        this.seen = still ? traits.without(Traits.PACE) : traits;
        this.derived = new Object[derivations.size()];
        for (int i = 0; i < derived.length; i++) {
            derived[i] = derivations.get(i).apply(seen);
        }
    }
}
