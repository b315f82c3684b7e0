package dev.turnwheel.internal.changes;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Halt;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.WhoCanAct;

/** Adds and removes actors, which concerns every part. It checks all that can be refused first. */
public final class Lifecycle {

    private Lifecycle() {}

    public static void add(Engine engine, Object actor, Traits traits) {
        Profile profile = admit(engine, actor, traits);
        Member member = engine.roster.add(actor, profile, engine.time.now);

        enter(engine, member, profile.getsNoTurns);
        engine.events.publish(Event.JOIN, member);
    }

    public static Profile admit(Engine engine, Object actor, Traits traits) {
        if (engine.roster.lookup.find(actor) != null) {
            throw new IllegalArgumentException(
                    "Cannot add " + actor + ": it is already on this clock. To alter its traits, call change.");
        }
        if (engine.roster.size() == Roster.MOST) {
            throw new IllegalStateException(
                    "Cannot add " + actor + ": a clock holds at most " + Roster.MOST + " actors");
        }
        try {
            Profile profile = engine.profileOf(traits);
            if (!profile.getsNoTurns) {
                engine.scheduler.checkTraits(null, profile.schedulerView);
            }
            return profile;
        } catch (BadTraitsException e) {
            throw e.about("Cannot add " + actor);
        }
    }

    /** The scheduler hears of one that has no speed only when it gets some. */
    public static void enter(Engine engine, Member member, boolean hasNoSpeed) {
        member.set(Member.UNJOINED, hasNoSpeed);
        WhoCanAct.update(engine, member);
        try {
            if (!hasNoSpeed) {
                join(engine, member);
            }
        } catch (RuntimeException e) {
            forget(engine, member);
            throw e;
        }
    }

    static void join(Engine engine, Member member) {
        member.set(Member.UNJOINED, false);
        engine.roster.noteAwake(member);
        engine.scheduler.join(member);
        engine.roster.schedule.joined(member);
        if (engine.events.explains) {
            Reasons.noteJoin(engine, member);
        }
    }

    /** Says whether the member had not been removed already, as it has if that waits for acts that go together. */
    public static boolean remove(Engine engine, Member member) {
        if (engine.held.holds(member)) {
            return engine.held.hold(member);
        }
        removeNow(engine, member);
        return true;
    }

    public static void removeNow(Engine engine, Member member) {
        boolean wasPlayer = member.is(Member.PLAYER);
        leave(engine, member);
        if (wasPlayer && !WhoCanAct.hasPlayers(engine)) {
            engine.attention.set(Attention.HALTED, true);
        }
        engine.events.publish(Event.REMOVAL, member);
    }

    public static void leave(Engine engine, Member member) {
        Spans.partFrom(engine, member);
        if (!member.is(Member.UNJOINED)) {
            engine.scheduler.leave(member);
        }
        forget(engine, member);
    }

    /** Drops all trace of a member. The ruleset's states may still look it up. */
    private static void forget(Engine engine, Member member) {
        if (!member.is(Member.UNJOINED)) {
            engine.context.store.forget(member);
        }
        engine.timers.forget(member);
        engine.thinkers.remove(member);
        WhoCanAct.forget(engine, member);
        engine.roster.remove(member);
        engine.turns.forget(member);
        engine.held.forget(member);
        engine.lastAwaited = Halt.READY; // It may name an actor that the game wants collected.
    }
}
