package dev.turnwheel.demo.game.dungeon;

import java.util.List;

/**
 * One step on a lane: something that happened, or that a forecast expects.
 *
 * @param actor the creature's id, or {@link #WORLD}
 * @param label what it does, in a word or two
 * @param certain false if the dice may give it another place, or on the lanes another figure or victim
 */
public record Beat(long time, long actor, Kind kind, String label, List<Hit> hits, boolean certain) {
    /** The actor of what nobody does. */
    public static final long WORLD = 0;

    /** What sort of step it is. */
    public enum Kind {
        MOVE,
        WAIT,
        BLOW,
        WIND_UP,
        /** Any other act: a spell, a guard, an item. */
        DEED,
        LOST_TURN,
        WORLD_TURN,
        /** Poison, the game turn's burn, or a roof that falls. */
        TIMER,
        /** The player is asked again. */
        CHOICE
    }

    /**
     * A change of health.
     *
     * @param dealer the id of whoever struck, or {@link #WORLD}
     * @param damage below 0 for healing
     */
    public record Hit(long dealer, long victim, int damage, boolean kills) {}

    static Beat quiet(long time, long actor, Kind kind, boolean certain) {
        return new Beat(time, actor, kind, "", List.of(), certain);
    }

    /** Says whether a creature takes its turn in it, whatever comes of that. */
    public boolean isTurn() {
        return actor != WORLD && kind != Kind.CHOICE;
    }

    /** Returns the damage that it does to a creature. */
    public int damageTo(long victim) {
        int sum = 0;
        for (Hit hit : hits) {
            sum += hit.victim == victim ? Math.max(0, hit.damage) : 0;
        }
        return sum;
    }
}
