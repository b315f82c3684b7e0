package dev.turnwheel.standard;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Context;
import dev.turnwheel.Derived;
import dev.turnwheel.Entity;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Reason;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.LongColumn;
import java.util.Map;

/** Action points: how much of a turn each actor has left. One without the key has one action, whatever it costs. */
final class Points {
    /** Far more than a turn can carry over or spend. */
    private static final long MOST = 1L << 40;

    private static final Key<Long> SAVED = Key.ofLong("standard.saved-points", -MOST, MOST, "Luggage");

    private final Key<Integer> key;
    private final long carry;
    private final Derived<Integer> each;
    /** What it has carried over, less what this turn has spent. */
    private final LongColumn saved;

    Points(Context context, Key<Integer> key, Key<Integer> carry) {
        this.key = key;
        this.carry = context.options().get(carry, 0);
        this.each = context.derive(traits -> traits.get(key, 0));
        this.saved = LongColumn.in(context, "saved points");
    }

    boolean isSound(Entity entity) {
        return saved.get(entity) >= -MOST && saved.get(entity) <= MOST;
    }

    boolean has(Entity entity) {
        return each.of(entity) > 0;
    }

    long left(Entity entity) {
        return has(entity) ? Math.max(0, each.of(entity) + saved.get(entity)) : 0;
    }

    long toCarry(long unspent) {
        return Math.min(carry, Math.max(0, unspent));
    }

    static boolean endsTurn(Action action) {
        return action.isLost() || action.kind().equals(Action.END_TURN.kind());
    }

    /** Refuses an action that costs more than is left, or that {@code ends} something and is free. */
    void check(Entity entity, Action action, long left, boolean ends) {
        if (ends && action.cost() == 0 && has(entity)) {
            throw new BadTraitsException(
                    key,
                    "are not spent by " + action.kind()
                            + ", but at cost 0 it would end nothing; leave its cost as it is");
        }
        if (!ends && has(entity) && action.cost() > left) {
            throw new BadTraitsException(
                    key,
                    "left are " + left + ", and it costs " + action.cost() + "; choose something cheaper, or end-turn");
        }
    }

    /** Takes an act's cost, and says whether the turn goes on. */
    boolean spend(Entity entity, Action action) {
        if (endsTurn(action) || !has(entity)) {
            return false;
        }
        saved.add(entity, -action.cost());
        return left(entity) > 0;
    }

    void endTurn(Entity entity) {
        saved.set(entity, toCarry(left(entity)));
    }

    void refill(Entity entity) {
        saved.set(entity, 0);
    }

    Traits luggage(Entity entity) {
        return Traits.of(SAVED, saved.get(entity));
    }

    void resume(Entity entity, Traits luggage) {
        saved.set(entity, luggage.get(SAVED, 0L));
    }

    /** Gives the figure and the reason of an act that had so many points before it, and has so many after. */
    void report(Context context, Entity entity, Action action, long before, long after) {
        if (has(entity)) {
            context.report("points", after);
            if (context.explains()) {
                context.explain(
                        Reason.of(Fraction.of(before), "points").plus(Fraction.of(after - before), action.kind()));
            }
        }
    }

    void preview(Entity entity, Action action, Map<String, String> gauges) {
        gauges.put("Cost", has(entity) && !endsTurn(action) ? action.cost() + " points" : "the turn");
    }
}
