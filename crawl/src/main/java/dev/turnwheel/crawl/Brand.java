package dev.turnwheel.crawl;

import java.util.Locale;

/** Put it on a weapon with {@link Crawl#BRAND}. Later versions may add constants. */
public enum Brand {
    /** No brand, or one that leaves the delay alone. */
    NONE,
    /** Two thirds of the delay. */
    SPEED,
    /** Three halves of the delay. */
    HEAVY;

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
