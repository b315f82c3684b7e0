package dev.turnwheel.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Stop;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.changes.Effects;
import dev.turnwheel.internal.changes.Spans;
import dev.turnwheel.internal.changes.TurnMover;
import dev.turnwheel.internal.events.Publisher;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Halt;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.SchedulerContext;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.TurnQueue;
import dev.turnwheel.spi.Words;
import java.util.List;

/**
 * The state machine. It moves the clock on until the game has something to do. Any listener may change what comes
 * next, so after each move that one could hear it starts again from the top.
 */
final class TurnLoop {
    /** What the game has to do. For a stop, {@link Engine#stop} says why. */
    static final int CHOOSE = 0, ACT = 1, TIMER = 2, STOP = 3;

    /** Start again from the top; go on to the next stage. */
    private static final int AGAIN = 4, PROCEED = 5;

    /** A member with one of these flags may have its turn settled without the game. */
    private static final int MAY_NEED_NO_ANSWER =
            Member.STUNNED | Member.SUSPENDED | Member.STOPPED | Member.PLANNED | Member.WINDING_UP | Member.ASKED;

    private TurnLoop() {}

    /** @param handsTimers false if the caller can take no timer, so that a listener has to */
    static int advance(Engine engine, boolean handsTimers) {
        boolean isBetweenTurns =
                !engine.attention.has(Attention.URGENT | Attention.EXTRA) && engine.turns.scheduled.phase == Turn.OVER;
        return isBetweenTurns && askScheduler(engine) ? CHOOSE : goOn(engine, isBetweenTurns, handsTimers);
    }

    /** Has the scheduler name its next step, and says whether that is a plain turn, which has then begun. */
    private static boolean askScheduler(Engine engine) {
        engine.context.decide(engine.scheduler);
        return PlainTurn.begins(engine, engine.turns.scheduled);
    }

    private static int goOn(Engine engine, boolean hasAsked, boolean handsTimers) {
        int step = hasAsked ? decided(engine) : AGAIN;
        while (step > STOP) {
            if (step == AGAIN) {
                step = engine.attention.has(Attention.URGENT) ? attend(engine, handsTimers) : PROCEED;
            }
            if (step == PROCEED && engine.turns.current().phase == Turn.OVER) {
                step = askScheduler(engine) ? CHOOSE : decided(engine);
            }
            step = step == PROCEED ? moveOn(engine, engine.turns.current()) : step;
        }
        return step;
    }

    /** Sees to what comes before the turn under way, in order of urgency. */
    private static int attend(Engine engine, boolean handsTimers) {
        Attention attention = engine.attention;
        TurnQueue turns = engine.turns;
        Timer handed = turns.handedTimer;
        if (handed != null) {
            turns.handTimer(null);
            publishTimer(engine, handed);
            return AGAIN;
        }
        Member ending = turns.ending();
        if (ending != null) {
            TurnOutcomes.finish(engine, ending, true);
            return AGAIN;
        }
        if (attention.has(Attention.HALTED)) {
            attention.set(Attention.HALTED, false);
            return stop(engine, Halt.HALTED);
        }
        if (attention.has(Attention.ARRIVING)) {
            Stairs.finishArrivals(engine);
            return AGAIN;
        }
        Turn turn = turns.current();
        if (turn.hasBegun()) {
            return PROCEED;
        }
        if (TurnOutcomes.releaseRemoval(engine)) {
            return AGAIN;
        }
        if (attention.has(Attention.TIMER_DUE)) {
            return runTimer(engine, requireNonNull(engine.timers.firstDue()), handsTimers);
        }
        return turn.phase == Turn.OVER ? betweenTurns(engine) : PROCEED;
    }

    private static int betweenTurns(Engine engine) {
        TurnQueue turns = engine.turns;
        if (engine.attention.has(Attention.GRANTED) && turns.beginGranted()) {
            engine.revision++;
            engine.events.notes.clear();
            if (turns.scheduled.phase != Turn.OVER && (turns.regularTurnFlags & Member.IN_TURN) != 0) {
                engine.timers.swapTurnEnds(turns.scheduled.member);
            }
            return AGAIN;
        }
        if (engine.attention.has(Attention.LIMITED)) {
            return RealTime.skipToTimeLimit(engine) ? timeIsUp(engine) : PROCEED;
        }
        Halt idle = Choosers.whyIdle(engine);
        return idle == null ? PROCEED : stop(engine, idle);
    }

    private static int runTimer(Engine engine, Timer timer, boolean handsTimers) {
        if (timer.purpose == Timer.Purpose.CALL && !handsTimers && !engine.events.handlesTimers()) {
            throw new IllegalStateException("Timer " + Words.quote(timer.name()) + " of " + timer.owner
                    + " is due, and next() has nobody to tell. Call advance() in its place, or listen with"
                    + " clock.on(Event.TIMER, ...).");
        }
        if (engine.guard.countStep(engine)) {
            return stop(engine, engine.guard.stalled());
        }
        engine.revision++;
        if (timer.purpose != Timer.Purpose.CALL) {
            Effects.expire(engine, timer);
            return AGAIN;
        }
        engine.timers.fired(timer);
        engine.turns.handTimer(timer);
        return handsTimers ? TIMER : AGAIN;
    }

