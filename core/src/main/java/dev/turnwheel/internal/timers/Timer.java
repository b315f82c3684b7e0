package dev.turnwheel.internal.timers;

import dev.turnwheel.Action;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.collections.Heap;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.spi.Wait;
import org.jspecify.annotations.Nullable;

/** A call to the game, an effect or a stun, with the count at which it is due. Its name is its action's kind. */
public final class Timer extends Heap.Node {
    /** What it does. The names go into saves. */
    public enum Purpose {
        CALL,
        EFFECT,
        STUN
    }

    /**
     * What a timer waited for before it was parted from the actor whose turns it counts. Until they are together again
     * it counts time instead, up to when that turn would have come.
     */
    public record Parted(Target actor, Span.Unit unit, Wait waitLeft) {}

    public static final Action STUN = Action.of("stun");

    /** For {@link #times}: it repeats until it is cancelled. */
    public static final int EVER = 0;

    public final Member owner;
    public final Purpose purpose;

    /** An effect's changes are this action's traits. */
    public final Action action;

    public Span.Unit unit;

    /** Whose turns it counts, if it counts turns. */
    public Member counted;

    /** The span at which it repeats, and how often it has still to fire. */
    public long period;

    public int times = 1;

    /** It takes its owner's turns away, so the turns that it counts are those. */
    public boolean takesTurns;

    /** It was set after its owner had begun to act in the present turn, so it must not count that turn. */
    public boolean skipsThisTurn;

    public @Nullable Parted parted;

    long due;

    @Nullable
    Heap<Timer> heap;

    /** Its neighbours among its owner's timers. */
    @Nullable
    Timer before, after;

    public Timer(Member owner, Purpose purpose, Action action, Span.Unit unit) {
        this.owner = owner;
        this.counted = owner;
        this.purpose = purpose;
        this.action = action;
        this.unit = unit;
    }

    /** A copy that is not yet set. */
    public Timer copyFor(Member newOwner, Member newCounted, Action newAction) {
        Timer copy = new Timer(newOwner, purpose, newAction, unit);
        copy.counted = newCounted;
        copy.period = period;
        copy.times = times;
        copy.takesTurns = takesTurns;
        copy.skipsThisTurn = skipsThisTurn;
        copy.parted = parted;
        return copy;
    }

    /** Its place in the order in which timers were set. */
    long number() {
        return serial();
    }

    public String name() {
        return action.kind();
    }

    public boolean countsTurns() {
        return unit != Span.Unit.TICKS && unit != Span.Unit.WORLD_TURNS && unit != Span.Unit.FOREVER;
    }

    boolean countsOnlyTakenTurns() {
        return unit == Span.Unit.TURNS && !takesTurns;
    }

    boolean stunsForever() {
        return unit == Span.Unit.FOREVER
                && (purpose == Purpose.STUN || (purpose == Purpose.EFFECT && action.get(Traits.PACE, 100) == 0));
    }
}
