package dev.turnwheel.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The properties {@code simulation.ops} and {@code simulation.seed} give the operations for each ruleset and the first seed. */
class SimulationTest {
    private static final long OPS = Long.getLong("simulation.ops", 16_000);
    private static final long FIRST_SEED = Long.getLong("simulation.seed", 1);

    private static Optional<String> firstFailure(Variant variant, long firstSeed, long ops) {
        return LongStream.range(0, Math.max(1, ops / Simulation.OPS_A_CASE))
                .parallel()
                .mapToObj(offset -> new Simulation(variant, firstSeed + offset).run())
                .flatMap(Optional::stream)
                .findFirst();
    }

    @ParameterizedTest
    @MethodSource("dev.turnwheel.simulation.Variant#all")
    void theClockAgreesWithItsModel(Variant variant) {
        long variants = Variant.all().stream()
                .filter(other -> other.rules() == variant.rules())
                .count();

        assertThat(firstFailure(variant, FIRST_SEED, OPS / variants)).isEmpty();
    }

    @Test
    void aDifferenceIsReportedWithItsSeedAndAShrunkCase() {
        Variant crawl = Variant.all().stream()
                .filter(variant -> variant.name().equals("crawl-delay"))
                .findAny()
                .orElseThrow();
        Variant wrong = new Variant("wrong", crawl.rules(), crawl.options(), clock -> new DelayModel(clock) {
            @Override
            void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
                super.acted(unit, action, unit.traits);
            }
        });

        String report = firstFailure(wrong, 1, 20_000).orElseThrow();

        assertThat(report).contains("-Dsimulation.seed=", "The clock: ", "The model: ");
        assertThat(report.lines()).hasSizeLessThan(20);
    }
}
