package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The timers that are due, first to last. They are linked through themselves, so that a firing allocates nothing. */
final class TimerLine {
    private final Attention attention;
    private @Nullable Timer first, last;
    private int size;

    TimerLine(Attention attention) {
        this.attention = attention;
    }

    int size() {
        return size;
    }

    Timer first() {
        return requireNonNull(first);
    }

    private boolean contains(Timer timer) {
        return timer.before != null || timer == first;
    }

    /** Puts a timer last, unless it is in line already. */
    void add(Timer timer) {
        if (!contains(timer)) {
            link(last, timer);
            link(timer, null);
            attention.set(Attention.TIMER_DUE, ++size > 0);
        }
    }

    void remove(Timer timer) {
        if (contains(timer)) {
            link(timer.before, timer.after);
            timer.before = null;
            timer.after = null;
            attention.set(Attention.TIMER_DUE, --size > 0);
        }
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

    List<Timer> toList() {
        List<Timer> timers = new ArrayList<>(size);
        for (Timer timer = first; timer != null; timer = timer.after) {
            timers.add(timer);
        }
        return timers;
    }
}
