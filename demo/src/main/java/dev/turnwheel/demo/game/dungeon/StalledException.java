package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Stop;

/** Says that a ruleset never gave the party another turn. */
public final class StalledException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    StalledException(String ruleset, Stop<Creature> stop) {
        super("The game stalled: ruleset '" + ruleset + "' gives the hero no further turn (" + stop + ").");
    }
}
