package dev.turnwheel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Keeps a clock's time and its timers, and lines up those that are due. The scheduler says when that is looked at. */
final class Alarms {
    /** Far enough below the end of a long that adding any span or delay is safe. */
    static final long END_OF_TIME = 1L << 62;

    private static final Comparator<Timer> BY_SERIAL = (a, b) -> Long.compare(a.serial, b.serial);
    private static final Comparator<Timer> BY_DUE =
            (a, b) -> a.due != b.due ? Long.compare(a.due, b.due) : BY_SERIAL.compare(a, b);

    long now;
    long worldTurns;
    /** Ticks in a world turn, or 0 if the scheduler passes them itself. */
    private long worldPeriod;

    private long next = Long.MAX_VALUE;
    private long serials;
    private final TreeSet<Timer> byTick = new TreeSet<>(BY_DUE);
    private final TreeSet<Timer> byWorldTurn = new TreeSet<>(BY_DUE);
    private final Set<Timer> ringing = new LinkedHashSet<>();
    boolean anyRinging;

    /** The next tick at which a timer or a regular world turn is due. */
    long next() {
        return next;
    }

    int count() {
        return byTick.size() + byWorldTurn.size() + ringing.size();
    }

    void setWorldPeriod(long ticks) {
        worldPeriod = ticks;
        findNext();
    }

    void setTime(long tick, long worldTurn) {
        now = tick;
        worldTurns = worldTurn;
        findNext();
    }

    private long nextWorldTurn() {
        return worldPeriod == 0 ? Long.MAX_VALUE : Math.multiplyExact(worldTurns + 1, worldPeriod);
    }

    private void findNext() {
        next = Math.min(nextWorldTurn(), byTick.isEmpty() ? Long.MAX_VALUE : byTick.first().due);
    }

    boolean isWorldTurnDue() {
        return nextWorldTurn() <= now;
    }

    /** Gives the timer to its owner, due in {@code left} of its units; at once if that is 0. */
    void set(Timer timer, long left) {
        timer.serial = serials++;
        timer.owner.belongings().timers.add(timer);
        schedule(timer, left);
    }

    private void schedule(Timer timer, long left) {
        timer.due = present(timer) + left;
        if (timer.unit != null && left == 0) {
            ring(timer);
        } else if (timer.unit == Span.Unit.TICKS) {
            byTick.add(timer);
            findNext();
        } else if (timer.unit == Span.Unit.WORLD_TURNS) {
            byWorldTurn.add(timer);
        }
    }

    private long present(Timer timer) {
        return timer.unit == Span.Unit.TICKS ? now : timer.unit == Span.Unit.WORLD_TURNS ? worldTurns : 0;
    }

    /** Puts back a timer from a save or a fork, whose due is known. Those that ring follow through {@link #ring}. */
    void reinstate(Timer timer) {
        timer.serial = serials++;
        timer.owner.belongings().timers.add(timer);
        if (!timer.ringing && timer.unit == Span.Unit.TICKS) {
            byTick.add(timer);
            findNext();
        } else if (!timer.ringing && timer.unit == Span.Unit.WORLD_TURNS) {
            byWorldTurn.add(timer);
        }
    }

    long left(Timer timer) {
        return timer.ringing ? 0 : Math.max(0, timer.due - present(timer));
    }

    Map<String, Span> leftByName(Entity owner) {
        Map<String, Span> spans = new LinkedHashMap<>();
        for (Timer timer : of(List.of(owner))) {
            if (timer.unit != null) {
                spans.merge(
                        timer.name(),
                        new Span(left(timer), timer.unit),
                        (older, newer) ->
                                older.unit() == newer.unit() && older.amount() > newer.amount() ? older : newer);
            }
        }
        return Collections.unmodifiableMap(spans);
    }

    void cancel(Timer timer) {
        timer.owner.belongings().timers.remove(timer);
        unschedule(timer);
    }

    void cancelAll(Entity owner) {
        if (owner.belongings != null) {
            owner.belongings.timers.forEach(this::unschedule);
        }
    }

    private void unschedule(Timer timer) {
        if (timer.ringing) {
            timer.ringing = false;
            ringing.remove(timer);
            anyRinging = !ringing.isEmpty();
        } else if (timer.unit == Span.Unit.TICKS) {
            byTick.remove(timer);
            findNext();
        } else if (timer.unit == Span.Unit.WORLD_TURNS) {
            byWorldTurn.remove(timer);
        }
    }

    void ring(Timer timer) {
        timer.ringing = true;
        ringing.add(timer);
        anyRinging = true;
    }

    /** Lines up what is due by now, in the order in which it was set. */
    void release() {
        if (byTick.size() + byWorldTurn.size() == 0) {
            next = nextWorldTurn();
            return;
        }
        if (isDue(byTick, now) || isDue(byWorldTurn, worldTurns)) {
            List<Timer> due = new ArrayList<>();
            while (isDue(byTick, now)) {
                due.add(byTick.pollFirst());
            }
            while (isDue(byWorldTurn, worldTurns)) {
                due.add(byWorldTurn.pollFirst());
            }
            due.sort(BY_SERIAL);
            due.forEach(this::ring);
        }
        findNext();
    }

    private static boolean isDue(NavigableSet<Timer> timers, long present) {
        return !timers.isEmpty() && timers.first().due <= present;
    }

    /** Counts an act against the timers in own turns, if it was a paid one. */
    void countAct(Belongings belongings, boolean paid) {
        for (int i = 0; i < belongings.timers.size(); i++) {
            Timer timer = belongings.timers.get(i);
            if (paid && !timer.fresh && timer.type != Timer.Type.STUN) {
                countDown(timer);
            }
            timer.fresh = false;
        }
    }

    void countLostTurn(Belongings belongings) {
        for (int i = 0; i < belongings.timers.size(); i++) {
            Timer timer = belongings.timers.get(i);
            if (timer.type == Timer.Type.STUN || timer.freezes()) {
                countDown(timer);
            }
        }
    }

    private void countDown(Timer timer) {
        if (timer.unit == Span.Unit.TURNS && !timer.ringing && --timer.due == 0) {
            ring(timer);
        }
    }

    /** Moves the callbacks to the end of the line, so that what ran out with a turn ends before any of them fires. */
    void putCallsLast() {
        if (anyRinging) {
            for (Timer timer : ringing()) {
                if (timer.type == Timer.Type.CALL) {
                    ringing.remove(timer);
                    ringing.add(timer);
                }
            }
        }
    }

    Timer firstRinging() {
        return ringing.iterator().next();
    }

    List<Timer> ringing() {
        return List.copyOf(ringing);
    }

    /** Takes a ringing timer out of the line, and sets it again if it repeats. */
    void silence(Timer timer) {
        if (timer.period == 0) {
            cancel(timer);
        } else {
            unschedule(timer);
            schedule(timer, timer.period);
        }
    }

    /** Every timer of these entities, in the order in which they were set. */
    static List<Timer> of(List<Entity> entities) {
        List<Timer> all = new ArrayList<>();
        for (Entity entity : entities) {
            if (entity.belongings != null) {
                all.addAll(entity.belongings.timers);
            }
        }
        all.sort(BY_SERIAL);
        return all;
    }
}
