package dev.turnwheel;

import org.jspecify.annotations.Nullable;

/** The bookkeeping of each step: what the scheduler is told, what counts as a turn, and what is published. */
final class Steps<T> {
    private final Engine<T> engine;
    private final Lives<T> lives;
    private final Scheduler scheduler;
    private final Agenda agenda;
    private final Alarms alarms;
    private final Herald<T> herald;
    private final Context context;
    private final Roster roster;
    private final Notes notes;

    Steps(Engine<T> engine, Lives<T> lives) {
        this.engine = engine;
        this.lives = lives;
        this.scheduler = engine.scheduler;
        this.agenda = engine.agenda;
        this.alarms = engine.alarms;
        this.herald = engine.herald;
        this.context = engine.context;
        this.roster = engine.roster;
        this.notes = engine.notes;
    }

    /** Why running the clock would do nothing, where that is plain without asking the scheduler. */
    @Nullable
    String whyIdle() {
        if (roster.frozen < roster.size() || alarms.count() > 0) {
            return null;
        }
        return roster.size() == 0 ? "nobody is left" : "everyone is stunned or has pace 0";
    }

    /** Has the scheduler start the next step. Returns why there is none, or null. */
    @Nullable
    String decide() {
        String idle = whyIdle();
        if (idle != null) {
            return idle;
        }
        notes.clear();
        long worldTurns = alarms.worldTurns;
        idle = context.decide(scheduler);
        if (alarms.worldTurns != worldTurns && herald.isHeard(Event.WORLD_TURN)) {
            herald.tellScheduled(Event.WORLD_TURN, null, Event.WORLD_TURN.label, false, herald.isCertain());
        }
        return idle;
    }

    /** Takes the entity's choice from its plan, if it has one. */
    boolean followPlan(Turn turn, Entity entity) {
        Action planned = entity.belongings == null ? null : entity.belongings.takePlanned();
        if (planned == null) {
            return false;
        }
        engine.checkGiven(entity, planned);
        record(turn, entity, planned);
        return true;
    }

    /** Takes a choice from the game. */
    void accept(Turn turn, Entity entity, Action action) {
        engine.checkGiven(entity, action);
        noteInput(entity);
        record(turn, entity, action);
    }

    private void noteInput(Entity entity) {
        if (entity.role() == Role.PLAYER) {
            agenda.lastInput = alarms.now;
        }
    }

    private void record(Turn turn, Entity entity, Action action) {
        if (turn.mode == Turn.CHOICE && action.cost() != 0) {
            scheduler.chosen(entity, action);
            turn.phase = Turn.OVER;
        } else {
            turn.setAction(action);
            turn.phase = Turn.CHOSEN;
        }
        herald.tell(Event.CHOICE, entity, action);
    }

    /** The second of the two calls, which is choice and act in one. */
    void spend(Turn turn, Entity entity, Action action) {
        engine.checkGiven(entity, action);
        if (turn.action.isPending()) {
            noteInput(entity);
            if (entity.role() == Role.PLAYER) {
                agenda.unpaid = 0;
            }
            if (herald.isHeard(Event.CHOICE)) {
                try {
                    herald.tell(Event.CHOICE, entity, action);
                } finally {
                    agenda.orphaned = false; // If a listener removed the actor, this is the spend that it was owed.
                    finish(turn, entity, action);
                }
                return;
            }
        }
        finish(turn, entity, action);
    }

    /**
     * Ends an act. Most are a regular turn that nobody watches, and their short way lets the compiler inline it all.
     */
    @SuppressWarnings("ReferenceEquality") // The chosen action was checked when it was chosen.
    void finish(Turn turn, Entity entity, Action done) {
        boolean regular = (turn.mode == Turn.WHOLE || turn.mode == Turn.ACT) && done.cost() != 0 && !entity.gone;
        if (done != turn.action && !entity.gone) {
            engine.checkGiven(entity, done);
        }
        if (regular
                && entity.belongings == null
                && turn.began == null
                && !alarms.anyRinging
                && !herald.isHeard(Event.ACT)) {
            scheduler.acted(entity, done);
            entity.turns++;
            turn.phase = Turn.OVER;
            agenda.unpaid = 0;
        } else {
            finishInFull(turn, entity, done);
        }
    }

    private void finishInFull(Turn turn, Entity entity, Action done) {
        boolean certain = herald.isCertain();
        boolean free = done.cost() == 0 && turn.mode != Turn.ACT && turn.mode != Turn.EXTRA_ACT;
        boolean paid = !free && !turn.isExtra();
        if (!entity.gone) {
            if (paid) {
                charge(turn, entity, done);
                entity.turns++;
            }
            if (turn.began != null) {
                turn.began = null;
            }
            if (free) {
                turn.phase = Turn.ASKING;
            } else {
                agenda.end(turn);
            }
            if (entity.belongings != null) {
                alarms.countAct(entity.belongings, paid);
            }
        }
        agenda.unpaid = paid ? 0 : agenda.unpaid + 1;
        alarms.putCallsLast();
        if (turn == agenda.main && !free) {
            herald.tellScheduled(Event.ACT, entity, done, !paid, certain);
        } else {
            herald.tellUnscheduled(entity, done, certain);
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
    void lose(Turn turn, Entity entity) {
        boolean certain = herald.isCertain();
        // A scheduler may perform the LOST that it was given as a choice, which was counted then.
        boolean counts = !turn.isExtra() && !(turn.phase == Turn.CHOSEN && turn.action.isLost());
        if (!turn.isExtra()) {
            charge(turn, entity, Action.LOST);
        }
        agenda.end(turn);
        if (counts) {
            entity.turns++;
            agenda.unpaid = 0;
            if (entity.belongings != null) {
                alarms.countLostTurn(entity.belongings);
            }
            alarms.putCallsLast();
            herald.tellScheduled(Event.LOST_TURN, entity, Action.LOST, false, certain);
            expireEffects();
        }
    }

    /**
     * Effects that ran out with a turn end with it, so that a run never returns with one that has no time left. They
     * are first in line, so a copy that a listener made before this ends them in the same order.
     */
    private void expireEffects() {
        while (alarms.anyRinging && alarms.firstRinging().type != Timer.Type.CALL) {
            lives.expire(alarms.firstRinging());
        }
    }
}
