package dev.turnwheel.etrian;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import dev.turnwheel.Traits;
import dev.turnwheel.testkit.Play;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IgnoredKeysTest {
    private static Traits keys(String text) {
        return Play.traits(text.replaceAll("(?<![a-z-])(?!role|pace)([a-z-]+=)", "etrian.$1"));
    }

    private static Traits without(Traits traits, Set<String> names) {
        Map<String, String> rest = traits.toMap();
        rest.keySet().removeAll(names);
        return Traits.of(rest);
    }

    private static String round(String formula, Traits actor, Action action) {
        return new Play(Etrian.rules(), "formula=" + formula)
                .add("u", actor)
                .add("v", "")
                .does("u", action)
                .show(
                        6,
                        act -> act.actor()
                                + act.figures().get("speed")
                                + act.figures().get("priority"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            eo3    | role=player; equipment=knife; forges=1; pace=50 | skill=rocket jump; skill-level=2 | 100 | ''
            eo3    | agi=9; pace=50; equipment=knife; forges=1       | ''                               | 150 | pace equipment forges
            eo3    | weapon-percent=50 | priority=first; skill-percent=9; sprouts-in=1    | 100 | weapon-percent priority skill-percent sprouts-in
            eo3    | ''                | skill=healing; skill-level=2                     | 150 | skill-level cost
            eo3    | ''                | skill=rocket jump; skill-level=2; skill-speed=9  | 100 | skill-level
            eo3    | ''                | skill=healing; skill-speed=9                     | 0   | skill skill-speed
            eo1    | role=ally; equipment=knife; forges=1 | skill-speed=9; priority=first | 150 | equipment forges skill-speed
            eo2    | weapon-percent=50                    | skill=healing                 | 100 | skill
            untold | role=ally; equipment=knife           | skill-percent=9               | 150 | cost
            """)
    void aKeyIsNamedOnlyIfTheRoundIsTheSameWithoutIt(
            String formula, String traits, String details, int cost, String expected) {
        Traits options = keys("formula=" + formula);
        Traits actor = keys(traits);
        Action action = Play.WAIT.with(keys(details)).withCost(cost);
        Set<String> ignored =
                new HashSet<>(Etrian.rules().unusedKeys(options, actor).keySet());
        ignored.addAll(Etrian.rules().unusedKeys(options, actor, action).keySet());

        assertThat(ignored)
                .map(name -> name.replace("etrian.", ""))
                .containsExactlyInAnyOrder(expected.isEmpty() ? new String[0] : expected.split(" ", -1));
        Action bare = Play.WAIT.with(without(action.traits(), ignored)).withCost(ignored.contains("cost") ? 100 : cost);
        assertThat(round(formula, without(actor, ignored), bare)).isEqualTo(round(formula, actor, action));
    }
}
