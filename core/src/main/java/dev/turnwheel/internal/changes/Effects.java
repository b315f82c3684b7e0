package dev.turnwheel.internal.changes;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.timers.OwnTimers;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.TurnQueue;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.internal.turns.WhoCanAct;
import dev.turnwheel.internal.turns.WindUps;
import dev.turnwheel.spi.Wait;
import dev.turnwheel.spi.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Each actor's base traits, the effects over them and its stuns. Each call checks all that can be refused first. */
public final class Effects {

    private Effects() {}

    /** Refuses a change of pace or boost that would not alter the speed. */
    public static void checkChange(Engine engine, Member member, Traits changes) {
        Traits before = member.base.traits;
        for (Key<Integer> key : List.of(Traits.PACE, Traits.BOOST)) {
            try {
                int old = before.get(key, 100);
                int given = changes.get(key, old);
                String why = given == old || given == 0 || old == 0
                        ? null
                        : engine.rules
                                .unusedKeys(engine.options, engine.profileOf(before.with(changes)).traits)
                                .get(key.name());
                if (why != null) {
                    throw new BadTraitsException(key, given + " would change nothing: " + why);
                }
            } catch (BadTraitsException e) {
                throw e.about("Cannot change " + member);
            }
        }
    }

    public static void setBase(Engine engine, Member member, Traits traits) {
        Profile base;
        Profile profile;
        try {
            base = engine.profileOf(traits); // It must stand on its own when the effects end.
            profile = checked(engine, member, withEffects(engine, member, base));
        } catch (BadTraitsException e) {
            throw e.about("Cannot change " + member);
        }
        member.base = base;
        applyTraits(engine, member, profile, "a change of traits");
    }

    private static Profile checked(Engine engine, Member member, Profile profile) {
        if (!profile.getsNoTurns) {
            engine.scheduler.checkTraits(member.is(Member.UNJOINED) ? null : member, profile.schedulerView);
        } else if (!member.is(Member.UNJOINED)) {
            checkForLater(engine, member, profile.traits);
        }
        return profile;
    }

    /** The scheduler never sees speed 0, so each other new value is tried on the traits that the member last moved with. */
    private static void checkForLater(Engine engine, Member member, Traits traits) {
        Map<String, String> present = member.profile.traits.toMap();
        traits.toMap().forEach((name, text) -> {
            Profile moving = text.equals(present.get(name))
                    ? null
                    : engine.context.profiles.ifSound(member.traits().with(Traits.of(Map.of(name, text))));
            if (moving != null && !moving.getsNoTurns) {
                engine.scheduler.checkTraits(member, moving.schedulerView);
            }
        });
    }

    public static Profile withEffects(Engine engine, Member member, Profile base) {
        return OwnTimers.of(member).withEffects(base, engine.context.profiles, name -> isList(engine, name));
    }

    private static boolean isList(Engine engine, String name) {
        Key<?> key = engine.checker.actorKey(name);
        return key != null && engine.values.isList(key);
    }

    /** Starts an effect or a stun. */
    public static void start(Engine engine, Member owner, Timer.Purpose purpose, Action action, Span span) {
        Timer timer = Spans.make(engine, owner, purpose, action, span);
        Profile profile = owner.profile;
        boolean isSet = false;
        try {
            engine.checker.checkActor(action.traits());
            timer.takesTurns = timer.countsTurns()
                    && timer.counted == owner
                    && (purpose == Timer.Purpose.STUN || stops(engine, owner, action));
            Spans.start(engine, timer, span);
            isSet = true;
            profile = purpose == Timer.Purpose.EFFECT
                    ? checked(engine, owner, withEffects(engine, owner, owner.base))
                    : profile;
        } catch (RuntimeException e) {
            if (isSet) {
                engine.timers.cancel(timer);
            }
            throw e instanceof BadTraitsException bad
                    ? bad.about("Cannot give " + owner + " the effect " + Words.quote(action.kind()))
                    : e;
        }
        engine.timers.dropOutlasted(timer);
        try {
            applyTraits(engine, owner, profile, action.kind());
        } finally {
            // A listener that throws on the change of traits must not keep this from the others.
            if (!owner.is(Member.GONE)) {
                engine.events.publish(Event.EFFECT_START, owner, action, null);
            }
        }
    }

    /** Whether an effect stops the very turns that would count it. */
    private static boolean stops(Engine engine, Member owner, Action effect) {
        try {
            Traits own = effect.traits().without(Traits.PACE).without(Traits.BOOST);
            return effect.get(Traits.PACE, 100) == 0
                    || (!own.isEmpty()
                            && !owner.base.getsNoTurns
                            && engine.profileOf(owner.base.traits.with(own)).getsNoTurns);
        } catch (BadTraitsException e) {
            return false; // It may be sound on top of other effects, and if not it is refused there.
        }
    }

    /** Ends those of the owner's timers, effects and stuns of this name that pass the test, without an event. */
    public static boolean cancel(Engine engine, Member owner, String name, Predicate<Timer> which) {
        List<Timer> ended = engine.timers.named(owner, name);
        ended.removeIf(which.negate());
        ended.forEach(engine.timers::cancel);
        if (!ended.isEmpty() && owner != engine.roster.world) {
            refresh(engine, owner, new ArrayList<>(0), name);
        }
        return !ended.isEmpty();
    }

