package dev.turnwheel.spi;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.State;
import dev.turnwheel.internal.FormatAware;
import java.util.function.Consumer;

/** Lets a building block be a {@link State} without showing those methods to the scheduler that uses it. */
record BlockState<B>(
        B block,
        Consumer<SaveWriter> saver,
        FormatAware<SaveReader> restorer,
        Consumer<B> copier,
        Consumer<Entity> forgetter)
        implements State<BlockState<B>>, FormatAware<SaveReader> {
    /** For a block that is laid out alike in every format. */
    BlockState(
            B block,
            Consumer<SaveWriter> saver,
            Consumer<SaveReader> restorer,
            Consumer<B> copier,
            Consumer<Entity> forgetter) {
        this(block, saver, (in, format) -> restorer.accept(in), copier, forgetter);
    }

    B in(Context context, String name) {
        return context.keep(name, this).block;
    }

    @Override
    public void save(SaveWriter out) {
        saver.accept(out);
    }

    @Override
    public void restore(SaveReader in) {
        throw new UnsupportedOperationException("A block is restored with the clock's format");
    }

    @Override
    public void restore(SaveReader in, int clockFormat) {
        restorer.restore(in, clockFormat);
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
