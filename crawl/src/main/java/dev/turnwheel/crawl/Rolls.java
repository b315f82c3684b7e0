package dev.turnwheel.crawl;

/** What the delay formulas round with. The game gives them dice, and {@link Odds} gives them every outcome in turn. */
interface Rolls {
    /** R(numerator / denominator): the floor, plus 1 with a chance equal to the fraction. */
    long round(long numerator, long denominator);

    /** Marks the delay so far, and names what has made it so since the last mark. Returns the delay. */
    default long mark(String cause, long delay) {
        return delay;
    }
}
