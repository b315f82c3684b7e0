package dev.turnwheel.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.achra.Achra;
import dev.turnwheel.check.Contract;
import dev.turnwheel.check.Report;
import dev.turnwheel.crawl.Crawl;
import dev.turnwheel.etrian.Etrian;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the three games' rulesets to the laws. For a long run, give {@code -Dlaws.cases=1000} and any {@code
 * -Dlaws.seed}.
 */
class GameLawsTest {
    static Stream<Arguments> rulesets() {
        return Stream.of(
                Arguments.of(1, Achra.rules(), Map.of()),
                Arguments.of(2, Crawl.rules(), Map.of("model", "delay")),
                Arguments.of(3, Crawl.rules(), Map.of("model", "energy")),
                Arguments.of(4, Etrian.rules(), Map.of("edition", "hd")),
                Arguments.of(5, Etrian.rules(), Map.of("edition", "ds")));
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void keepsTheLaws(int number, Ruleset rules, Map<String, String> options) {
        Report report = Contract.of(rules)
                .withOptions(Traits.of(options))
                .withSeed(100 * Long.getLong("laws.seed", 0) + number)
                .withCases(Integer.getInteger("laws.cases", 2))
                .check();

        report.verify();
        assertThat(report.warnings()).isEmpty();
    }

    @Test
    void oneRareRollIsNotTakenForAFreeMove() {
        Contract.of(Crawl.rules()).replay("""
                seed 852
                add b {pace=1000,role=player}
                add c {}
                run 2
                effect c s{pace=100000} 10:ticks
                suspend b
                run 1
                resume b
                run 6
                """).verify();
    }

    @Test
    void aFloorGivesItsOpeningGameTurnOnceHoweverOftenThePlayerComes() {
        Contract.of(Achra.rules()).replay("""
                seed 727
                options {achra.opening-game-turn=true}
                add a {achra.speed=100,role=player}
                add b {achra.speed=100}
                effect a q{achra.speed=3} 3:world+turns
                """).verify();
    }

    @Test
    void anActThatPassesOneFloorTwiceIsChargedAsItWasDone() {
        Contract.of(Crawl.rules()).replay("""
                seed 527
                below add b {}
                always choose b attack
                on-effect-start leave it starts+afresh
                in-act effect b r 1:turns
                on-act leave it keeps+wait
                change b {crawl.brand=heavy}
                in-act leave it keeps+wait
                in-act leave it starts+afresh
                below run 2
                """).verify();
    }

    @Test
    void aRollForALateCommandPutsTheRestOfTheRoundInDoubt() {
        Contract.of(Etrian.rules()).replay("""
                seed 615
                options {etrian.edition=ds}
                add a {}
                add b {}
                add c {}
                add d {role=ally}
                run 3
                run 3
                suspend b
                run 2
                resume b
                """).verify();
    }
}
