package dev.turnwheel;

import org.jspecify.annotations.Nullable;

/** The ways to drive a clock, which all go through the one {@link TurnLoop}. Only one can be under way at a time. */
final class RunControl {
    /** So many acts in one tick, and a thousand more for each actor, are taken to be endless. */
    private static final int ACTS_A_TICK = 1_000_000;

    private final ClockParts parts;
    private final TurnQueue turns;
    private final TurnLoop loop;
    private boolean running;

    RunControl(ClockParts parts) {
        this.parts = parts;
        this.turns = parts.turns;
        this.loop = parts.loop;
    }

    void checkNotRunning(String call) {
        if (running) {
            throw new IllegalStateException(
                    "Cannot call " + call + " from inside a callback or listener of the same clock. "
                            + (call.equals("rewind")
                                    ? "Call halt(), and rewind when the run has returned."
                                    : "Return first; to have someone act at once, call actNext."));
        }
    }

    void checkBetweenSteps(String call) {
        if (loop.isMidStep()) {
            throw new IllegalStateException("Cannot " + call + " inside an act or a timer: that step is half done, and"
                    + " the copy would repeat or lose it. Call halt(), and " + call + " when the run has returned.");
        }
    }

    private void enter(String call) {
        checkNotRunning(call);
        running = true;
    }

    private void exit() {
        running = false;
        parts.attention.set(Attention.HALTED, false);
        parts.time.setLimit(Long.MAX_VALUE);
    }

    void halt() {
        parts.attention.set(Attention.HALTED, running);
    }

    /** Runs for {@code budget} acts, or with {@code single} for one call to the game. */
    Stop<Object> run(Game<Object> game, int budget, boolean single) {
        enter(single ? "step" : "run");
        try {
            takeOver();
            return loop.play(game, budget, single);
        } finally {
            exit();
        }
    }

    Stop<Object> runUntil(Game<Object> game, long tick) {
        Time time = parts.time;
        if (tick < time.now() || tick > Time.END) {
            throw new IllegalArgumentException("Cannot run until tick " + tick + ": it is " + time.now()
                    + " now, and time only runs forward, up to 2^62");
        }
        parts.mover.require("runUntil");
        enter("runUntil");
        try {
            takeOver();
            time.setLimit(tick);
            int budget = (int) Math.min(Integer.MAX_VALUE, ACTS_A_TICK + 1000L * parts.members.size());
            for (long before = -1; time.now() > before; ) {
                before = time.now();
                Stop<Object> stop = loop.play(game, budget, false);
                if (stop.cause() == Stop.IDLE) {
                    time.advanceTo(Math.max(tick, time.now()));
                    if (time.now() > before) {
                        loop.countStep();
                    }
                    return TurnLoop.READY;
                }
                if (stop != TurnLoop.READY) {
                    return stop;
                }
            }
            return new Stop<>(Stop.STALLED, null, "time has stood still for " + budget + " acts");
        } finally {
            exit();
        }
    }

    private void takeOver() {
        Turn turn = turns.current();
        boolean handed = turn.phase == Turn.HANDED;
        turns.reopen();
        if (handed) {
            // Its act has not begun after all, so a suspension or a move that waited for it takes effect.
            parts.mover.settle(parts.members.at(turn.index));
            loop.countStep();
        }
    }

    Stop<Object> status() {
        Turn turn = turns.current();
        if (turn.phase == Turn.OVER) {
            String idle = loop.whyIdle();
            return idle == null ? TurnLoop.READY : new Stop<>(Stop.IDLE, null, idle);
        }
        Entity entity = parts.members.at(turn.index);
        if (turn.hasBegun()) {
            return loop.awaiting(Stop.ACTING, entity);
        }
        return awaitsChoice(turn, entity) ? loop.awaiting(Stop.INPUT, entity) : TurnLoop.READY;
    }

    /** A turn that has not started yet has listeners and timers to run before anyone chooses. */
    private boolean awaitsChoice(Turn turn, Entity entity) {
        return loop.needsInput(turn, entity) && (turn.isExtra() || entity.is(Entity.OPEN));
    }

    void choose(Entity entity, Action action) {
        enter("choose");
        try {
            Turn turn = turns.current();
            if (turn.index != entity.index || !loop.needsInput(turn, entity)) {
                pick(turn, entity, action);
            }
            parts.outcomes.chosen(turn, entity, action, true);
            turns.resetUnpaid();
        } finally {
            exit();
        }
    }

    /** Gives the scheduler's turn to another of the group that is choosing. Its orders may follow with no run between. */
    private void pick(Turn turn, Entity entity, Action action) {
        boolean between = turn.phase == Turn.OVER && parts.book.defersActs();
        boolean asking = turn.phase == Turn.ASKING && !turn.isExtra();
        if (!(between || asking)
                || !loop.choosers(between ? entity : parts.members.at(turn.index))
                        .contains(entity)) {
            throw new IllegalStateException("The clock is not waiting for " + entity.actor + " to choose (" + status()
                    + (turn.phase == Turn.HANDED
                            ? "). After next(), call spend."
                            : "). Run it until it is, or call plan to give an action ahead of time."));
        }
        parts.actions.checkChoice(entity, action, false);
        turns.offer(entity, between ? Turn.CHOICE : turn.mode);
        if (turn.mode == Turn.CHOICE) {
            turns.open(entity);
        }
        parts.events.notes.clear();
    }

    /** The first of the two calls. Returns the turn that it hands out or the timer that it stops at, or null. */
    @Nullable
    Event<Object> nextTurnOrTimer() {
        if (!advance("nextTurnOrTimer", true)) {
            return loop.takeFired();
        }
        Event<Object> fired = loop.takeFired();
        Turn turn = turns.current();

        return fired != null ? fired : parts.events.make(Event.CHOICE, parts.members.at(turn.index), turn.action);
    }

    @Nullable
    Object next() {
        return advance("next", false) ? parts.members.at(turns.current().index).actor : null;
    }

    private boolean advance(String call, boolean stopsAtTimers) {
        if (parts.book.defersActs()) {
            throw new IllegalStateException("Under " + parts.book + " others act between a choice and its act, which"
                    + " next() and spend() cannot express. Call run(game, budget) or step(game).");
        }
        enter(call);
        try {
            var unused = turns.settleSpend();
            Stop<Object> stop = loop.play(null, 1, stopsAtTimers);
            // Null would end the game's loop, which is right only if nobody will act again unaided.
            if (stop.cause() == Stop.STALLED && (stop.hasActor() || parts.effects.canAnyoneAct())) {
                throw new IllegalStateException(stop.toString());
            }
            return stop == TurnLoop.READY;
        } finally {
            exit();
        }
    }

    void spend(Action action) {
        enter("spend");
        try {
            Turn turn = turns.current();
            if (turn.phase == Turn.HANDED) {
                parts.outcomes.spent(turn, parts.members.at(turn.index), action);
            } else if (turns.settleSpend()) {
                return;
            } else if (status().needsInput()) {
                throw new IllegalStateException("The run has stopped for " + status().actor()
                        + " to choose. Give its action to choose(actor, action); spend is for the loop of next().");
            } else {
                throw new IllegalStateException(
                        "Nobody has a turn to spend. Call next() first, or nextTurnOrTimer(), and spend once for each actor that it gives. A timer needs no spend.");
            }
        } finally {
            exit();
        }
    }
}
