package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Traits;
import java.util.List;
import java.util.Map;

/** One game's rules in the model. */
abstract class ModelRules implements ModelWaits {
    final ModelClock clock;

    ModelRules(ModelClock clock) {
        this.clock = clock;
    }

    static BadTraitsException refusal() {
        return new BadTraitsException(Traits.ROLE, "stands for whichever key is refused");
    }

    /** Gives the clock its next turn or lets time pass, or returns false if nobody can act. */
    abstract boolean next();

    abstract void join(Unit unit);

    abstract void leave(Unit unit);

    /** The action is {@link Action#LOST} for a turn that a stun took. */
    abstract void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan);

    /** Follows {@link #join}, before the unit has left the other floor. */
    abstract void arrive(Unit unit, ModelRules from, Unit formerSelf);

    boolean defersActs() {
        return false;
    }

    void chosen(Unit unit, Action action) {}

    void changed(Unit unit, Map<String, String> before) {}

    void admit(String name, Map<String, String> traits) {}

    void allow(Unit unit, Action action) {}

    void adjust(Unit unit, Map<String, String> adjustments) {}

    /** The unit was asked for an order, and its turn is over without one. */
    void gaveNoOrder(Unit unit) {}

    /** Whether one with these traits has no turns at all. */
    boolean stops(Map<String, String> traits) {
        return false;
    }

    /** Whether the unit can take the action in its present turn. */
    boolean affords(Unit unit, Action action) {
        return true;
    }

    /** Asked after {@link #acted}: whether the unit's turn goes on. */
    boolean continues(Unit unit) {
        return false;
    }

    List<Unit> choosers(Unit member) {
        return List.of();
    }

    boolean postpones(Unit unit, Action action) {
        return false;
    }

    boolean interrupt(Unit unit) {
        return false;
    }

    boolean letsOthersGo(Unit unit) {
        return false;
    }

    /** The values of the clock's {@code state}, by key. */
    Map<String, String> state(Unit unit) {
        return Map.of();
    }
}
