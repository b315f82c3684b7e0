package dev.turnwheel.spi;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Context;
import dev.turnwheel.Fraction;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Keeps one value for the whole field, such as a time that is a fraction:
 * {@code time = Cell.ofFraction(context, "time", Fraction.ZERO)}.
 *
 * @param <V> an immutable type
 */
public final class Cell<V> {
    private V value;

    private Cell(V value) {
        this.value = requireNonNull(value, "value");
    }

    /** Makes a cell for an exact number, which the clock keeps under the name. */
    public static Cell<Fraction> ofFraction(Context context, String name, Fraction initial) {
        return in(context, name, initial, SaveWriter::writeFraction, SaveReader::readFraction);
    }

    /** Makes a cell for any immutable value, given how to write and read one. */
    public static <V> Cell<V> in(
            Context context, String name, V initial, BiConsumer<SaveWriter, V> write, Function<SaveReader, V> read) {
        Cell<V> cell = new Cell<>(initial);
        return new BlockState<>(
                        cell,
                        out -> write.accept(out, cell.value),
                        in -> cell.set(read.apply(in)),
                        other -> cell.set(other.value),
                        entity -> {})
                .in(context, name);
    }

    /** Returns the value. */
    public V get() {
        return value;
    }

    /** Sets the value. */
    public void set(V value) {
        this.value = requireNonNull(value, "value");
    }
}
