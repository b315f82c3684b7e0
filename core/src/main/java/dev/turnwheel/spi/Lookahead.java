package dev.turnwheel.spi;

import org.jspecify.annotations.Nullable;

/**
 * Fetches entities from memory ahead of their turns, so that the waits overlap. Java has no prefetch, so a block reads
 * a batch of them in several passes, each of which follows one more reference, and keeps the sum.
 */
final class Lookahead {
    /** Fewer than this stay in the cache anyway. */
    static final int CROWD = 4096;

    static final int BATCH = 64, PASSES = 3;

    private Lookahead() {}

    static int read(@Nullable Appointment coming, int pass) {
        return pass == 0 ? (coming == null ? 0 : 1) : coming instanceof Entity entity ? entity.prefetch(pass > 1) : 0;
    }
}
