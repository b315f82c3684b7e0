package dev.turnwheel.spi;

import dev.turnwheel.Context;

/**
 * Keeps one whole number for the whole field, such as the round in which the weather ends:
 * {@code rain = LongCell.in(context, "rain", 0)}.
 */
public final class LongCell {
    private long value;

    private LongCell(long value) {
        this.value = value;
    }

    /** Makes a cell that the clock keeps under the name. */
    public static LongCell in(Context context, String name, long initial) {
        LongCell cell = new LongCell(initial);
        return new BlockState<>(
                        cell,
                        out -> out.writeLong(cell.value),
                        in -> cell.set(in.readLong()),
                        other -> cell.set(other.value),
                        entity -> {})
                .in(context, name);
    }

    /** Returns the number. */
    public long get() {
        return value;
    }

    /** Sets the number. */
    public void set(long value) {
        this.value = value;
    }
}
