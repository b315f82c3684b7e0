package dev.turnwheel.achra;

import java.util.Locale;

/** List all four in {@link Achra#ORDER} to say who goes first within a check. */
public enum Group {
    /** Entities with the role player. */
    PLAYER,
    /** The game turn, and with it all timers in world turns or checks. */
    WORLD,
    /** Entities with the role ally. */
    ALLIES,
    /** Everyone else. */
    ENEMIES;

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
