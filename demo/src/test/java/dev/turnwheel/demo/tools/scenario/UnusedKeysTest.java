package dev.turnwheel.demo.tools.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class UnusedKeysTest {
    private static List<String> warnings(String rest) {
        return Readings.read("ruleset: achra\nuntil: 9\nactors:\n" + rest).warnings();
    }

    @Test
    void eachIsWarnedOfAtItsLineWithTheRulesetsReason() {
        assertThat(warnings("""
                - name: a
                  speed: 20
                  pace: 50
                  does: [wait, {action: move, cost: 50}]
                - {name: b, speed: 20, count: 2}
                script:
                - {after: a, turn: 1, target: b-2, set: {pace: 50}}
                """))
                .containsExactly(
                        "s.yaml:6: warning: 'pace' has no effect on 'a': its own speed wins over any pace but 0; use boost to scale it",
                        "s.yaml:7: warning: 'cost' has no effect on 'move' by 'a': all actions cost the same, unless they are free",
                        "s.yaml:10: warning: 'pace' has no effect on 'b': its own speed wins over any pace but 0; use boost to scale it");
    }

    @Test
    void aKeyThatCountsAtSomeTimeIsNot() {
        assertThat(warnings("""
                - {name: a, pace: 50}
                - {name: b, speed: 20, pace: 0}
                script:
                - {after: a, turn: 1, set: {speed: 30}}
                - {after: a, turn: 1, target: b, set: {pace: 100}}
                """)).isEmpty();
    }
}
