package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Crawl's model {@code delay}: within one aut timers, then non-players as they were queued, then players. */
class DelayModel extends CrawlModel {
    private static final Action WAIT = Action.of("wait");

    private record Waiting(Unit unit, long due, int rank) {}

    /** In the order in which they were queued. */
    private final List<Waiting> queue = new ArrayList<>();

    DelayModel(ModelClock clock) {
        super(clock);
    }

    @Override
    boolean next() {
        if (clock.ringAlarm(WORLD_TURN)) {
            return true;
        }
        Waiting first = queue.stream()
                .filter(waiting -> waiting.due == clock.now)
                .min(Comparator.comparingInt(Waiting::rank))
                .orElse(null);
        if (first == null) {
            return clock.tick(!queue.isEmpty());
        }
        queue.remove(first);
        clock.loop.scheduled = ModelTurn.whole(first.unit);
        return true;
    }

    private void enqueue(Unit unit, long wait) {
        leave(unit);
        queue.add(new Waiting(unit, clock.now + wait, unit.isPlayer() ? 2 : 1));
    }

    @Override
    void join(Unit unit) {
        if (!isStopped(unit.traits)) {
            enqueue(unit, unit.isPlayer() ? 0 : delays.ofMonster(unit.traits, WAIT));
        }
    }

    @Override
    void leave(Unit unit) {
        queue.removeIf(waiting -> waiting.unit == unit);
    }

    @Override
    void changed(Unit unit, Map<String, String> before) {
        if (isStopped(unit.traits)) {
            leave(unit);
        } else if (isStopped(before)) {
            join(unit);
        } else if (unit.isPlayer() != "player".equals(before.get("role"))) {
            List.copyOf(queue).stream()
                    .filter(waiting -> waiting.unit == unit)
                    .forEach(waiting -> enqueue(unit, waiting.due - clock.now));
        }
        if (unit.keptWait != null) {
            leave(unit);
        }
    }

    @Override
    void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
        if (!isStopped(unit.traits)) {
            Map<String, String> traits = isStopped(traitsAsItBegan) ? unit.traits : traitsAsItBegan;
            enqueue(unit, time(unit, action, traits));
        }
    }

    /** A player who takes the stairs is asked first. */
    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        if (unit.isPlayer() && !isStopped(unit.traits)) {
            leave(unit);
            queue.add(new Waiting(unit, clock.now, 0));
        }
    }

    @Override
    public Long timeUntil(Unit unit) {
        for (Waiting waiting : queue) {
            if (waiting.unit == unit) {
                return waiting.due - clock.now;
            }
        }
        return null;
    }

    @Override
    public void reschedule(Unit unit, long ticks) {
        enqueue(unit, ticks);
    }

    @Override
    public Object waitOf(Unit unit) {
        return Optional.ofNullable(clock.loop.isScheduled(unit) ? Long.valueOf(0) : timeUntil(unit));
    }

    @Override
    public void suspend(Unit unit) {
        leave(unit);
    }

    @Override
    public void resume(Unit unit, Object wait) {
        Long ticks = (Long) ((Optional<?>) wait).orElse(null);
        if (ticks == null || isStopped(unit.traits)) {
            join(unit);
        } else if (ticks == 0 && unit.isPlayer()) {
            arrive(unit, this, unit);
        } else {
            enqueue(unit, ticks);
        }
    }
}
