package dev.turnwheel;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Locale;

/**
 * Counts how long someone has really played, as Dungeon Crawl does: call {@link #keyPressed()} at each key. A pause
 * counts for at most 30 seconds. It has no effect on any turn.
 */
public final class PlayTime {
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

    private final InstantSource source;
    private Duration total;
    private Instant lastKey;

    private PlayTime(InstantSource source, Duration total) {
        this.source = source;
        this.total = total;
        this.lastKey = source.instant();
    }

    /** Starts from nothing. Pass {@code InstantSource.system()}, or a source of your own in a test. */
    public static PlayTime start(InstantSource source) {
        return resume(source, Duration.ZERO);
    }

    /** Goes on from the {@link #total()} of a saved game. */
    public static PlayTime resume(InstantSource source, Duration total) {
        if (total.isNegative()) {
            throw new IllegalArgumentException("Play time cannot be negative, as " + total + " is");
        }
        return new PlayTime(source, total);
    }

    /** Adds the time since the last key. A source that was set back adds nothing. */
    public void keyPressed() {
        Instant now = source.instant();
        Duration pause = Duration.between(lastKey, now);
        lastKey = now;
        if (!pause.isNegative()) {
            total = total.plus(pause.compareTo(LONGEST_PAUSE) < 0 ? pause : LONGEST_PAUSE);
        }
    }

    /** Returns the time counted so far. */
    public Duration total() {
        return total;
    }

    /** Returns the total as hh:mm:ss. */
    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "%02d:%02d:%02d", total.toHours(), total.toMinutes() % 60, total.toMillis() / 1000 % 60);
    }
}
