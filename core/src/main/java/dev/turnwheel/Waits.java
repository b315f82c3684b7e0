package dev.turnwheel;

import java.util.OptionalLong;

/**
 * Implement this beside {@link Scheduler} to let a game read and move turns: {@link TurnClock#timeUntil},
 * {@link TurnClock#reschedule}, {@link TurnClock#suspend}, {@link Arrival#KEEPS_WAIT} and {@link TurnClock#runUntil}.
 * A scheduler that is built on one {@code Timeline}, {@code Lineup} or {@code Rounds} has it from that block.
 *
 * <p>For {@code runUntil}, {@link Scheduler#next()} must return {@link Context#idle} rather than move time past
 * {@link Context#timeLimit()}.
 *
 * <p>No call comes for an entity that is in the middle of an act. If one comes for an entity that has been given a turn
 * and has not begun it, the clock has taken that turn back, uncharged.
 */
public interface Waits {
    /** Returns the ticks until the entity's next turn, or nothing if that cannot be told. It must change nothing. */
    OptionalLong timeUntil(Entity entity);

    /** Refuses a {@link #reschedule} that has no meaning, with {@link IllegalStateException}. It must change nothing. */
    default void checkReschedule(Entity entity, long ticks) {}

    /** Makes the entity's next turn come in so many ticks, 0 or more. */
    void reschedule(Entity entity, long ticks);

    /** Takes the entity off the schedule. It is called again after each {@link Scheduler#changed} until it resumes. */
    void suspend(Entity entity);

    /**
     * Gives an entity back the wait that it had at {@link #suspend}.
     *
     * @param ticks what {@link #timeUntil} gave when it was taken off; 0 if its turn was taken back
     * @param luggage what {@link Scheduler#luggage} gave then
     */
    default void resume(Entity entity, OptionalLong ticks, Traits luggage) {
        reschedule(entity, ticks.orElse(0));
    }

    /**
     * Gives an entity that has just joined the wait that it had on another clock, for {@link Arrival#KEEPS_WAIT}. In a
     * scheduler that implements this interface it comes in place of {@link Scheduler#arrive}, and else after that.
     */
    default void arriveWaiting(Entity entity, OptionalLong ticks, Traits luggage) {
        resume(entity, ticks, luggage);
    }
}
