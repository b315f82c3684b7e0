package dev.turnwheel.internal.actors;

import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.state.RulesetFault;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.Schedule;
import org.jspecify.annotations.Nullable;

/** The clock's record of one actor. What few actors need is kept as an {@link Attachment}. */
public final class Member extends Entity {
    // These go into saves, so their values must stay.

    /** A turn of its has started and not ended; an act of that turn is over. */
    public static final int IN_TURN = 1, MID_TURN = 1 << 1;

    /** Its action waits for its place in a round; and has been cancelled. */
    public static final int ORDERED = 1 << 2, ORDER_CANCELLED = 1 << 3;

    /** The game has suspended it. */
    public static final int SUSPENDED = 1 << 4;

    /** It has had speed 0 since it was added, so the scheduler has not heard of it yet. */
    public static final int UNJOINED = 1 << 5;

    public static final int SAVED = (1 << 6) - 1;

    // The rest follow from other state.

    /** It has left the clock. */
    public static final int GONE = 1 << 6;

    /** It would lose a turn now; its speed is 0; it will act again unaided; its role is player. */
    public static final int STUNNED = 1 << 7, STOPPED = 1 << 8, ABLE = 1 << 9, PLAYER = 1 << 10;

    /** It has a plan; it is winding up; a timer may count its turns. */
    public static final int PLANNED = 1 << 11, WINDING_UP = 1 << 12, COUNTED = 1 << 13;

    /** The clock holds its wait; something is owed to its wait once its act or turn is over. */
    public static final int ASLEEP = 1 << 14, MOVED = 1 << 15;

    /** In real time: it has been asked and has not answered; the others go on without it. */
    public static final int ASKED = 1 << 16, THINKING = 1 << 17;

    /** It came from another clock in the middle of an act, which is still to be charged. */
    public static final int ARRIVING = 1 << 18;

    /** A stored action or span may name it; it may have an extra action to come; it is in the list of the awake. */
    public static final int AIMED_AT = 1 << 19, HAS_EXTRA = 1 << 20, LISTED = 1 << 21;

    /** Its turn ended on the stairs, and its arrival is being published. A listener may move it on. */
    public static final int OWED_TURN_END = 1 << 22;

    public final int slot;
    public final Object actor;

    /** Its traits beneath its effects, and with them. */
    public Profile base, profile;

    public long turns;

    /** Its timers, if it has had any. The package that comes after this one knows their type. */
    public @Nullable Object timers;

    int flags;
    Attachment.@Nullable Entry attachments;
    private final Roster roster;
    final Origin origin;

    /**
     * What never changes while it is on the clock, and so is shared with its forks.
     *
     * @param life see {@link Target}
     * @param born the tick at which it would have joined, had it spent its whole life on this clock
     */
    record Origin(long joinNumber, long life, long born) {
        static final Origin NONE = new Origin(0, Target.ANY_LIFE, 0);
    }

    Member(Roster roster, int slot, Object actor, Origin origin, Profile base) {
        this.roster = roster;
        this.slot = slot;
        this.actor = actor;
        this.origin = origin;
        this.base = base;
        this.profile = base;
    }

    /** The world has none, nor has one who had left when the clock was saved and whom the game no longer knew. */
    public boolean hasActor() {
        return slot >= 0;
    }

    public long life() {
        return origin.life;
    }

    public long born() {
        return origin.born;
    }

    public boolean is(int anyOfTheFlags) {
        return (flags & anyOfTheFlags) != 0;
    }

    public int flags(int mask) {
        return flags & mask;
    }

    public void set(int flag, boolean on) {
        flags = on ? flags | flag : flags & ~flag;
    }

    void copyFrom(Member original) {
        flags = original.flags & ~(LISTED | OWED_TURN_END);
        base = original.base;
        profile = original.profile;
        turns = original.turns;
        attachments = original.attachments;
        timers = null;
    }

    @Override
    public int index() {
        if (is(GONE)) {
            throw stillInUse();
        }
        return slot;
    }

    private RulesetFault stillInUse() {
        return new RulesetFault(
                RulesetFault.Kind.USED_THE_REMOVED, actor + ", which was removed, is still in use: drop it in leave()");
    }

    @Override
    public long joinNumber() {
        return origin.joinNumber;
    }

    @Override
    public Role role() {
        return profile.role;
    }

    @Override
    public Traits traits() {
        return profile.schedulerView;
    }

    @Override
    public boolean isStunned() {
        return is(STUNNED);
    }

    @Override
    public boolean isSuspended() {
        return is(ASLEEP);
    }

    @Override
    public boolean isInTurn() {
        return is(IN_TURN);
    }

    @Override
    public boolean hasActedInTurn() {
        return is(MID_TURN);
    }

    @Override
    protected Schedule schedule() {
        return roster.schedule;
    }

    @Override
    protected int prefetch(int part) {
        if (part == COLUMNS) {
            return roster.store.prefetch(this);
        }
        return (part == ACTOR ? actor instanceof String : attachments == null) ? 1 : 0;
    }

    @Override
    public String toString() {
        return String.valueOf(actor);
    }
}
