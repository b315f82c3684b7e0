package example.portable;

import dev.turnwheel.Ruleset;
import dev.turnwheel.achra.Achra;
import dev.turnwheel.crawl.Crawl;
import dev.turnwheel.etrian.Etrian;
import dev.turnwheel.standard.Standard;
import java.util.List;

/** Plays seeded games under all eight rulesets. Given the "save:" lines of a run, it plays on from those instead. */
public final class EveryRuleset {
    private EveryRuleset() {}

    public static void main(String[] saves) {
        for (Ruleset rules : List.of(
                Standard.queue(),
                Standard.gauge(),
                Standard.roundRobin(),
                Standard.rounds(),
                Standard.phases(),
                Achra.rules(),
                Crawl.rules(),
                Etrian.rules())) {
            if (saves.length == 0) {
                SeededGame.playAll(rules);
            }
            String prefix = "save:" + rules.rulebook().name() + ":";
            for (String save : saves) {
                if (save.startsWith(prefix)) {
                    SeededGame.resume(rules, save.substring(prefix.length()));
                }
            }
        }
    }
}
