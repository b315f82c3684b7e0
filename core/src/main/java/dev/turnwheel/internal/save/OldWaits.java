package dev.turnwheel.internal.save;

import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.changes.Effects;
import dev.turnwheel.internal.changes.Spans;
import dev.turnwheel.internal.changes.TurnMover;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.spi.Migration;
import dev.turnwheel.spi.Wait;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes waits for those who get no turns in a save of format 1 or 2. There a sleeper has its ticks and luggage, and an
 * actor of speed 0 is left to its scheduler, which now never sees that speed.
 */
final class OldWaits {
    private OldWaits() {}

    static Wait with(Wait wait, Traits details) {
        return new Wait(
                wait.ticks(),
                wait.isKnown(),
                wait.fraction(),
                wait.position(),
                wait.details().with(details));
    }

    /** At speed 0, the scheduler is shown the nearest traits that have a speed. */
    static Profile profileOf(Engine engine, Member member) {
        Profile profile = Effects.withEffects(engine, member, member.base);
        if (!profile.getsNoTurns) {
            return profile;
        }
        Map<String, String> base = member.base.traits.toMap();
        List<Traits> nearest = new ArrayList<>(profile.losesTurns ? List.of(member.base.traits) : List.of());
        for (String name : profile.traits.toMap().keySet()) {
            if (engine.checker.actorKey(name) != null) {
                Map<String, String> texts = profile.traits.toMap();
                texts.remove(name);
                Traits without = Traits.of(texts);
                texts.computeIfAbsent(name, base::get);
                nearest.addAll(List.of(Traits.of(texts), without));
            }
        }
        nearest.addAll(List.of(member.base.traits, Traits.of(profile.role)));
        for (Traits traits : nearest) {
            Profile moving = engine.context.profiles.ifSound(traits);
            if (moving != null && !moving.getsNoTurns) {
                return profile.seenAs(moving);
            }
        }
        return profile;
    }

    static void keep(Engine engine, @Nullable Migration migration) {
        List<Member> members = engine.roster.inOrder();
        members.removeIf(member -> !member.is(Member.SUSPENDED) && !member.profile.getsNoTurns);
        for (Member member : members) {
            if (engine.turns.isScheduled(member)) {
                TurnMover.settle(engine, member);
            } else if (member.is(Member.SUSPENDED | Member.STOPPED)) {
                keep(engine, member, upgraded(engine, member, migration));
            } else if (Waits.areKnown(engine, member)
                    && !engine.scheduler.getWait(member).isKnown()) {
                // An effect counts the turns that it loses, so they have to come.
                Wait wait = upgraded(engine, member, migration);
                engine.scheduler.setWait(member, wait.isNever() ? Wait.of(0) : wait);
            }
        }
        SaveFormat.finishRestoring(engine);
        members.removeIf(member -> !member.is(Member.ASLEEP | Member.UNJOINED));
        members.forEach(member -> Spans.partFromSleeper(engine, member));
    }

    private static Wait upgraded(Engine engine, Member member, @Nullable Migration migration) {
        Wait saved = Waits.KEPT.find(member);
        if (saved == null && (!Waits.areKnown(engine, member) || engine.profileOf(member.traits()).getsNoTurns)) {
            return Wait.NEVER;
        }
        Wait own = engine.scheduler.getWait(member);
        Wait wait = saved == null ? own : with(with(saved, own.details()), saved.details());
        if (migration != null) {
            return migration.upgrade(member, wait);
        }
        return wait.isKnown() ? wait : saved == null ? Wait.NEVER : wait.in(0);
    }

    private static void keep(Engine engine, Member member, Wait wait) {
        if (wait.isNever() && member.is(Member.STOPPED)) {
            engine.scheduler.leave(member);
            engine.context.store.forget(member);
            Waits.KEPT.set(member, null);
            Waits.OWED.set(member, null);
            member.set(Member.UNJOINED, true);
            member.profile = Effects.withEffects(engine, member, member.base);
        } else {
            engine.scheduler.setWait(member, Wait.NEVER);
            Waits.KEPT.set(member, wait);
        }
    }
}
