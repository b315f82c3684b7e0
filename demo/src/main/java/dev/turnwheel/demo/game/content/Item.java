package dev.turnwheel.demo.game.content;

import dev.turnwheel.demo.game.ini.Section;

/**
 * Something to carry.
 *
 * @param power a weapon's damage, what armour takes off each blow, or the health that a potion gives
 * @param turns how many actions it takes to use or put on
 * @param cost the cost of each of those, in percent
 * @param brings the status or the species that it brings, or empty
 */
public record Item(
        String name, char glyph, Use use, int power, int turns, int cost, String brings, String about, Stats stats) {

    /** What using it does. */
    public enum Use {
        WEAPON,
        ARMOUR,
        BOOTS,
        HEAL,
        /** Puts a status on its user. */
        BLESS,
        /** Puts a status on every foe in sight. */
        CURSE,
        /** Calls an ally. */
        CALL
    }

    static Item read(Section section) {
        return new Item(
                section.name(),
                section.text("glyph").charAt(0),
                section.choice("use", Use.HEAL),
                section.count("power", 0),
                section.count("turns", 1),
                section.count("cost", 100),
                section.text("brings", ""),
                section.text("about"),
                Stats.read(section, "clock."));
    }

    /** Says whether it is worn or wielded, and so not used up. */
    public boolean isGear() {
        return use == Use.WEAPON || use == Use.ARMOUR || use == Use.BOOTS;
    }
}
