package dev.turnwheel.internal.loop;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.changes.TurnMover;
import dev.turnwheel.internal.turns.ActionChecks;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Plans;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.Waits;

/** Takes the two answers that a turn needs: the action that is chosen, and the action that was done. */
public final class Answers {
    private Answers() {}

    // The choice

    /** Takes the game's own call of {@code choose}, for any of the choosers. */
    public static void choose(Engine engine, Member member, Action given) {
        Action action = ActionChecks.checked(engine, member, given);
        Choosers.checkAllowed(engine, member, action);
        if (!Choosers.mayChoose(engine, member)) {
            throw new IllegalStateException(Choosers.notItsTurn(engine, member));
        }
        Turn turn = Choosers.turnFor(engine, member);
        takeBackUnnamedAct(engine, turn);
        boolean isAsked = turn.phase == Turn.ASKING && turn.member == member;
        noteInput(engine, member);
        if (!isAsked && member.is(Member.ORDERED) && Choosers.isOrder(action)) {
            order(engine, member, action);
            engine.events.publish(Event.CHOICE, member, action, null);
            return;
        }
        if (!isAsked) {
            pick(engine, turn, member);
        }
        if (!turn.isExtra() && !member.is(Member.IN_TURN)) {
            TurnOutcomes.startTurn(engine, member);
        }
        if (turn.phase == Turn.ASKING && turn.member == member && !member.is(Member.GONE)) {
            accept(engine, turn, action);
        }
    }

    /** Takes back the act that {@code next()} began, since the game has gone on by another call. */
    static void takeBackUnnamedAct(Engine engine, Turn turn) {
        if (turn.phase == Turn.UNNAMED && !turn.member.is(Member.GONE)) {
            engine.revision++;
            engine.turns.askAgain(turn);
            TurnOutcomes.afterFreeAct(engine, turn.member);
        }
    }

    /** Gives the scheduler's turn to another of the group that is choosing. */
    private static void pick(Engine engine, Turn turn, Member member) {
        int mode = turn.phase == Turn.OVER ? (engine.book.defersActs() ? Turn.ASK : Turn.TURN) : turn.mode;
        if (member.is(Member.THINKING)) {
            if (turn.phase != Turn.OVER) {
                TurnMover.setNow(engine, turn.member, Waits.of(engine, turn.member));
            }
            TurnMover.setThinking(engine, member, false);
        }
        engine.turns.offer(member, mode);
        engine.events.notes.clear();
    }

    /** A player's command is input, after which a run of free actions starts afresh. */
    private static void noteInput(Engine engine, Member member) {
        if (member.is(Member.PLAYER)) {
            engine.time.lastInput = engine.time.now;
            engine.turns.unpaid = 0;
        }
    }

    /** Takes what {@link Game#choose} returned. */
    static void chosen(Engine engine, Turn turn, Action given) {
        Member member = turn.member;
        Action action = ActionChecks.checked(engine, member, given);
        ActionChecks.checkNow(engine, member, action, turn.isExtra());
        if (member.is(Member.PLAYER)) {
            engine.time.lastInput = engine.time.now;
        }
        accept(engine, turn, action);
    }

    /** A step that this turn has no room left for waits for the next. One that a fresh turn refuses ends the plan. */
    static void chooseFromPlan(Engine engine, Turn turn) {
        Member member = turn.member;
        Action action = Plans.peek(member);
        try {
            ActionChecks.checkNow(engine, member, action, turn.isExtra());
        } catch (BadTraitsException e) {
            if (member.is(Member.MID_TURN) && !turn.isExtra()) {
                accept(engine, turn, Action.END_TURN);
            } else {
                Plans.drop(member);
                engine.events.publish(Event.ACT_CANCELLATION, member, action, Reasons.saying(engine, e.getMessage()));
            }
            return;
        }
        Plans.take(engine, member);
        accept(engine, turn, action);
    }

    /** Answers for a member that is winding up. */
    static void chooseFromWindUp(Engine engine, Turn turn) {
        Action released = WindingUp.takeTurn(engine, turn);
        if (released != null) {
            commit(engine, turn, released);
        }
    }

    private static void accept(Engine engine, Turn turn, Action action) {
        Member member = turn.member;
        member.set(Member.ASKED, false);
        engine.revision++;
        if (action.windUp().isPresent()) {
            WindingUp.begin(engine, turn, action);
        } else {
            commit(engine, turn, action);
            engine.events.publish(Event.CHOICE, member, action, null);
        }
    }

    /** The action is carried out next, or waits for its place in the round. */
    private static void commit(Engine engine, Turn turn, Action action) {
        if (turn.mode == Turn.ASK && turn.isPaid(action)) {
            engine.turns.end(turn);
            order(engine, turn.member, action);
        } else {
            turn.choose(action);
        }
    }

    private static void order(Engine engine, Member member, Action action) {
        member.set(Member.ORDERED, true);
        member.set(Member.ORDER_CANCELLED, false);
        engine.scheduler.chosen(member, action);
    }

    // The act

    /** Takes what the game says has happened. If its actor has taken the stairs, the new floor charges that. */
    @SuppressWarnings("ReferenceEquality") // The chosen action was checked when it was chosen.
    static void done(Engine engine, Turn turn, Action given) {
        Member member = turn.member;
        boolean isChecked = given == turn.action && turn.phase == Turn.ACTING;
        Action done = isChecked ? given : checkedOutcome(engine, turn, given);
        try {
            if (turn.phase == Turn.UNNAMED && !member.is(Member.GONE)) {
                named(engine, turn, done);
            } else {
                TurnOutcomes.acted(engine, turn, done, Event.ACT);
            }
        } finally {
            if (member.is(Member.GONE)) {
                Stairs.forward(engine, member, done);
            }
        }
    }

    private static Action checkedOutcome(Engine engine, Turn turn, Action done) {
        if (turn.member.is(Member.GONE)) {
            ActionChecks.checkReal(turn.member, done);
            return done;
        }
        if (turn.phase != Turn.UNNAMED
                && done.windUp().isPresent()
                && turn.action.windUp().isEmpty()) {
            throw new IllegalArgumentException(turn.member + " has acted already, so it is too late to wind up "
                    + done.kind() + ". Give the wind-up with the choice.");
        }
        return ActionChecks.checked(engine, turn.member, done);
    }

    /** After {@code next()}, the action is choice and act in one. */
    private static void named(Engine engine, Turn turn, Action action) {
        Member member = turn.member;
        ActionChecks.checkNow(engine, member, action, turn.isExtra());
        noteInput(engine, member);
        if (action.windUp().isPresent()) {
            WindingUp.begin(engine, turn, action);
            return;
        }
        try {
            if (engine.events.isHeard(Event.CHOICE) || engine.events.isHeard(Event.ACT_START)) {
                turn.action = action;
                turn.phase = Turn.ACTING;
                engine.events.publish(Event.CHOICE, member, action, null);
                engine.events.publish(Event.ACT_START, member, action, null);
            }
        } finally {
            TurnOutcomes.acted(engine, turn, action, Event.ACT);
        }
    }
}
