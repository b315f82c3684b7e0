package dev.turnwheel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes steps from the scheduler, and puts them to the game. It keeps nothing of the game from one run to the next. */
final class TurnLoop {
    static final Stop<Object> READY = new Stop<>(Stop.READY, null, "the clock can go on");
    static final Stop<Object> HALTED = new Stop<>(Stop.HALTED, null, "the game asked the clock to stop");

    private final boolean defersActs;
    private final Time time;
    private final Membership members;
    private final TurnQueue turns;
    private final Timers timers;
    private final Effects effects;
    private final EventPublisher events;
    private final ActionChecker actions;
    private final Context context;
    private final Scheduler scheduler;
    private final Choices choices;
    private final boolean takesAnyChoice;
    private final Attention attention;
    private final TurnOutcomes outcomes;
    private final QuietGuard guard;

    private int actsLeft;
    /** The game is inside act or timer, so its world is half changed. */
    private boolean midStep;
    /** Grows with each step. */
    private long steps;
    /** A render loop asks every frame, so the same answer is not built twice. */
    private Stop<Object> lastStop = READY;
    /** The timer that a run with no game has stopped at. */
    private @Nullable Event<Object> fired;

    TurnLoop(ClockParts parts) {
        this.defersActs = parts.book.defersActs();
        this.time = parts.time;
        this.members = parts.members;
        this.turns = parts.turns;
        this.timers = parts.timers;
        this.effects = parts.effects;
        this.events = parts.events;
        this.actions = parts.actions;
        this.context = parts.context;
        this.scheduler = parts.scheduler;
        this.choices = parts.choices;
        this.takesAnyChoice = !(scheduler instanceof Choices);
        this.attention = parts.attention;
        this.outcomes = parts.outcomes;
        this.guard = new QuietGuard(parts);
    }

    /**
     * Plays {@code budget} acts, or with {@code single} up to one call to the game. With no game it returns as soon as
     * someone has to choose or act, and leaves that to the two-call loop.
     */
    Stop<Object> play(@Nullable Game<Object> game, int budget, boolean single) {
        actsLeft = budget;
        guard.reset();
        Stop<Object> stop = null;
        try {
            while (stop == null && actsLeft > 0 && !attention.has(Attention.HALTED)) {
                stop = step(game, single);
                steps += stop == null || stop == READY ? 1 : 0;
            }
        } catch (RuntimeException e) {
            countStep();
            throw e;
        } finally {
            midStep = false;
        }
        return attention.has(Attention.HALTED) ? HALTED : stop == null ? READY : stop;
    }

    /**
     * Runs a timer, or moves the current turn on by one phase: any callback or listener may change what comes next.
     * Returns why the run ends, or null to go on.
     */
    private @Nullable Stop<Object> step(@Nullable Game<Object> game, boolean single) {
        Turn turn = turns.current();
        if (attention.has(Attention.TOGETHER) && !turn.hasBegun() && outcomes.releaseRemoval()) {
            return null;
        }
        if (turn.phase == Turn.OVER || (timers.anyDue() && !turn.hasBegun())) {
            return stepBetweenTurns(game, single);
        }
        Entity entity = members.at(turn.index);
        if (turn.hasBegun()) {
            return game == null ? hand(turn) : acted(turn, entity, act(game, turn, entity));
        }
        if (startsNow(turn, entity)) {
            outcomes.started(entity);
        } else if (turn.mode == Turn.OPENING) {
            turns.end(turn);
        } else if (entity.is(Entity.STUNNED | Entity.SUSPENDED)
                || (turn.phase == Turn.CHOSEN && turn.action.isLost())) {
            outcomes.passed(turn, entity);
        } else if (turns.isStalled()) {
            return stalledBy(entity);
        } else if (turn.phase == Turn.CANCELLED) {
            outcomes.acted(turn, entity, turn.action, Event.ACT_CANCELLATION);
        } else if (turn.phase == Turn.CHOSEN && events.isHeard(Event.ACT_START)) {
            turns.herald(turn);
            events.publish(Event.ACT_START, entity, turn.action);
        } else if (turn.phase == Turn.ASKING && entity.is(Entity.PLANNED)) {
            outcomes.planned(turn, entity);
        } else if (game == null) {
            return hand(turn);
        } else if (turn.phase == Turn.ASKING) {
            Stop<Object> stop = answered(turn, entity, game.choose(entity.actor));
            return stop == null && single ? READY : stop;
        } else {
            steps++; // The act begins, even if it is left pending.
            return acted(turn, entity, act(game, turn, entity));
        }
        return null;
    }

