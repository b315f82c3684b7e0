package dev.turnwheel.spi;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Dice;
import dev.turnwheel.Event;
import dev.turnwheel.Reason;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A scheduler talks to its clock through this: {@code return context.turn(entity);}.
 *
 * <p>The calls under "Setting up" belong in {@link Ruleset#newScheduler}. Exactly one of the methods that return a
 * {@link Next} ends each {@link Scheduler#next()}. Anywhere else they throw {@link IllegalStateException}.
 */
public abstract class Context {
    /** Only a clock makes one. */
    protected Context() {}

    // Setting up

    /** Returns the clock's options. */
    public abstract Traits options();

    /**
     * Has stats worked out from traits when those change, and not on each turn. The function must depend on nothing
     * but the traits and options, and return an immutable value. It may throw {@link BadTraitsException}.
     *
     * <pre>{@code
     * Derived<Long> speed = context.derive(traits -> traits.speed(SPEED, 10).floor());
     * long own = speed.of(entity);
     * }</pre>
     */
    public abstract <V> Derived<V> derive(Function<Traits, V> function);

    /** Registers state to be saved and forked, and returns it. The name goes into saves, so it must never change. */
    public abstract <S extends State<S>> S keep(String name, S state);

    /**
     * Refuses a save as damaged unless this is true once all of it is read. Use it for what each building block would
     * accept alone, such as an entity that is in two queues.
     */
    public abstract void checkOnRestore(BooleanSupplier isSound);

    /** Adds names for the figures that {@link #report} will give, up to 16 in all. */
    public abstract void declareFigures(String... names);

    /** Has a world turn pass at each multiple of {@code ticks}, in place of {@link #worldTurn}. */
    public abstract void worldTurnEvery(long ticks);

    /**
     * Tells the clock which traits get no turns at all, such as a speed of 0. It puts such an entity to sleep, so you
     * never have to schedule one. This needs {@linkplain Scheduler#getWait waits}.
     */
    public abstract void stopWhen(Predicate<Traits> stopped);

    /**
     * Promises that {@link Scheduler#next()} returns {@link #idle} rather than pass the {@link #timeLimit()}, as {@link
     * Timeline} and {@link Rounds} do for you. Without it, {@code runUntil} reads every entity's wait before each step.
     */
    public abstract void stopsAtTimeLimit();

    // Entities

    /** Returns a new list of the entities in order of joining. It takes O(n). */
    public abstract List<Entity> entities();

    /** Visits the entities in order of joining, without making a list. */
    public abstract void forEachEntity(Consumer<Entity> visitor);

    /** Visits those that are not {@linkplain Entity#isSuspended() suspended}. Sleepers cost it nothing. */
    public abstract void forEachAwake(Consumer<Entity> visitor);

    /**
     * Makes a change to the wait of an entity that may be {@linkplain Entity#isSuspended() suspended}, as a reset of
     * everyone does. A sleeper is given its wait back for the length of the change, and then keeps the new one.
     */
    public abstract void whileAwake(Entity entity, Runnable change);

    /** Returns the entity that has this {@link Entity#index()}, which must be on the clock. */
    public abstract Entity entityAt(int index);

    /** Returns a number above every entity's index: as much of an array as a {@link State} has to copy. */
    public abstract int indexLimit();

    /** Returns the entity that an action is aimed at, or null if it has no target or that is not on this clock. */
    public abstract @Nullable Entity target(Action action);

    /** Returns the action aimed at the entity. */
    public abstract Action aim(Action action, Entity target);

    /** Says whether the entity is in the middle of an act of a turn that you gave it. */
    public abstract boolean isActing(Entity entity);

    /** Returns the same as {@link TurnClock#turns}. */
    public abstract long turns(Entity entity);

    /** Returns the same as {@link TurnClock#age}, in ticks. */
    public abstract long age(Entity entity);

    /** Returns the ticks that a stun has left, or {@code Long.MAX_VALUE} unless all that stuns it is timed in ticks. */
    public abstract long stunTicksLeft(Entity entity);

    // Time and dice

    /** Returns the time in ticks, which starts at 0. */
    public abstract long now();

    /** Moves time on. It cannot go back, nor past 2^62. Run an {@linkplain #alarm alarm} before passing its tick. Time is whole ticks: keep any fraction in a {@link Cell}. */
    public abstract void advanceTo(long tick);

    /**
     * Returns the tick at which a timer or a regular world turn is next due, or {@code Long.MAX_VALUE}. World turns
     * that no timer or listener waits for pass by themselves, so let no rule of yours depend on this.
     */
    public abstract long nextAlarm();

    /** Says whether any timer waits on ticks or world turns, so that time should pass even if nobody can act. */
    public abstract boolean hasTimers();

    /** Returns the last tick that this run may reach: {@code Long.MAX_VALUE} except in {@link TurnClock#runUntil}. */
    public abstract long timeLimit();

    /** Returns how many world turns of so many ticks each {@link #skipWorldTurns} could pass now, which may be 0. */
    public abstract long skippableWorldTurns(long ticksEach);

    /** Returns the ticks since a player last gave a choice. A plan counts as one, given at its first step. */
    public abstract long ticksSinceInput();

    /** Returns the clock's dice. */
    public abstract Dice dice();

    /** Says whether the dice were replaced, as in a forecast. A ruleset with a generator of its own then uses them. */
    public abstract boolean hidesRolls();

    // Steps

    /** Gives an entity a turn: it chooses and acts, and then {@link Scheduler#acted} is called. */
    public abstract Next turn(Entity entity);

    /** Takes an entity's turn away, as bad morale does: it is charged {@link Action#LOST}, and spans count the turn. */
    public abstract Next loseTurn(Entity entity);

    /** Has an entity choose without acting. {@link Scheduler#chosen} gets the answer. */
    public abstract Next ask(Entity entity);

    /** Has an entity carry out an action as its turn. Then {@link Scheduler#acted} is called. */
    public abstract Next perform(Entity entity, Action action);

    /** Has an entity carry out an action on top of its turns. It is not charged, and a stunned entity skips it. */
    public abstract Next performExtra(Entity entity, Action action);

    /** Starts an entity's turn and asks nothing yet, so that all in a group have started before any of them chooses. */
    public abstract Next openTurn(Entity entity);

    /** Ends an entity's turn with no further act and no call to the scheduler, as when a phase is cut short. */
    public abstract Next closeTurn(Entity entity);

    /** Publishes an {@link Event#ANNOUNCEMENT} with this action, such as that a phase begins. */
    public abstract Next announce(Action what);

    /** Moves time on to the {@linkplain #nextAlarm next alarm} if that is later, and runs what is then due. */
    public abstract Next alarm();

    /** Passes a world turn, and runs the timers that are due in world turns or in ticks. */
    public abstract Next worldTurn();

    /** Passes world turns in which nobody acts, all at once: from 1 up to {@link #skippableWorldTurns} of them. */
    public abstract Next skipWorldTurns(long count, long ticksEach);

    /** Says that nobody can act, and why: "every speed is 0". The run returns. */
    public abstract Next idle(String why);

    /** Says that time stands still until the game gives a command, and which. The run returns {@link Stop#PAUSED}. */
    public abstract Next pause(String why);

    /**
     * From {@link Scheduler#acted}: says that the entity's turn goes on, so that its next {@link #turn} is part of the
     * same one. If the action {@linkplain Action#endsTurn() ends the turn} anyway, you get {@link Action#END_TURN} next.
     */
    public abstract void continueTurn();

    /**
     * Says that the coming acts of these entities happen at one moment: until each has had its turn, nobody is removed.
     * So the first blow does not prevent the second.
     */
    public abstract void actTogether(List<Entity> entities);

    // Showing what the rules do

    /** Gives a figure for the present step, from {@link Scheduler#next()} or {@link Scheduler#acted}. */
    public abstract void report(String name, long number);

    /** Gives a figure that has up to three decimal places, in thousandths. */
    public abstract void reportThousandths(String name, long thousandths);

    /** Gives a figure for the present step as text. */
    public abstract void report(String name, String text);

    /** Says whether anyone wants reasons. Build none unless this is true, and let it change no result. */
    public abstract boolean explains();

    /**
     * From {@link Scheduler#next()}, says why the present step comes now. From {@link Scheduler#acted}, explains the
     * wait that follows, which the clock shows with the entity's next turn unless {@code next} gives a reason then.
     * Null is ignored.
     */
    public abstract void explain(@Nullable Reason reason);

    /**
     * Adds to the present step's reason that it was tied with another's, and what decided: "has priority 1" gives "due
     * with wolf, and has priority 1". The last one given wins.
     */
    public abstract void explainTie(Entity other, String why);

    /** Does the same for this entity's tie with whoever acted last, if that was another. */
    public abstract void explainTieWithLast(Entity entity, String why);

    /** Says whether this clock is the copy on which a forecast is played. */
    public abstract boolean isForecast();

    /**
     * Limits which forecast steps a random draw makes uncertain; by default all after it are. The draws since the last
     * step cannot affect any step before {@code tick}, other than those marked by {@link #doubtStep()}.
     */
    public abstract void doubtFrom(long tick);

    /** Marks the present step of a forecast as one whose place depends on dice. */
    public abstract void doubtStep();
}
