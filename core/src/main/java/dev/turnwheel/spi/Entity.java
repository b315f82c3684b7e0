package dev.turnwheel.spi;

import dev.turnwheel.Role;
import dev.turnwheel.Traits;

/**
 * An actor as a scheduler sees it: read its role and traits, and hand it to building blocks. It belongs to one clock,
 * and a game never sees it. Entities compare in order of joining, and print as their actors do.
 */
public abstract class Entity extends Appointment implements Comparable<Entity> {
    /** The parts for {@link #prefetch}. */
    protected static final int OWN_FIELDS = 0, ACTOR = 1, COLUMNS = 2;

    /** Only a clock makes entities. */
    protected Entity() {}

    /**
     * Returns a small number that no other entity on this clock has now, for indexing arrays in a {@link State}. Once
     * it has left, this and so every building block throws {@link IllegalStateException}.
     */
    public abstract int index();

    /** Returns a number that grows with each entity that joins this clock. */
    public abstract long joinNumber();

    @Override
    public final int compareTo(Entity other) {
        return Long.compare(joinNumber(), other.joinNumber());
    }

    @Override
    final Entity entity() {
        return this;
    }

    /** Returns its role. */
    public abstract Role role();

    /**
     * Returns its traits with its effects applied. They never say that it stands still, since the clock sees to that:
     * a pace of 0 is left out, and at {@linkplain Context#stopWhen speed 0} they are those that it last moved with.
     */
    public abstract Traits traits();

    /** Says whether it would lose a turn now. */
    public abstract boolean isStunned();

    /** Says whether the clock has taken its wait away, as for a sleeper, so that it is to be given no turn. */
    public abstract boolean isSuspended();

    /** Says whether a turn of its has started and not ended. */
    public abstract boolean isInTurn();

    /** Says whether it has acted in a turn that goes on. */
    public abstract boolean hasActedInTurn();

    /** Returns the building block that holds its turn, or throws {@link IllegalStateException} with the remedy. */
    protected abstract Schedule schedule();

    /** Reads one part of it, so that this is in the cache. The result means nothing. */
    protected abstract int prefetch(int part);
}
