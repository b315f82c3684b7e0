package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Takes steps from the scheduler, and puts them to the game. All three ways to drive a clock share it. It keeps nothing
 * of the game from one call to the next.
 */
final class TurnLoop {

    private static final int MAX_UNPAID = 1000;
    private static final int MAX_QUIET = 10_000;
    /** While the hero is stunned, each sleeper may lose a turn and each timer may fire, time and again. */
    private static final long MAX_QUIET_EACH = 1000;

    private static final Stop<Object> READY = new Stop<>(Stop.READY, null, "the clock can go on");
    private static final Stop<Object> HALTED = new Stop<>(Stop.HALTED, null, "the game asked the clock to stop");

    private final Rulebook book;
    private final Time time;
    private final Membership members;
    private final TurnQueue turns;
    private final Timers timers;
    private final Effects effects;
    private final Plans plans;
    private final EventPublisher events;
    private final ActionChecker actions;
    private final Context context;
    private final Scheduler scheduler;
    private final Attention attention;
    private final TurnOutcomes outcomes;

    private boolean running;
    private int actsLeft;
    /** Steps since the last act. */
    private long quiet;

    /** The game is inside act or timer, so its world is half changed. */
    private boolean midStep;
    /** A render loop asks every frame, so the same answer is not built twice. */
    private Stop<Object> lastStop = READY;

    TurnLoop(ClockParts parts) {
        this.book = parts.book;
        this.time = parts.time;
        this.members = parts.members;
        this.turns = parts.turns;
        this.timers = parts.timers;
        this.effects = parts.effects;
        this.plans = parts.plans;
        this.events = parts.events;
        this.actions = parts.actions;
        this.context = parts.context;
        this.scheduler = parts.scheduler;
        this.attention = parts.attention;
        this.outcomes = new TurnOutcomes(parts);
    }

    /** With no game, it returns as soon as someone has to choose or act, and leaves that to the two-call loop. */
    private Stop<Object> play(@Nullable Game<Object> game, int budget, boolean single) {
        actsLeft = budget;
        quiet = 0;
        Stop<Object> stop = null;
        while (stop == null && actsLeft > 0 && !isHalted()) {
            stop = step(game, single);
        }
        return isHalted() ? HALTED : stop == null ? READY : stop;
    }

    /**
     * Runs a timer, or moves the current turn on by one phase: any callback or listener may change what comes next.
     * Returns why the run ends, or null to go on.
     */
    private @Nullable Stop<Object> step(@Nullable Game<Object> game, boolean single) {
        Turn turn = turns.current();
        if (timers.anyDue() && !turn.hasBegun()) {
            Stop<Object> stall = countQuietStep();
            return stall != null ? stall : runTimer(game) && single ? READY : null;
        }
        if (turn.phase == Turn.OVER) {
            Stop<Object> stall = countQuietStep();
            return stall != null ? stall : game == null || single ? decide() : playPlainTurns(game);
        }
        Entity entity = members.at(turn.index);
        if (!turn.hasBegun() && (entity.is(Entity.STUNNED) || (turn.phase == Turn.CHOSEN && turn.action.isLost()))) {
            outcomes.lost(turn, entity);
            return null;
        }
        if (turns.unpaid() > MAX_UNPAID && turns.unpaid() > MAX_UNPAID + members.size()) {
            return stalledBy(entity);
        }
        if (turn.phase == Turn.ASKING && entity.is(Entity.PLANNED)) {
            outcomes.chosen(turn, entity, plans.take(entity), false);
            return null;
        }
        if (game == null) {
            turns.hand(turn);
            return READY;
        }
        if (turn.phase == Turn.ASKING) {
            Stop<Object> stop = answered(turn, entity, game.choose(entity.actor));
            return stop == null && single ? READY : stop;
        }
        return acted(turn, entity, act(game, turn, entity));
    }

