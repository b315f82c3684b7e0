package dev.turnwheel.internal.timers;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Span;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.actors.Profiles;
import dev.turnwheel.internal.collections.Heap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One actor's timers in the order set, and the timers of anyone that count this actor's turns. */
public final class OwnTimers {
    /** Up to this many are searched by name one by one. */
    private static final int FEW = 8;

    /** How often something has happened, and the timers that wait on that. */
    static final class Count extends Heap<Timer> {
        long value;

        Count() {
            super(null);
        }
    }

    /** It is only ever read. */
    private static final OwnTimers NONE = new OwnTimers();

    @Nullable
    Timer first, last;
    int stuns, endlessStuns, effects, effectsThatTakeTurns;

    /** The turns that it has taken, and the ends and starts of all its turns. Each is made for its first timer. */
    @Nullable
    Count taken, ends, starts;

    /** Those that must skip the present turn. */
    @Nullable
    List<Timer> skipping;

    /** These two are made once there are many. */
    @Nullable
    EffectStack stack;

    private @Nullable Map<String, List<Timer>> byName;
    private int size;

    public static OwnTimers of(Member member) {
        return member.timers == null ? NONE : (OwnTimers) member.timers;
    }

    public boolean isStunned() {
        return stuns > 0;
    }

    public boolean isStunnedForever() {
        return endlessStuns > 0;
    }

    /** Whether an effect that stops the member counts the member's own turns, which must therefore go on coming. */
    public boolean hasEffectThatTakesTurns() {
        return effectsThatTakeTurns > 0;
    }

    void add(Timer timer) {
        link(last, timer);
        link(timer, null);
        if (byName != null) {
            byName.computeIfAbsent(timer.name(), name -> new ArrayList<>(1)).add(timer);
        }
        tally(timer, 1);
    }

    void remove(Timer timer) {
        link(timer.before, timer.after);
        if (byName != null) {
            List<Timer> namesakes = requireNonNull(byName.get(timer.name()));
            if (namesakes.remove(timer) && namesakes.isEmpty()) {
                byName.remove(timer.name());
            }
        }
        tally(timer, -1);
    }

    private void link(@Nullable Timer earlier, @Nullable Timer later) {
        if (earlier == null) {
            first = later;
        } else {
            earlier.after = later;
        }
        if (later == null) {
            last = earlier;
        } else {
            later.before = earlier;
        }
    }

    private void tally(Timer timer, int sign) {
        size += sign;
        stuns += timer.purpose == Timer.Purpose.STUN ? sign : 0;
        endlessStuns += timer.stunsForever() ? sign : 0;
        if (timer.purpose == Timer.Purpose.EFFECT) {
            effects += sign;
            effectsThatTakeTurns += timer.takesTurns ? sign : 0;
            if (stack != null) {
                stack.update(timer.name(), named(timer.name()));
            }
        }
    }

    List<Timer> all() {
        List<Timer> all = new ArrayList<>(size);
        for (Timer timer = first; timer != null; timer = timer.after) {
            all.add(timer);
        }
        return all;
    }

    /** A new list, in the order set. */
    List<Timer> named(String name) {
        if (byName == null && size > FEW) {
            Map<String, List<Timer>> index = new HashMap<>();
            all().forEach(timer -> index.computeIfAbsent(timer.name(), unused -> new ArrayList<>(1))
                    .add(timer));
            byName = index;
        }
        if (byName != null) {
            return new ArrayList<>(byName.getOrDefault(name, List.of()));
        }
        List<Timer> namesakes = new ArrayList<>(0);
        for (Timer timer = first; timer != null; timer = timer.after) {
            if (timer.name().equals(name)) {
                namesakes.add(timer);
            }
        }
        return namesakes;
    }

    /** Returns the base with the effects laid over it. While they are few, each outcome is worked out only once. */
    public Profile withEffects(Profile base, Profiles profiles, Predicate<String> isList) {
        if (effects == 0) {
            return base;
        }
        if (size > FEW) {
            stack = stack == null ? newStack() : stack;
            return profiles.of(stack.over(base.traits, isList));
        }
        stack = null;
        List<Object> cause = new ArrayList<>(effects + 1);
        cause.add(base.traits);
        for (Timer timer = first; timer != null; timer = timer.after) {
            if (timer.purpose == Timer.Purpose.EFFECT) {
                cause.add(timer.action);
            }
        }
        return profiles.remembered(cause, () -> profiles.of(newStack().over(base.traits, isList)));
    }

    private EffectStack newStack() {
        EffectStack made = new EffectStack();
        Set<String> seen = new HashSet<>();
        for (Timer timer = first; timer != null; timer = timer.after) {
            if (timer.purpose == Timer.Purpose.EFFECT && seen.add(timer.name())) {
                made.update(timer.name(), named(timer.name()));
            }
        }
        return made;
    }

    /** What a timer that counts this actor's turns waits on. */
    Count countFor(Timer timer) {
        if (timer.unit == Span.Unit.TURN_STARTS) {
            starts = starts == null ? new Count() : starts;
            return starts;
        }
        if (timer.countsOnlyTakenTurns()) {
            taken = taken == null ? new Count() : taken;
            return taken;
        }
        ends = ends == null ? new Count() : ends;
        return ends;
    }

    boolean isCounted() {
        return !isEmpty(taken) || !isEmpty(ends) || !isEmpty(starts);
    }

    private static boolean isEmpty(@Nullable Heap<Timer> heap) {
        return heap == null || heap.size() == 0;
    }
}
