package dev.turnwheel;

/** What follows from each step of a turn: what the scheduler is told, what counts and what is published. */
final class TurnOutcomes {
    private static final Action NORMAL = Action.of("wait");

    private final TurnQueue turns;
    private final Timers timers;
    private final Effects effects;
    private final Plans plans;
    private final TurnMover mover;
    private final HeldRemovals held;
    private final EntityLifecycle lifecycle;
    private final EventPublisher events;
    private final ActionChecker actions;
    private final Scheduler scheduler;
    private final Choices choices;

    TurnOutcomes(ClockParts parts) {
        this.turns = parts.turns;
        this.timers = parts.timers;
        this.effects = parts.effects;
        this.plans = parts.plans;
        this.mover = parts.mover;
        this.held = parts.held;
        this.lifecycle = parts.lifecycle;
        this.events = parts.events;
        this.actions = parts.actions;
        this.scheduler = parts.scheduler;
        this.choices = parts.choices;
    }

    void started(Entity entity) {
        turns.open(entity);
        if (entity.is(Entity.COUNTED)) {
            timers.countStart(entity);
            timers.putCallsLast();
        }
        events.publish(Event.TURN_START, entity, Event.TURN_START.label);
        expireEffects();
    }

    /** Takes the next step of a plan as the choice. One that the turn has no room left for waits for the next. */
    void planned(Turn turn, Entity entity) {
        if (!turn.isExtra() && actions.mustWait(entity, plans.peek(entity))) {
            chosen(turn, entity, Action.END_TURN, false);
        } else {
            boolean input = !plans.hasBegun(entity);
            chosen(turn, entity, plans.take(entity), input);
        }
    }

    void chosen(Turn turn, Entity entity, Action action, boolean input) {
        actions.checkChoice(entity, action, turn.isExtra());
        if (input && entity.is(Entity.PLAYER)) {
            turns.noteInput();
        }
        if (action.cost() != 0 && (turn.mode == Turn.CHOICE || isPostponed(turn, entity, action))) {
            scheduler.chosen(entity, action);
            if (turn.mode == Turn.CHOICE) {
                turns.close(entity); // If it is asked again, that is another turn.
            }
            turns.end(turn);
        } else {
            turns.choose(turn, action);
        }
        events.publish(Event.CHOICE, entity, action);
    }

    private boolean isPostponed(Turn turn, Entity entity, Action action) {
        return turn.mode == Turn.WHOLE && choices.postpones(entity, action);
    }

    /** The second of the two calls, which is choice and act in one. */
    void spent(Turn turn, Entity entity, Action action) {
        boolean choosing = turn.action.isPending();
        actions.checkChoice(entity, action, turn.isExtra() || !choosing);
        if (choosing && action.cost() != 0 && isPostponed(turn, entity, action)) {
            throw new IllegalArgumentException(entity.actor + " cannot spend " + action + ", whose act comes later than"
                    + " its choice. Give it by plan before next(), or call run(game, budget).");
        }
        if (choosing && entity.is(Entity.PLAYER)) {
            turns.noteInput();
            turns.resetUnpaid();
        }
        try {
            if (choosing) {
                events.publish(Event.CHOICE, entity, action);
            }
        } finally {
            var unused = turns.settleSpend(); // If a listener removed the actor, this is the spend that it was owed.
            acted(turn, entity, action, Event.ACT);
        }
    }

    /** Ends an act that was carried out, or cancelled. */
    void acted(Turn turn, Entity entity, Action done, Event.Kind kind) {
        boolean certain = events.isCertain();
        boolean free = done.cost() == 0 && turn.mayChooseAgain();
        boolean paid = !free && !turn.isExtra();
        if (!paid) {
            turns.countUnpaid();
        }
        if (entity.is(Entity.GONE)) {
            if (paid) {
                turns.resetUnpaid();
            }
        } else if (paid) {
            charge(turn, entity, done);
            count(entity, turns.complete(turn, entity, false));
        } else {
            if (free) {
                turns.askAgain(turn);
            } else {
                turns.end(turn);
            }
            count(entity, false);
        }
        if (turn == turns.scheduled && !free) {
            events.publishScheduled(kind, entity, done, !paid, certain);
        } else {
            events.publishUnscheduled(kind, entity, done, certain);
        }
        finish();
    }