    /**
     * Has the scheduler decide, and plays whole turns for as long as nothing needs attention. It makes the same moves
     * as {@link #step}, to which it leaves the rest. A Crawl turn among 1,000 takes 42 ns here, and 56 there.
     */
    @SuppressWarnings("ReferenceEquality") // Another action, equal or not, goes the long way.
    private @Nullable Stop<Object> playPlainTurns(Game<Object> game) {
        Turn turn = turns.scheduled;
        while (true) {
            Stop<Object> idle = decide();
            if (turn.phase != Turn.ASKING || turn.mode != Turn.WHOLE) {
                return idle;
            }
            Entity entity = members.at(turn.index);
            if (!isPlain(entity) || turns.unpaid() > 0) {
                return null;
            }
            Action chosen = game.choose(entity.actor);
            if (chosen == null || !chosen.isPlain() || chosen.cost() == 0 || !isPlain(entity)) {
                return answered(turn, entity, chosen);
            }
            turns.choose(turn, chosen);
            Action done = act(game, turn, entity);
            if (done != chosen || !isPlain(entity)) {
                return acted(turn, entity, done);
            }
            scheduler.acted(entity, done);
            turns.complete(turn, entity);
            quiet = 0;
            if (--actsLeft == 0) {
                return null;
            }
        }
    }

    private boolean isPlain(Entity entity) {
        return !attention.isNeeded() && !entity.is(Entity.NEEDS_ATTENTION);
    }

    private @Nullable Stop<Object> countQuietStep() {
        if (quiet++ > MAX_QUIET && quiet > MAX_QUIET + MAX_QUIET_EACH * (members.size() + timers.countOnTime())) {
            return new Stop<>(Stop.STALLED, null, "nobody has acted for " + quiet + " steps");
        }
        return null;
    }

    /** Has the scheduler start the next step. Returns why there is none, or null. */
    private @Nullable Stop<Object> decide() {
        String idle = whyIdle();
        if (idle == null) {
            events.notes.clear();
            long worldTurns = time.worldTurns();
            idle = context.decide(scheduler);
            if (time.worldTurns() != worldTurns && events.isHeard(Event.WORLD_TURN)) {
                events.publishScheduled(Event.WORLD_TURN, null, Event.WORLD_TURN.label, false, events.isCertain());
            }
        }
        return idle == null ? null : new Stop<>(Stop.IDLE, null, idle);
    }

    /** Why running the clock would do nothing, where that is plain without asking the scheduler. */
    private @Nullable String whyIdle() {
        if (!attention.has(Attention.NOBODY_ABLE) || timers.countOnTime() > 0) {
            return null;
        }
        return members.size() == 0 ? "nobody is left" : "everyone is stunned or has pace 0";
    }

    private @Nullable Stop<Object> answered(Turn turn, Entity entity, @Nullable Action chosen) {
        if (!requireNonNull(chosen, "Game.choose returned null").isPending() && !entity.is(Entity.GONE)) {
            outcomes.chosen(turn, entity, chosen, true);
        } else if (needsInput(turn, entity)) {
            turns.resetUnpaid();
            return awaiting(Stop.INPUT, entity);
        }
        return null;
    }

    private boolean needsInput(Turn turn, Entity entity) {
        return turn.phase == Turn.ASKING
                && turns.current() == turn
                && !entity.is(Entity.GONE | Entity.STUNNED | Entity.PLANNED);
    }

    private Action act(Game<Object> game, Turn turn, Entity entity) {
        turns.begin(turn);
        midStep = true;
        Action done = requireNonNull(game.act(entity.actor, turn.action), "Game.act returned null");
        midStep = false;
        return done;
    }

    @SuppressWarnings("ReferenceEquality") // The chosen action was checked when it was chosen.
    private @Nullable Stop<Object> acted(Turn turn, Entity entity, Action done) {
        if (!entity.is(Entity.GONE)) {
            if (done.isPending()) {
                return awaiting(Stop.ACTING, entity);
            }
            if (done != turn.action) {
                actions.check(entity, done);
            }
        }
        if (!done.isPending()) {
            outcomes.acted(turn, entity, done);
        }
        actsLeft--;
        quiet = 0;
        return null;
    }

