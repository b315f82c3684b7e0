package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import java.util.List;

/** The two floors of the model. */
final class ModelSide extends Side {
    private final List<ModelClock> floors;

    ModelSide(Variant variant, long seed) {
        floors = List.of(floor(variant, seed, 0), floor(variant, seed, 1));
    }

    private ModelClock floor(Variant variant, long seed, int floor) {
        return new ModelClock(
                variant.model(), seed + floor, event -> hear(floor, event), kind -> !unheard.contains(kind));
    }

    ModelClock other(ModelClock clock) {
        return floors.get(1 - floors.indexOf(clock));
    }

    @Override
    boolean contains(int floor, String actor) {
        return floors.get(floor).find(actor) != null;
    }

    @Override
    void halt(int floor) {
        floors.get(floor).loop.halt();
    }

    @Override
    Object call(Op op, int floor, String actor) {
        return op.onModel().call(this, floors.get(floor), actor);
    }

    @Override
    View view(int floor) {
        return floors.get(floor).view();
    }

    @Override
    boolean allows(int floor, String actor, Action action) {
        return floors.get(floor).allows(actor, action);
    }
}
