package dev.turnwheel.simulation;

import static dev.turnwheel.testkit.Play.traits;

import dev.turnwheel.Dice;
import dev.turnwheel.etrian.Etrian;
import java.util.List;
import java.util.Map;

class EtrianSimulationTest extends SimulationSuite {
    private static final long RNG_STATE = 2026;

    @Override
    List<Variant> variants() {
        return List.of(variant("hd"), variant("ds"));
    }

    private static Variant variant(String edition) {
        return new Variant(
                Etrian.rules(),
                traits("edition=" + edition + "; rng-state=" + RNG_STATE),
                clock -> new EtrianModel(clock, edition.equals("ds"), RNG_STATE),
                EtrianSamples::new);
    }

    private static final class EtrianSamples extends Samples {
        EtrianSamples(Dice dice) {
            super(dice);
        }

        @Override
        void addChanges(Map<String, String> traits) {
            maybe(traits, 2, "etrian.agi", "18|19|20|22|40000");
            maybe(traits, 4, "etrian.equipment", "knife|club, boots|heavy armor, knife");
            maybe(traits, 6, "etrian.forges", "1|60");
        }

        @Override
        void addEffect(Map<String, String> traits) {
            maybe(traits, 6, "etrian.agi", "0|21");
        }

        @Override
        void addDetails(Map<String, String> details) {
            maybe(details, 2, "etrian.skill", "knighthood|quick draw|fore honor|rear dignity|cloudbuster|snipe");
            maybe(details, 4, "etrian.limit", "cross slash|aegis shield|hellfire|immortal");
            maybe(details, 6, "etrian.skill-speed", "-2|1");
        }

        /** Each actor has a slot of its own, in another order than that of the names. */
        @Override
        void addTraits(Map<String, String> traits, String actor) {
            int slot = ACTORS.indexOf(actor) * 3 % 7;
            traits.put("etrian.slot", "" + (dice.chance(1, 30) ? slot + 7 : slot));
        }

        @Override
        int mostTicks() {
            return 3;
        }
    }
}
