package dev.turnwheel.demo.tools.scenario;

import dev.turnwheel.Ruleset;
import java.util.Map;

/** The rulesets that a scenario may name. */
public interface RulesetSource {
    /** Returns the rulesets by name, in order. */
    Map<String, Ruleset> rulesets();

    /** Returns the ruleset of this name in any letter case, or refuses the name with a {@code BadInputException}. */
    Ruleset named(String name);
}
