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

    Span(long amount, Unit unit) {
        this.amount = amount;
        this.unit = unit;
    }

    /**
     * Lasts for the owner's next {@code count} turns, however fast it is. An act that is under way, free and extra
     * actions, and turns lost to a stun do not count. A stun itself, or an effect of pace 0, counts the turns that it
     * takes away.
     */
    public static Span turns(long count) {
        return of(count, Unit.TURNS);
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
        return other instanceof Span that && amount == that.amount && unit == that.unit;
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(amount) + unit.name.hashCode();
    }

    /** Returns "5 turns", "1 world turn" or the like. */
    @Override
    public String toString() {
        return amount + " " + (amount == 1 ? unit.name.substring(0, unit.name.length() - 1) : unit.name);
    }

    /** Tells what a span counts: {@code left.unit() == Span.Unit.TURNS}. Later versions may add units. */
    public static final class Unit {
        /** The owner's own turns. */
        public static final Unit TURNS = new Unit("turns");
        /** World turns. */
        public static final Unit WORLD_TURNS = new Unit("world turns");
        /** Ticks of {@link TurnClock#now()}. */
        public static final Unit TICKS = new Unit("ticks");

        static final List<Unit> ALL = List.of(TURNS, WORLD_TURNS, TICKS);

        private final String name;

        private Unit(String name) {
            this.name = name;
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
