package dev.turnwheel.spi;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A building block that holds entities' turns, as {@link Timeline} and {@link Rounds} do. A scheduler that is built on
 * one gets from it what the methods of the same names in {@link Scheduler} do by default. The clock calls the others.
 */
public interface Schedule {
    /** See {@link Scheduler#getWait}. */
    Wait getWait(Entity entity);

    /** See {@link Scheduler#setWait}. */
    void setWait(Entity entity, Wait wait);

    /** See {@link Scheduler#checkWait}. */
    default void checkWait(Entity entity, Wait wait) {}

    /** See {@link Scheduler#choosers}. */
    default Collection<Entity> choosers(Entity member) {
        return List.of();
    }

    /** Returns the wait of a player on a floor where none has had a turn. */
    default Wait headStart() {
        return Wait.of(0).at(Wait.Position.FIRST);
    }

    /** Says whether it ever {@linkplain Context#pause pauses}, so that it is worth asking even if nobody can act. */
    default boolean mayPause() {
        return false;
    }

    /** Returns what it would {@linkplain Context#pause pause} with if it were asked for a step now, or null. */
    default @Nullable String pausedFor() {
        return null;
    }

    /** Hears that an entity has joined, after the scheduler has. */
    default void joined(Entity entity) {}

    /** Hears that a turn which it gave is over, after the scheduler has charged it. */
    default void turnEnded(Entity entity) {}

    /**
     * Says whether the present tick has come to where a wait would have ended, now that the given entity is next. It
     * ends the spans that count the turns of someone who has left. If not, they end with the tick's timers.
     *
     * @param turnEnd whether the end of that turn is meant, or its start
     */
    default boolean hasReached(Wait wait, boolean turnEnd, Entity next) {
        return false;
    }
}