    private @Nullable Stop<Object> stepBetweenTurns(@Nullable Game<Object> game, boolean single) {
        if (guard.isStalled()) {
            return new Stop<>(Stop.STALLED, null, "nobody has acted for " + guard.quietSteps() + " steps");
        }
        if (timers.anyDue()) {
            return runTimer(game, single) && single ? READY : null;
        }

        return game == null || single ? decide() : playPlainTurns(game);
    }

    /** Under a ruleset that defers acts, a turn starts when its actor is asked and not again for its act. */
    private boolean startsNow(Turn turn, Entity entity) {
        return !entity.is(Entity.OPEN)
                && !turn.isExtra()
                && !(defersActs && (turn.mode == Turn.ACT || turn.mode == Turn.CLOSING));
    }

    /**
     * Has the scheduler decide, and plays whole turns for as long as nothing needs attention. It makes the same moves
     * as {@link #step}, to which it leaves the rest. A turn of the benchmark RealFloor takes 40% less for it.
     */
    @SuppressWarnings("ReferenceEquality") // Another action, equal or not, goes the long way.
    private @Nullable Stop<Object> playPlainTurns(Game<Object> game) {
        Turn turn = turns.scheduled;
        while (true) {
            Stop<Object> idle = decide();
            if (turn.phase != Turn.ASKING || turn.mode != Turn.WHOLE || !takesAnyChoice) {
                return idle;
            }
            Entity entity = members.at(turn.index);
            if (!isPlain(entity) || turns.unpaid() > 0) {
                return null;
            }
            turns.open(entity);
            steps++;
            Action chosen = game.choose(entity.actor);
            if (chosen == null
                    || !chosen.isPlain()
                    || chosen.cost() == 0
                    || !isPlain(entity)
                    || turn.phase != Turn.ASKING) {
                return answered(turn, entity, chosen);
            }
            turns.choose(turn, chosen);
            Action done = act(game, turn, entity);
            if (done != chosen || !isPlain(entity)) {
                return acted(turn, entity, done);
            }
            outcomes.actedPlainly(turn, entity, done);
            guard.reset();
            if (--actsLeft == 0 || attention.isNeeded()) {
                return null;
            }
        }
    }

    private boolean isPlain(Entity entity) {
        return !attention.isNeeded() && !entity.is(Entity.NEEDS_ATTENTION);
    }

    /** Has the scheduler start the next step. Returns why there is none, or null. */
    private @Nullable Stop<Object> decide() {
        String idle = attention.has(Attention.NOBODY_ABLE) && time.limit() == Long.MAX_VALUE ? whyIdle() : null;
        if (idle != null) {
            return new Stop<>(Stop.IDLE, null, idle);
        }
        long worldTurns = time.worldTurns();
        context.decide(scheduler);
        return turns.scheduled.phase == Turn.OVER ? decidedOnNoTurn(worldTurns) : null;
    }

    private @Nullable Stop<Object> decidedOnNoTurn(long worldTurnsBefore) {
        String idle = context.takeIdle();
        if (idle != null && (time.limit() == Long.MAX_VALUE || timers.nextAlarm() > time.limit())) {
            return new Stop<>(Stop.IDLE, null, idle);
        }
        if (idle != null) {
            context.decideOnAlarm();
        }
        if (time.worldTurns() != worldTurnsBefore && events.isHeard(Event.WORLD_TURN)) {
            events.publishScheduled(Event.WORLD_TURN, null, Event.WORLD_TURN.label, false, events.isCertain());
        }
        Action announced = context.takeAnnounced();
        if (announced != null) {
            events.publishScheduled(Event.ANNOUNCEMENT, null, announced, false, events.isCertain());
        }
        return null;
    }

    /** Why running the clock would do nothing, where that is plain without asking the scheduler. */
    @Nullable
    String whyIdle() {
        if (effects.canAnyoneAct() || timers.countOnTime() > 0) {
            return null;
        }
        return members.size() == 0 ? "nobody is left" : "everyone is stunned, suspended or has no speed";
    }

