package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.Countdown;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that falls due, in any unit. A unit is a {@link Countdown}: to add one, pick it in {@link #countdownOf} and
 * move it on where its event happens. Timers that are due wait in one line until the loop runs them.
 */
final class Timers implements State<Timers> {
    /** The countdowns of one entity's turns. */
    private static final class TurnCounts {
        long takenCount, lostCount, startCount;
        final Countdown<Timer> taken = new Countdown<>(() -> takenCount);
        final Countdown<Timer> lost = new Countdown<>(() -> lostCount);
        final Countdown<Timer> all = new Countdown<>(() -> takenCount + lostCount);
        final Countdown<Timer> starts = new Countdown<>(() -> startCount);
        final List<Timer> fresh = new ArrayList<>();

        boolean isEmpty() {
            return taken.size() + lost.size() + all.size() + starts.size() == 0;
        }
    }

    private final Membership members;
    private final Time time;
    private final Attention attention;
    private final Countdown<Timer> ticks;
    private final Countdown<Timer> worldTurns;
    private final ByEntity<TurnCounts> turnCounts = new ByEntity<>();
    private final ByEntity<Map<String, NavigableSet<Timer>>> byName = new ByEntity<>();
    private final Set<Timer> everyOne = new LinkedHashSet<>();
    private final TimerLine line;
    private final NavigableSet<Timer> none = new TreeSet<>(Timer.IN_ORDER_SET);
    private final List<Timer> reached = new ArrayList<>();

    private long nextAlarm = Long.MAX_VALUE;
    private long serials;

    Timers(Membership members, Time time, Attention attention) {
        this.attention = attention;
        this.members = members;
        this.time = time;
        this.line = new TimerLine(attention);
        this.ticks = new Countdown<>(time::now);
        this.worldTurns = new Countdown<>(time::worldTurns);
    }

    /** The next tick at which a timer or a regular world turn is due. */
    long nextAlarm() {
        return nextAlarm;
    }

    void findNextAlarm() {
        nextAlarm = Math.min(time.nextWorldTurn(), ticks.firstDue());
    }

    /** How many would run if nothing but time passed. */
    int countOnTime() {
        return ticks.size() + worldTurns.size() + line.size();
    }

    /** Makes a timer that is not yet set. With no span it lasts until it is cancelled. */
    Timer make(Entity owner, Timer.Purpose purpose, Action action, @Nullable Span span, int times) {
        if (span != null && span.amount() == 0) {
            throw new IllegalArgumentException(
                    "A timer for " + owner.actor + " needs a span of at least 1, not " + span);
        }
        long period = span == null || times == 1 ? 0 : span.amount();
        Timer timer = new Timer(owner, purpose, action, span == null ? null : span.unit(), period, serials++);
        timer.times = times;
        if (timer.countsTurns()) {
            long id = requireNonNull(span).actorId;
            Entity counted = id < 0 ? owner : members.withId(id);
            if (counted == null || counted == members.world) {
                throw new IllegalArgumentException("A timer for " + owner.actor + " cannot last " + span + ": "
                        + (counted == null ? "no actor on this clock has that id" : "count in world turns or ticks"));
            }
            timer.counted = counted;
        }
        return timer;
    }

    /** Sets a timer that was made for this span. A turn that is under way is not one of those that it counts. */
    void start(Timer timer, @Nullable Span span, TurnQueue turns) {
        boolean skipsAnEnd = timer.unit == Span.Unit.TURN_ENDS && turns.isInTurn(timer.counted);
        long distance = span == null ? 0 : span.amount() + (skipsAnEnd ? 1 : 0);
        set(timer, distance, turns.isActing(timer.owner) || timer.owner.is(Entity.MID_TURN));
    }

    /** Sets a timer to be due when its count has grown by {@code distance}. */
    private void set(Timer timer, long distance, boolean inOwnAct) {
        everyOne.add(timer);
        byName.obtain(timer.owner, HashMap::new)
                .computeIfAbsent(timer.name(), name -> new TreeSet<>(Timer.IN_ORDER_SET))
                .add(timer);
        timer.countdown = countdownOf(timer);
        if (inOwnAct
                && (timer.unit == Span.Unit.TURNS_TAKEN_OR_LOST
                        || (timer.unit == Span.Unit.TURNS && timer.purpose != Timer.Purpose.STUN))) {
            timer.fresh = true;
            countsOf(timer.owner).fresh.add(timer);
        }
        schedule(timer, distance);
    }

    private @Nullable Countdown<Timer> countdownOf(Timer timer) {
        if (timer.unit == Span.Unit.TURNS) {
            TurnCounts counts = countsOf(timer.owner);
            return timer.purpose == Timer.Purpose.STUN ? counts.lost : timer.thaws() ? counts.all : counts.taken;
        }
        if (timer.countsTurns()) {
            return timer.unit == Span.Unit.TURN_STARTS ? countsOf(timer.counted).starts : countsOf(timer.counted).all;
        }
        return timer.unit == Span.Unit.TICKS ? ticks : timer.unit == Span.Unit.WORLD_TURNS ? worldTurns : null;
    }

    private TurnCounts countsOf(Entity entity) {
        return turnCounts.obtain(entity, TurnCounts::new);
    }

    private void schedule(Timer timer, long distance) {
        if (timer.countdown != null) {
            timer.countdown.put(timer, timer.countdown.count() + distance);
            noteChange(timer);
        }
    }

    private void noteChange(Timer timer) {
        if (timer.countsTurns()) {
            timer.counted.set(Entity.COUNTED, true);
        } else if (timer.unit == Span.Unit.TICKS) {
            findNextAlarm();
        }
    }

    private void unschedule(Timer timer) {
        if (timer.countdown != null) {
            timer.countdown.remove(timer);
            noteChange(timer);
        }
    }

    void cancel(Timer timer) {
        everyOne.remove(timer);
        Map<String, NavigableSet<Timer>> own = requireNonNull(byName.find(timer.owner));
        NavigableSet<Timer> namesakes = requireNonNull(own.get(timer.name()));
        if (namesakes.remove(timer) && namesakes.isEmpty()) {
            own.remove(timer.name());
        }
        line.remove(timer);
        unschedule(timer);
    }

    /** The owner's timers of one name, in the order in which they were set. It is a view. */
    NavigableSet<Timer> named(Entity owner, String name) {
        Map<String, NavigableSet<Timer>> own = byName.find(owner);
        NavigableSet<Timer> namesakes = own == null ? null : own.get(name);
        return namesakes == null ? none : namesakes;
    }

    /** The owner's timers, in the order in which they were set. */
    List<Timer> of(Entity owner) {
        List<Timer> all = new ArrayList<>();
        Map<String, NavigableSet<Timer>> own = byName.find(owner);
        if (own != null) {
            own.values().forEach(all::addAll);
        }
        all.sort(Timer.IN_ORDER_SET);
        return all;
    }

    /** Everyone's timers, in the order in which they were set. */
    Collection<Timer> all() {
        return everyOne;
    }

    /** What is left of them by name: the longest, or if their units differ the one set last. */
    static Map<String, Span> leftByName(Collection<Timer> timers) {
        Map<String, Span> spans = new LinkedHashMap<>();
        for (Timer timer : timers) {
            if (timer.unit != null) {
                spans.merge(
                        timer.name(),
                        timer.spanLeft(),
                        (older, newer) -> older.unit() == newer.unit()
                                        && older.actorId == newer.actorId
                                        && older.amount() > newer.amount()
                                ? older
                                : newer);
            }
        }
        return Collections.unmodifiableMap(spans);
    }

    /** The timers of others that count this entity's turns. */
    List<Timer> countingFor(Entity entity) {
        TurnCounts counts = turnCounts.find(entity);
        if (counts == null) {
            return List.of();
        }
        List<Timer> others = counts.starts.items();
        others.addAll(counts.all.items());
        line.toList().stream().filter(timer -> timer.counted == entity).forEach(others::add);
        others.removeIf(timer -> timer.owner == entity);
        return others;
    }

    /** Has a timer that counted another's turns end, for the last time, in so many ticks or else with a world turn. */
    void detach(Timer timer, OptionalLong inTicks) {
        boolean waiting = timer.isWaiting();
        unschedule(timer);
        timer.counted = timer.owner;
        timer.unit = inTicks.isPresent() ? Span.Unit.TICKS : Span.Unit.WORLD_TURNS;
        timer.times = 1;
        timer.countdown = countdownOf(timer);
        schedule(timer, waiting ? inTicks.orElse(1) : 0);
        if (!waiting) {
            unschedule(timer);
        }
    }

    /**
     * Gives an arrival the timers that it had on another clock, which count no other's turns.
     *
     * @param midTurn it goes on here with a turn in which it has acted
     * @param turnEnded the move has cut a turn short
     */
    void adopt(Entity arrival, List<Timer> brought, boolean midTurn, boolean turnEnded) {
        for (Timer old : brought) {
            Timer timer = copy(old, arrival, arrival, midTurn && old.fresh);
            if (turnEnded && timer.unit == Span.Unit.TURN_ENDS && timer.distance() > 0) {
                schedule(timer, timer.distance() - 1);
            }
            if (timer.unit != null && timer.distance() <= 0) {
                joinLine(timer);
            }
        }
    }

    private Timer copy(Timer old, Entity owner, Entity counted, boolean fresh) {
        Timer timer = new Timer(owner, old.purpose, old.action, old.unit, old.period, serials++);
        timer.times = old.times;
        timer.counted = counted;
        set(timer, old.distance(), fresh);
        return timer;
    }

    /** Lines up what is due by now in ticks or world turns. */
    void release() {
        lineUp(ticks, worldTurns);
        findNextAlarm();
    }

    /** Ends an act of an entity that is {@link Entity#COUNTED}. If it was not a turn, nothing counts it. */
    void countAct(Entity entity, boolean asTurn) {
        TurnCounts counts = countsOf(entity);
        endFreshness(counts, asTurn ? timer -> true : timer -> false);
        if (asTurn) {
            counts.takenCount++;
            endTurn(entity, counts, counts.taken);
        }
    }

    /** Of the timers set during a turn that is ending, puts off by one those that would count it. */
    private static void endFreshness(TurnCounts counts, Predicate<Timer> wouldCount) {
        for (int i = 0; i < counts.fresh.size(); i++) {
            Timer timer = counts.fresh.get(i);
            timer.fresh = false;
            if (wouldCount.test(timer) && timer.isWaiting()) {
                requireNonNull(timer.countdown).put(timer, timer.due() + 1);
            }
        }
        counts.fresh.clear();
    }

    void countStart(Entity entity) {
        TurnCounts counts = countsOf(entity);
        counts.startCount++;
        lineUp(counts.starts, counts.starts);
    }

    /** The turn may be one that the two-call loop had begun, which the timers set since then were not to count. */
    void countLostTurn(Entity entity) {
        TurnCounts counts = countsOf(entity);
        endFreshness(counts, timer -> timer.unit == Span.Unit.TURNS_TAKEN_OR_LOST);
        counts.lostCount++;
        endTurn(entity, counts, counts.lost);
    }

    private void endTurn(Entity entity, TurnCounts counts, Countdown<Timer> takenOrLost) {
        if (takenOrLost.isReached() || counts.all.isReached()) {
            lineUp(takenOrLost, counts.all);
        }
        entity.set(Entity.COUNTED, !counts.isEmpty() || anyDue());
    }

    private void lineUp(Countdown<Timer> one, Countdown<Timer> other) {
        one.drainTo(reached);
        other.drainTo(reached);
        if (!reached.isEmpty()) {
            reached.sort(Timer.IN_ORDER_SET);
            reached.forEach(this::joinLine);
            reached.clear();
        }
    }

    private void joinLine(Timer timer) {
        if (timer.isWaiting()) {
            unschedule(timer);
        }
        line.add(timer);
    }

    boolean anyDue() {
        return attention.has(Attention.TIMER_DUE);
    }

    Timer firstDue() {
        return line.first();
    }

    /** Moves the callbacks to the end of the line, so that what ran out with a turn ends before any of them fires. */
    void putCallsLast() {
        for (Timer timer : line.size() < 2 ? List.<Timer>of() : line.toList()) {
            if (timer.purpose == Timer.Purpose.CALL) {
                line.remove(timer);
                line.add(timer);
            }
        }
    }

    /** Counts one firing. A timer that fires so many times keeps to its beat, and one that never ends waits anew. */
    void fired(Timer timer) {
        if (timer.times == 1) {
            cancel(timer);
            return;
        }
        long distance = timer.period + (timer.times == Timer.EVER ? 0 : timer.distance());
        timer.times = Math.max(Timer.EVER, timer.times - 1);
        schedule(timer, distance);
        if (distance > 0) {
            line.remove(timer);
        } else {
            unschedule(timer);
        }
    }

    @Override
    public void forget(Entity entity) {
        if (byName.find(entity) != null) {
            of(entity).forEach(this::cancel);
            byName.remove(entity);
        }
        turnCounts.remove(entity);
    }

    @Override
    public void save(SaveWriter out) {
        Map<Timer, Integer> placeInLine = new HashMap<>();
        line.toList().forEach(timer -> placeInLine.put(timer, placeInLine.size() + 1));
        out.writeCount(everyOne.size());
        all().forEach(timer -> SavedTimer.write(out, timer, placeInLine.getOrDefault(timer, 0)));
    }

    @Override
    public void restore(SaveReader in) {
        Map<Long, Timer> inLine = new TreeMap<>();
        for (int left = in.readCount(); left > 0; left--) {
            SavedTimer saved = SavedTimer.read(in, serials++, time, members.world);
            in.require(saved.place() == 0 || inLine.put(saved.place(), saved.timer()) == null, "the order of timers");
            set(saved.timer(), saved.distance(), saved.fresh());
        }
        inLine.values().forEach(this::joinLine);
        findNextAlarm();
    }

    @Override
    public void copyFrom(Timers original) {
        Map<Timer, Timer> copies = new HashMap<>();
        for (Timer timer : original.all()) {
            copies.put(
                    timer,
                    copy(timer, members.counterpart(timer.owner), members.counterpart(timer.counted), timer.fresh));
        }
        original.line.toList().forEach(timer -> joinLine(requireNonNull(copies.get(timer))));
        findNextAlarm();
    }
}
