package dev.turnwheel.spi;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Set its bracket and speed to place one action in a round: {@code entry.place(0, speed)}. {@link Rounds} makes
 * entries and uses them again in the next round, so keep none.
 */
public final class Entry {
    private static final long MAX_SPEED = 1L << 46;
    private static final int MAX_BRACKET = 1000;

    private final Context context;
    /** Its own number in the round's pool. */
    final int number;

    int index;
    Action action = Action.LOST;
    boolean extra;
    /** This and {@link #listed} are short so that an entry fits in 48 bytes. */
    short bracket;

    long speed;

    @Nullable
    Reason reason;

    boolean doubted;
    /** It has a meaning only inside {@link Entries#removeIf}. */
    boolean unwanted;
    /** It is skipped, and cleared out of the list only when someone looks. */
    boolean cancelled;
    /** How many times it stands in the list: twice for a moment in a swap. */
    short listed;

    Entry(Context context, int number) {
        this.context = context;
        this.number = number;
    }

    void reset(int entityIndex, Action chosen, boolean isExtra) {
        index = entityIndex;
        action = chosen;
        extra = isExtra;
        bracket = 0;
        speed = 0;
        reason = null;
        doubted = false;
        cancelled = false;
        listed = 0;
    }

    /** Returns who will act. */
    public Entity entity() {
        return context.entityAt(index);
    }

    /** Returns the action. */
    public Action action() {
        return action;
    }

    /** Says whether it came from {@link Rounds#addExtra} and not from a choice. */
    public boolean isExtra() {
        return extra;
    }

    /** Returns the bracket, at first 0. */
    public int bracket() {
        return bracket;
    }

    /** Returns the speed, at first 0. */
    public long speed() {
        return speed;
    }

    /**
     * Sets what {@link Rounds#sort()} goes by: a bracket within 1000 of 0, and a speed within 2^46 of 0. Returns this
     * entry.
     */
    public Entry place(int bracket, long speed) {
        if (bracket < -MAX_BRACKET || bracket > MAX_BRACKET || speed < -MAX_SPEED || speed > MAX_SPEED) {
            throw new IllegalArgumentException("A bracket is within " + MAX_BRACKET + " of 0 and a speed within "
                    + MAX_SPEED + ", not " + bracket + " and " + speed);
        }
        this.bracket = (short) bracket;
        this.speed = speed;
        return this;
    }

    /** Sets the reason that its act will carry. Null is ignored. */
    public void explain(@Nullable Reason reason) {
        if (reason != null && context.explains()) {
            this.reason = reason;
        }
    }

    /** Marks its act, in a forecast, as one whose place depends on dice. See {@link Context#doubtFrom}. */
    public void doubt() {
        doubted = true;
    }
}
