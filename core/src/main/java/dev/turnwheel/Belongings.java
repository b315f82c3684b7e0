package dev.turnwheel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an entity owns beside its traits: timers, effects, stuns and a plan. It all ends, or moves, with it. */
final class Belongings {
    /** An action to be taken some number of times. */
    record Stretch(Action action, int times) {}

    /** The traits beneath the effects. */
    Traits base;
    /** In the order in which they were set. */
    final List<Timer> timers = new ArrayList<>(2);

    final ArrayDeque<Stretch> plan = new ArrayDeque<>(1);
    /** How many steps of the plan's first stretch have been taken. */
    int taken;

    Belongings(Traits base) {
        this.base = base;
    }

    boolean isStunned() {
        for (int i = 0; i < timers.size(); i++) {
            if (timers.get(i).type == Timer.Type.STUN) {
                return true;
            }
        }
        return false;
    }

    boolean isStunnedForGood() {
        return timers.stream().anyMatch(timer -> timer.type == Timer.Type.STUN && timer.unit == null);
    }

    /** Whether losing turns will wear off an effect of pace 0. */
    boolean thaws() {
        return timers.stream().anyMatch(timer -> timer.unit == Span.Unit.TURNS && timer.freezes());
    }

    @Nullable
    Action takePlanned() {
        Stretch stretch = plan.peek();
        if (stretch == null) {
            return null;
        }
        if (++taken == stretch.times) {
            plan.remove();
            taken = 0;
        }
        return stretch.action;
    }

    long planLeft() {
        return plan.stream().mapToLong(Stretch::times).sum() - taken;
    }

    void dropPlan() {
        plan.clear();
        taken = 0;
    }

    void copyPlanFrom(Belongings original) {
        plan.addAll(original.plan);
        taken = original.taken;
    }
}
