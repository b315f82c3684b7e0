package dev.turnwheel.etrian;

import java.util.Locale;

/**
 * Set it as the option {@link Etrian#FORMULA}. All but {@link #EO3} give only the shape of the rule, with no roll.
 * Later versions may add constants.
 */
public enum Formula {
    /** The sum of Etrian Odyssey III. The default. */
    EO3,
    /** AGI times skill percent. */
    EO1,
    /** AGI times weapon percent times skill percent. */
    EO2,
    /** AGI plus equipment, times skill percent. */
    UNTOLD;

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
