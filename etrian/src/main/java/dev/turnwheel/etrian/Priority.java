package dev.turnwheel.etrian;

import java.util.Locale;

/**
 * Set it on a command with {@link Etrian#PRIORITY}, under the formulas other than {@code eo3}. Later versions may add
 * constants.
 */
public enum Priority {
    /** Before all normal commands. */
    FIRST,
    /** By speed. */
    NORMAL,
    /** After all normal commands. */
    LAST;

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
