package dev.turnwheel.internal.loop;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Reason;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.changes.Effects;
import dev.turnwheel.internal.changes.Lifecycle;
import dev.turnwheel.internal.changes.TurnMover;
import dev.turnwheel.internal.events.Publisher;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.TurnQueue;
import dev.turnwheel.internal.turns.WhoCanAct;
import dev.turnwheel.internal.turns.WindUps;
import dev.turnwheel.spi.Schedule;
import org.jspecify.annotations.Nullable;

/** What follows from the start of a turn, an act and the end of a turn: what is charged, counted and published. */
final class TurnOutcomes {
    private static final int TURN_FLAGS =
            Member.IN_TURN | Member.MID_TURN | Member.ORDERED | Member.ORDER_CANCELLED | Member.ASKED;

    private TurnOutcomes() {}

    /** Says whether that may have set anything off. */
    static boolean startTurn(Engine engine, Member member) {
        member.set(Member.IN_TURN, true);
        if (!member.is(Member.COUNTED | Member.PLAYER) && !engine.events.isHeard(Event.TURN_START)) {
            return false;
        }
        engine.roster.visited |= member.is(Member.PLAYER);
        if (member.is(Member.COUNTED)) {
            engine.timers.countTurnStart(member);
        }
        engine.events.publish(Event.TURN_START, member);
        expireEffects(engine);
        return true;
    }

    /** Ends an act that was carried out, or cancelled. */
    static void acted(Engine engine, Turn turn, Action done, Event.Kind kind) {
        Member member = turn.member;
        Publisher events = engine.events;
        boolean paid = turn.isPaid(done);
        // A restored clock has no name for one who left in mid-act, and an interrupted wind-up has been told of.
        boolean heard = events.isHeard(kind)
                && member.slot >= 0
                && !(kind == Event.ACT_CANCELLATION && WindUps.wasInterrupted(turn));
        boolean certain = heard && events.isCertain();
        boolean withFigures = heard && turn == engine.turns.scheduled && (paid || turn.mode == Turn.EXTRA_ACT);
        Reason reason = heard && events.explains ? Reasons.ofTurn(engine, turn, paid) : null;
        boolean turnEnded = settle(engine, turn, done, paid);
        try {
            if (heard) {
                engine.turns.oweTurnEnd(turnEnded ? member : null);
                events.publishStep(kind, member, done, !paid, certain, withFigures, reason);
            }
        } finally {
            finish(engine, member, turnEnded);
        }
    }

    /** Says whether the act has ended the turn. */
    private static boolean settle(Engine engine, Turn turn, Action done, boolean paid) {
        Member member = turn.member;
        TurnQueue turns = engine.turns;
        engine.revision++;
        if (member.is(Member.WINDING_UP)) {
            WindUps.noteAct(turn);
        }
        if (paid && done.cost() != 0 && turn.mode != Turn.GRANTED) {
            turns.unpaid = 0;
        } else {
            turns.countUnpaid(engine.time.now);
        }
        if (member.is(Member.GONE)) {
            turns.end(turn);
            if (paid) {
                engine.scheduler.actedAndLeft(done);
            }
            return false;
        }
        if (paid) {
            return charge(engine, turn, done, true);
        }
        if (done.cost() == 0 && !done.endsTurn() && turn.mode != Turn.EXTRA_ACT) {
            turns.askAgain(turn);
        } else {
            turns.end(turn);
        }
        afterFreeAct(engine, member);
        return false;
    }

    static void afterFreeAct(Engine engine, Member member) {
        if (member.is(Member.COUNTED) && !member.is(Member.MID_TURN)) {
            engine.timers.skipNoTurn(member);
        }
        if (member.is(Member.MOVED)) {
            TurnMover.settle(engine, member);
        }
    }

    /** Has the scheduler charge an act, and says whether that ended the turn. */
    static boolean charge(Engine engine, Turn turn, Action done, boolean taken) {
        Member member = turn.member;
        int mode = turn.mode;
        boolean goesOn = tellScheduler(engine, mode, member, done);
        if (goesOn && mode == Turn.GRANTED) {
            engine.turns.askAgain(turn);
        } else {
            engine.turns.end(turn);
        }
        return afterCharge(engine, mode, member, goesOn, taken);
    }

    /** Says whether the turn goes on. */
    static boolean tellScheduler(Engine engine, int mode, Member member, Action done) {
        engine.turns.continues = false;
        if (mode == Turn.ASK) {
            // It has been carried out already, or lost, so the scheduler has nothing to put in order.
            engine.scheduler.chosen(member, Action.LOST);
        } else if (mode == Turn.GRANTED) {
            engine.scheduler.actedInGrantedTurn(member, done);
        } else {
            engine.scheduler.acted(member, done);
        }
        if (engine.events.explains) {
            Reasons.noteAct(engine, member, done, mode);
        }
        if (!engine.turns.continues || done.isLost()) {
            return false;
        }
        if (done.endsTurn() && !done.equals(Action.END_TURN)) {
            tellScheduler(engine, mode, member, Action.END_TURN);
        }
        return !done.endsTurn();
    }

