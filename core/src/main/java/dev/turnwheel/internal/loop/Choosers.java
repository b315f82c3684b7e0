package dev.turnwheel.internal.loop;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Refusal;
import dev.turnwheel.Stop;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.turns.ActionChecks;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Halt;
import dev.turnwheel.internal.turns.StallGuard;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.Waits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Whom the clock is waiting for. {@code status}, {@code choosers}, {@code whyNot} and {@code choose} share its tests. */
public final class Choosers {
    private static final int CANNOT_CHOOSE =
            Member.GONE | Member.STUNNED | Member.SUSPENDED | Member.STOPPED | Member.ARRIVING;

    private Choosers() {}

    /** The turn that the member's answer is for. One that has been asked may still answer when others are put ahead. */
    static Turn turnFor(Engine engine, Member member) {
        Turn turn = engine.turns.current();
        Turn scheduled = engine.turns.scheduled;
        boolean isOvertaken = turn != scheduled
                && !turn.hasBegun()
                && !(turn.member == member && turn.phase == Turn.ASKING)
                && scheduled.member == member
                && scheduled.phase == Turn.ASKING
                && member.is(Member.IN_TURN);
        return isOvertaken ? scheduled : turn;
    }

    private static boolean isAsking(Turn turn) {
        return turn.phase == Turn.ASKING || (turn.phase == Turn.UNNAMED && keepsTurn(turn));
    }

    /**
     * Whether one whom {@code next()} gave would be asked again. A move takes back only a regular turn, and in mid-turn
     * only if it holds that.
     */
    private static boolean keepsTurn(Turn turn) {
        Member member = turn.member;
        if (member.is(Member.GONE)) {
            return false;
        }
        Waits.Move move = Waits.OWED.find(member);
        return !member.is(Member.MOVED)
                || turn.mode != Turn.TURN
                || (move != null && !move.holds() && member.is(Member.MID_TURN) && !member.is(Member.WINDING_UP));
    }

    static boolean mayChoose(Engine engine, Member member) {
        if (member.is(CANNOT_CHOOSE)) {
            return false;
        }
        Turn turn = turnFor(engine, member);
        boolean answersItself = member.is(Member.PLANNED | Member.WINDING_UP);
        if (!isAsking(turn)) {
            return (member.is(Member.ORDERED) && !member.is(Member.WINDING_UP))
                    || (turn.phase == Turn.OVER
                            && !answersItself
                            && (member.is(Member.THINKING)
                                    || (engine.book.defersActs() && isInGroup(engine, member, member))));
        }
        if (turn.member == member) {
            return !answersItself || (turn.isExtra() && !member.is(Member.PLANNED));
        }
        return !answersItself
                && turn.mode <= Turn.ASK
                && (member.is(Member.THINKING) || isInGroup(engine, member, turn.member));
    }

    private static boolean isInGroup(Engine engine, Member member, Member of) {
        return engine.scheduler.choosers(of).contains(member);
    }

    static List<Object> all(Engine engine) {
        Turn turn = engine.turns.current();
        boolean anyoneThinks = !engine.thinkers.isEmpty();
        Member asked =
                isAsking(turn) ? turn.member : turn.phase == Turn.OVER && anyoneThinks ? engine.thinkers.first() : null;
        List<Object> actors = new ArrayList<>();
        if (asked != null && mayChoose(engine, asked)) {
            actors.add(asked.actor);
        }
        Consumer<Member> addOther = member -> {
            if (member != asked && mayChoose(engine, member)) {
                actors.add(member.actor);
            }
        };
        if (asked == null
                || anyoneThinks
                || (turn.mode <= Turn.ASK && !engine.scheduler.choosers(asked).isEmpty())) {
            engine.roster.forEach(CANNOT_CHOOSE, addOther);
        } else if (turn != engine.turns.scheduled && engine.turns.scheduled.phase == Turn.ASKING) {
            addOther.accept(engine.turns.scheduled.member);
        }
        return Collections.unmodifiableList(actors);
    }

