package dev.turnwheel;

/** What follows from a choice, an act or a lost turn: what the scheduler is told, what counts and what is published. */
final class TurnOutcomes {
    private final TurnQueue turns;
    private final Timers timers;
    private final Effects effects;
    private final EventPublisher events;
    private final ActionChecker actions;
    private final Scheduler scheduler;

    TurnOutcomes(ClockParts parts) {
        this.turns = parts.turns;
        this.timers = parts.timers;
        this.effects = parts.effects;
        this.events = parts.events;
        this.actions = parts.actions;
        this.scheduler = parts.scheduler;
    }

    /** Takes a choice: from the game if {@code input}, and else from a plan. */
    void chosen(Turn turn, Entity entity, Action action, boolean input) {
        actions.check(entity, action);
        if (input && entity.is(Entity.PLAYER)) {
            turns.noteInput();
        }
        if (turn.mode == Turn.CHOICE && action.cost() != 0) {
            scheduler.chosen(entity, action);
            turns.end(turn);
        } else {
            turns.choose(turn, action);
        }
        events.publish(Event.CHOICE, entity, action);
    }

    /** The second of the two calls, which is choice and act in one. */
    void spent(Turn turn, Entity entity, Action action) {
        actions.check(entity, action);
        if (turn.action.isPending() && entity.is(Entity.PLAYER)) {
            turns.noteInput();
            turns.resetUnpaid();
        }
        try {
            if (turn.action.isPending()) {
                events.publish(Event.CHOICE, entity, action);
            }
        } finally {
            var unused = turns.settleSpend(); // If a listener removed the actor, this is the spend that it was owed.
            acted(turn, entity, action);
        }
    }

    void acted(Turn turn, Entity entity, Action done) {
        boolean certain = events.isCertain();
        boolean free = done.cost() == 0 && turn.mayChooseAgain();
        boolean paid = !free && !turn.isExtra();
        if (entity.is(Entity.GONE)) {
            if (paid) {
                turns.resetUnpaid();
            }
        } else if (paid) {
            charge(turn, entity, done);
            turns.complete(turn, entity);
        } else if (free) {
            turns.askAgain(turn);
        } else {
            turns.end(turn);
        }
        if (!paid) {
            turns.countUnpaid();
        }
        if (entity.is(Entity.COUNTED) && !entity.is(Entity.GONE)) {
            timers.countAct(entity, paid);
        }
        if (timers.anyDue()) {
            timers.putCallsLast();
        }
        if (turn == turns.scheduled && !free) {
            events.publishScheduled(Event.ACT, entity, done, !paid, certain);
        } else {
            events.publishUnscheduled(entity, done, certain);
        }
        expireEffects();
    }

    private void charge(Turn turn, Entity entity, Action done) {
        if (turn.mode == Turn.CHOICE) {
            // It has been carried out already, so the scheduler has nothing to put in order.
            scheduler.chosen(entity, Action.LOST);
        } else {
            scheduler.acted(entity, done);
        }
    }

    /** Passes over the turn of a stunned entity. */
    void lost(Turn turn, Entity entity) {
        boolean certain = events.isCertain();
        // A scheduler may perform the LOST that it was given as a choice, which was counted then.
        boolean counts = !turn.isExtra() && !(turn.phase == Turn.CHOSEN && turn.action.isLost());
        if (!turn.isExtra()) {
            charge(turn, entity, Action.LOST);
        }
        if (!counts) {
            turns.end(turn);
            return;
        }
        turns.complete(turn, entity);
        if (entity.is(Entity.COUNTED)) {
            timers.countLostTurn(entity);
        }
        timers.putCallsLast();
        events.publishScheduled(Event.LOST_TURN, entity, Action.LOST, false, certain);
        expireEffects();
    }

    /**
     * Effects that ran out with a turn end with it, so that a run never returns with one that has no time left. They
     * are first in line, so a copy that a listener made before this ends them in the same order.
     */
    private void expireEffects() {
        while (timers.anyDue() && timers.firstDue().purpose != Timer.Purpose.CALL) {
            effects.expire(timers.firstDue());
        }
    }
}
