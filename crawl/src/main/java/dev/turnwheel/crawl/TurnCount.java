package dev.turnwheel.crawl;

import org.jspecify.annotations.Nullable;

/** Show it as the number of turns played. It is a type of its own so that it is not taken for a {@link GameTime}. */
public final class TurnCount {
    private final long turns;

    TurnCount(long turns) {
        this.turns = turns;
    }

    /** Returns the number of turns. */
    public long turns() {
        return turns;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TurnCount that && turns == that.turns;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(turns);
    }

    /** Returns it with its label: {@code 12 turns}. */
    @Override
    public String toString() {
        return turns + (turns == 1 ? " turn" : " turns");
    }
}
