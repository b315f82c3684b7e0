package dev.turnwheel.etrian;

import java.util.Locale;

/** List these under {@link Etrian#STATUS}. Each counts from the unit's next round. Later versions may add constants. */
public enum EtrianStatus {
    /** The buff, for three rounds. */
    FORE_HONOR,
    /** The buff, for three rounds. */
    REAR_DIGNITY,
    /** Its attack is due. */
    CLOUDBUSTER,
    /** No command and no roll for one round. */
    BLINDSIDED;

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
