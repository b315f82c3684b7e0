package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.Countdown;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A callback, an effect or a stun, with the count at which it is due. Its name is its action's kind. */
final class Timer extends Countdown.Item {
    enum Purpose {
        CALL("timer"),
        EFFECT("effect"),
        STUN("stun");

        /** Its name in a save. */
        final String word;

        Purpose(String word) {
            this.word = word;
        }
    }

    static final Action STUN = Action.of("stun");
    static final Comparator<Timer> IN_ORDER_SET = (a, b) -> Long.compare(a.serial, b.serial);
    /** For {@link #times}: it repeats until it is cancelled. */
    static final int EVER = 0;

    final Entity owner;
    final Purpose purpose;
    /** An effect's changes are this action's traits. */
    final Action action;

    /** The span at which it repeats, or 0. */
    final long period;
    /** Its place in the order in which timers were set. */
    final long serial;

    // Timers writes the rest.
    /** Null if it lasts until it is cancelled. */
    Span.@Nullable Unit unit;
    /** Whose turns it counts, if it counts turns. */
    Entity counted;
    /** How often it has still to fire. */
    int times = 1;
    /** What it waits on. */
    @Nullable
    Countdown<Timer> countdown;
    /** It was set during its owner's act, which therefore does not count. */
    boolean fresh;

    /** Its neighbours in the {@link TimerLine}, which writes them. */
    @Nullable
    Timer before, after;

    Timer(Entity owner, Purpose purpose, Action action, Span.@Nullable Unit unit, long period, long serial) {
        this.owner = owner;
        this.counted = owner;
        this.purpose = purpose;
        this.action = action;
        this.unit = unit;
        this.period = period;
        this.serial = serial;
    }

    String name() {
        return action.kind();
    }

    /** How far the count is from its due: 0 or less once that is reached. */
    long distance() {
        return countdown == null ? 0 : due() - countdown.count();
    }

    /** What is left until it fires for the last time, or for the next if there is no last. */
    long left() {
        return Math.max(0, distance() + Math.max(0, times - 1) * period);
    }

    Span spanLeft() {
        return new Span(left(), requireNonNull(unit), counted == owner ? -1 : counted.id);
    }

    boolean countsTurns() {
        return unit != null && unit.countsTurns();
    }

    boolean countsOwnTurns() {
        return countsTurns() && counted == owner;
    }

    /** An effect of pace 0 is a stun by another name, so its span in turns counts those that it takes away. */
    boolean thaws() {
        return purpose == Purpose.EFFECT && countsOwnTurns() && action.traits().get(Traits.PACE, 100) == 0;
    }
}