    static boolean afterCharge(Engine engine, int mode, Member member, boolean goesOn, boolean taken) {
        if (!goesOn) {
            endTurn(engine, mode, member, taken);
            return true;
        }
        member.set(Member.IN_TURN | Member.MID_TURN, true);
        engine.turns.goingOn = member;
        afterFreeAct(engine, member);
        return false;
    }

    /** @param taken whether {@code Span.turns} counts it */
    static void endTurn(Engine engine, int mode, Member member, boolean taken) {
        if (mode == Turn.GRANTED) {
            endUnscheduledTurn(engine, member, engine.turns.regularTurnFlags, taken);
            return;
        }
        member.set(TURN_FLAGS, false);
        Schedule rounds = engine.context.rounds;
        if (rounds != null) {
            rounds.turnEnded(member);
        }
        if (engine.attention.has(Attention.TOGETHER)) {
            engine.held.strikeOff(member);
        }
        countTurn(engine, member, taken);
    }

    /** Ends a turn that the scheduler has not given, and puts back the flags of one that it has. */
    static void endUnscheduledTurn(Engine engine, Member member, int regularTurnFlags, boolean taken) {
        member.set(Member.IN_TURN | Member.MID_TURN, false);
        member.set(regularTurnFlags, true);
        countTurn(engine, member, taken);
    }

    private static void countTurn(Engine engine, Member member, boolean taken) {
        member.turns++;
        engine.turns.goingOn = null;
        if (member.is(Member.COUNTED)) {
            engine.timers.countTurnEnd(member, taken);
        }
        if (member.is(Member.MOVED)) {
            TurnMover.settle(engine, member);
        }
    }

    /** Ends a turn with no act: one that is lost, or that the scheduler closes. One that has had an act is not lost. */
    static void pass(Engine engine, Turn turn) {
        Member member = turn.member;
        Publisher events = engine.events;
        boolean closing = turn.mode == Turn.CLOSE;
        if (turn.isExtra() || (closing && !member.is(Member.IN_TURN))) {
            engine.turns.end(turn);
            if (closing && turn.action.isLost()) {
                engine.scheduler.acted(member, Action.LOST); // It has performed the LOST that it was given as a choice.
            }
            return;
        }
        boolean lost = !member.is(Member.MID_TURN) && (!closing || member.is(Member.STUNNED));
        // What makes a ruleset take a turn away may be an effect that only such turns can end.
        boolean taken =
                !lost || (turn.mode == Turn.LOSE && !member.is(Member.STUNNED)) || WhoCanAct.losesTurnsForGood(member);
        boolean heard = lost && events.isHeard(Event.LOST_TURN);
        boolean certain = heard && events.isCertain();
        Reason reason = heard && events.explains ? Reasons.ofTurn(engine, turn, true) : null;
        engine.turns.unpaid = 0;
        if (closing) {
            engine.turns.end(turn);
            endTurn(engine, turn.mode, member, taken);
        } else {
            charge(engine, turn, Action.LOST, taken);
        }
        try {
            if (heard) {
                engine.turns.oweTurnEnd(member);
                events.publishStep(Event.LOST_TURN, member, Action.LOST, false, certain, true, reason);
            }
        } finally {
            finish(engine, member, true);
        }
    }

    /** What comes after an act's event: the end of the turn, the effects that ran out, and removals that waited. */
    static void finish(Engine engine, Member member, boolean turnEnded) {
        if (engine.turns.ending() == member) {
            engine.turns.oweTurnEnd(null);
        }
        if (turnEnded && engine.events.isHeard(Event.TURN_END) && !member.is(Member.GONE)) {
            engine.events.publish(Event.TURN_END, member);
        }
        if (engine.attention.has(Attention.TIMER_DUE | Attention.TOGETHER)) {
            do {
                expireEffects(engine);
            } while (releaseRemoval(engine));
        }
    }

    /** Removes one member whose removal waited for acts that happened together, and says whether there was one. */
    static boolean releaseRemoval(Engine engine) {
        boolean mayBeDue = engine.attention.has(Attention.TOGETHER) && dueEffect(engine) == null;
        Member doomed = mayBeDue ? engine.held.firstDue() : null;
        if (doomed != null) {
            Lifecycle.removeNow(engine, doomed);
        }
        return doomed != null;
    }

    /** Effects that ran out with a turn end with it, so that a run never returns with one that has no time left. */
    private static void expireEffects(Engine engine) {
        for (Timer effect = dueEffect(engine); effect != null; effect = dueEffect(engine)) {
            Effects.expire(engine, effect);
        }
    }

    private static @Nullable Timer dueEffect(Engine engine) {
        Timer first = engine.timers.firstDue();
        return first == null || first.purpose == Timer.Purpose.CALL ? null : first;
    }
}
