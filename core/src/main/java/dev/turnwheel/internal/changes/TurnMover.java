package dev.turnwheel.internal.changes;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.internal.turns.WhoCanAct;
import dev.turnwheel.internal.turns.WindUps;
import dev.turnwheel.spi.Wait;

/** Moves turns, and takes members off the schedule and back, all through the scheduler's {@code setWait}. */
public final class TurnMover {
    private static final int OFF_SCHEDULE = Member.SUSPENDED | Member.STOPPED | Member.THINKING;

    private TurnMover() {}

    public static void move(Engine engine, Member member, Waits.Move move) {
        if (member.is(Member.UNJOINED)) {
            throw new IllegalStateException(member + " has speed 0, and so no turn to move; change its speed first");
        }
        Wait wait = Waits.of(engine, member);
        if (move.holds() && (!member.is(Member.IN_TURN) || member.is(Member.ASLEEP) || wait.ticks() != 0)) {
            throw new IllegalStateException(
                    member + " has no turn under way to hold; to put off a later one, call delay");
        }
        Waits.Move all = move.after(Waits.OWED.find(member));
        if (all.movesTime()) {
            Waits.check(engine, member, all.applyTo(wait));
        }
        owe(engine, member, move);
    }

    public static void owe(Engine engine, Member member, Waits.Move move) {
        Waits.OWED.set(member, move.after(Waits.OWED.find(member)));
        settle(engine, member);
    }

    public static void suspend(Engine engine, Member member, boolean suspended) {
        if (suspended) {
            var unused = Waits.of(engine, member);
        }
        member.set(Member.SUSPENDED, suspended);
        WhoCanAct.update(engine, member);
        settle(engine, member);
    }

    /** Does what is owed to the member's wait, unless its act or turn has to end first. It is called again then. */
    public static void settle(Engine engine, Member member) {
        if (member.is(Member.UNJOINED)) {
            return;
        }
        if (!engine.turns.isInRegularAct(member)) {
            applyMove(engine, member);
            if (member.is(OFF_SCHEDULE) && !member.is(Member.ASLEEP)) {
                putToSleep(engine, member);
            } else if (!member.is(OFF_SCHEDULE) && member.is(Member.ASLEEP)) {
                Waits.giveBack(engine, member);
                Spans.reunite(engine);
            }
        }
        member.set(Member.MOVED, Waits.OWED.has(member) || member.is(OFF_SCHEDULE) != member.is(Member.ASLEEP));
    }

    private static void putToSleep(Engine engine, Member member) {
        Wait wait = Waits.of(engine, member);
        setNow(engine, member, Wait.NEVER);
        Waits.KEPT.set(member, wait);
        if (member.is(Member.SUSPENDED | Member.STOPPED)) {
            Spans.partFromSleeper(engine, member);
            String how = member.is(Member.SUSPENDED) ? "asleep from " : "at speed 0 from ";
            Reasons.note(engine, member, how + engine.time.now);
        }
    }

    private static void applyMove(Engine engine, Member member) {
        Waits.Move move = Waits.OWED.find(member);
        if (move == null || (engine.turns.isScheduled(member) && engine.turns.scheduled.isCommitted())) {
            return;
        }
        Waits.OWED.set(member, null);
        if (move.holds() && member.is(Member.IN_TURN)) {
            setNow(engine, member, Waits.of(engine, member).at(Wait.Position.LAST));
            Reasons.note(engine, member, "held its turn");
        }
        if (move.movesTime() && member.is(Member.MID_TURN) && !member.is(Member.WINDING_UP)) {
            Waits.OWED.set(member, new Waits.Move(move.ticks(), move.delay(), false));
        } else if (move.movesTime()) {
            setNow(engine, member, move.applyTo(Waits.of(engine, member)));
            Reasons.noteMove(engine, member, move);
        }
    }

    /** Gives the member a wait at once, and takes back a step that the scheduler has given it. */
    public static void setNow(Engine engine, Member member, Wait wait) {
        if (member.is(Member.ASLEEP)) {
            Waits.KEPT.set(member, wait);
            if (member.is(Member.THINKING) && wait.ticks() > 0) {
                setThinking(engine, member, false);
            }
            return;
        }
        engine.turns.withdraw(member);
        if (wait.isNever() || wait.ticks() > 0) {
            member.set(Member.ORDERED | Member.ORDER_CANCELLED | Member.ASKED, false);
            engine.held.strikeOff(member);
        }
        engine.scheduler.setWait(member, wait);
    }

    /** In real time, a player who has been asked is off the schedule while the others go on. */
    public static void setThinking(Engine engine, Member member, boolean thinks) {
        if (thinks != member.is(Member.THINKING)) {
            member.set(Member.THINKING, thinks);
            if (thinks) {
                engine.thinkers.add(member);
            } else {
                engine.thinkers.remove(member);
            }
            settle(engine, member);
            member.set(
                    Member.ASKED,
                    member.is(Member.IN_TURN) && Waits.of(engine, member).ticks() == 0);
        }
    }

    /** Drops a wind-up whose act has not begun. One in ticks has cost nothing, so its actor chooses again at once. */
    public static boolean interruptWindUp(Engine engine, Member member) {
        Action action = WindUps.of(member);
        Turn turn = engine.turns.scheduled;
        boolean released = turn.member == member && WindUps.isReleasedBy(turn);
        if (action == null || (released && turn.hasBegun())) {
            return false;
        }
        boolean ordered = WindUps.isOrdered(member);
        WindUps.WIND_UP.set(member, null);
        if (released) {
            turn.phase = Turn.CANCELLED;
        } else if (ordered) {
            member.set(Member.ORDER_CANCELLED, true);
        } else if (WindUps.isInTicks(action) && !engine.turns.isScheduled(member)) {
            setNow(engine, member, Waits.of(engine, member).in(0));
        }
        Reasons.note(engine, member, "its wind-up was interrupted at " + engine.time.now);
        engine.events.publish(Event.ACT_CANCELLATION, member, action, Reasons.saying(engine, "interrupted"));
        return true;
    }
}
