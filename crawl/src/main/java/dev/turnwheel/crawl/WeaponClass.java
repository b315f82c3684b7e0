package dev.turnwheel.crawl;

import java.util.Locale;

/** Set it with {@link Crawl#WEAPON_CLASS} for a weapon of your own. Later versions may add constants. */
public enum WeaponClass {
    /** Bare hands, which have a rule of their own. */
    UNARMED,
    /** Their least delay is at most 5. */
    SHORT_BLADES,
    /** Long blades. */
    LONG_BLADES,
    /** Axes. */
    AXES,
    /** Maces and flails. */
    MACES_FLAILS,
    /** Polearms. */
    POLEARMS,
    /** Staves. */
    STAVES,
    /** Launchers, which body armour slows. */
    RANGED_WEAPONS;

    /** Returns the name used in data files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
