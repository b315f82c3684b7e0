package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The loop: it takes steps from the scheduler, and puts them to the game. All three ways to drive a clock share it. */
final class Driver<T> {
    private static final int MAX_UNPAID = 1000;
    private static final int MAX_QUIET = 10_000;
    /** While the hero is stunned, each sleeper may lose a turn and each timer may fire, time and again. */
    private static final long MAX_QUIET_EACH = 1000;

    private final Engine<T> engine;
    private final Lives<T> lives;
    private final Steps<T> steps;
    private final Agenda agenda;
    private final Alarms alarms;
    private final Roster roster;
    private final Stop<T> ready = new Stop<>(Stop.READY, null, "the clock can go on");
    private final Stop<T> halt = new Stop<>(Stop.HALTED, null, "the game asked the clock to stop");
    private Stop<T> lastStop = ready;
    private @Nullable Entity lastAwaited;
    private boolean running;
    private boolean halted;
    /** The game is inside act or timer, so its world is half changed. */
    boolean midStep;

    Driver(Engine<T> engine, Lives<T> lives) {
        this.engine = engine;
        this.lives = lives;
        this.steps = new Steps<>(engine, lives);
        this.agenda = engine.agenda;
        this.alarms = engine.alarms;
        this.roster = engine.roster;
    }

    private void enter(String call) {
        if (running) {
            throw new IllegalStateException("Cannot call " + call + " from inside a callback or listener of the same"
                    + " clock. Return first; to have someone act at once, call actNext.");
        }
        running = true;
    }

    private void exit() {
        running = false;
        halted = false;
        midStep = false;
    }

    void halt() {
        halted = running;
    }

    /** Runs for {@code budget} acts, or with {@code single} for one call to the game. */
    Stop<T> run(Game<T> game, int budget, boolean single) {
        enter(single ? "step" : "run");
        try {
            agenda.orphaned = false;
            Turn open = agenda.current();
            if (open.phase == Turn.HANDED) {
                open.phase = open.action.isPending() ? Turn.ASKING : Turn.CHOSEN;
                agenda.main.began = null;
            }
            return loop(game, budget, single);
        } finally {
            exit();
        }
    }

    /**
     * With no game, it returns as soon as someone has to choose or act, and leaves that to the two-call loop. Each pass
     * takes one step, since any callback or listener may have changed what comes next.
     */
    private Stop<T> loop(@Nullable Game<T> game, int budget, boolean single) {
        int acts = 0;
        for (long quiet = 0; acts < budget && !halted; quiet++) {
            if (quiet > MAX_QUIET && quiet > MAX_QUIET + MAX_QUIET_EACH * (roster.size() + alarms.count())) {
                return new Stop<>(Stop.STALLED, null, "nobody has acted for " + quiet + " steps");
            }
            Turn turn = agenda.current();
            if (alarms.anyRinging && !turn.hasBegun()) {
                if (ring(game) && single) {
                    break;
                }
                continue;
            }
            if (turn.phase == Turn.OVER) {
                String idle = steps.decide();
                if (idle != null) {
                    return new Stop<>(Stop.IDLE, null, idle);
                }
                if (turn.phase == Turn.OVER) {
                    continue;
                }
                // Only the scheduler has run, so this turn is still the one to take.
            }
            Entity entity = roster.at(turn.index);
            if (!turn.hasBegun() && (entity.isStunned() || (turn.phase == Turn.CHOSEN && turn.action.isLost()))) {
                steps.lose(turn, entity);
                continue;
            }
            if (agenda.unpaid > MAX_UNPAID && agenda.unpaid > MAX_UNPAID + roster.size()) {
                return stall(entity);
            }
            if (turn.phase == Turn.ASKING) {
                if (steps.followPlan(turn, entity)) {
                    continue;
                }
                if (game == null) {
                    turn.setAction(Action.PENDING);
                    turn.phase = Turn.HANDED;
                    return ready;
                }
                if (!ask(game, turn, entity)) {
                    return halted ? halt : awaiting(Stop.INPUT, entity);
                }
                if (single) {
                    break;
                }
                if (!actsAtOnce(turn, entity)) {
                    continue;
                }
            }
            if (game == null) {
                turn.phase = Turn.HANDED;
                return ready;
            }
            if (!act(game, turn, entity)) {
                return halted ? halt : awaiting(Stop.ACTING, entity);
            }
            acts++;
            quiet = 0;
        }
        return halted ? halt : ready;
    }

    /** Says whether the run can go on, as it can unless the clock now waits for this entity's input. */
    private boolean ask(Game<T> game, Turn turn, Entity entity) {
        Action chosen = requireNonNull(game.choose(engine.actor(entity)), "Game.choose returned null");
        if (!entity.gone && !chosen.isPending()) {
            steps.accept(turn, entity, chosen);
        } else if (!entity.gone && needsInput(turn, entity)) {
            agenda.unpaid = 0;
            return false;
        }
        return true;
    }