    /** Ends an effect or a stun whose time has come. */
    public static void expire(Engine engine, Timer timer) {
        engine.timers.cancel(timer);
        List<Timer> expired = new ArrayList<>(1);
        expired.add(timer);
        refresh(engine, timer.owner, expired, timer.name());
    }

    /**
     * Works out the member's traits again, and publishes what has expired. An effect that made sense only on top of one
     * that has ended expires too: the latest first, until the rest are sound.
     */
    private static void refresh(Engine engine, Member member, List<Timer> expired, String name) {
        Profile profile = null;
        while (profile == null) {
            try {
                profile = withEffects(engine, member, member.base);
            } catch (BadTraitsException e) {
                List<Timer> effects = engine.timers.of(member);
                effects.removeIf(timer -> timer.purpose != Timer.Purpose.EFFECT);
                Timer latest = effects.get(effects.size() - 1);
                engine.timers.cancel(latest);
                expired.removeIf(
                        timer -> timer.purpose == latest.purpose && timer.name().equals(latest.name()));
                expired.add(latest);
            }
        }
        try {
            applyTraits(engine, member, profile, engine.events.explains ? "the end of " + name : "");
        } finally {
            for (int i = 0; i < expired.size() && engine.events.isHeard(Event.EXPIRY); i++) {
                Timer timer = expired.get(i);
                if (!member.is(Member.GONE)
                        && engine.timers.named(member, timer.name()).stream()
                                .noneMatch(other -> other.purpose == timer.purpose)) {
                    engine.events.publish(Event.EXPIRY, member, timer.action, Reasons.ofEnd(engine, timer));
                }
            }
        }
    }

    private static void applyTraits(Engine engine, Member member, Profile given, String cause) {
        Profile before = member.profile;
        Profile profile = given.getsNoTurns && !member.is(Member.UNJOINED) ? given.seenAs(before) : given;
        if (member.is(Member.UNJOINED) || profile.schedulerView.equals(before.schedulerView)) {
            member.profile = profile;
        } else {
            TurnQueue turns = engine.turns;
            if (turns.scheduled.hasBegun() && turns.scheduled.member == member && turns.began == null) {
                turns.began = before;
            }
            Waits.whileAwake(engine, member, () -> tellScheduler(engine, member, profile, cause));
        }
        if (member.is(Member.UNJOINED) && !profile.getsNoTurns) {
            Lifecycle.join(engine, member);
            Spans.reunite(engine);
        }
        WhoCanAct.update(engine, member);
        TurnMover.settle(engine, member);
        if (!profile.traits.equals(before.traits)) {
            engine.events.publish(Event.TRAITS_CHANGE, member);
        }
    }

    private static void tellScheduler(Engine engine, Member member, Profile profile, String cause) {
        Traits before = member.traits();
        boolean fixed = WindUps.isInTicks(WindUps.of(member)) && !engine.turns.isScheduled(member);
        Wait old =
                fixed || (engine.events.explains && Waits.areKnown(engine, member)) ? Waits.of(engine, member) : null;
        Fraction oldSpeed = old == null ? null : engine.scheduler.speed(member);
        member.profile = profile;
        engine.scheduler.changed(member, before);
        Wait now = old == null ? null : Waits.of(engine, member);
        if (old == null
                || now == null
                || (old.ticks() == now.ticks() && old.fraction().equals(now.fraction()))) {
            return;
        }
        if (fixed) {
            engine.scheduler.setWait(member, old);
        } else {
            Reasons.note(
                    engine,
                    member,
                    cause + " at " + engine.time.now + " changed its speed from "
                            + requireNonNull(oldSpeed).toDecimal(2) + " to "
                            + engine.scheduler.speed(member).toDecimal(2));
        }
    }

    /** Passes on the adjustments that are meant for this ruleset: a member's, or with the world the clock's. */
    public static void adjust(Engine engine, Member member, Traits adjustments) {
        try {
            if (!engine.checker.checkAdjustments(adjustments)) {
                return;
            }
            if (member.is(Member.UNJOINED)) {
                throw BadTraitsException.ofAction(
                        "it has speed 0, so the ruleset keeps nothing for it yet; change its speed first");
            }
            if (member == engine.roster.world) {
                engine.scheduler.adjust(adjustments);
            } else {
                Waits.whileAwake(engine, member, () -> engine.scheduler.adjust(member, adjustments));
                Reasons.note(engine, member, "adjusted to " + adjustments + " at " + engine.time.now);
            }
        } catch (BadTraitsException e) {
            throw e.about("Cannot adjust " + (member == engine.roster.world ? "the clock" : member));
        }
        // The scheduler offers a group's turn again if it still stands, as it does not once its phase has been ended.
        Turn turn = engine.turns.scheduled;
        if (member == engine.roster.world
                && turn.phase == Turn.ASKING
                && turn.mode == Turn.TURN
                && !engine.scheduler.choosers(turn.member).isEmpty()) {
            engine.turns.end(turn);
        }
    }
}
