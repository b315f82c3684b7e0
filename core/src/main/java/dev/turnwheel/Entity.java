package dev.turnwheel;

import dev.turnwheel.internal.RulesetFault;

/**
 * A scheduler reads an actor's role and traits from this, and hands it to its building blocks. It is the clock's
 * record of something that takes turns, and belongs to that one clock. A game never sees it.
 */
public final class Entity {
    // Bits of the flags, each written by one part of the clock. A turn tests several at once.
    /** {@link Membership}: it has left. */
    static final int GONE = 1;
    /** {@link Effects}: it would lose a turn now; it will act again unaided; its role is player. */
    static final int STUNNED = 1 << 1, ABLE = 1 << 2, PLAYER = 1 << 3;
    /** {@link Plans}: it has a plan. */
    static final int PLANNED = 1 << 4;
    /** {@link Timers}: a timer counts its turns. */
    static final int COUNTED = 1 << 5;
    /** {@link TurnMover}: it is suspended; it is that, or a move of its turn is owed. */
    static final int SUSPENDED = 1 << 6, MOVED = 1 << 7;
    /** {@link TurnQueue}: a turn of its has started and not ended; an act of that turn is over. */
    static final int OPEN = 1 << 8, MID_TURN = 1 << 9;
    /** Those that keep its turn from being a plain one. */
    static final int NEEDS_ATTENTION = GONE | STUNNED | PLAYER | PLANNED | COUNTED | MOVED | MID_TURN;

    final long id;
    final int index;
    final Object actor;
    private int flags;

    /** {@link Effects} writes these: its traits beneath its effects, and with them. */
    Profile base, profile;
    /** {@link TurnQueue} writes this. */
    long turns;

    Entity(long id, int index, Object actor, Profile base, long turns) {
        this.id = id;
        this.index = index;
        this.actor = actor;
        this.base = base;
        this.profile = base;
        this.turns = turns;
    }

    boolean is(int anyOfTheFlags) {
        return (flags & anyOfTheFlags) != 0;
    }

    void set(int flag, boolean on) {
        flags = on ? flags | flag : flags & ~flag;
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
        if (is(GONE)) {
            throw new RulesetFault(
                    RulesetFault.Kind.USED_THE_REMOVED,
                    this + ", which was removed, is still in use: drop it in leave()");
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

    /** Says whether it would lose a turn now. */
    public boolean isStunned() {
        return is(STUNNED);
    }

    /** Says whether the game has {@linkplain TurnClock#suspend suspended} it, so that it is to be given no turn. */
    public boolean isSuspended() {
        return is(SUSPENDED);
    }

    Entity copy(Object actorThere) {
        Entity copy = new Entity(id, index, actorThere, base, turns);
        copy.flags = flags;
        copy.profile = profile;

        return copy;
    }

    @Override
    public String toString() {
        return actor + " (#" + id + ")";
    }
}
