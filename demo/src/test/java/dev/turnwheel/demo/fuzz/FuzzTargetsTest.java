package dev.turnwheel.demo.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the fuzz targets working between the fuzzer's runs, and its findings fixed. */
class FuzzTargetsTest {
    static List<String> targets() {
        return Fuzz.TARGETS;
    }

    @ParameterizedTest
    @MethodSource("targets")
    void everySeedIsAcceptedAndAnEmptyInputIsRefused(String name) {
        Target target = Fuzz.target(name);

        assertThat(target.seeds()).isNotEmpty().allMatch(target::accepts);
        assertThat(target.accepts(new byte[0])).isFalse();
    }

    @ParameterizedTest
    @MethodSource("targets")
    void everyPastFindingEndsInAResultOrARefusal(String name) {
        Target target = Fuzz.target(name);

        assertThat(Samples.in("fuzz/" + name, ""))
                .allSatisfy(input -> assertThatCode(() -> target.accepts(input)).doesNotThrowAnyException());
    }
}