    /** Does the same for a paid act in a whole turn, where neither the clock nor the entity needs attention. */
    void actedPlainly(Turn turn, Entity entity, Action done) {
        boolean heard = events.isHeard(Event.ACT);
        boolean certain = heard && events.isCertain();
        scheduler.acted(entity, done);
        var unused = turns.complete(turn, entity, false);
        if (heard) {
            events.publishScheduled(Event.ACT, entity, done, false, certain);
            finish();
        }
    }

    /** Charges the act of one who is leaving in the middle of it, unless that is free. */
    void chargeEarly(Entity entity) {
        Turn turn = turns.scheduled;
        Action action = turn.action.isPending() ? NORMAL : turn.action;
        if (action.cost() != 0 || !turn.mayChooseAgain()) {
            turns.oweSpend(entity);
            charge(turn, entity, action);
            count(entity, turns.complete(turn, entity, false));
        }
    }

    private void charge(Turn turn, Entity entity, Action done) {
        if (turn.mode == Turn.CHOICE) {
            // It has been carried out already, so the scheduler has nothing to put in order.
            scheduler.chosen(entity, Action.LOST);
        } else {
            scheduler.acted(entity, done);
        }
    }

    /** Counts an act, which may have ended the entity's turn. */
    private void count(Entity entity, boolean endsTurn) {
        if (entity.is(Entity.COUNTED) && !entity.is(Entity.MID_TURN)) {
            timers.countAct(entity, endsTurn);
        }
        settle(entity, endsTurn);
    }

    private void settle(Entity entity, boolean endsTurn) {
        if (endsTurn) {
            held.strikeOff(entity);
        }
        if (entity.is(Entity.MOVED)) {
            mover.settle(entity);
        }
        if (timers.anyDue()) {
            timers.putCallsLast();
        }
    }

    /** Ends a turn with no act: one that is lost, or that the scheduler closes. One that has had an act is not lost. */
    void passed(Turn turn, Entity entity) {
        boolean certain = events.isCertain();
        boolean closing = turn.mode == Turn.CLOSING;
        // A scheduler may perform the LOST that it was given as a choice, which was counted then.
        boolean counts = closing || !(turn.isExtra() || (turn.phase == Turn.CHOSEN && turn.action.isLost()));
        boolean lost = !entity.is(Entity.MID_TURN) && (!closing || entity.is(Entity.STUNNED));
        if (!turn.isExtra() && !closing) {
            charge(turn, entity, Action.LOST);
        }
        if (!counts) {
            turns.end(turn);
            return;
        }
        var unused = turns.complete(turn, entity, true);
        if (lost) {
            if (entity.is(Entity.COUNTED)) {
                timers.countLostTurn(entity);
            }
            settle(entity, true);
            events.publishScheduled(Event.LOST_TURN, entity, Action.LOST, false, certain);
        } else {
            count(entity, true);
        }
        finish();
    }

    private void finish() {
        expireEffects();
        while (releaseRemoval()) {
            expireEffects();
        }
    }

    /**
     * Removes one entity whose removal waited for acts that happened together, and says whether there was one. That comes
     * after the effects that ran out with those acts, and before all else.
     */
    boolean releaseRemoval() {
        Entity doomed = isAnEffectDue() ? null : held.firstDue();
        if (doomed != null) {
            lifecycle.removeNow(doomed);
        }
        return doomed != null;
    }

    /**
     * Effects that ran out with a turn end with it, so that a run never returns with one that has no time left. They
     * are first in line, so a copy that a listener made before this ends them in the same order.
     */
    private void expireEffects() {
        while (isAnEffectDue()) {
            effects.expire(timers.firstDue());
        }
    }

    private boolean isAnEffectDue() {
        return timers.anyDue() && timers.firstDue().purpose != Timer.Purpose.CALL;
    }
}
