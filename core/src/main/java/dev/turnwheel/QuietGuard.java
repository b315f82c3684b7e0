package dev.turnwheel;

/** Tells a run in which nobody will ever act from one that only waits long, by counting the steps since an act. */
final class QuietGuard {
    private static final int STEPS = 10_000;
    /** While the hero is stunned, each sleeper may lose a turn and each timer may fire, time and again. */
    private static final long STEPS_EACH = 1000;
    /** How many such stretches may pass while time moves towards something. It is a limit, so that every run returns. */
    private static final int STRETCHES = 1000;

    private final Time time;
    private final Membership members;
    private final Timers timers;
    private final TurnMover mover;

    private long steps;
    private long stretches;
    private long stretchStart;

    QuietGuard(ClockParts parts) {
        this.time = parts.time;
        this.members = parts.members;
        this.timers = parts.timers;
        this.mover = parts.mover;
    }

    void reset() {
        steps = 0;
    }

    long quietSteps() {
        return steps;
    }

    /** Counts a step in which nobody acts. */
    boolean isStalled() {
        if (steps++ == 0) {
            stretches = 1;
            stretchStart = time.now();
        }
        if (steps <= STEPS || steps <= stretches * (STEPS + STEPS_EACH * (members.size() + timers.countOnTime()))) {
            return false;
        }
        boolean moving = time.now() > stretchStart;
        stretchStart = time.now();
        stretches++;
        return !moving || (time.limit() == Long.MAX_VALUE && (stretches > STRETCHES || !awaitsSomething()));
    }

    /** A stun that lasts until the turn of one who has no turns does not end unaided. */
    private boolean willWake(Entity entity) {
        return timers.named(entity, Timer.STUN.kind()).stream()
                .noneMatch(stun -> stun.purpose == Timer.Purpose.STUN
                        && stun.countsTurns()
                        && (stun.counted.isSuspended() || stun.counted.profile.stopped));
    }

    private boolean awaitsSomething() {
        return members.allThatAre(Entity.ABLE).stream().anyMatch(entity -> mover.mayBeDue(entity) && willWake(entity))
                || timers.all().stream()
                        .anyMatch(timer -> timer.times != Timer.EVER && timer.isWaiting() && !timer.countsTurns());
    }
}
