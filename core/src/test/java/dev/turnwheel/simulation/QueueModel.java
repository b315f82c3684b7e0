package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The standard queue: a list in order of queueing, with an exact time for each. */
final class QueueModel extends ModelRules {
    /** What is left of a wait, and the speed at which that was so. */
    private record Wait(Fraction left, Fraction speed, boolean stopped) {}

    private final long turn;
    private final boolean atOnce;

    private final Map<Unit, Fraction> due = new LinkedHashMap<>();
    private final Map<Unit, Wait> stopped = new HashMap<>();

    /** Players who have come by the stairs, and go first. */
    private final Set<Unit> arrivals = new HashSet<>();

    private Fraction lastTurn = Fraction.ZERO;

    QueueModel(ModelClock clock, Map<String, String> options) {
        super(clock);
        turn = Unit.number(options, "turn", 100);
        atOnce = "at-once".equals(options.get("speed-change"));
    }

    private static Fraction speed(Map<String, String> traits) {
        return Unit.speed(traits, "queue.speed", 100);
    }

    private static long priority(Map<String, String> traits) {
        return Unit.number(traits, "queue.priority", 0);
    }

    @Override
    boolean stops(Map<String, String> traits) {
        return speed(traits).signum() == 0;
    }

    private Fraction now() {
        return lastTurn.floor() == clock.now ? lastTurn : Fraction.of(clock.now);
    }

    private void queue(Unit unit, Fraction wait) {
        leave(unit);
        due.put(unit, now().plus(wait));
    }

    /** Queues it for what is left of the wait at the speed that it has now. */
    private void scale(Unit unit, Wait wait) {
        if (stops(unit.traits)) {
            leave(unit);
            stopped.put(unit, new Wait(wait.left, wait.speed, true));
        } else {
            queue(unit, wait.left.times(wait.speed).dividedBy(speed(unit.traits)));
        }
    }

    @Override
    boolean next() {
        if (clock.ringAlarm(turn)) {
            return true;
        }
        Unit first = due.keySet().stream()
                .min(Comparator.comparing((Unit unit) -> !arrivals.contains(unit))
                        .thenComparing(due::get)
                        .thenComparing(unit -> arrivals.contains(unit) ? 0 : -priority(unit.traits)))
                .orElse(null);
        if (first != null && due.get(first).floor() == clock.now) {
            lastTurn = due.get(first);
            leave(first);
            clock.loop.scheduled = ModelTurn.whole(first);
            return true;
        }
        return clock.tick(first != null);
    }

    @Override
    void join(Unit unit) {
        if (!stops(unit.traits) && (unit.isPlayer() || unit.traits.containsKey("queue.first-turn"))) {
            queue(unit, Fraction.of(Unit.number(unit.traits, "queue.first-turn", 0)));
        } else {
            acted(unit, Side.WAIT, unit.traits);
        }
    }

    @Override
    void leave(Unit unit) {
        due.remove(unit);
        stopped.remove(unit);
        arrivals.remove(unit);
    }

    @Override
    void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
        scale(unit, new Wait(Fraction.of(turn * action.cost()), Fraction.ONE, false));
    }

    @Override
    void changed(Unit unit, Map<String, String> before) {
        if (stopped.containsKey(unit)) {
            scale(unit, stopped.get(unit));
        } else if (due.containsKey(unit)) {
            Fraction left = due.get(unit).minus(now());
            if (stops(unit.traits) || (atOnce && !speed(before).equals(speed(unit.traits)))) {
                scale(unit, new Wait(left, speed(before), false));
            } else if (priority(before) != priority(unit.traits)) {
                queue(unit, left);
            }
        }
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        if (unit.isPlayer() && !stops(unit.traits)) {
            queue(unit, Fraction.ZERO);
            arrivals.add(unit);
        }
    }

    @Override
    public Long timeUntil(Unit unit) {
        return due.containsKey(unit) ? due.get(unit).floor() - clock.now : null;
    }

    @Override
    public void reschedule(Unit unit, long ticks) {
        queue(unit, Fraction.of(ticks));
    }

    @Override
    public Object waitOf(Unit unit) {
        return stopped.getOrDefault(
                unit, new Wait(due.getOrDefault(unit, now()).minus(now()), speed(unit.traits), false));
    }

    @Override
    public void suspend(Unit unit) {
        leave(unit);
    }

    @Override
    public void resume(Unit unit, Object kept) {
        Wait wait = (Wait) kept;
        if (atOnce || wait.stopped || stops(unit.traits)) {
            scale(unit, wait);
        } else {
            queue(unit, wait.left);
        }
    }
}