    private @Nullable Stop<Object> answered(Turn turn, Entity entity, @Nullable Action chosen) {
        requireNonNull(chosen, "Game.choose returned null");
        if (turn.phase != Turn.ASKING || entity.is(Entity.GONE)) {
            return null; // While it chose, it left or its turn was moved.
        }
        if (!chosen.isPending()) {
            outcomes.chosen(turn, entity, chosen, true);
        } else if (needsInput(turn, entity)) {
            turns.resetUnpaid();
            if (time.limit() == Long.MAX_VALUE || turn.mode != Turn.WHOLE || !choices.letsOthersGo(entity)) {
                return awaiting(Stop.INPUT, entity);
            }
            turns.withdraw(entity);
        }
        return null;
    }

    boolean needsInput(Turn turn, Entity entity) {
        return turn.phase == Turn.ASKING && turns.current() == turn && mayChoose(entity);
    }

    private static boolean mayChoose(Entity entity) {
        return !entity.is(Entity.GONE | Entity.STUNNED | Entity.SUSPENDED | Entity.PLANNED);
    }

    /** The entity's group, without those who cannot be given an action. */
    List<Entity> choosers(Entity member) {
        return choices.choosers(member).stream().filter(TurnLoop::mayChoose).collect(toUnmodifiableList());
    }

    private Stop<Object> hand(Turn turn) {
        turns.hand(turn);
        return READY;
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
            outcomes.acted(turn, entity, done, Event.ACT);
        }
        actsLeft--;
        guard.reset();
        return null;
    }

    /** Runs the first timer in line, and says whether it was one that calls the game. */
    private boolean runTimer(@Nullable Game<Object> game, boolean stopsThere) {
        Timer timer = timers.firstDue();
        if (timer.purpose != Timer.Purpose.CALL) {
            effects.expire(timer);
            return false;
        }
        if (game == null && !stopsThere && !events.isHeard(Event.TIMER)) {
            throw new IllegalStateException("Timer " + Words.quote(timer.name()) + " of " + timer.owner.actor
                    + " is due, and next() has no Game to tell. Call nextTurnOrTimer() in its place, or listen with"
                    + " clock.on(Event.TIMER, ...).");
        }
        timers.fired(timer);
        midStep = true;
        if (game != null && timer.owner == members.world) {
            game.worldTimer(timer.action);
        } else if (game != null) {
            game.timer(timer.owner.actor, timer.action);
        }
        events.publishEnd(timer);
        midStep = false;
        if (game == null && stopsThere) {
            fired = events.make(Event.TIMER, timer.owner, timer.action);
        }
        return true;
    }

    @Nullable
    Event<Object> takeFired() {
        Event<Object> event = fired;
        fired = null;
        return event;
    }

    private Stop<Object> stalledBy(Entity entity) {
        String detail = "is still acting after " + turns.unpaid()
                + " free or extra actions in a row; give one a cost, or call setFreeActLimit";
        turns.resetUnpaid();
        return new Stop<>(Stop.STALLED, entity.actor, detail);
    }

    Stop<Object> awaiting(Stop.Cause cause, Entity entity) {
        boolean input = cause == Stop.INPUT;
        List<Entity> group = input && !takesAnyChoice && !turns.current().isExtra() ? choosers(entity) : List.of();
        if (lastStop.cause() != cause
                || lastStop.actor() != entity.actor
                || group.size() + lastStop.choosers().size() > 1) {
            List<Object> all = new ArrayList<>(input ? List.of(entity.actor) : List.of());
            group.stream().filter(other -> other != entity).forEach(other -> all.add(other.actor));
            String detail = input ? "has to choose" : "has begun an act and not finished it";
            lastStop = new Stop<>(cause, entity.actor, detail, List.copyOf(all));
        }
        return lastStop;
    }

    /** The last stop may name the entity, whose actor the game wants collected. */
    void forget() {
        lastStop = READY;
    }

    boolean isMidStep() {
        return midStep;
    }

    /** Counts a change that was no whole step. */
    void countStep() {
        steps++;
    }

    long steps() {
        return steps;
    }
}
