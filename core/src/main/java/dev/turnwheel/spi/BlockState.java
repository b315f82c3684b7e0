package dev.turnwheel.spi;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.State;
import java.util.function.Consumer;

/** Lets a building block be a {@link State} without showing those methods to the scheduler that uses it. */
record BlockState<B>(
        B block,
        Consumer<SaveWriter> saver,
        Consumer<SaveReader> restorer,
        Consumer<B> copier,
        Consumer<Entity> forgetter)
        implements State<BlockState<B>> {
    B in(Context context, String name) {
        return context.keep(name, this).block;
    }

    @Override
    public void save(SaveWriter out) {
        saver.accept(out);
    }

    @Override
    public void restore(SaveReader in) {
        restorer.accept(in);
    }

    @Override
    public void copyFrom(BlockState<B> original) {
        copier.accept(original.block);
    }

    @Override
    public void forget(Entity entity) {
        forgetter.accept(entity);
    }
}
