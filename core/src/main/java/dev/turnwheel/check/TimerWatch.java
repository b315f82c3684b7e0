package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.TurnClock;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Sets a case's timers, and holds those in ticks to their time. The clock counts turns and world turns itself, so a
 * scheduler cannot make those late. Time is taken from the owner's age, which goes along to another floor.
 */
final class TimerWatch {
    private record Due(String owner, long age, long period) {}

    private final Map<String, Due> awaited = new LinkedHashMap<>();
    private int count;

    void set(TurnClock<String> clock, String owner, Span span, boolean repeats) {
        count++;
        Action action = Action.of("timer-" + count);
        if (repeats) {
            clock.every(owner, span, action);
        } else {
            clock.after(owner, span, action);
        }
        if (span.unit() == Span.Unit.TICKS) {
            long age = clock.age(owner).amount() + span.amount();
            awaited.put(action.kind(), new Due(owner, age, repeats ? span.amount() : 0));
        }
    }

    void forget(String owner) {
        awaited.values().removeIf(due -> due.owner.equals(owner));
    }

    void fired(TurnClock<String> clock, String name) {
        Due due = awaited.remove(name);
        if (due != null) {
            requireNotLate(clock, due);
            if (due.period > 0) {
                awaited.put(name, new Due(due.owner, due.age + due.period, due.period));
            }
        }
    }

    void afterStep(TurnClock<String> clock, Stop<String> stop) {
        for (Due due : awaited.values()) {
            if (clock.contains(due.owner)) {
                requireNotLate(clock, due);
                // A ruleset may need a player for time to pass at all.
                if (stop.cause() == Stop.IDLE && TranscribedClock.hasPlayer(clock)) {
                    throw new Breach(
                            Promise.TIMERS, "a timer of " + due.owner + " is waiting, and the clock says " + stop);
                }
            }
        }
    }

    private static void requireNotLate(TurnClock<String> clock, Due due) {
        long late = clock.age(due.owner).amount() - due.age;
        if (late > 0) {
            throw new Breach(
                    Promise.TIMERS,
                    "a timer of " + due.owner + " was due at tick " + (clock.now() - late)
                            + ", and had not fired before tick " + clock.now());
        }
    }
}
