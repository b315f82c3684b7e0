package dev.turnwheel;

import java.util.List;

/**
 * Implement this beside {@link Scheduler} to have a say in how actors choose: which actions they may take now, who may
 * be given one, and whether the act or time waits for it. Override what you need.
 */
public interface Choices {
    /**
     * Refuses an action as the entity's choice for its turn now, such as one that it has too few points for, by throwing
     * {@link BadTraitsException}. It is asked about every action, plain or free, but not for extra turns. It must change
     * nothing. Allow {@link Action#END_TURN} wherever you refuse for want of something: plans and forecasts fall back
     * on it.
     */
    default void checkChoice(Entity entity, Action action) {}

    /**
     * Returns the group of which any member may be given an action now, if this entity is in one; and else an empty
     * list. When the game picks another than the one asked, that one's turn is taken back: offer it again. It must
     * change nothing.
     */
    default List<Entity> choosers(Entity member) {
        return List.of();
    }

    /**
     * Says whether the act of a {@link Context#turn} comes later than its choice. If so {@link Scheduler#chosen} is
     * given the action, and you {@link Context#perform} it when its time has come. It does not go along to another
     * floor. This must change nothing.
     */
    default boolean postpones(Entity entity, Action action) {
        return false;
    }

    /** Drops a postponed act for {@link TurnClock#interrupt}, and says whether there was one. */
    default boolean interrupt(Entity entity) {
        return false;
    }

    /**
     * Hears, under {@link TurnClock#runUntil}, that the entity whose turn it is has not chosen yet. Return true to take
     * the turn back and let others act, and offer it again before the {@linkplain Context#timeLimit() limit} ends the
     * run.
     */
    default boolean letsOthersGo(Entity entity) {
        return false;
    }
}
