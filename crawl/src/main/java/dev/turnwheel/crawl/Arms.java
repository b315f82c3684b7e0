package dev.turnwheel.crawl;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Key;
import dev.turnwheel.Traits;

/**
 * What a player attacks with. Skills are in tenths of a level, and penalties in twentieths of an aut.
 *
 * @param name for reasons
 */
record Arms(
        String name,
        WeaponClass weaponClass,
        int baseDelay,
        int minDelay,
        Brand brand,
        int skill,
        int throwingSkill,
        long shieldPenalty,
        long armourPenalty) {
    static final Arms NONE = of(Traits.NONE, Stats.NORMAL);

    static Arms of(Traits traits, int unarmedDelay) {
        Weapon weapon = traits.get(Crawl.WEAPON, Weapon.UNARMED);
        boolean own = traits.has(Crawl.BASE_DELAY);
        boolean bare = weapon == Weapon.UNARMED;
        WeaponClass weaponClass =
                traits.get(Crawl.WEAPON_CLASS, own && bare ? WeaponClass.LONG_BLADES : weapon.weaponClass());
        int base = traits.get(Crawl.BASE_DELAY, bare ? unarmedDelay : weapon.baseDelay());
        int usualMin = own || bare ? Math.min(base, minDelay(base, weaponClass)) : weapon.minDelay();
        int min = traits.get(Crawl.MIN_DELAY, usualMin);
        if (min > base) {
            throw new BadTraitsException(Crawl.MIN_DELAY, "must be at most the base delay, " + base + ", not " + min);
        }
        long strength = traits.get(Crawl.STRENGTH, 10);
        long shield = traits.get(Crawl.SHIELD, Shield.NONE).encumbrance;
        long armour = traits.get(Crawl.ENCUMBRANCE, 0);
        return new Arms(
                own && bare ? "weapon" : weapon.toString(),
                weaponClass,
                base,
                min,
                weaponClass == WeaponClass.UNARMED ? Brand.NONE : traits.get(Crawl.BRAND, Brand.NONE),
                tenths(traits, Crawl.WEAPON_SKILL),
                tenths(traits, Crawl.THROWING_SKILL),
                40 * shield * shield * (270 - tenths(traits, Crawl.SHIELD_SKILL)) / (270 * (25 + 5 * strength)),
                40 * armour * armour * (450 - tenths(traits, Crawl.ARMOUR_SKILL)) / (2250 * (strength + 3)));
    }

    private static int minDelay(int base, WeaponClass weaponClass) {
        int half = Math.min(base / 2, weaponClass == WeaponClass.SHORT_BLADES ? 5 : 7);
        return Math.max(half, Math.max(3, base - 14));
    }

    private static int tenths(Traits traits, Key<Double> skill) {
        return (int) Math.round(traits.get(skill, 0.0) * 10);
    }

    boolean isLauncher() {
        return weaponClass == WeaponClass.RANGED_WEAPONS;
    }
}
