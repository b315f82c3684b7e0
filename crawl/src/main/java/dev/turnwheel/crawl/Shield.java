package dev.turnwheel.crawl;

import java.util.Locale;

/** Give one to a player with {@link Crawl#SHIELD}. It slows every attack. Later versions may add constants. */
public enum Shield {
    /** No shield. */
    NONE(0),
    /** Encumbrance 5. */
    BUCKLER(5),
    /** Encumbrance 10. */
    KITE_SHIELD(10),
    /** Encumbrance 15. */
    TOWER_SHIELD(15);

    final int encumbrance;

    Shield(int encumbrance) {
        this.encumbrance = encumbrance;
    }

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
