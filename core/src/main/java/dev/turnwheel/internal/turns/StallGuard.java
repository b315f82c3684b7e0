package dev.turnwheel.internal.turns;

import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.events.Tap;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.timers.Timer;

/**
 * Tells a run in which nobody will ever act from one that only waits long, by counting the steps since an act. World
 * turns in which nothing happens are counted apart, since whether they are steps depends on who listens.
 */
public final class StallGuard {
    /** A stretch is so many steps, and so many more for each actor and timer. */
    private static final long STEPS = 10_000, STEPS_EACH = 1000;

    /** How many stretches may pass while time moves towards something. It is a limit, so that every run returns. */
    private static final int STRETCHES = 1000;

    private long steps, worldTurns, stretchStart;
    private int stretches;

    public void reset() {
        steps = 0;
    }

    public Halt stalled() {
        Halt stop = new Halt(Stop.STALLED, "nobody has acted for " + Math.max(steps, worldTurns) + " steps");
        steps = 0;
        return stop;
    }

    /** Counts a step in which nobody acts, and says whether the run is going nowhere. */
    public boolean countStep(Engine engine) {
        tellTap(engine, false);
        Time time = engine.time;
        if (steps++ == 0) {
            stretches = 1;
            stretchStart = time.now;
        }
        if (steps <= STEPS
                || steps <= stretches * (STEPS + STEPS_EACH * (engine.roster.size() + engine.timers.countOnTime()))) {
            return false;
        }
        boolean moving = time.now > stretchStart;
        stretchStart = time.now;
        stretches++;
        return !moving || (time.limit == Long.MAX_VALUE && (stretches > STRETCHES || !awaitsSomething(engine)));
    }

    /** Does the same for a step in which only time passes. */
    public boolean countWorldTurn(Engine engine) {
        tellTap(engine, true);
        if (++worldTurns % STEPS != 0 || engine.time.limit != Long.MAX_VALUE || engine.timers.countOnTime() > 0) {
            return false;
        }
        if (!Waits.areKnown(engine)) {
            return worldTurns % (STEPS * STRETCHES) == 0;
        }
        return engine.roster.inOrder().stream()
                .noneMatch(member -> Waits.timeUntil(engine, member).isPresent());
    }

    private static void tellTap(Engine engine, boolean passedTime) {
        Tap tap = engine.events.tap();
        if (tap != null) {
            tap.stepped(passedTime);
        }
    }

    private static boolean awaitsSomething(Engine engine) {
        return engine.roster.inOrder().stream().anyMatch(member -> member.is(Member.ABLE))
                || engine.timers.all().stream().anyMatch(timer -> timer.times != Timer.EVER && isRunning(timer));
    }

    /** Whether a timer waits for the turns of someone who only loses them. */
    public static boolean isAnyLostTurnCounted(Engine engine) {
        return engine.timers.all().stream().anyMatch(timer -> timer.countsTurns() && isRunning(timer));
    }

    private static boolean isRunning(Timer timer) {
        return timer.unit != Span.Unit.FOREVER
                && !(timer.countsTurns() && timer.counted.is(Member.SUSPENDED | Member.STOPPED));
    }
}
