package dev.turnwheel.internal.loop;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.Event;
import dev.turnwheel.Refusal;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.changes.Effects;
import dev.turnwheel.internal.changes.Lifecycle;
import dev.turnwheel.internal.changes.Spans;
import dev.turnwheel.internal.changes.TurnMover;
import dev.turnwheel.internal.events.Tap;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.ActionChecks;
import dev.turnwheel.internal.turns.Arrivals;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Plans;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.internal.turns.WindUps;
import dev.turnwheel.spi.Wait;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Moves an actor to another clock, with its wait and all that it carries.
 *
 * <p>One that moves in its own act arrives at once, still in that act. The new clock charges it when the game ends the
 * act on the old one; or as it was chosen, if the new clock is run first.
 */
public final class Stairs {
    private static final Action NORMAL = Action.of("wait");

    private Stairs() {}

    /** Refuses a move that cannot be made. */
    public static void check(Engine from, Member member, Engine to, Arrival how) {
        if (to == from || !to.book.name().equals(from.book.name())) {
            throw new IllegalArgumentException(
                    "Cannot move " + member + ": it needs another clock of the same ruleset, " + from.book
                            + ", and this one is " + (to == from ? "its own" : to.book));
        }
        if (to.roster.lookup.find(member.actor) != null) {
            throw new IllegalArgumentException(
                    "Cannot move " + member
                            + ": it is on that floor already. An actor is on one floor at a time, so fork, rewind and restore all floors together.");
        }
        if (how == Arrival.KEEPS_WAIT) {
            var unused = Waits.of(from, member);
        }
        boolean isSeenAsItIs = member.is(Member.UNJOINED) || !member.profile.getsNoTurns;
        Lifecycle.admit(to, member.actor, isSeenAsItIs ? member.profile.traits : member.traits());
        to.profileOf(member.base.traits);
    }

    public static void move(Engine from, Member member, Engine to, Arrival how) {
        Turn turn = from.turns.scheduled;
        boolean endsGrantedTurn = turn.phase != Turn.OVER && turn.member == member && turn.mode == Turn.GRANTED;
        if (endsGrantedTurn) {
            if (turn.hasBegun()) {
                WindUps.noteAct(turn);
            }
            TurnOutcomes.endTurn(from, Turn.GRANTED, member, true);
        }
        Arrivals.Unfinished act = Arrivals.UNFINISHED.find(member);
        if (from.turns.isScheduled(member) && turn.hasBegun()) {
            WindUps.noteAct(turn);
            act = new Arrivals.Unfinished(turn.hasAction() ? turn.action : NORMAL, false);
        }
        Member arrival = receive(from, member, to, how, act);
        arrival.set(
                Member.OWED_TURN_END,
                member.is(Member.OWED_TURN_END) || endsGrantedTurn || from.turns.ending() == member);
        if (act != null) {
            from.link = new Arrivals.Link(member, to, arrival, member.is(Member.ARRIVING) ? from.link : null);
        }
        boolean isPlayer = member.is(Member.PLAYER);
        Spans.partFrom(from, member);
        if (!member.is(Member.UNJOINED | Member.ASLEEP) && Waits.areKnown(from, member)) {
            from.scheduler.setWait(member, Wait.NEVER);
        }
        Lifecycle.leave(from, member);
        if (isPlayer) {
            from.attention.set(Attention.HALTED, true);
            to.attention.set(Attention.HALTED, to.attention.driving && to.attention.has(Attention.HALTED));
            to.time.lastInput = to.time.now;
        }
        try {
            to.events.onOtherFloor(() -> from.events.publish(Event.DEPARTURE, member));
        } finally {
            from.events.onOtherFloor(() -> publishArrival(to, arrival));
        }
    }

    private static void publishArrival(Engine to, Member arrival) {
        to.events.publish(Event.JOIN, arrival);
        if (arrival.is(Member.OWED_TURN_END) && !arrival.is(Member.GONE)) {
            arrival.set(Member.OWED_TURN_END, false);
            to.events.publish(Event.TURN_END, arrival);
        }
    }

