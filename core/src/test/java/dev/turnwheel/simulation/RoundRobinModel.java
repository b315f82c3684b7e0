package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/** The standard round-robin: each in order of initiative. */
final class RoundRobinModel extends RoundModel {
    private static final Fraction FIRST = Fraction.of(Long.MAX_VALUE);

    /** The initiative by which each goes in its next turn. */
    private final Map<Unit, Fraction> place = new HashMap<>();

    /** The lowest that has had a turn in this round. */
    private Fraction reached = FIRST;

    RoundRobinModel(ModelClock clock, Map<String, String> options) {
        super(clock, "round-robin", options);
    }

    private static Fraction initiative(Unit unit) {
        long own = Unit.number(unit.traits, "round-robin.initiative", 0);
        return own < 0 ? Fraction.of(own) : Unit.speed(unit.traits, "round-robin.initiative", 100);
    }

    @Override
    boolean play() {
        if (inTurn.isEmpty()) {
            Unit first = toCome().stream()
                    .min(Comparator.comparing(place::get, Comparator.reverseOrder()))
                    .orElse(null);
            if (first == null) {
                reached = FIRST;
                return false;
            }
            reached = place.get(first).compareTo(reached) < 0 ? place.get(first) : reached;
            startTurn(first);
        }
        clock.loop.scheduled = ModelTurn.whole(inTurn.iterator().next());
        return true;
    }

    @Override
    void join(Unit unit) {
        reschedule(unit, initiative(unit).compareTo(reached) <= 0 ? 0 : 1);
    }

    @Override
    void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
        if (!ends(action) && hasPoints(unit)) {
            spare.merge(unit, (long) -action.cost(), Long::sum);
        }
        if (ends(action) || ownPoints(unit) == 0) {
            endTurn(unit);
            place.put(unit, initiative(unit));
        }
    }

    @Override
    void changed(Unit unit, Map<String, String> before) {
        if (round.getOrDefault(unit, 0L) > clock.now) {
            place.put(unit, initiative(unit));
        }
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        if (unit.isPlayer()) {
            put(unit, 0);
            place.put(unit, FIRST);
        }
    }

    @Override
    public void reschedule(Unit unit, long ticks) {
        put(unit, ticks);
        place.put(unit, initiative(unit));
    }
}
