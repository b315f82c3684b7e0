package dev.turnwheel.simulation;

import static dev.turnwheel.testkit.Play.traits;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.crawl.Crawl;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CrawlSimulationTest extends SimulationSuite {
    @Override
    List<Variant> variants() {
        return List.of(variant("delay", DelayModel::new), variant("energy", EnergyModel::new));
    }

    private static Variant variant(String name, Function<ModelClock, ModelRules> model) {
        return new Variant(Crawl.rules(), traits("model=" + name), model, CrawlSamples::new);
    }

    @Test
    @Tag("slow")
    void aDifferenceIsReportedWithItsSeedAndAShrunkCase() {
        Variant wrong = variant("delay", clock -> new DelayModel(clock) {
            @Override
            void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
                super.acted(unit, action, unit.traits);
            }
        });

        String report = firstFailure(wrong, 1, 100, true).orElseThrow();

        assertThat(report).contains("-Dsimulation.seed=", "The clock: ", "The model: ");
        assertThat(report.lines()).hasSizeLessThan(20);
    }

    private static final class CrawlSamples extends Samples {
        CrawlSamples(Dice dice) {
            super(dice);
        }

        @Override
        void addChanges(Map<String, String> traits) {
            maybe(traits, 3, "crawl.speed", "0|6|10|10|12|13|20|30");
            maybe(traits, 5, "crawl.move-delay", "4|6|14");
            maybe(traits, 3, "crawl.weapon", "club|flail");
            maybe(traits, 3, "crawl.weapon-skill", "1|7|27");
            maybe(traits, 5, "crawl.brand", "speed|heavy");
            maybe(traits, 5, "crawl.shield", "buckler");
            maybe(traits, 5, "crawl.shield-skill", "3|27");
            maybe(traits, 5, "crawl.strength", "3|20");
            maybe(traits, 5, "crawl.spell-cost", "6|15");
        }

        @Override
        void addEffect(Map<String, String> traits) {
            maybe(traits, 3, "crawl.status", "haste|slow|haste, slow|berserk|finesse|statue");
            maybe(traits, 6, "crawl.speed", "0|5|15");
        }
    }
}
