package example.rulesets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.turnwheel.Arrival;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import java.util.List;
import org.junit.jupiter.api.Test;

/** None of these rulesets says how to move a turn. Two have that from their building block. */
class MovedTurnsTest {
    private static Script battle(Ruleset rules) {
        Script script = new Script(rules, 1);
        script.clock.add("fast", Traits.of(Initiative.COUNT, 20).with(Brackets.SPEED, 200));
        script.clock.add("slow", Traits.of(Initiative.COUNT, 10).with(Brackets.SPEED, 100));
        return script;
    }

    @Test
    void aLineupAndRoundsLetAGameMoveTurns() {
        for (Ruleset rules : List.of(new Initiative(), new Brackets())) {
            Script script = battle(rules);
            script.clock.reschedule("fast", 3);
            assertEquals("1 slow, 2 slow, 3 fast", script.play(3, act -> act.time() + " " + act.actor()));

            script.clock.suspend("slow");
            script.clock.runUntil(script, 10);
            assertEquals(8, script.clock.turns("fast"));
            assertEquals(2, script.clock.turns("slow"));

            Script below = new Script(rules, 1);
            script.clock.resume("slow");
            script.clock.moveTo("slow", below.clock, Arrival.KEEPS_WAIT);
            assertEquals("0 slow, 1 slow", below.play(2, act -> act.time() + " " + act.actor()));
        }
    }

    @Test
    void aRulesetWithNoSuchBlockSaysWhatItLacks() {
        Script script = battle(new ActionValue());
        String refusal = assertThrows(IllegalStateException.class, () -> script.clock.suspend("slow"))
                .getMessage();
        assertTrue(refusal.contains("implement dev.turnwheel.Waits"), refusal);
        assertTrue(script.clock.timeUntil("slow").isEmpty());
    }
}
