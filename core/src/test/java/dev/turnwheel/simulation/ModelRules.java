package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Traits;
import java.util.Map;

/** One game's rules in the model. */
abstract class ModelRules {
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

    /** Whether one with these traits has no turns at all. */
    boolean stops(Map<String, String> traits) {
        return false;
    }
}
