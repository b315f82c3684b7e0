package dev.turnwheel;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Implement this to decide who is next on one clock. The clock does the rest: entities, timers, plans, stuns, free
 * and extra actions, events, saves, forks and forecasts.
 *
 * <pre>{@code
 * final class TakeTurns implements Scheduler {
 *     private final Timeline timeline;
 *
 *     TakeTurns(Context context) {
 *         timeline = Timeline.in(context, "queue");
 *         context.worldTurnEvery(1);
 *     }
 *
 *     public void join(Entity entity) { timeline.put(entity, 0); }
 *     public Next next() { return timeline.next(); }
 *     public void acted(Entity entity, Action action) { timeline.put(entity, 1); }
 * }
 * }</pre>
 *
 * <p>Keep all that changes in the building blocks of {@code dev.turnwheel.spi}, or in a {@link State} of your own:
 * those are saved, forked and cleared of removed entities for you, and a plain field is not. Draw from
 * {@link Context#dice()}; for a game's own generator, see {@link Context#hidesRolls()}.
 *
 * <p>Every call but {@link #next()} can come while an entity's turn is under way. A refusal must come from
 * {@link Context#derive}, {@link #checkTraits}, {@link #checkAction} or {@link Choices#checkChoice}, before anything
 * has changed.
 *
 * <p>For more, implement {@link Waits}, {@link Choices} or {@link Readings} as well.
 */
public interface Scheduler {
    /** Takes in a new entity. It is not called on a restored or forked clock, whose state is filled in. */
    void join(Entity entity);

    /**
     * Decides the next step, and returns what one call of the context gave for it: {@link Context#turn},
     * {@link Context#ask}, {@link Context#perform}, {@link Context#performExtra}, {@link Context#alarm},
     * {@link Context#worldTurn}, {@link Context#idle} or the like. It is called again once that step is over, or has ended
     * because its entity left.
     */
    Next next();

    /**
     * Charges an entity for a {@link Context#turn} or a {@link Context#perform}. The action is what really happened,
     * or {@link Action#LOST} if the entity was stunned. It is not called for free and extra actions, nor for an entity
     * that left during its act.
     */
    void acted(Entity entity, Action action);

    /** Receives the answer to {@link Context#ask}: {@link Action#LOST} if the entity has no action this time. */
    default void chosen(Entity entity, Action action) {}

    /** Hears that an entity's traits have changed. {@link Entity#traits()} gives the new ones. */
    default void changed(Entity entity, Traits before) {}

    /** Hears that an entity is about to be removed or moved. The building blocks forget it afterwards. */
    default void leave(Entity entity) {}

    /**
     * Refuses traits that the present state has no room for, such as a seat that is taken, by throwing
     * {@link BadTraitsException}. It must change nothing. It is not asked when an effect ends.
     *
     * @param entity whose traits these would become, or null for a newcomer
     */
    default void checkTraits(@Nullable Entity entity, Traits traits) {}

    /**
     * Refuses an action that has a target or details, by throwing {@link BadTraitsException}. It must change nothing.
     * Each detail has already passed its key's own check.
     */
    default void checkAction(Entity entity, Action action) {}

    /** Carries out {@link TurnClock#adjust}. At least one of the rulebook's adjustment keys is set. */
    default void adjust(Entity entity, Traits adjustments) {}

    /** Returns what an entity takes along to another clock, under keys of your own. It must change nothing. */
    default Traits luggage(Entity entity) {
        return Traits.NONE;
    }

    /** Follows {@link #join} for an entity that came from another clock. Let a player who arrives go first. */
    default void arrive(Entity entity, Traits luggage) {}

    /** Puts what a status line should show into {@code gauges}, as label and text. It must change nothing. */
    default void gauges(Map<String, String> gauges) {}

    /** Puts an entity's speed and the like into {@code gauges}, in words and numbers. It must change nothing. */
    default void gauges(Entity entity, Map<String, String> gauges) {}

    /** Puts what an action would cost into {@code gauges}. It must change nothing, and roll no dice. */
    default void preview(Entity entity, Action action, Map<String, String> gauges) {}
}