    private static Member receive(
            Engine from, Member leaver, Engine to, Arrival how, Arrivals.@Nullable Unfinished act) {
        boolean joined = !leaver.is(Member.UNJOINED);
        Wait wait = joined && Waits.areKnown(from, leaver) ? Waits.of(from, leaver) : null;
        Traits luggage = joined ? from.scheduler.luggage(leaver) : Traits.NONE;
        long born = to.time.now - (from.time.now - leaver.born());
        Member arrival = to.roster.add(leaver.actor, to.profileOf(leaver.base.traits), born, leaver.life());
        arrival.turns = leaver.turns;
        arrival.set(leaver.flags(Member.IN_TURN | Member.MID_TURN | Member.SUSPENDED) | Member.AIMED_AT, true);
        UnaryOperator<Action> rebind = action -> rebind(from, leaver, to, action);
        carry(from, leaver, to, arrival, rebind);
        Profile profile = Effects.withEffects(to, arrival, arrival.base);
        arrival.profile = profile.getsNoTurns && joined ? profile.seenAs(to.profileOf(leaver.traits())) : profile;
        Lifecycle.enter(to, arrival, !joined);
        Reasons.HISTORY.set(arrival, to.events.explains ? Reasons.HISTORY.find(leaver) : null);
        boolean afresh = false;
        if (joined) {
            to.scheduler.arrive(arrival, luggage);
            boolean mayStartAfresh = how == Arrival.STARTS_AFRESH
                    && !arrival.is(Member.SUSPENDED | Member.WINDING_UP)
                    && (act != null || !arrival.is(Member.MID_TURN));
            boolean headStart = arrival.is(Member.PLAYER) && (!to.roster.visited || (act != null && act.headStart()));
            // A scheduler without waits gives the head start in arrive.
            afresh = mayStartAfresh && (wait == null ? headStart : to.scheduler.startsAfresh(arrival, headStart));
            if (wait != null && !afresh) {
                to.scheduler.setWait(arrival, act == null ? wait : wait.at(Wait.Position.FIRST));
            }
            Reasons.note(to, arrival, afresh ? "starts afresh on this floor" : "kept its wait on the stairs");
        }
        if (act != null) {
            Arrivals.UNFINISHED.set(arrival, new Arrivals.Unfinished(rebind.apply(act.action()), afresh));
            to.attention.set(Attention.ARRIVING, true);
        } else if (arrival.is(Member.COUNTED) && !arrival.is(Member.MID_TURN)) {
            to.timers.skipNoTurn(arrival); // What it set in an extra action has no turn under way to skip.
        }
        TurnMover.settle(to, arrival);
        Spans.reunite(to, arrival);
        Spans.reunite(to, to.timers.of(arrival));
        return arrival;
    }

    /** Takes over an arrival's plan, wind-up, timers and all else that is owed to it. */
    private static void carry(Engine from, Member leaver, Engine to, Member arrival, UnaryOperator<Action> rebind) {
        Plans.Plan plan = Plans.PLAN.find(leaver);
        Plans.PLAN.set(arrival, plan == null ? null : plan.map(rebind));
        WindUps.WindUp windUp = WindUps.WIND_UP.find(leaver);
        if (windUp != null) {
            WindUps.WIND_UP.set(arrival, new WindUps.WindUp(rebind.apply(windUp.action()), windUp.turnsLeft()));
        }
        Waits.OWED.set(arrival, Waits.OWED.find(leaver));
        for (Timer timer : from.timers.of(leaver)) {
            if (timer.counted != leaver) {
                Spans.part(from, timer);
            }
            Timer copy = timer.copyFor(arrival, arrival, rebind.apply(timer.action));
            to.timers.add(copy, from.timers.distance(timer));
            if (from.timers.isDue(timer)) {
                to.timers.makeDue(copy);
            }
        }
        for (long left = from.turns.grantsOf(leaver); left > 0; left--) {
            to.turns.grant(arrival);
        }
        if (from.held.isHeld(leaver)) {
            to.held.hold(arrival); // The stairs do not save one who has been removed.
        }
    }

