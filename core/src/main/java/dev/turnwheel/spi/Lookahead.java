package dev.turnwheel.spi;

import java.util.function.IntFunction;

/**
 * Fetches entities from memory ahead of their turns. Java has no prefetch, so it reads a batch of them, and keeps the
 * sum. Each loop is as short as can be, so that the processor waits for many at once.
 */
final class Lookahead {
    /** Fewer than this stay in the cache anyway. */
    static final int CROWD = 4096;

    static final int BATCH = 64;

    private Lookahead() {}

    static int fetch(IntFunction<Entity> entities, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += entities.apply(i).prefetch(Entity.OWN_FIELDS);
        }
        for (int i = from; i < to; i++) {
            sum += entities.apply(i).prefetch(Entity.ACTOR);
        }
        for (int i = from; i < to; i++) {
            sum += entities.apply(i).prefetch(Entity.COLUMNS);
        }
        return sum;
    }
}
