package dev.turnwheel.internal.actors;

import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Entity;

/** Checked traits with all that was worked out from them. It is immutable, and shared by actors that are alike. */
public final class Profile {
    static final Profile EMPTY = new Profile(Traits.NONE, Traits.NONE, new Object[0], false);

    public final Traits traits;

    /** The traits that the role and the derived values come from: see {@link Entity#traits()}. */
    public final Traits schedulerView;

    public final Role role;
    public final Object[] derived;

    /** Its pace is 0, which is a stun. */
    public final boolean losesTurns;

    /** Its speed is 0, which is sleep. */
    public final boolean getsNoTurns;

    Profile(Traits traits, Traits schedulerView, Object[] derived, boolean getsNoTurns) {
        this.traits = traits;
        this.schedulerView = schedulerView;
        this.role = schedulerView.get(Traits.ROLE, Role.ENEMY);
        this.derived = derived;
        this.losesTurns = traits.get(Traits.PACE, 100) == 0;
        this.getsNoTurns = getsNoTurns;
    }

    /** The same traits, while the scheduler goes on seeing those of the other profile. */
    public Profile seenAs(Profile moving) {
        return new Profile(traits, moving.schedulerView, moving.derived, getsNoTurns);
    }
}
