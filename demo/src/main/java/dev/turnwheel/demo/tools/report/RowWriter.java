package dev.turnwheel.demo.tools.report;

import java.util.List;

/** Takes rows one at a time and writes them in constant memory. A failed write is an {@code UncheckedIOException}. */
public interface RowWriter extends AutoCloseable {
    /**
     * Writes a row. A cell is a {@link String} (empty for none), a {@link Number}, or a {@code Fraction} for a chance.
     */
    void add(List<?> cells);

    /** Writes what is still due, and leaves the output open. */
    @Override
    void close();
}
