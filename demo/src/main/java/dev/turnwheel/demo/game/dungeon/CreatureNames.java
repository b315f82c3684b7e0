package dev.turnwheel.demo.game.dungeon;

/**
 * Tells apart the foes that look alike, as "rat A" and "rat B". A foe's letter comes from its id, so it needs no saving
 * and stays the same when its fellows die.
 */
final class CreatureNames {
    private static final int LETTERS = 26;

    private CreatureNames() {}

    /** Returns a foe's letter while another with its glyph is in sight, and otherwise nothing. */
    static String letter(Floor floor, Creature creature) {
        if (creature.isFoe()) {
            for (Creature other : floor.creatures) {
                if (other.isFoe()
                        && other.id != creature.id
                        && other.species.glyph() == creature.species.glyph()
                        && floor.shows(other)) {
                    return String.valueOf((char) ('A' + FloorBuilder.serial(creature) % LETTERS));
                }
            }
        }
        return "";
    }

    /** Returns its name for a list: "rat" or "rat B". */
    static String name(Floor floor, Creature creature) {
        return (creature.species.name() + " " + letter(floor, creature)).strip();
    }

    /** Returns its name for a sentence: "the rat" or "rat B". */
    static String title(Floor floor, Creature creature) {
        return letter(floor, creature).isEmpty() ? creature.species.title() : name(floor, creature);
    }
}
