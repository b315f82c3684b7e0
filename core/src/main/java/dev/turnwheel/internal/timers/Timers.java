package dev.turnwheel.internal.timers;

import dev.turnwheel.Span;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.internal.collections.Heap;
import dev.turnwheel.internal.state.Attention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that falls due. A timer waits in the heap of what it counts: ticks, world turns, or one actor's turns. When it is
 * due it moves to one line, where it stays until the loop runs it.
 */
public final class Timers {

    /** Effects that end with a turn go this far ahead in the line, so that they are over before any call is made. */
    private static final long AHEAD = 1L << 62;

    /** Whether someone listens to world turns, so that each has to be a step. */
    public boolean worldTurnsHeard;

    private final Time time;
    private final Roster roster;
    private final Attention attention;
    private final Heap<Timer> onTicks = new Heap<>(null), onWorldTurns = new Heap<>(null), line = new Heap<>(null);

    private @Nullable Set<Timer> parted;
    private long numbers;

    /** The first world turn that a timer waited for, when the next alarm was last found. */
    private long firstWorldTurn;

    /** Timers that fall due together join the line under one key, and so go in the order set. */
    private long batch;

    public Timers(Time time, Roster roster, Attention attention) {
        this.roster = roster;
        this.time = time;
        this.attention = attention;
    }

    // Setting and ending

    /** Sets a timer to be due when its count has grown by {@code distance}. At 0 or less it joins the line. */
    public void add(Timer timer, long distance) {
        timer.setSerial(numbers++);
        register(timer);
        schedule(timer, distance);
    }

    private void register(Timer timer) {
        OwnTimers own = obtain(timer.owner);
        own.add(timer);
        if (timer.skipsThisTurn) {
            own.skipping = own.skipping == null ? new ArrayList<>(1) : own.skipping;
            own.skipping.add(timer);
        }
        noteParted(timer);
    }

    private void noteParted(Timer timer) {
        if (timer.parted != null) {
            parted = parted == null ? new LinkedHashSet<>() : parted;
            parted.add(timer);
        } else if (parted != null && parted.remove(timer) && parted.isEmpty()) {
            parted = null;
        }
        attention.set(Attention.PARTED, parted != null);
    }

    /** Has a timer count something else from now on. */
    public void recount(Timer timer, Span.Unit unit, Member counted, Timer.@Nullable Parted from, long distance) {
        boolean wasDue = isDue(timer);
        if (!wasDue) {
            unschedule(timer);
        }
        timer.unit = unit;
        timer.counted = counted;
        timer.parted = from;
        noteParted(timer);
        if (wasDue) {
            timer.due = count(timer);
        } else {
            schedule(timer, distance);
        }
    }

    private void schedule(Timer timer, long distance) {
        if (timer.unit != Span.Unit.FOREVER) {
            timer.due = count(timer) + distance;
            if (distance > 0 || timer.parted != null) { // That may still have a place in this tick to wait for.
                put(timer, heapOf(timer), timer.due);
            } else {
                makeDue(timer);
            }
        }
    }

    public void putOff(Timer timer, long amount) {
        if (amount > 0) {
            schedule(timer, Math.max(0, distance(timer)) + amount);
        }
    }

    /** Puts a timer at the end of the line. */
    public void makeDue(Timer timer) {
        put(timer, line, ++batch);
    }

    private void put(Timer timer, Heap<Timer> heap, long key) {
        unschedule(timer);
        timer.heap = heap;
        heap.put(timer, key, timer.number());
        noteChange(heap);
    }

    private void unschedule(Timer timer) {
        Heap<Timer> heap = timer.heap;
        if (heap != null) {
            heap.remove(timer);
            timer.heap = null;
            noteChange(heap);
        }
    }

    private void noteChange(Heap<Timer> heap) {
        if (heap == line) {
            attention.set(Attention.TIMER_DUE, line.size() > 0);
        } else if (heap == onTicks) {
            time.nextAlarm = Math.min(time.worldAlarm, onTicks.firstKey());
        } else if (heap == onWorldTurns && onWorldTurns.firstKey() != firstWorldTurn) {
            findNextAlarm();
        }
    }

    private Heap<Timer> heapOf(Timer timer) {
        if (!timer.countsTurns()) {
            return timer.unit == Span.Unit.TICKS ? onTicks : onWorldTurns;
        }
        timer.counted.set(Member.COUNTED, true);
        return obtain(timer.counted).countFor(timer);
    }