    /** The old clock may be a fork, which knows its targets by other objects. One who stays there has no double here. */
    private static Action rebind(Engine from, Member leaver, Engine to, Action action) {
        Action bound = from.roster.lookup.bind(action);
        Target target = from.values.targetOf(bound);
        Member there = from.roster.lookup.resolve(target);
        boolean hasDouble = there != null && there != leaver && to.roster.lookup.resolve(target) != null;
        return hasDouble ? from.values.aim(bound, Target.NOBODY) : bound;
    }

    // The act in which it moved

    /** The act of a member that has left is over: if it took the stairs, has its new clock charge it. */
    static void forward(Engine engine, Member leaver, Action done) {
        Arrivals.Link to = linkOf(engine, leaver);
        if (to != null) {
            engine.events.onOtherFloor(() -> finish(to.floor(), to.arrival(), done));
        }
    }

    /** Links are followed in the order in which they were made, so the latest is the last that is needed. */
    private static Arrivals.@Nullable Link linkOf(Engine engine, Member leaver) {
        Arrivals.Link latest = engine.link;
        Arrivals.Link link = latest;
        while (link != null && link.leaver() != leaver) {
            link = link.earlier();
        }
        engine.link = latest != null && latest.leaver() == leaver ? null : latest;
        return link;
    }

    /** Charges the act in which a member arrived, unless that has been done. */
    public static void finish(Engine engine, Member arrival, Action done) {
        Arrivals.Link on = linkOf(engine, arrival);
        if (on != null) {
            // It has gone further, and a recording of this clock has no part in that.
            finish(on.floor(), on.arrival(), done);
        } else if (arrival.is(Member.ARRIVING) && !arrival.is(Member.GONE)) {
            Tap tap = engine.events.tap();
            if (tap != null) {
                tap.arrivalFinished(arrival.actor, done);
            }
            charge(engine, arrival, done);
        }
    }

    /** The game has gone on with this clock, and not ended the act on the other. */
    static void finishArrivals(Engine engine) {
        Member arrival = Arrivals.last(engine);
        if (arrival == null) {
            engine.attention.set(Attention.ARRIVING, false);
        } else {
            charge(engine, arrival, Arrivals.UNFINISHED.get(arrival).action());
        }
    }

    /** Takes a {@code spend} that the game gives to the new clock, and says whether one was owed. */
    static boolean finishLastArrival(Engine engine, Action done) {
        Member arrival = Arrivals.last(engine);
        if (arrival != null) {
            charge(engine, arrival, ActionChecks.checked(engine, arrival, done));
        }
        return arrival != null;
    }

    private static void charge(Engine engine, Member arrival, Action given) {
        Arrivals.Unfinished act = Arrivals.UNFINISHED.get(arrival);
        // The old clock could no longer check it, and a scheduler must never see an action that it would refuse.
        Refusal refusal = Choosers.whyNot(engine, arrival, given);
        Action done = refusal != null && refusal.kind() == Refusal.Kind.BAD_ACTION ? act.action() : given;
        Arrivals.UNFINISHED.set(arrival, null);
        arrival.set(Member.MOVED, true);
        engine.revision++;
        boolean turnEnded = false;
        if (done.cost() == 0 && !done.endsTurn()) {
            TurnOutcomes.afterFreeAct(engine, arrival);
        } else if (act.headStart()) {
            // To the scheduler this turn never was, so the head start stands.
            TurnOutcomes.endUnscheduledTurn(engine, arrival, 0, true);
            turnEnded = true;
        } else {
            boolean goesOn = TurnOutcomes.chargeScheduler(engine, Turn.TURN, arrival, done);
            turnEnded = TurnOutcomes.afterCharge(engine, Turn.TURN, arrival, goesOn, true);
        }
        TurnOutcomes.finish(engine, arrival, turnEnded);
    }
}
