package dev.turnwheel.simulation;

import static dev.turnwheel.testkit.Play.traits;

import dev.turnwheel.Dice;
import dev.turnwheel.achra.Achra;
import java.util.List;
import java.util.Map;

class AchraSimulationTest extends SimulationSuite {
    @Override
    List<Variant> variants() {
        return List.of(
                variant("", List.of("player", "world", "ally", "enemy"), false),
                variant(
                        "order=enemies, player, allies, world; opening-game-turn=true",
                        List.of("enemy", "player", "ally", "world"),
                        true));
    }

    private static Variant variant(String options, List<String> order, boolean openingGameTurn) {
        return new Variant(
                Achra.rules(),
                traits(options),
                clock -> new AchraModel(clock, order, openingGameTurn),
                AchraSamples::new);
    }

    private static final class AchraSamples extends Samples {
        AchraSamples(Dice dice) {
            super(dice);
        }

        @Override
        void addChanges(Map<String, String> traits) {
            maybe(traits, 2, "achra.speed", "1|5|20|50|99|100|150|2000|4000000000");
        }

        @Override
        void addEffect(Map<String, String> traits) {
            maybe(traits, 6, "achra.speed", "7|200");
        }

        @Override
        void addAdjustments(Map<String, String> adjustments) {
            if (dice.chance(1, 3)) {
                adjustments.put("achra.enter-floor", "true");
            } else {
                maybe(adjustments, 1, "achra.counter", "1|99|100|350");
            }
        }
    }
}
