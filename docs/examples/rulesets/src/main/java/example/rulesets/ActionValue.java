package example.rulesets;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Derived;
import dev.turnwheel.Entity;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Next;
import dev.turnwheel.Reason;
import dev.turnwheel.Role;
import dev.turnwheel.Rulebook;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Scheduler;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Cell;
import dev.turnwheel.spi.Column;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;

/**
 * Plays the turn order of Honkai: Star Rail. A gauge starts at 10000, and the wait is gauge / speed. The shortest wait
 * acts, all gauges fall by speed x that wait, and the actor's returns to 10000. All of it is exact.
 */
public final class ActionValue implements Ruleset {
    /** A change of speed keeps the gauge. */
    public static final Key<Fraction> SPEED = Key.ofFraction("action-value.speed", 1, 10_000, "Speed (default 100)");
    /** On an action it moves the target's turn, and as an adjustment the actor's. */
    public static final Key<Integer> ADVANCE =
            Key.ofInt("action-value.advance", -100, 100, "Percent of a gauge to advance by; below 0 it delays");

    @Override
    public Rulebook rulebook() {
        return Rulebook.of(Ruleset.API, "action-value", "The shortest wait acts, as in Honkai: Star Rail")
                .withActorKeys(SPEED)
                .withActionKeys(ADVANCE)
                .withAdjustments(ADVANCE)
                .withPolicy("tick", "One action value; the column 'exact' has the fraction")
                .withPolicy("world turn", "Every 100 action value")
                .withPolicy("cost", "An action's cost is the percent of a gauge that it takes")
                .withPolicy("ties", "In order of joining");
    }

    @Override
    public Scheduler newScheduler(Context context) {
        return new Gauges(context);
    }

    private static final class Gauges implements Scheduler {
        private static final Fraction FULL = Fraction.of(10_000);

        private final Context context;
        private final Derived<Fraction> speed;
        private final Column<Fraction> gauge;
        private final Cell<Fraction> time;

        Gauges(Context context) {
            this.context = context;
            speed = context.derive(traits -> traits.speed(SPEED, 100));
            gauge = Column.ofFractions(context, "gauge");
            time = Cell.ofFraction(context, "time", Fraction.ZERO);
            context.worldTurnEvery(100);
            context.declareFigures("exact");
        }

        @Override
        public void join(Entity unit) {
            gauge.set(unit, FULL);
        }

        @Override
        public Next next() {
            Entity first = Collections.min(context.entities(), Comparator.comparing(this::waitOf));
            Fraction wait = waitOf(first);
            Fraction untilAlarm = Fraction.of(context.nextAlarm()).minus(time.get());
            if (untilAlarm.compareTo(wait) <= 0) {
                pass(untilAlarm);
                return context.alarm();
            }
            pass(wait);
            gauge.set(first, FULL);
            context.report("exact", time.get().toDecimal(3));
            if (context.explains()) {
                context.explain(Reason.saying(
                        "its gauge ran out at speed " + speed.of(first).toDecimal(3)));
            }
            return context.turn(first);
        }

        private Fraction waitOf(Entity unit) {
            return gauge.get(unit).dividedBy(speed.of(unit));
        }

        private void pass(Fraction wait) {
            context.forEachEntity(
                    unit -> gauge.set(unit, gauge.get(unit).minus(speed.of(unit).times(wait))));
            time.set(time.get().plus(wait));
            context.advanceTo(time.get().floor());
        }

        @Override
        public void acted(Entity unit, Action action) {
            advance(unit, 100 - action.cost());
            Entity target = context.target(action);
            if (target != null) {
                adjust(target, action.traits());
            }
        }

        @Override
        public void adjust(Entity unit, Traits adjustments) {
            advance(unit, adjustments.get(ADVANCE, 0));
        }

        @Override
        public void arrive(Entity unit, Traits luggage) {
            advance(unit, unit.role() == Role.PLAYER ? 100 : 0);
        }

        private void advance(Entity unit, int percent) {
            Fraction left = gauge.get(unit).minus(FULL.times(Fraction.of(percent, 100)));
            gauge.set(unit, left.signum() < 0 ? Fraction.ZERO : left);
        }

        @Override
        public void gauges(Entity unit, Map<String, String> gauges) {
            gauges.put("Speed", speed.of(unit).toDecimal(1));
            gauges.put("Wait", waitOf(unit).toDecimal(1));
        }
    }
}
