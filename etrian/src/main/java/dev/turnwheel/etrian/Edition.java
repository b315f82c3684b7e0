package dev.turnwheel.etrian;

import java.util.Locale;

/** Set it as the option {@link Etrian#EDITION}. Later versions may add constants. */
public enum Edition {
    /** The remaster: any number of units, no slot bug, and ties in visiting order. The default. */
    HD,
    /** The original: seven slots a side, the slot bug, and exactly the game's ties. */
    DS;

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