    private long count(Timer timer) {
        if (!timer.countsTurns()) {
            return timer.unit == Span.Unit.TICKS ? time.now : time.worldTurns();
        }
        return obtain(timer.counted).countFor(timer).value;
    }

    public void cancel(Timer timer) {
        unschedule(timer);
        obtain(timer.owner).remove(timer);
        timer.parted = null;
        noteParted(timer);
    }

    /** Cancels the earlier effects or stuns of this one's name that can never apply again. */
    public void dropOutlasted(Timer timer) {
        for (Timer old : named(timer.owner, timer.name())) {
            if (old != timer
                    && old.purpose == timer.purpose
                    && old.heap == timer.heap
                    && old.parted == null
                    && timer.parted == null
                    && distance(old) + (old.skipsThisTurn && !timer.skipsThisTurn ? 1 : 0) <= distance(timer)
                    && !EffectStack.isStronger(EffectStack.factorOf(old), EffectStack.factorOf(timer))) {
                cancel(old);
            }
        }
    }

    /** Counts one firing. A timer that fires so many times keeps to its beat, and one that never ends waits anew. */
    public void fired(Timer timer) {
        if (timer.times == 1 || timer.parted != null) {
            cancel(timer);
        } else {
            long distance = timer.period + (timer.times == Timer.EVER ? 0 : distance(timer));
            timer.times = Math.max(Timer.EVER, timer.times - 1);
            schedule(timer, distance);
        }
    }

    // Counting

    public void findNextAlarm() {
        firstWorldTurn = onWorldTurns.firstKey();
        long passed = time.worldTurns();
        time.setWorldTurns(passed);
        time.worldAlarm = Long.MAX_VALUE;
        if (time.worldPeriod > 0) {
            boolean takesAStep = worldTurnsHeard || passed < time.now / time.worldPeriod;
            long next = takesAStep ? passed + 1 : Math.max(passed + 1, onWorldTurns.firstKey());
            time.worldAlarm = next > Time.END / time.worldPeriod ? Long.MAX_VALUE : next * time.worldPeriod;
        }
        noteChange(onTicks);
    }

    /** How many world turns can pass before one that a timer or a listener waits for has. */
    public long quietWorldTurns() {
        return worldTurnsHeard ? 1 : Math.max(1, onWorldTurns.firstKey() - time.worldTurns());
    }

    /** Passes some world turns, or none, and lines up what is due by now in ticks or world turns. */
    public void release(long worldTurns) {
        time.setWorldTurns(time.worldTurns() + worldTurns);
        findNextAlarm();
        batch++;
        lineUp(onTicks, time.now, 0);
        lineUp(onWorldTurns, time.worldTurns(), 0);
    }

    private void lineUp(Heap<Timer> heap, long count, long effectsAheadBy) {
        while (heap.firstKey() <= count) {
            Timer timer = heap.at(0);
            put(timer, line, timer.purpose == Timer.Purpose.CALL ? batch : batch - effectsAheadBy);
        }
    }

    public void countTurnStart(Member member) {
        batch++;
        countOne(obtain(member).starts);
    }

    private void countOne(OwnTimers.@Nullable Count count) {
        if (count != null && ++count.value >= count.firstKey()) {
            lineUp(count, count.value, AHEAD);
        }
    }

    /** A granted turn cuts into a turn that has started, so the next turn now ends before the one that was under way. */
    public void swapTurnEnds(Member member) {
        OwnTimers own = OwnTimers.of(member);
        for (Timer timer : own.ends == null ? List.<Timer>of() : own.ends.inOrder()) {
            long left = distance(timer);
            if (timer.unit == Span.Unit.TURN_ENDS && (left == 1 || left == 2)) {
                schedule(timer, 3 - left);
            }
        }
    }

    /** Counts a turn of a member that is {@link Member#COUNTED}. Only {@code Span.turns} cares whether it was taken. */
    public void countTurnEnd(Member member, boolean taken) {
        OwnTimers own = obtain(member);
        for (int i = 0; own.skipping != null && i < own.skipping.size(); i++) {
            Timer timer = own.skipping.get(i);
            if (timer.heap != null && !isDue(timer) && (taken || !timer.countsOnlyTakenTurns())) {
                put(timer, timer.heap, ++timer.due);
            }
        }
        skipNoTurn(member);
        batch++;
        countOne(taken ? own.taken : null);
        countOne(own.ends);
        member.set(Member.COUNTED, own.isCounted());
    }

