package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Path of Achra: each check either adds a speed to a counter, or takes off 100 for a turn. */
final class AchraModel extends ModelRules {
    /** What a unit had when it fell asleep or left. */
    private record Wait(Unit unit, long counter, boolean passed, int gameTurnsOwed) {}

    private final Map<Unit, Long> counters = new HashMap<>();
    private long gameCounter = 1;
    /** Who has passed this check and not yet had its turn, with the role that it passed in. */
    private final Map<Unit, String> passed = new HashMap<>();

    private int gameTurnsOwed;

    private final List<String> order;

    /** The order names each role once, and "world". */
    AchraModel(ModelClock clock, List<String> order, boolean openingGameTurn) {
        super(clock);
        this.order = order;
        gameTurnsOwed = openingGameTurn ? 1 : 0;
    }

    @Override
    boolean next() {
        for (String group : order) {
            if (group.equals("world") ? playWorld() : playFirstOf(group)) {
                return true;
            }
        }
        if (!clock.tick(true)) {
            return false;
        }
        gameTurnsOwed += gameCounter >= 100 ? 1 : 0;
        gameCounter += gameCounter >= 100 ? -100 : 5;
        clock.units.forEach(this::check);
        return true;
    }

    private boolean playWorld() {
        if (gameTurnsOwed > 0) {
            gameTurnsOwed--;
            clock.passWorldTurn();
        } else if (clock.timers.ticksToAlarm() == 0) {
            clock.timers.release();
        } else {
            return false;
        }
        return true;
    }

    private boolean playFirstOf(String role) {
        for (Unit unit : clock.units) {
            if (role.equals(passed.get(unit))) {
                clock.loop.scheduled = ModelTurn.whole(unit);
                return true;
            }
        }
        return false;
    }

    private void check(Unit unit) {
        long counter = counters.get(unit);
        if (!unit.suspended) {
            counters.put(unit, counter < 100 ? counter + speed(unit) : counter - 100);
            if (counter >= 100) {
                passed.put(unit, unit.role());
            }
        }
    }

    private static long speed(Unit unit) {
        return Math.max(1, unit.speed("achra.speed", 10).floor());
    }

    @Override
    void join(Unit unit) {
        counters.put(unit, unit.isPlayer() ? 100L : 1L);
    }

    @Override
    void leave(Unit unit) {
        passed.remove(unit);
    }

    @Override
    void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
        passed.remove(unit); // All actions cost the same, and the check has paid.
    }

    @Override
    void adjust(Unit unit, Map<String, String> adjustments) {
        boolean enters = adjustments.containsKey("achra.enter-floor");
        if (enters) {
            enterFloor();
        }
        counters.put(unit, Unit.number(adjustments, "achra.counter", counters.get(unit)));
        if (unit.keptWait instanceof Wait wait) {
            unit.keptWait = new Wait(unit, counters.get(unit), wait.passed && !enters, gameTurnsOwed);
        }
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        if (unit.isPlayer()) {
            enterFloor();
            bring(((AchraModel) from).gameTurnsOwed);
        }
    }

    /** A game turn that has passed its check still counts, and so does a turn that has been given. */
    private void enterFloor() {
        clock.units.forEach(this::join);
        gameCounter = 1;
        passed.keySet().removeIf(unit -> !clock.loop.isScheduled(unit));
    }

    /** A floor that its players have left gives up a game turn that it owes. Any other keeps it. */
    private void bring(int owedThere) {
        boolean keeps =
                clock.now == 0 || clock.units.stream().filter(Unit::isPlayer).count() > 1;
        gameTurnsOwed = Math.max(owedThere, keeps ? gameTurnsOwed : 0);
    }

    @Override
    Map<String, String> state(Unit unit) {
        return Map.of("achra.counter", "" + counters.get(unit));
    }

    private long refillsToCome(Unit unit) {
        return Math.max(0, -Math.floorDiv(counters.get(unit) - 100, speed(unit)));
    }

    @Override
    public Long timeUntil(Unit unit) {
        return passed.containsKey(unit) ? 0 : refillsToCome(unit) + 1;
    }

    @Override
    public void reschedule(Unit unit, long ticks) {
        long speed = speed(unit);
        long onPassing = counters.get(unit) + (passed.remove(unit) != null ? 100 : refillsToCome(unit) * speed);
        if (ticks == 0) {
            counters.put(unit, onPassing - 100);
            passed.put(unit, unit.role());
        } else {
            // No counter that is refilled on the way gets beyond 99 and a refill.
            counters.put(unit, ticks == 1 ? onPassing : Math.min(onPassing, 99 + speed) - (ticks - 1) * speed);
        }
    }

    @Override
    public Object waitOf(Unit unit) {
        return new Wait(unit, counters.get(unit), passed.containsKey(unit), gameTurnsOwed);
    }

    @Override
    public void suspend(Unit unit) {
        passed.remove(unit);
    }

    @Override
    public void resume(Unit unit, Object kept) {
        Wait wait = (Wait) kept;
        if (wait.unit != unit) {
            counters.put(unit, wait.counter);
            if (unit.isPlayer()) {
                bring(wait.gameTurnsOwed);
            }
        }
        if (wait.passed) {
            passed.put(unit, unit.role());
        }
    }
}
