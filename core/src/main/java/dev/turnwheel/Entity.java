package dev.turnwheel;

import org.jspecify.annotations.Nullable;

/**
 * A scheduler reads an actor's role and traits from this, and hands it to its building blocks. It is the clock's
 * record of something that takes turns, and belongs to that one clock. A game never sees it.
 */
public final class Entity {
    final long id;
    final int index;
    final Object actor;
    Profile profile;
    long turns;
    /** The tick at which it would have joined, had it spent its whole life on this clock. */
    long born;
    /** The neighbours' indexes in order of joining, or -1. */
    int earlier = -1;

    int later = -1;
    boolean gone;
    /** Whether it would lose a turn now, and whether that lasts until the game steps in. The roster keeps both. */
    boolean stunned;

    boolean frozen;
    /** Null for the many that have no timer, effect or plan. */
    @Nullable
    Belongings belongings;

    Entity(long id, int index, Object actor, Profile profile) {
        this.id = id;
        this.index = index;
        this.actor = actor;
        this.profile = profile;
    }

    /** Returns the id that the game knows it by. */
    public long id() {
        return id;
    }

    /**
     * Returns a small number that no other entity on this clock has now, for indexing arrays in a {@link State}. Once
     * it has left, this and so every building block throws {@link IllegalStateException}.
     */
    public int index() {
        if (gone) {
            throw new IllegalStateException(this + ", which was removed, is still in use: drop it in leave()");
        }
        return index;
    }

    /** Returns its role. */
    public Role role() {
        return profile.role;
    }

    /** Returns its traits with its effects applied. A pace of 0 is left out, since the clock takes those turns away. */
    public Traits traits() {
        return profile.seen;
    }

    /** The same entity for a fork, without its belongings. */
    Entity copy(Object actorThere) {
        Entity copy = new Entity(id, index, actorThere, profile);
        copy.turns = turns;
        copy.born = born;
        copy.earlier = earlier;
        copy.later = later;
        copy.stunned = stunned;
        copy.frozen = frozen;
        return copy;
    }

    Belongings belongings() {
        if (belongings == null) {
            belongings = new Belongings(profile.traits);
        }
        return belongings;
    }

    /** Its traits without its effects. */
    Traits baseTraits() {
        return belongings == null ? profile.traits : belongings.base;
    }

    boolean isStunned() {
        return stunned;
    }

    @Override
    public String toString() {
        return actor + " (#" + id + ")";
    }
}
