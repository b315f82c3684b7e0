package dev.turnwheel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells why {@link TurnClock#run} returned, and whom the clock is waiting for.
 *
 * <pre>{@code
 * Stop<Creature> stop = clock.run(game, 1000);
 * if (stop.needsInput()) clock.choose(stop.actor(), readKey());
 * }</pre>
 *
 * @param <T> the game's class of actors
 */
public final class Stop<T> {
    /** {@link #actor()} has been asked to choose, and has not answered. */
    public static final Cause INPUT = new Cause("input");
    /** {@link #actor()} has begun an act and not finished it. Time stands still. */
    public static final Cause ACTING = new Cause("acting");
    /** The budget, the time or the single step is used up. The clock is waiting for nobody: run it again. */
    public static final Cause READY = new Cause("ready");
    /** {@link TurnClock#halt()} was called, or a player moved to another clock. */
    public static final Cause HALTED = new Cause("halted");
    /** Nobody is left, or nobody can act and no timer could change that. */
    public static final Cause IDLE = new Cause("idle");
    /**
     * A guard ended a run that was going nowhere: endless free or extra actions by {@link #actor()}, or endless steps
     * in which nobody acted. Running again starts the count afresh.
     */
    public static final Cause STALLED = new Cause("stalled");

    private final Cause cause;
    private final @Nullable T actor;
    private final String detail;

    private final List<T> choosers;

    Stop(Cause cause, @Nullable T actor, String detail) {
        this(cause, actor, detail, List.of());
    }

    Stop(Cause cause, @Nullable T actor, String detail, List<T> choosers) {
        this.choosers = choosers;
        this.cause = cause;
        this.actor = actor;
        this.detail = detail;
    }

    /** Returns one of the constants of this class. */
    public Cause cause() {
        return cause;
    }

    /** Says whether the cause is {@link #INPUT}. */
    public boolean needsInput() {
        return cause == INPUT;
    }

    /** Says whether the stop names an actor. */
    public boolean hasActor() {
        return actor != null;
    }

    /** Returns the actor named, or throws {@link IllegalStateException} if there is none. */
    public T actor() {
        if (actor == null) {
            throw new IllegalStateException("This stop names no actor (" + this + "). Check hasActor() first.");
        }
        return actor;
    }

    /**
     * Returns all who may be given an action now by {@link TurnClock#choose}, of whom {@link #actor()} is the first. It
     * is empty unless the cause is {@link #INPUT}. Under most rulesets it is that one alone.
     */
    public List<T> choosers() {
        return choosers;
    }

    /** Returns a sentence for a log, such as "input: hero has to choose". */
    @Override
    public String toString() {
        return cause + ": " + (actor == null ? "" : actor + " ") + detail;
    }

    /** Compare it with the constants of {@link Stop}, by {@code ==}. Later versions may add causes. */
    public static final class Cause {
        private final String name;

        private Cause(String name) {
            this.name = name;
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