    /** The act in which timers were set has turned out not to be part of a turn. */
    public void skipNoTurn(Member member) {
        List<Timer> skipping = obtain(member).skipping;
        while (skipping != null && !skipping.isEmpty()) {
            skipping.remove(skipping.size() - 1).skipsThisTurn = false;
        }
    }

    // Reading

    private static OwnTimers obtain(Member member) {
        if (member.timers == null) {
            member.timers = new OwnTimers();
        }
        return (OwnTimers) member.timers;
    }

    public @Nullable Timer firstDue() {
        return line.first();
    }

    public boolean isDue(Timer timer) {
        return timer.heap == line;
    }

    /** For a restored clock: these are due, in this order. Any other whose count is reached waits for the scheduler. */
    public void restoreLine(List<Timer> due) {
        line.inOrder().forEach(timer -> put(timer, heapOf(timer), timer.due));
        batch = 0;
        due.forEach(this::makeDue);
    }

    /** Those that are due, first to last. */
    public List<Timer> due() {
        return line.inOrder();
    }

    /** How far the count is from its due: 0 or less once that is reached. */
    public long distance(Timer timer) {
        return timer.unit == Span.Unit.FOREVER ? 0 : timer.due - count(timer);
    }

    /** How many would run if nothing but time passed. */
    public int countOnTime() {
        return onTicks.size() + onWorldTurns.size() + line.size();
    }

    /** A new list of the owner's timers, in the order set. */
    public List<Timer> of(Member owner) {
        return OwnTimers.of(owner).all();
    }

    public List<Timer> named(Member owner, String name) {
        return OwnTimers.of(owner).named(name);
    }

    /** Everyone's timers, in the order set. */
    public List<Timer> all() {
        List<Timer> all = of(roster.world);
        roster.forEach(0, member -> all.addAll(of(member)));
        return inOrderSet(all);
    }

    private static List<Timer> inOrderSet(List<Timer> timers) {
        timers.sort(Comparator.comparingLong(Timer::number));
        return timers;
    }

    /** The timers of others that count this member's turns, in the order set. */
    public List<Timer> countingFor(Member member) {
        OwnTimers own = OwnTimers.of(member);
        if (member.timers == null) {
            return List.of();
        }
        List<Timer> others = line.inOrder();
        others.addAll(own.starts == null ? List.of() : own.starts.inOrder());
        others.addAll(own.ends == null ? List.of() : own.ends.inOrder());
        others.removeIf(timer -> timer.counted != member || timer.owner == member);
        return inOrderSet(others);
    }

    /** Those that are parted from the actor whose turns they count, and are not yet due, in the order set. */
    public List<Timer> parted() {
        List<Timer> waiting = parted == null ? new ArrayList<>(0) : new ArrayList<>(parted);
        waiting.removeIf(this::isDue);
        return inOrderSet(waiting);
    }

    // Leaving and copying

    public void forget(Member member) {
        if (member.timers != null) {
            obtain(member).stack = null;
            of(member).forEach(this::cancel);
            member.timers = null;
        }
    }

    /** The roster has been copied already. */
    public void copyFrom(Timers original) {
        onTicks.clear();
        onWorldTurns.clear();
        line.clear();
        parted = null;
        attention.set(Attention.PARTED, false);
        numbers = original.numbers;
        batch = original.batch;
        for (int slot = -1; slot < roster.slotLimit(); slot++) {
            Member owner = slot < 0 ? original.roster.world : original.roster.orNull(slot);
            for (Timer timer = owner == null ? null : OwnTimers.of(owner).first; timer != null; timer = timer.after) {
                copy(timer, original);
            }
        }
        findNextAlarm();
        noteChange(line);
    }

    private void copy(Timer timer, Timers original) {
        Timer copy = timer.copyFor(roster.counterpart(timer.owner), roster.counterpart(timer.counted), timer.action);
        register(copy);
        copy.due = count(copy) + original.distance(timer);
        copy.setSerial(timer.number());
        if (timer.heap != null) {
            copy.heap = original.isDue(timer) ? line : heapOf(copy);
            copy.heap.put(copy, original.isDue(timer) ? timer.key() : copy.due, copy.number());
        }
    }
}
