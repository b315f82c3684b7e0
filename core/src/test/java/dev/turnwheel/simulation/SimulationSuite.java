package dev.turnwheel.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Extend this for each ruleset. The properties {@code simulation.ops} and {@code simulation.seed} give the operations for each suite and the first seed. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SimulationSuite {
    private static final long OPS = Long.getLong("simulation.ops", 16_000);
    private static final long FIRST_SEED = Long.getLong("simulation.seed", 1);

    abstract List<Variant> variants();

    static Optional<String> firstFailure(Variant variant, long firstSeed, long ops) {
        return firstFailure(variant, firstSeed, ops, true);
    }

    static Optional<String> firstFailure(Variant variant, long firstSeed, long ops, boolean modelled) {
        return LongStream.range(0, Math.max(1, ops / Simulation.OPS_A_CASE))
                .parallel()
                .mapToObj(offset -> new Simulation(variant, firstSeed + offset, modelled).run())
                .flatMap(Optional::stream)
                .findFirst();
    }

    @ParameterizedTest
    @MethodSource("variants")
    void theClockAgreesWithItsModel(Variant variant) {
        assertThat(firstFailure(variant, FIRST_SEED, OPS / variants().size())).isEmpty();
    }

    /** An operation costs twins about four times as much. */
    @ParameterizedTest
    @MethodSource("variants")
    void theClockAgreesWithItsTwinAndKeepsItsPromises(Variant variant) {
        assertThat(firstFailure(variant, FIRST_SEED, OPS / 4 / variants().size(), false))
                .isEmpty();
    }
}
