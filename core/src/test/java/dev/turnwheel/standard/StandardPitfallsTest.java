package dev.turnwheel.standard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Ruleset;
import dev.turnwheel.check.Contract;
import dev.turnwheel.check.Report;
import dev.turnwheel.testkit.Pitfalls;
import dev.turnwheel.testkit.Play;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StandardPitfallsTest {
    static Stream<Ruleset> all() {
        return Stream.of(
                Standard.queue(), Standard.gauge(), Standard.roundRobin(), Standard.rounds(), Standard.phases());
    }

    @ParameterizedTest
    @MethodSource("all")
    @Tag("slow")
    void eachKeepsTheContract(Ruleset rules) {
        Report report = Contract.of(rules).check();

        report.verify();
        assertThat(report.warnings()).isEmpty();
    }

    @Nested
    class UnderQueue extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Standard.queue(), "");
        }
    }

    @Nested
    class UnderQueueAtOnce extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Standard.queue(), "speed-change=at-once");
        }
    }

    @Nested
    class UnderGauge extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Standard.gauge(), "");
        }
    }

    @Nested
    class UnderGaugeWithItsOtherOptions extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Standard.gauge(), "order=joined; surplus=drop; threshold=150; turn=15");
        }
    }

    @Nested
    class UnderRoundRobin extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Standard.roundRobin(), "");
        }
    }

    @Nested
    class UnderRounds extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Standard.rounds(), "");
        }
    }

    @Nested
    class UnderRoundsSortedBeforeEachAct extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Standard.rounds(), "sort=each-act");
        }
    }

    @Nested
    class UnderPhasesWithAPool extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Standard.phases(), "pool=true; carry=50");
        }
    }

    @Nested
    class UnderPhases extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Standard.phases(), "");
        }
    }
}
