package dev.turnwheel.crawl;

import org.jspecify.annotations.Nullable;

/** Show it as the game's {@code Time}. It is a type of its own so that it is not taken for a {@link TurnCount}. */
public final class GameTime {
    private final long aut;

    GameTime(long aut) {
        this.aut = aut;
    }

    /** Returns it in aut, of which a normal action takes 10. */
    public long aut() {
        return aut;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameTime that && aut == that.aut;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(aut);
    }

    /** Returns it in tens with one decimal, as the game shows it: 128 aut is {@code 12.8}. */
    @Override
    public String toString() {
        return aut / 10 + "." + aut % 10;
    }
}