    static void publishTimer(Engine engine, Timer timer) {
        engine.midStep = true;
        engine.events.publish(Event.TIMER, timer.owner, timer.action, Reasons.ofEnd(engine, timer));
        engine.midStep = false;
    }

    private static int decided(Engine engine) {
        Turn turn = engine.turns.scheduled;
        if (turn.phase == Turn.OVER) {
            return decidedOnNoTurn(engine, engine.context);
        }
        engine.revision++;

        return engine.attention.has(Attention.PARTED) && Spans.endThoseReached(engine, turn.member) ? AGAIN : PROCEED;
    }

    private static int decidedOnNoTurn(Engine engine, SchedulerContext context) {
        if (context.stop != null) {
            if (context.stop.cause() == Stop.PAUSED || !engine.attention.has(Attention.LIMITED)) {
                return stop(engine, context.stop);
            }
            if (engine.time.nextAlarm > engine.time.limit) {
                return timeIsUp(engine);
            }
            context.decideOnAlarm();
        }
        engine.revision++;
        boolean stalled = context.passedOnlyTime ? engine.guard.countWorldTurn(engine) : engine.guard.countStep(engine);
        Event.Kind kind =
                context.announced != null ? Event.ANNOUNCEMENT : context.passedWorldTurn ? Event.WORLD_TURN : null;
        Publisher events = engine.events;
        if (kind != null && events.isHeard(kind)) {
            Action action = context.announced != null ? context.announced : Publisher.labelOf(kind);
            events.publishStep(
                    kind, engine.roster.world, action, false, events.isCertain(), true, Reasons.ofWorld(engine, kind));
        }
        return stalled ? stop(engine, engine.guard.stalled()) : AGAIN;
    }

    private static int timeIsUp(Engine engine) {
        engine.revision += engine.time.now < engine.time.limit ? 1 : 0;
        engine.time.now = Math.max(engine.time.now, engine.time.limit);
        return stop(engine, engine.thinkers.isEmpty() ? Halt.TIME_IS_UP : Choosers.awaitingThinker(engine));
    }

    /** Moves a turn on by one phase, or by as many as nobody hears. */
    private static int moveOn(Engine engine, Turn turn) {
        Member member = turn.member;
        if (turn.hasBegun()) {
            if (member.is(Member.GONE)) {
                engine.turns.end(turn);
                return AGAIN;
            }
            return turn.phase == Turn.UNNAMED ? CHOOSE : ACT;
        }
        if (!member.is(Member.IN_TURN) && turn.mode <= Turn.LOSE && TurnOutcomes.startTurn(engine, member)) {
            return AGAIN;
        }
        if (member.is(MAY_NEED_NO_ANSWER)
                || turn.mode > Turn.PERFORM
                || turn.phase == Turn.CANCELLED
                || engine.turns.unpaid > 0) {
            int step = takeOver(engine, turn, member);
            if (step != PROCEED) {
                return step;
            }
        }
        if (turn.phase == Turn.ASKING) {
            engine.guard.reset();
            return CHOOSE;
        }
        if (turn.phase == Turn.CHOSEN && engine.events.isHeard(Event.ACT_START)) {
            engine.turns.announce(turn);
            engine.events.publish(Event.ACT_START, member, turn.action, null);
            return AGAIN;
        }
        engine.revision++;
        turn.phase = Turn.ACTING;
        engine.guard.reset();
        return ACT;
    }

    /** Does what needs no answer from the game, if the turn is one of those. */
    private static int takeOver(Engine engine, Turn turn, Member member) {
        TurnQueue turns = engine.turns;
        if (turn.mode == Turn.OPEN) {
            turns.end(turn);
        } else if (turn.mode == Turn.CLOSE
                || turn.mode == Turn.LOSE
                || member.is(Member.STUNNED | Member.SUSPENDED | Member.STOPPED)) {
            TurnOutcomes.pass(engine, turn);
        } else if (turns.isStalled()) {
            String detail = "is still acting after " + turns.unpaid
                    + " free or extra actions in a row; give one a cost, or call setFreeActLimit";
            turns.unpaid = 0;
            return stop(engine, new Halt(Stop.STALLED, member.actor, detail, List::of));
        } else if (turn.phase == Turn.CANCELLED) {
            TurnOutcomes.acted(engine, turn, turn.action, Event.ACT_CANCELLATION);
        } else if (turn.phase != Turn.ASKING) {
            return PROCEED;
        } else if (member.is(Member.WINDING_UP) && !turn.isExtra()) {
            Answers.chooseFromWindUp(engine, turn);
        } else if (member.is(Member.PLANNED)) {
            Answers.chooseFromPlan(engine, turn);
        } else if (member.is(Member.ASKED) && RealTime.letsOthersGo(engine, turn)) {
            TurnMover.setThinking(engine, member, true);
        } else {
            return PROCEED;
        }
        engine.revision++;
        return engine.guard.countStep(engine) ? stop(engine, engine.guard.stalled()) : AGAIN;
    }

    private static int stop(Engine engine, Halt why) {
        engine.stop = why;
        return STOP;
    }
}