    /** Usually nothing has come between a choice and its act, which saves a pass of the loop. */
    private boolean actsAtOnce(Turn turn, Entity entity) {
        return turn.phase == Turn.CHOSEN
                && !entity.gone
                && !entity.isStunned()
                && !halted
                && !alarms.anyRinging
                && agenda.current() == turn;
    }

    private boolean needsInput(Turn turn, Entity entity) {
        return turn.phase == Turn.ASKING
                && agenda.current() == turn
                && !entity.isStunned()
                && (entity.belongings == null || entity.belongings.plan.isEmpty());
    }

    /** Says whether the act is over. */
    private boolean act(Game<T> game, Turn turn, Entity entity) {
        turn.phase = Turn.ACTING;
        midStep = true;
        Action done = requireNonNull(game.act(engine.actor(entity), turn.action), "Game.act returned null");
        midStep = false;
        if (done.isPending()) {
            return entity.gone;
        }
        steps.finish(turn, entity, done);
        return true;
    }

    /** Runs the first timer in line, and says whether that called the game. */
    private boolean ring(@Nullable Game<T> game) {
        Timer timer = alarms.firstRinging();
        if (timer.type != Timer.Type.CALL) {
            lives.expire(timer);
            return false;
        }
        if (game == null && !engine.herald.isHeard(Event.TIMER)) {
            throw new IllegalStateException("Timer " + Words.quote(timer.name()) + " of " + timer.owner.actor
                    + " is due, and next() has no Game to tell. Listen for it with clock.on(Event.TIMER, ...).");
        }
        alarms.silence(timer);
        midStep = true;
        if (game != null) {
            game.timer(engine.actor(timer.owner), timer.action);
        }
        engine.herald.tellEnded(timer);
        midStep = false;
        return true;
    }

    private Stop<T> stall(Entity entity) {
        String detail = "is still acting after " + agenda.unpaid + " free or extra actions in a row; give one a cost";
        agenda.unpaid = 0;
        return new Stop<>(Stop.STALLED, engine.actor(entity), detail);
    }

    /** A render loop asks every frame, so the same answer is not built twice. */
    private Stop<T> awaiting(Stop.Cause cause, Entity entity) {
        if (lastAwaited != entity || lastStop.cause() != cause) {
            String detail = cause == Stop.INPUT ? "has to choose" : "has begun an act and not finished it";
            lastStop = new Stop<>(cause, engine.actor(entity), detail);
            lastAwaited = entity;
        }
        return lastStop;
    }

    Stop<T> status() {
        Turn turn = agenda.current();
        if (turn.phase == Turn.OVER) {
            String idle = steps.whyIdle();
            return idle == null ? ready : new Stop<>(Stop.IDLE, null, idle);
        }
        Entity entity = roster.at(turn.index);
        if (turn.hasBegun()) {
            return awaiting(Stop.ACTING, entity);
        }
        return needsInput(turn, entity) ? awaiting(Stop.INPUT, entity) : ready;
    }

    void choose(Entity entity, Action action) {
        enter("choose");
        try {
            Turn turn = agenda.current();
            if (turn.index != entity.index || !needsInput(turn, entity)) {
                throw new IllegalStateException(
                        "The clock is not waiting for " + entity.actor + " to choose (" + status()
                                + (turn.phase == Turn.HANDED
                                        ? "). After next(), call spend."
                                        : "). Run it until it is, or call plan to give an action ahead of time."));
            }
            steps.accept(turn, entity, action);
            agenda.unpaid = 0;
        } finally {
            exit();
        }
    }

    @Nullable
    T next() {
        if (engine.book.defersActs()) {
            throw new IllegalStateException("Under " + engine.book + " others act between a choice and its act, which"
                    + " next() and spend() cannot express. Call run(game, budget) or step(game).");
        }
        enter("next");
        try {
            agenda.orphaned = false;
            Stop<T> stop = loop(null, 1, false);
            // Null would end the game's loop, which is right only if nobody will act again unaided.
            if (stop.cause() == Stop.STALLED && (stop.hasActor() || roster.frozen < roster.size())) {
                throw new IllegalStateException(stop.toString());
            }
            return stop == ready ? engine.actor(roster.at(agenda.current().index)) : null;
        } finally {
            exit();
        }
    }

    void spend(Action action) {
        enter("spend");
        try {
            Turn turn = agenda.current();
            if (turn.phase == Turn.HANDED) {
                steps.spend(turn, roster.at(turn.index), action);
            } else if (agenda.orphaned) {
                agenda.orphaned = false;
            } else {
                throw new IllegalStateException(
                        "Nobody has a turn to spend. Call next() first, and spend once for each.");
            }
        } finally {
            exit();
        }
    }
}
