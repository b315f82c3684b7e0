package dev.turnwheel.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.commands.CommandText;
import dev.turnwheel.standard.Standard;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The engine's simulation: holds the five standard rulesets to the laws. For a long run, give {@code -Dlaws.cases=1000}
 * and any {@code -Dlaws.seed}.
 */
class StandardLawsTest {
    private static final List<Ruleset> RULESETS =
            List.of(Standard.queue(), Standard.gauge(), Standard.roundRobin(), Standard.rounds(), Standard.phases());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | queue       | {}
            2 | queue       | {speed-change=at-once}
            3 | gauge       | {}
            4 | gauge       | {active=true,surplus=drop,order=joined}
            5 | round-robin | {}
            6 | round-robin | {sort=each-act,carry=100}
            7 | rounds      | {}
            8 | rounds      | {ties=together}
            9 | rounds      | {ties=dice,sort=each-act}
            10 | phases      | {}
            11 | phases      | {pool=true,carry=100}
            12 | phases      | {sides=upkeep%2Cplayer:move%2Cally%2Cenemy%2Cplayer:shoot,always=upkeep,until-ended=ally}
            """)
    void keepsTheLaws(int number, String name, String options) {
        Ruleset rules = RULESETS.stream()
                .filter(any -> any.rulebook().name().equals(name))
                .findAny()
                .orElseThrow();

        Report report = Contract.of(rules)
                .withOptions(CommandText.traits(options))
                .withSeed(100 * Long.getLong("laws.seed", 0) + number)
                .withCases(Integer.getInteger("laws.cases", 2))
                .check();

        report.verify();
        assertThat(report.warnings()).isEmpty();
    }

    @Test
    void theOthersStayAmongTheChoosersWhenTheOneWhoIsAskedLosesItsEnergy() {
        Contract.of(Standard.gauge()).replay("""
                seed 742
                options {gauge.active=true}
                add a {role=player}
                add b {role=player}
                in-choice adjust it {gauge.energy=12.5}
                run 1
                """).verify();
    }

    @Test
    void oneWhoHasChangedSideInItsTurnCanHoldThatAndKeepItsPool() {
        Contract.of(Standard.phases()).replay("""
                seed 50
                options {phases.pool=true}
                add a {phases.points=100,role=player}
                add b {phases.points=100,role=player}
                run 1
                on-turn-end change a {phases.points=300,phases.side=enemy}
                grant-turn a
                run 2
                traits a {phases.side=player}
                run 1
                """).verify();
    }

    @Test
    void aHeldTurnNeedNotComeBackToAnEmptyPool() {
        Contract.of(Standard.phases()).replay("""
                seed 903
                options {phases.pool=true}
                add b {role=ally}
                add c {phases.points=300,role=ally}
                advance
                leave c keeps+wait
                run 1
                """).verify();
    }

    @Test
    void aSpanToTheEndOfATurnOutlastsAGrantedTurnInsideThat() {
        Contract.of(Standard.rounds()).replay("""
                seed 35
                add a {role=player}
                add c {}
                in-act leave it starts+afresh
                timer c 1:turn+ends@c q 1
                in-act leave it starts+afresh
                on-act-start grant-turn c
                run 3
                """).verify();
        Contract.of(Standard.rounds()).replay("""
                seed 35
                add a {}
                add c {}
                in-act leave c starts+afresh
                run 1
                timer c 1:turn+ends@c q 1
                grant-turn c
                below run 2
                """).verify();
        Contract.of(Standard.rounds()).replay("""
                seed 357
                add b {}
                advance
                in-act world-timer 1:turn+ends@b r 1
                leave b starts+afresh
                grant-turn b
                grant-turn b
                leave b keeps+wait
                run 3
                """).verify();
    }

    @Test
    void aHeldTurnNeedNotComeBackInAPhaseThatHasBeenEnded() {
        Contract.of(Standard.phases()).replay("""
                seed 102
                add a {}
                next
                adjust-clock {phases.end=true}
                run-until 1
                """).verify();
    }

    @Test
    void aTimerThatWasHandedOverHasFiredThoughItsOwnerThenTakesTheStairs() {
        Contract.of(Standard.queue()).replay("""
                seed 984
                add a {}
                in-act leave it starts+afresh
                timer a 1:turns s 1
                run 1
                below advance
                leave a keeps+wait
                run 1
                """).verify();
    }

    static List<Ruleset> rulesets() {
        return RULESETS;
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void whatIsAcceptedComesAboutAndARecordingOfItReplays(Ruleset rules) {
        CaseMaker maker = new CaseMaker(rules, Traits.NONE, Long.getLong("laws.seed", 0));
        Function<Case, Breach> trial = script -> Judge.caught(() -> EngineWatch.follow(rules, script));

        for (int number = 0; number < 2 * Integer.getInteger("laws.cases", 2); number++) {
            Case script = maker.make(number);
            Breach breach = trial.apply(script);
            assertThat(breach == null ? null : Shrinker.shrink(script, breach, trial))
                    .isNull();
        }
    }
}
