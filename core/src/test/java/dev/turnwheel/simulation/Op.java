package dev.turnwheel.simulation;

import dev.turnwheel.TurnClock;
import java.util.function.Supplier;

/**
 * One call, as it is made on a real clock and on the model.
 *
 * @param floor where it is made, unless its actor is only on the other floor
 * @param drives whether it is refused inside a run
 */
record Op(Supplier<String> text, int floor, String actor, boolean drives, OnClock onClock, OnModel onModel) {
    interface OnClock {
        Object call(RealSide side, TurnClock<String> clock, String actor);
    }

    interface OnModel {
        Object call(ModelSide side, ModelClock clock, String actor);
    }

    @Override
    public String toString() {
        return "[floor " + floor + (actor.isEmpty() ? "" : ", " + actor) + "] " + text.get();
    }
}
