package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The standard rounds: all choose, and then all act. */
final class RoundsModel extends RoundModel {
    private final String ties;
    private final boolean sortsAgain;

    private final Map<Unit, Action> orders = new HashMap<>();
    private final Map<Unit, Fraction> sortedBy = new HashMap<>();
    private final Map<Unit, Long> rolls = new HashMap<>();

    /** Those whose acts have started to happen at one moment. */
    private final Set<Unit> tied = new HashSet<>();

    private boolean acting;

    RoundsModel(ModelClock clock, Map<String, String> options) {
        super(clock, "rounds", options);
        ties = options.getOrDefault("ties", "joined");
        sortsAgain = "each-act".equals(options.get("sort"));
    }

    @Override
    boolean defersActs() {
        return true;
    }

    private static Fraction speed(Unit unit) {
        return Unit.speed(unit.traits, "rounds.speed", 100);
    }

    @Override
    boolean play() {
        List<Unit> inRound = clock.units.stream().filter(inTurn::contains).toList();
        if (!acting || inRound.isEmpty()) {
            acting = false;
            Unit unordered = inRound.stream()
                    .filter(unit -> !orders.containsKey(unit))
                    .findFirst()
                    .orElse(null);
            if (!toCome().isEmpty()) {
                clock.loop.scheduled = ModelTurn.opening(toCome().get(0));
                startTurn(toCome().get(0));
                return true;
            }
            if (unordered != null) {
                clock.loop.scheduled = ModelTurn.choice(unordered);
                return true;
            }
            for (Unit unit : inRound) {
                sortedBy.put(unit, speed(unit));
                rolls.put(unit, ties.equals("dice") ? clock.dice.nextLong() : 0);
            }
        }
        acting = !inRound.isEmpty();
        if (acting) {
            perform(inRound);
        }
        return acting;
    }

    private void perform(List<Unit> left) {
        Comparator<Unit> rank = Comparator.comparing(
                        (Unit unit) -> Unit.number(orders.get(unit).traits().toMap(), "rounds.priority", 0))
                .thenComparing(unit -> sortsAgain ? speed(unit) : sortedBy.get(unit))
                .reversed();
        Unit first = left.stream()
                .filter(tied::contains)
                .findFirst()
                .orElse(left.stream().min(rank.thenComparing(rolls::get)).orElseThrow());
        List<Unit> equals =
                left.stream().filter(unit -> rank.compare(unit, first) == 0).toList();
        if (ties.equals("together") && tied.isEmpty() && equals.size() > 1) {
            tied.addAll(equals);
            clock.together.addAll(equals);
        }
        clock.loop.scheduled = ModelTurn.of(first, orders.get(first), false);
    }

    @Override
    void join(Unit unit) {
        put(unit, 1);
    }

    @Override
    void leave(Unit unit) {
        super.leave(unit);
        orders.remove(unit);
        tied.remove(unit);
    }

    @Override
    void chosen(Unit unit, Action action) {
        orders.put(unit, action);
    }

    @Override
    void gaveNoOrder(Unit unit) {
        leave(unit);
        endTurn(unit);
    }

    @Override
    void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
        gaveNoOrder(unit);
    }

    @Override
    List<Unit> choosers(Unit member) {
        List<Unit> group = clock.units.stream()
                .filter(unit -> inTurn.contains(unit) && unit.role().equals(member.role()))
                .toList();
        return !acting && inTurn.contains(member) && !orders.keySet().containsAll(group) ? group : List.of();
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        if (unit.isPlayer()) {
            acting = false;
            put(unit, 0);
        }
    }

    @Override
    public void reschedule(Unit unit, long ticks) {
        if (ticks > 0 || !inTurn.contains(unit)) {
            leave(unit);
            put(unit, ticks);
        }
    }
}