    /** Runs the first timer in line, and says whether that called the game. */
    private boolean runTimer(@Nullable Game<Object> game) {
        Timer timer = timers.firstDue();
        if (timer.purpose != Timer.Purpose.CALL) {
            effects.expire(timer);
            return false;
        }
        if (game == null && !events.isHeard(Event.TIMER)) {
            throw new IllegalStateException("Timer " + Words.quote(timer.name()) + " of " + timer.owner.actor
                    + " is due, and next() has no Game to tell. Listen for it with clock.on(Event.TIMER, ...).");
        }
        timers.fired(timer);
        midStep = true;
        if (game != null) {
            game.timer(timer.owner.actor, timer.action);
        }
        events.publishEnd(timer);
        midStep = false;
        return true;
    }

    private Stop<Object> stalledBy(Entity entity) {
        String detail = "is still acting after " + turns.unpaid() + " free or extra actions in a row; give one a cost";
        turns.resetUnpaid();
        return new Stop<>(Stop.STALLED, entity.actor, detail);
    }

    private Stop<Object> awaiting(Stop.Cause cause, Entity entity) {
        if (lastStop.cause() != cause || lastStop.actor() != entity.actor) {
            String detail = cause == Stop.INPUT ? "has to choose" : "has begun an act and not finished it";
            lastStop = new Stop<>(cause, entity.actor, detail);
        }
        return lastStop;
    }

    void forget(Entity entity) {
        if (lastStop.hasActor() && lastStop.actor() == entity.actor) {
            lastStop = READY;
        }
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
        attention.set(Attention.HALTED, false);
        midStep = false;
    }

    void halt() {
        attention.set(Attention.HALTED, running);
    }

    private boolean isHalted() {
        return attention.has(Attention.HALTED);
    }

    void checkBetweenSteps(String call) {
        if (midStep) {
            throw new IllegalStateException("Cannot " + call + " inside an act or a timer: that step is half done, and"
                    + " the copy would repeat or lose it. Call halt(), and " + call + " when the run has returned.");
        }
    }

    /** Runs for {@code budget} acts, or with {@code single} for one call to the game. */
    Stop<Object> run(Game<Object> game, int budget, boolean single) {
        enter(single ? "step" : "run");
        try {
            turns.reopen();
            return play(game, budget, single);
        } finally {
            exit();
        }
    }

    Stop<Object> status() {
        Turn turn = turns.current();
        if (turn.phase == Turn.OVER) {
            String idle = whyIdle();
            return idle == null ? READY : new Stop<>(Stop.IDLE, null, idle);
        }
        Entity entity = members.at(turn.index);
        if (turn.hasBegun()) {
            return awaiting(Stop.ACTING, entity);
        }
        return needsInput(turn, entity) ? awaiting(Stop.INPUT, entity) : READY;
    }

    void choose(Entity entity, Action action) {
        enter("choose");
        try {
            Turn turn = turns.current();
            if (turn.index != entity.index || !needsInput(turn, entity)) {
                throw new IllegalStateException(
                        "The clock is not waiting for " + entity.actor + " to choose (" + status()
                                + (turn.phase == Turn.HANDED
                                        ? "). After next(), call spend."
                                        : "). Run it until it is, or call plan to give an action ahead of time."));
            }
            outcomes.chosen(turn, entity, action, true);
            turns.resetUnpaid();
        } finally {
            exit();
        }
    }

    @Nullable
    Object next() {
        if (book.defersActs()) {
            throw new IllegalStateException("Under " + book + " others act between a choice and its act, which"
                    + " next() and spend() cannot express. Call run(game, budget) or step(game).");
        }
        enter("next");
        try {
            var unused = turns.settleSpend();
            Stop<Object> stop = play(null, 1, false);
            // Null would end the game's loop, which is right only if nobody will act again unaided.
            if (stop.cause() == Stop.STALLED && (stop.hasActor() || effects.canAnyoneAct())) {
                throw new IllegalStateException(stop.toString());
            }
            return stop == READY ? members.at(turns.current().index).actor : null;
        } finally {
            exit();
        }
    }

    void spend(Action action) {
        enter("spend");
        try {
            Turn turn = turns.current();
            if (turn.phase == Turn.HANDED) {
                outcomes.spent(turn, members.at(turn.index), action);
            } else if (!turns.settleSpend()) {
                throw new IllegalStateException(
                        "Nobody has a turn to spend. Call next() first, and spend once for each.");
            }
        } finally {
            exit();
        }
    }
}
