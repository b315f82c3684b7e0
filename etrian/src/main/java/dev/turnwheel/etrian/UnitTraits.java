package dev.turnwheel.etrian;

import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import java.util.List;

/**
 * What a unit's traits say about its speed, read once.
 *
 * @param slot the one that it asks for, or -1
 * @param equipmentSpeed the sum over the equipment
 * @param forges what its forges add
 */
record UnitTraits(
        boolean party,
        int slot,
        int agi,
        List<Item> equipment,
        int equipmentSpeed,
        int forges,
        int weaponPercent,
        List<EtrianStatus> statuses) {
    private static final int NORMAL_AGI = 20;
    static final int MAX_AGI = 100_000;

    static UnitTraits of(Traits traits) {
        boolean party = traits.get(Traits.ROLE, Role.ENEMY) != Role.ENEMY;
        List<Item> equipment = party ? traits.get(Etrian.EQUIPMENT, List.of()) : List.of();
        return new UnitTraits(
                party,
                traits.get(Etrian.SLOT, -1),
                (int) Math.min(MAX_AGI, traits.speed(Etrian.AGI, NORMAL_AGI).floor()),
                equipment,
                equipment.stream().mapToInt(Item::speed).sum(),
                party ? Math.min(100, 2 * traits.get(Etrian.FORGES, 0)) : 0,
                traits.get(Etrian.WEAPON_PERCENT, 100),
                traits.get(Etrian.STATUS, List.of()));
    }

    String speedInWords() {
        int total = agi + equipmentSpeed + forges;
        return total < NORMAL_AGI - 2
                ? "slow"
                : total <= NORMAL_AGI + 2 ? "normal" : total < 2 * NORMAL_AGI ? "fast" : "very fast";
    }
}