    public static @Nullable Refusal whyNot(Engine engine, Member member, Action action) {
        Refusal.Kind kind = Refusal.Kind.BAD_ACTION;
        try {
            ActionChecks.checkDetails(engine, member, action);
            kind = Refusal.Kind.NOT_ALLOWED_NOW;
            checkAllowed(engine, member, action);
        } catch (IllegalArgumentException e) {
            return engine.values.refusal(kind, String.valueOf(e.getMessage()));
        }
        return mayChoose(engine, member)
                ? null
                : engine.values.refusal(Refusal.Kind.NOT_ITS_TURN, notItsTurn(engine, member));
    }

    static void checkAllowed(Engine engine, Member member, Action action) {
        Turn turn = turnFor(engine, member);
        boolean isExtra = turn.phase != Turn.OVER && turn.member == member && turn.isExtra();
        ActionChecks.checkNow(engine, member, action, isExtra || member.is(Member.UNJOINED));
        if (member.is(Member.ORDERED) && turn.phase != Turn.OVER && !isAsking(turn) && !isOrder(action)) {
            throw ActionChecks.cannot(
                    member,
                    action,
                    BadTraitsException.ofAction(
                            "another act is under way, so a free action or a wind-up cannot replace its order; call actNext or plan"));
        }
    }

    /** Whether the action is one that waits for its place, where all choose before anyone acts. */
    static boolean isOrder(Action action) {
        return (action.cost() != 0 || action.endsTurn()) && action.windUp().isEmpty();
    }

    static String notItsTurn(Engine engine, Member member) {
        Turn turn = engine.turns.current();
        return "The clock is not waiting for " + member + " to choose ("
                + (turn.member == member && turn.hasAction() ? "it has chosen already" : status(engine))
                + "). Call advance() or run until it is, or plan to give an action ahead of time.";
    }

    public static Halt status(Engine engine) {
        Turn turn = engine.turns.current();
        if (turn.hasBegun() && !turn.member.is(Member.GONE)) {
            return awaiting(engine, Stop.ACTING, turn.member);
        }
        // A turn that has not started yet has listeners and timers to run before anyone chooses.
        if (turn.phase == Turn.ASKING
                && mayChoose(engine, turn.member)
                && (turn.isExtra() || turn.member.is(Member.IN_TURN))) {
            return awaiting(engine, Stop.INPUT, turn.member);
        }
        String pause = engine.roster.schedule.pausedFor();
        if (pause != null
                && turn.phase == Turn.OVER
                && !engine.attention.has(Attention.GRANTED | Attention.TIMER_DUE)) {
            return new Halt(Stop.PAUSED, pause);
        }
        Halt stop =
                turn.phase != Turn.OVER ? null : engine.thinkers.isEmpty() ? whyIdle(engine) : awaitingThinker(engine);
        return stop == null ? new Halt(Stop.READY, null, Halt.READY.detail(), () -> all(engine)) : stop;
    }

    /** Why running the clock would do nothing, where that is plain without asking the scheduler. */
    static @Nullable Halt whyIdle(Engine engine) {
        if (!engine.attention.has(Attention.NOBODY_ABLE)
                || engine.attention.has(Attention.GRANTED)
                || engine.timers.countOnTime() > 0
                || StallGuard.isAnyLostTurnCounted(engine)
                || engine.roster.schedule.mayPause()) {
            return null;
        }
        return new Halt(
                Stop.IDLE,
                engine.roster.size() == 0 ? "nobody is left" : "everyone is stunned, suspended or has no speed");
    }

    static Halt awaitingThinker(Engine engine) {
        return awaiting(engine, Stop.INPUT, engine.thinkers.first());
    }

    static Halt awaiting(Engine engine, Stop.Cause cause, Member member) {
        if (engine.lastAwaited.cause() != cause || engine.lastAwaited.who() != member.actor) {
            String what = cause == Stop.INPUT ? "has to choose" : "has begun an act and not finished it";
            engine.lastAwaited = new Halt(cause, member.actor, what, () -> all(engine));
        }
        return engine.lastAwaited;
    }
}
