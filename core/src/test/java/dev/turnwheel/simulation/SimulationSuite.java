package dev.turnwheel.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Extend this for each ruleset. docs/contributing.md explains the properties that it reads. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SimulationSuite {
    private static final long OPS = Long.getLong("simulation.ops", 12_000);
    private static final long TWIN_OPS = Long.getLong("simulation.twin-ops", 2_000);
    private static final long FIRST_SEED = Long.getLong("simulation.seed", 1);
    private static final String RULESET = System.getProperty("simulation.ruleset", "");

    abstract List<Variant> variants();

    /** How many cases fall to a variant, if its ruleset is to have at least so many operations. */
    final long cases(Variant variant, long ops) {
        long sharers = variants().stream()
                .filter(other -> other.name().equals(variant.name()))
                .count();
        return -Math.floorDiv(-ops, sharers * Simulation.OPS_A_CASE);
    }

    static Optional<String> firstFailure(Variant variant, long firstSeed, long cases, boolean modelled) {
        return LongStream.range(firstSeed, firstSeed + cases)
                .mapToObj(seed -> new Simulation(variant, seed, modelled).run())
                .flatMap(Optional::stream)
                .findFirst();
    }

    private void play(Variant variant, long ops, boolean modelled) {
        assumeTrue(RULESET.isEmpty() || RULESET.equals(variant.name()), "another ruleset was chosen");
        assertThat(firstFailure(variant, FIRST_SEED, cases(variant, ops), modelled))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("variants")
    void theClockAgreesWithItsModel(Variant variant) {
        play(variant, OPS, true);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void theClockAgreesWithItsTwinAndKeepsItsPromises(Variant variant) {
        play(variant, TWIN_OPS, false);
    }
}
