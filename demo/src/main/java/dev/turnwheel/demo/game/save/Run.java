package dev.turnwheel.demo.game.save;

import dev.turnwheel.PlayTime;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;

/** A game together with its two real-world clocks: when it was started, and how long it has been played. */
public record Run(Dungeon game, Instant started, PlayTime playTime) {
    /** Starts both clocks. */
    public static Run begin(Dungeon game, InstantSource wallClock) {
        return new Run(game, wallClock.instant().truncatedTo(ChronoUnit.SECONDS), PlayTime.start(wallClock));
    }
}
