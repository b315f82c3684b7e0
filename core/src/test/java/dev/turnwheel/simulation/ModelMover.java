package dev.turnwheel.simulation;

import dev.turnwheel.Span;

/** Reads and moves the turns of a model clock. */
final class ModelMover {
    private final ModelClock clock;

    ModelMover(ModelClock clock) {
        this.clock = clock;
    }

    Long timeUntil(Unit unit) {
        if (unit.suspended) {
            return null;
        }
        if (!clock.loop.isScheduled(unit)) {
            return clock.rules.timeUntil(unit);
        }
        return clock.loop.scheduled.hasBegun() ? unit.owedMove : Long.valueOf(0);
    }

    void reschedule(Unit unit, long ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("ticks");
        }
        if (clock.rules.stops(unit.traits) || !clock.rules.mayReschedule(unit, ticks)) {
            throw new IllegalStateException("no turn to move");
        }
        unit.owedMove = ticks;
        settle(unit);
    }

    void suspend(Unit unit) {
        unit.suspended = true;
        settle(unit);
    }

    void resume(Unit unit) {
        Object wait = unit.keptWait;
        unit.suspended = false;
        unit.keptWait = null;
        if (wait != null) {
            clock.rules.resume(unit, wait);
        }
        settle(unit);
    }

    Object waitOf(Unit unit) {
        return unit.keptWait != null ? unit.keptWait : clock.rules.waitOf(unit);
    }

    /** Does what is owed to the unit's turn, unless that has to end first. */
    void settle(Unit unit) {
        ModelTurn turn = clock.loop.isScheduled(unit) ? clock.loop.scheduled : null;
        if (unit.keptWait != null || (turn != null && turn.hasBegun())) {
            return;
        }
        if (unit.owedMove != null && !unit.midTurn && (turn == null || !turn.isCommitted())) {
            long ticks = unit.owedMove;
            unit.owedMove = null;
            if (!clock.rules.stops(unit.traits)) {
                clock.loop.withdraw(unit);
                clock.rules.reschedule(unit, ticks);
                clock.together.removeIf(other -> other == unit && ticks > 0);
            }
        }
        if (unit.suspended) {
            unit.keptWait = clock.rules.waitOf(unit);
            clock.loop.withdraw(unit);
            clock.rules.suspend(unit);
            clock.together.remove(unit);
        }
    }

    /** A timer that is parted from the one whose turns it counts ends when that turn would have come. */
    void detach(ModelTimers.Timer timer) {
        Long ticks = timeUntil(timer.counted);
        boolean atStart = timer.counts(Span.Unit.TURN_STARTS);
        if (ticks != null && atStart && clock.rules.defersActs()) {
            ticks = Math.max(0, ticks - 1);
        } else if (clock.loop.isInTurn(timer.counted) && (atStart || timer.left > 1)) {
            ticks = null;
        }
        timer.left = clock.timers.due.contains(timer) ? 0 : ticks == null ? 1 : ticks;
        timer.span = ticks == null ? Span.worldTurns(1) : Span.ticks(1);
        timer.counted = timer.owner;
        timer.repeats = false;
    }
}
