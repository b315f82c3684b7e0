package dev.turnwheel.crawl;

import java.util.Locale;

/** List these under {@link Crawl#STATUS}, in traits or in an effect. Later versions may add constants. */
public enum CrawlStatus {
    /** Half as fast again. */
    HASTE,
    /** Two thirds as fast. */
    SLOW,
    /** As haste, with which it does not stack. */
    BERSERK,
    /** Halves a player's attack delay, and takes the place of haste there. */
    FINESSE,
    /** A player's actions take half as long again. */
    STATUE;

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
