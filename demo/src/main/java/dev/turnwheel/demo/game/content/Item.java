package dev.turnwheel.demo.game.content;

import dev.turnwheel.demo.game.ini.Section;

/**
 * Something to carry.
 *
 * @param power a weapon's damage, what a charm adds to that, what armour takes off each blow, or the health that a potion gives
 * @param turns how many actions it takes to use or put on
 * @param cost the cost of each of those, in percent
 * @param reach how many cells away a weapon hits
 * @param school the kind of weapon whose practice it shares, or empty
 * @param mastery the rank of practice at which it stops getting faster
 * @param wearer the species of the party's member whom it fits, or empty for whoever uses it
 * @param brings the status or the species that it brings, or empty
 */
public record Item(
        String name,
        char glyph,
        Use use,
        int power,
        int turns,
        int cost,
        int reach,
        String school,
        int mastery,
        String wearer,
        String brings,
        String about,
        Stats stats) {
    /** What using it does. */
    public enum Use {
        WEAPON,
        ARMOUR,
        BOOTS,
        /** Is worn as soon as it is found, on top of any others. */
        CHARM,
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
                section.count("reach", 1),
                section.text("school", ""),
                section.count("mastery", 0),
                section.text("wearer", ""),
                section.text("brings", ""),
                section.text("about"),
                Stats.read(section, "clock."));
    }

    /** Says whether it is worn or wielded in place of another of its use. */
    public boolean isGear() {
        return use == Use.WEAPON || use == Use.ARMOUR || use == Use.BOOTS;
    }
}
