package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says how long a timer, an effect or a stun lasts, with its unit: {@code Span.turns(5)}.
 *
 * <p>Turns and world turns carry over from one ruleset to another. Ticks do not: one is an aut, a check or a round.
 */
public final class Span {
    static final long MAX = 1_000_000_000_000_000L;

    private final long amount;
    private final Unit unit;
    /** The id of the actor whose turns it counts, or -1 for its owner's. */
    final long actorId;

    Span(long amount, Unit unit) {
        this(amount, unit, -1);
    }

    Span(long amount, Unit unit, long actorId) {
        this.actorId = actorId;
        this.amount = amount;
        this.unit = unit;
    }

    /**
     * Lasts for the owner's next {@code count} turns, however fast it is. An act that is under way, free and extra
     * actions, and turns lost to a stun do not count. A stun itself, or an effect of pace or speed 0, counts the turns that it
     * takes away.
     */
    public static Span turns(long count) {
        return of(count, Unit.TURNS);
    }

    /** Lasts like {@link #turns}, but a turn that is lost to a stun counts too: poison that bites a sleeper. */
    public static Span turnsTakenOrLost(long count) {
        return of(count, Unit.TURNS_TAKEN_OR_LOST);
    }

    /**
     * Lasts until the next turn of the actor with this id starts, be that the owner or another, and the turn taken or
     * lost. If another leaves the clock first, it ends in the tick in which that turn would have come; where the ruleset
     * cannot tell, with the next world turn.
     */
    public static Span untilTurnStartOf(long actorId) {
        return ofActor(Unit.TURN_STARTS, actorId);
    }

    /** Lasts like {@link #untilTurnStartOf}, and on to the end of that turn. One that is under way is not the next. */
    public static Span untilTurnEndOf(long actorId) {
        return ofActor(Unit.TURN_ENDS, actorId);
    }

    private static Span ofActor(Unit unit, long actorId) {
        if (actorId < 0) {
            throw new IllegalArgumentException("A span names an actor by its id, 0 or more, not " + actorId);
        }
        return new Span(1, unit, actorId);
    }

    /** Lasts until {@code count} world turns have passed. Each ruleset says what a world turn is. */
    public static Span worldTurns(long count) {
        return of(count, Unit.WORLD_TURNS);
    }

    /** Lasts until {@link TurnClock#now()} has grown by {@code count}. */
    public static Span ticks(long count) {
        return of(count, Unit.TICKS);
    }

    /** Makes a span of 1 to 10^15 units. */
    public static Span of(long count, Unit unit) {
        if (count < 1 || count > MAX) {
            throw new IllegalArgumentException("A span lasts from 1 to " + MAX + " " + unit + ", not " + count);
        }
        return new Span(count, requireNonNull(unit, "unit"));
    }

    /** Returns the number of units. As a time left it is 0 when the timer is due and has not yet run. */
    public long amount() {
        return amount;
    }

    /** Returns the unit. */
    public Unit unit() {
        return unit;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Span that && amount == that.amount && unit == that.unit && actorId == that.actorId;
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(amount) + unit.name.hashCode();
    }

    /** Returns "5 turns", "1 world turn" or the like. */
    @Override
    public String toString() {
        return amount + " " + (amount == 1 ? unit.name.replaceFirst("s\\b", "") : unit.name)
                + (actorId < 0 ? "" : " of #" + actorId);
    }

    /** Tells what a span counts: {@code left.unit() == Span.Unit.TURNS}. Later versions may add units. */
    public static final class Unit {
        /** The owner's own turns. */
        public static final Unit TURNS = new Unit("turns");
        /** World turns. */
        public static final Unit WORLD_TURNS = new Unit("world turns");
        /** Ticks of {@link TurnClock#now()}. */
        public static final Unit TICKS = new Unit("ticks");

        /** The owner's own turns, and those that it loses. */
        public static final Unit TURNS_TAKEN_OR_LOST = new Unit("turns taken or lost");
        /** The starts of an actor's turns: the owner's, unless the span names another. */
        public static final Unit TURN_STARTS = new Unit("turn starts");
        /** The ends of an actor's turns: the owner's, unless the span names another. */
        public static final Unit TURN_ENDS = new Unit("turn ends");

        static final List<Unit> ALL = List.of(TURNS, WORLD_TURNS, TICKS, TURNS_TAKEN_OR_LOST, TURN_STARTS, TURN_ENDS);

        private final String name;

        private Unit(String name) {
            this.name = name;
        }

        boolean countsTurns() {
            return this != TICKS && this != WORLD_TURNS;
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
