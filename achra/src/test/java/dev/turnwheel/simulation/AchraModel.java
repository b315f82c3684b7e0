package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Path of Achra: each check either adds a speed to a counter, or takes off 100 for a turn. */
final class AchraModel extends ModelRules {
    private final Map<Unit, Long> counters = new HashMap<>();
    private long gameCounter = 1;
    /** Who has passed this check and not yet gone. Null is the place of the game turn and the timers. */
    private final List<Unit> passed = new ArrayList<>();

    private int gameTurnsOwed;

    private final List<String> order;

    /** The order names each role once, and "world". */
    AchraModel(ModelClock clock, List<String> order, boolean openingGameTurn) {
        super(clock);
        this.order = order;
        gameTurnsOwed = openingGameTurn ? 1 : 0;
        passed.add(null);
    }

    @Override
    boolean next() {
        if (passed.isEmpty()) {
            check();
        } else if (passed.get(0) != null) {
            clock.loop.scheduled = ModelTurn.whole(passed.remove(0));
        } else if (gameTurnsOwed > 0) {
            gameTurnsOwed--;
            clock.passWorldTurn();
        } else {
            passed.remove(0);
            clock.timers.release();
        }
        return true;
    }

    private void check() {
        clock.passTicks(1);
        for (String group : order) {
            if (group.equals("world")) {
                passed.add(null);
                gameTurnsOwed += gameCounter >= 100 ? 1 : 0;
                gameCounter += gameCounter >= 100 ? -100 : 5;
            } else {
                visit(group);
            }
        }
    }

    private void visit(String role) {
        for (Unit unit : clock.units) {
            if (unit.role().equals(role)) {
                long counter = counters.get(unit);
                long speed =
                        Math.max(1, Unit.speed(unit.traits, "achra.speed", 10).floor());
                counters.put(unit, counter < 100 ? counter + speed : counter - 100);
                if (counter >= 100) {
                    passed.add(unit);
                }
            }
        }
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
        // All actions cost the same, and the check has paid.
    }

    @Override
    void adjust(Unit unit, Map<String, String> adjustments) {
        if (adjustments.containsKey("achra.enter-floor")) {
            enterFloor(gameTurnsOwed);
        }
        counters.put(unit, Unit.number(adjustments, "achra.counter", counters.get(unit)));
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        if (unit.isPlayer()) {
            // A floor that its players have left gives up a game turn that it owes. Any other keeps it.
            boolean keeps = clock.now == 0
                    || clock.units.stream().filter(Unit::isPlayer).count() > 1;
            enterFloor(Math.max(((AchraModel) from).gameTurnsOwed, keeps ? gameTurnsOwed : 0));
        }
    }

    /** A game turn that has passed its check still counts. */
    private void enterFloor(int owed) {
        clock.units.forEach(this::join);
        gameCounter = 1;
        gameTurnsOwed = owed;
        passed.clear();
        passed.add(null);
    }
}
