package dev.turnwheel.simulation;

/** The part of a model's rules by which turns are read and moved. */
interface ModelWaits {
    /** Null if it has no turn to come. */
    Long timeUntil(Unit unit);

    default boolean mayReschedule(Unit unit, long ticks) {
        return true;
    }

    void reschedule(Unit unit, long ticks);

    /** What {@link #resume} needs, here or on another floor. */
    Object waitOf(Unit unit);

    void suspend(Unit unit);

    void resume(Unit unit, Object wait);

    /** The same for one who has just come from another floor. */
    default void arriveWaiting(Unit unit, Object wait) {
        resume(unit, wait);
    }
}
