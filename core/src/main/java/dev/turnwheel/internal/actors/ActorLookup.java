package dev.turnwheel.internal.actors;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.internal.collections.IndexTable;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.state.Values;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds the member for one of the game's objects, or for the target of an action. */
public final class ActorLookup {
    /** Up to this many are searched one by one, which spares a small clock and its forks the table. */
    private static final int FEW = 16;

    private static final int REMEMBERED = 64;

    private final Roster roster;
    private final Values values;
    private boolean byEquals;

    /** Made on first use. */
    private @Nullable IndexTable table;

    /** In a fork for other actors: whom the actors that stored actions name have become. It is never changed. */
    private Map<Object, Object> copies = Map.of();

    /** The identity hashes of the last to leave that have an {@code equals} of their own. */
    private int @Nullable [] leavers;

    private int leaverCount;

    ActorLookup(Roster roster, Values values) {
        this.roster = roster;
        this.values = values;
    }

    /** These have no identity that a caller could rely on. Anything else may change its hash code as it lives. */
    public boolean isValue(Object actor) {
        return byEquals
                || actor instanceof String
                || actor instanceof Long
                || actor instanceof Integer
                || actor instanceof Short
                || actor instanceof Byte
                || actor instanceof Character
                || actor instanceof UUID;
    }

    private int hash(Object actor) {
        return isValue(actor) ? actor.hashCode() : System.identityHashCode(actor);
    }

    public @Nullable Member find(Object actor) {
        boolean isValue = isValue(requireNonNull(actor, "actor"));
        if (table == null && roster.slotLimit() <= FEW) {
            for (int slot = 0; slot < roster.slotLimit(); slot++) {
                Member member = roster.orNull(slot);
                if (member != null && (member.actor == actor || (isValue && actor.equals(member.actor)))) {
                    return member;
                }
            }
            return null;
        }
        int slot = table().find(hash(actor), found -> {
            Object other = roster.at(found).actor;
            return other == actor || (isValue && actor.equals(other));
        });
        return slot < 0 ? null : roster.at(slot);
    }

    private IndexTable table() {
        if (table == null) {
            IndexTable made = new IndexTable();
            roster.forEach(0, member -> made.add(hash(member.actor), member.slot));
            table = made;
        }
        return table;
    }

    Member require(Object actor) {
        Member member = find(actor);
        if (member == null) {
            refuseCopy(actor);
            throw new IllegalArgumentException(
                    actor + " is not on this clock: it was never added, or has been removed or moved");
        }
        return member;
    }

    /** Refuses an object that is not on the clock if an equal one is, since the caller most likely means that one. */
    public void refuseCopy(Object actor) {
        if (hasOwnEquals(actor)
                && (leavers == null || Arrays.stream(leavers).noneMatch(hash -> hash == System.identityHashCode(actor)))
                && roster.inOrder().stream().anyMatch(member -> actor.equals(member.actor))) {
            throw new IllegalArgumentException(actor + " is not on this clock, though an equal object is. Pass the"
                    + " object that you added; or, if your actors are ids, call compareByEquals() first.");
        }
    }

    private boolean hasOwnEquals(Object actor) {
        return !isValue(actor) && actor.hashCode() != System.identityHashCode(actor);
    }

    void add(Member member) {
        if (table != null) {
            table.add(hash(member.actor), member.slot);
        }
    }

    void remove(Member member) {
        if (table != null) {
            table.remove(hash(member.actor), member.slot);
        }
        if (hasOwnEquals(member.actor)) {
            leavers = leavers == null ? new int[REMEMBERED] : leavers;
            leavers[leaverCount++ & (REMEMBERED - 1)] = System.identityHashCode(member.actor);
        }
    }

    public boolean comparesByEquals() {
        return byEquals;
    }

    public void compareByEquals() {
        Set<Object> distinct = new HashSet<>();
        roster.forEach(0, member -> {
            if (!distinct.add(member.actor)) {
                throw new IllegalStateException(
                        "Cannot compare actors by equals: two of them are " + member + "; remove one");
            }
        });
        byEquals = true;
        table = null;
    }

    /** The member that a target means, if that very creature is on this clock. */
    public @Nullable Member resolve(@Nullable Target target) {
        if (target == null) {
            return null;
        }
        Member member = find(target.actor());
        if (!hasLife(member, target) && copies.containsKey(target.actor())) {
            member = find(requireNonNull(copies.get(target.actor())));
        }
        return hasLife(member, target) ? member : null;
    }

    private static boolean hasLife(@Nullable Member member, Target target) {
        return member != null && (target.life() == Target.ANY_LIFE || target.life() == member.life());
    }

    public Target targetFor(Member member) {
        member.set(Member.AIMED_AT, true);
        return new Target(member.actor, member.life());
    }

    /** Ties an action to the creature that its target is now, so that no later one takes the blow. */
    public Action bind(Action action) {
        Target target = values.targetOf(action);
        Member member = resolve(target);
        if (member == null
                || (member.is(Member.AIMED_AT)
                        && requireNonNull(target).actor() == member.actor
                        && target.life() == member.life())) {
            return action;
        }
        return values.aim(action, targetFor(member));
    }

    void copyFrom(ActorLookup original, boolean otherActors) {
        byEquals = original.byEquals;
        table = null;
        copies = original.copies;
        if (otherActors) {
            IdentityHashMap<Object, Object> now = new IdentityHashMap<>();
            original.copies.forEach((first, last) -> {
                Member member = original.find(last);
                if (member != null) {
                    now.put(first, roster.at(member.slot).actor);
                }
            });
            original.roster.forEach(0, member -> noteCopy(member, now));
            copies = now.isEmpty() ? Map.of() : now;
        }
    }

    private void noteCopy(Member original, IdentityHashMap<Object, Object> now) {
        Member own = roster.at(original.slot);
        if (find(own.actor) != own) {
            throw new IllegalArgumentException("Cannot fork: the game gave " + own + " for two actors");
        }
        if (own.is(Member.AIMED_AT)) {
            now.put(original.actor, own.actor);
        }
    }
}
