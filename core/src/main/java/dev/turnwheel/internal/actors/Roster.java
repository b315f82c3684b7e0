package dev.turnwheel.internal.actors;

import dev.turnwheel.internal.collections.Capacity;
import dev.turnwheel.internal.state.RulesetFault;
import dev.turnwheel.internal.state.Store;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.state.Values;
import dev.turnwheel.spi.Schedule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Who is on the clock: by slot, in order of joining, and by the game's own object. */
public final class Roster {
    public static final int MOST = 10_000_000;

    private static final @Nullable Member[] NOBODY = {};
    private static final int[] NO_SLOTS = {};

    /** Owns the world's timers. It is no member, and is never shown to a game or a scheduler. */
    public final Member world = new Member(this, -1, "the world", Member.Origin.NONE, Profile.EMPTY);

    public final ActorLookup lookup;

    /** The block that answers for a scheduler's waits by default. */
    public Schedule schedule = NoWaits.INSTANCE;

    /** The scheduler's state. */
    public Store store = Store.NONE;

    /** Whether a player has had a turn here, after which no arrival gets a head start. */
    public boolean visited;

    /** The last join number that was given, and what is added to one to make a life. */
    public long joins, firstLife;

    private @Nullable Member[] bySlot = NOBODY;
    private int slotLimit;
    private int[] freeSlots = NO_SLOTS;
    private int freeCount;

    /** In order of joining. Those who have left stay until they are half of it. */
    private final ArrayList<Member> order = new ArrayList<>(0);

    /** Made on first use. Those who have fallen asleep stay until the next visit. */
    private @Nullable List<Member> awake;

    private boolean awakeIsSorted;

    public Roster(Values values) {
        lookup = new ActorLookup(this, values);
    }

    public int size() {
        return slotLimit - freeCount;
    }

    public int slotLimit() {
        return slotLimit;
    }

    public Member at(int slot) {
        Member member = bySlot[slot];
        if (member == null) {
            throw new RulesetFault(RulesetFault.Kind.USED_THE_REMOVED, "no entity has this index: " + slot);
        }
        return member;
    }

    /** Stands for the actor that had left in the middle of its act when the clock was saved. */
    public Member someoneGone() {
        Member gone = new Member(this, -1, Target.NOBODY.actor(), Member.Origin.NONE, Profile.EMPTY);
        gone.set(Member.GONE, true);
        return gone;
    }

    /** Does the same for one whom the game still knows, so that its act has an event. */
    public Member someoneGone(Object actor) {
        Member gone = new Member(this, 0, actor, Member.Origin.NONE, Profile.EMPTY);
        gone.set(Member.GONE | Member.MID_TURN, true);
        return gone;
    }

    public @Nullable Member orNull(int slot) {
        return bySlot[slot];
    }

    /** The member of this clock that stands for one of the clock that it was copied from. */
    public Member counterpart(Member original) {
        return original.is(Member.GONE) ? original : original.slot < 0 ? world : at(original.slot);
    }

    /** The member for an actor, which must be on the clock. */
    public Member of(Object actor) {
        return lookup.require(actor);
    }

    public List<Member> inOrder() {
        List<Member> all = new ArrayList<>(size());
        forEach(0, all::add);
        return all;
    }

    /** Visits the members in order of joining, but for those that have any of the flags. */
    public void forEach(int without, Consumer<? super Member> visitor) {
        for (int i = 0; i < order.size(); i++) {
            if (!order.get(i).is(without | Member.GONE)) {
                visitor.accept(order.get(i));
            }
        }
    }

    public void forEachAwake(Consumer<? super Member> visitor) {
        if (awake == null) {
            awake = new ArrayList<>();
            forEach(0, this::noteAwake);
        }
        List<Member> listed = awake;
        if (!awakeIsSorted) {
            listed.sort(null);
            awakeIsSorted = true;
        }
        int kept = 0;
        for (int i = 0; i < listed.size(); i++) {
            Member member = listed.get(i);
            member.set(Member.LISTED, !member.is(Member.GONE | Member.ASLEEP | Member.UNJOINED));
            if (member.is(Member.LISTED)) {
                listed.set(kept++, member);
            }
        }
        while (listed.size() > kept) {
            listed.remove(listed.size() - 1);
        }
        for (int i = 0; i < kept; i++) {
            visitor.accept(listed.get(i));
        }
    }

    /** Call it when a member joins or wakes. */
    public void noteAwake(Member member) {
        if (awake != null && !member.is(Member.LISTED)) {
            member.set(Member.LISTED, true);
            awake.add(member);
            awakeIsSorted = false;
        }
    }

    public Member add(Object actor, Profile base, long born) {
        return add(actor, base, born, firstLife + joins + 1);
    }

    public Member add(Object actor, Profile base, long born, long life) {
        int slot = freeCount > 0 ? freeSlots[--freeCount] : slotLimit++;
        if (slot == bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, Capacity.toHold(slot));
        }
        Member member = new Member(this, slot, actor, new Member.Origin(++joins, life, born), base);
        bySlot[slot] = member;
        order.add(member);

        lookup.add(member);
        return member;
    }

    public void remove(Member member) {
        lookup.remove(member);
        free(member.slot);
        bySlot[member.slot] = null;
        member.set(Member.GONE, true);
        if (2 * size() < order.size()) {
            order.removeIf(other -> other.is(Member.GONE));
        }
    }

    private void free(int slot) {
        if (freeCount == freeSlots.length) {
            freeSlots = Arrays.copyOf(freeSlots, Capacity.toHold(freeCount));
        }
        freeSlots[freeCount++] = slot;
    }

    /** Takes the original's members, with the actors that the function gives for them, and reuses its own if it can. */
    public void copyFrom(Roster original, @Nullable UnaryOperator<Object> actorFor) {
        int limit = original.slotLimit;
        while (limit > 0 && original.bySlot[limit - 1] == null) {
            limit--;
        }
        if (bySlot.length < limit) {
            bySlot = Arrays.copyOf(bySlot, limit);
        }
        order.ensureCapacity(original.size());
        for (int i = 0; i < order.size(); i++) {
            order.get(i).set(Member.GONE, true);
        }
        order.clear();
        for (int i = 0; i < original.order.size(); i++) {
            Member source = original.order.get(i);
            if (!source.is(Member.GONE)) {
                copy(source, actorFor == null ? source.actor : actorFor.apply(source.actor));
            }
        }
        freeCount = 0;
        for (int slot = 0; slot < Math.max(limit, slotLimit); slot++) {
            if (slot >= limit || original.bySlot[slot] == null) {
                bySlot[slot] = null;
                if (slot < limit) {
                    free(slot);
                }
            }
        }
        slotLimit = limit;

        visited = original.visited;
        joins = original.joins;
        firstLife = original.firstLife;
        awake = null;
        world.timers = null;
        lookup.copyFrom(original.lookup, actorFor != null);
    }

    private void copy(Member source, Object actor) {
        Member own = bySlot[source.slot];
        if (own == null || own.actor != actor || !own.origin.equals(source.origin)) {
            own = new Member(this, source.slot, actor, source.origin, source.base);
            bySlot[source.slot] = own;
        }
        own.copyFrom(source);
        order.add(own);
    }
}
