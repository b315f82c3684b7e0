package dev.turnwheel.standard;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.State;
import java.util.function.BooleanSupplier;

/** An empty part of a save, which refuses it if the scheduler's building blocks hold what it could not have put there. */
final class Soundness implements State<Soundness> {
    private final BooleanSupplier isSound;

    private Soundness(BooleanSupplier isSound) {
        this.isSound = isSound;
    }

    static void checkOnRestore(Context context, BooleanSupplier isSound) {
        // Parts are saved in order of name, so this one is restored last.
        var unused = context.keep("~end", new Soundness(isSound));
    }

    @Override
    public void save(SaveWriter out) {}

    @Override
    public void restore(SaveReader in) {
        in.require(isSound.getAsBoolean(), "the ruleset's state");
    }

    @Override
    public void copyFrom(Soundness original) {}

    @Override
    public void forget(Entity entity) {}
}
