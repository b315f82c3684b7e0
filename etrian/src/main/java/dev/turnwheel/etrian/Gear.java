package dev.turnwheel.etrian;

import java.util.Locale;

/**
 * List these under {@link Etrian#EQUIPMENT}. For an item with a number of its own, use {@link Item#of}. Later versions
 * may add constants.
 */
public enum Gear implements Item {
    /** Speed +3. */
    KNIFE(3),
    /** Speed +2. */
    RAPIER(2),
    /** Speed +1. */
    KATANA(1),
    /** No change of speed. */
    SWORD(0),
    /** No change of speed. */
    FIST(0),
    /** Speed -1. */
    GUN(-1),
    /** Speed -1. */
    TOME(-1),
    /** Speed -2. */
    CROSSBOW(-2),
    /** Speed -3. */
    SPEAR(-3),
    /** Speed -4. */
    CLUB(-4),
    /** Speed +4. */
    BOOTS(4),
    /** Speed +2. */
    CLOTHING(2),
    /** Speed +1. */
    GLOVE(1),
    /** No change of speed. */
    HELMET(0),
    /** No change of speed. */
    ACCESSORY(0),
    /** Speed -1. */
    LIGHT_ARMOR(-1),
    /** Speed -1. */
    SHIELD(-1),
    /** Speed -2. */
    HEAVY_ARMOR(-2),
    /** No change of speed. */
    SUMMER_TWEED(0),
    /** Speed +10. */
    BIKINI_ARMOR(10);

    private final int speed;

    Gear(int speed) {
        this.speed = speed;
    }

    @Override
    public String label() {
        return toString();
    }

    @Override
    public int speed() {
        return speed;
    }

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
