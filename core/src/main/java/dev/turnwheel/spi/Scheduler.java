package dev.turnwheel.spi;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Fraction;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Implement this to decide who is next on one clock. The clock does the rest: entities, timers, plans, stuns, wind-ups,
 * free and extra actions, events, saves, forks and forecasts.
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
 * <p>Only those three methods are required. Keep all that changes in building blocks, or in a {@link State} of your
 * own: those are saved, forked and cleared of removed entities for you, and a plain field is not.
 *
 * <p>Every call but {@link #next()} can come while a turn is under way. Refuse things only from {@link Context#derive}
 * and the methods whose names start with {@code check}. Those, and the methods that only read, must change nothing.
 */
public interface Scheduler {
    // Turns

    /** Takes in a new entity. It is not called on a restored or forked clock, whose state is filled in. */
    void join(Entity entity);

    /**
     * Decides the next step, and returns what one call of the context gave for it, such as {@link Context#turn}. It is
     * called again once that step is over, or was taken back.
     */
    Next next();

    /**
     * Charges an entity for a {@link Context#turn} or a {@link Context#perform}. The action is what really happened, or
     * {@link Action#LOST} for a lost turn. It is not called for free and extra actions, nor for an entity that was
     * removed during its act. An act on the stairs is charged on the new floor, after a wait of 0 has been set there.
     */
    void acted(Entity entity, Action action);

    /** Hears what was done by an entity that {@linkplain #leave left} in its own act, in case others share the cost. */
    default void actedAndLeft(Action action) {}

    /**
     * Receives the answer to {@link Context#ask}, or {@link Action#LOST} if the entity has no action this time. It is
     * called again if the game replaces an action that you have not yet performed.
     */
    default void chosen(Entity entity, Action action) {}

    /** Hears that an entity's traits have changed. A sleeper is given its wait back for the length of this call. */
    default void changed(Entity entity, Traits before) {}

    /** Hears that an entity is about to be removed or moved. The building blocks forget it afterwards. */
    default void leave(Entity entity) {}

    // Waits: from these two the clock makes timeUntil, delay, reschedule, holdTurn, suspend, stairs and runUntil.

    /**
     * Returns the entity's wait. For one whose turn you have given, only the details count. By default the scheduler's
     * {@link Rounds}, or else its one {@link Timeline}, answers.
     */
    default Wait getWait(Entity entity) {
        return entity.schedule().getWait(entity);
    }

    /**
     * Gives the entity this wait in place of its own, or for {@link Wait#NEVER} takes it off the schedule. If you had
     * given it a turn, the clock has taken that back, uncharged. It must not throw: hold a wait to what you can keep.
     */
    default void setWait(Entity entity, Wait wait) {
        entity.schedule().setWait(entity, wait);
    }

    /** Refuses a wait that the game asks for, by throwing {@link IllegalStateException} with the remedy. */
    default void checkWait(Entity entity, Wait wait) {
        entity.schedule().checkWait(entity, wait);
    }

    // Refusals: each throws BadTraitsException.

    /**
     * Refuses traits that the present state has no room for, such as a seat that is taken. It is not asked when an
     * effect ends.
     *
     * @param entity whose traits these would become, or null for a newcomer
     */
    default void checkTraits(@Nullable Entity entity, Traits traits) {}

    /** Refuses an action that has a target or details. Each detail has already passed its key's own check. */
    default void checkAction(Entity entity, Action action) {}

    /**
     * Refuses an action as the entity's choice at this moment, such as one that it has too few points for. It is not
     * asked about extra actions. Always allow {@link Action#END_TURN}: plans and forecasts fall back on it.
     */
    default void checkChoice(Entity entity, Action action) {}

    /** Refuses a step of a plan that even a fresh turn would have no room for. */
    default void checkPlan(Entity entity, Action action) {}

    // Choosing

    /**
     * Returns the group of which any member may be given an action now, if this entity is in one. When the game picks
     * another than the one asked, that one's turn is taken back: offer it again. By default {@link Rounds} answers.
     */
    default Collection<Entity> choosers(Entity member) {
        return member.schedule().choosers(member);
    }

    /** Says whether, under {@link TurnClock#runUntil}, time goes on while this entity has not chosen. It needs waits. */
    default boolean letsOthersGo(Entity entity) {
        return false;
    }

    /**
     * Offers you a turn of {@link TurnClock#grantTurn}. Return true if you give it yourself. Otherwise the clock does,
     * and leaves the entity's wait alone.
     */
    default boolean schedulesGrantedTurn(Entity entity) {
        return false;
    }

    /** Hears of an act in a granted turn that the clock gave. Call {@link Context#continueTurn} if that goes on. */
    default void actedInGrantedTurn(Entity entity, Action action) {}

    // Floors

    /** Returns what an entity takes along to another clock besides its wait, under keys of your own. */
    default Traits luggage(Entity entity) {
        return Traits.NONE;
    }

    /** Follows {@link #join} for an entity that came from another clock. Its wait is set afterwards. */
    default void arrive(Entity entity, Traits luggage) {}

    /**
     * Says whether an entity that arrives by {@link Arrival#STARTS_AFRESH} gives up its wait, and places it if so. By
     * default only one that has a head start does, and it goes first; or where all choose first, it is asked before anyone acts.
     *
     * @param headStart whether it is a player, on a floor where none has had a turn
     */
    default boolean startsAfresh(Entity entity, boolean headStart) {
        if (headStart) {
            setWait(entity, entity.schedule().headStart());
        }
        return headStart;
    }

    // Values that the game reads and sets

    /** Returns the entity's speed after all modifiers, in the units of your speed key; by default in percent. */
    default Fraction speed(Entity entity) {
        return entity.traits().speed(Traits.PACE, 100);
    }

    /** Returns what you keep for the entity, such as its energy, under keys that you publish. */
    default Traits state(Entity entity) {
        return Traits.NONE;
    }

    /** Returns what you keep for the whole clock, such as the phase, under keys that you publish. */
    default Traits state() {
        return Traits.NONE;
    }

    /** Carries out {@link TurnClock#adjust(Object, Traits)}. At least one of the rulebook's adjustments is set. */
    default void adjust(Entity entity, Traits adjustments) {}

    /** Carries out {@link TurnClock#adjust(Traits)}, or throws {@link BadTraitsException} before any change. */
    default void adjust(Traits adjustments) {
        throw BadTraitsException.ofAction(adjustments + " needs an actor; call adjust(actor, traits)");
    }

    /** Puts what a status line should show into {@code gauges}, as label and text. */
    default void gauges(Map<String, String> gauges) {}

    /** Puts an entity's speed and the like into {@code gauges}, in words and numbers. */
    default void gauges(Entity entity, Map<String, String> gauges) {}

    /** Puts what an action would cost into {@code gauges}. It must roll no dice. */
    default void preview(Entity entity, Action action, Map<String, String> gauges) {}

    // Old saves

    /**
     * Is called before a save of an older version is read. Make here the blocks that only that version had, or that it
     * used in another way: they are filled in place of any of the same name, and dropped after the migration has run.
     */
    default Migration migration(int savedVersion) {
        return () -> {};
    }
}
