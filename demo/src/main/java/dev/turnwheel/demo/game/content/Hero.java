package dev.turnwheel.demo.game.content;

import dev.turnwheel.demo.game.ini.Section;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Whom the player commands, and how the dungeon is bent to suit them.
 *
 * @param party the species of each member. The first leads, and the game ends with its death
 * @param instead loot that is laid in place of the floors' own, by the name of what it replaces
 * @param foeHealths on each floor, in percent of each species' own; 100 where the list ends
 * @param foeHealthsUnder the same for a ruleset that needs its own, by the ruleset's name
 * @param stride how many cells one turn of running covers. A hero who has more than 1 knows the way to the stairs
 * @param burn the health that each game turn takes on the first floor; it grows by 1 a floor. With 0, rest heals
 * @param feast the health that a kill gives back
 * @param prize the item for leaving a floor before it has burned, or empty
 */
public record Hero(
        String name,
        String summary,
        String opening,
        List<String> advice,
        List<String> party,
        List<String> pack,
        Map<String, String> instead,
        List<Integer> foeHealths,
        Map<String, List<Integer>> foeHealthsUnder,
        int stride,
        int burn,
        int feast,
        String prize) {
    /** The hero of trials, of saved games of version 1, and of rulesets that have none of their own. */
    public static final String PLAINEST = "wanderer";

    static Hero read(Section section) {
        Map<String, List<Integer>> under = new TreeMap<>();
        section.under("foe-health.")
                .keySet()
                .forEach(ruleset -> under.put(ruleset, percents(section, "foe-health." + ruleset)));
        return new Hero(
                section.name(),
                section.text("summary"),
                String.join(" ", section.texts("opening")),
                section.paragraphs("advice"),
                section.list("party"),
                section.list("pack"),
                Collections.unmodifiableMap(section.under("instead.")),
                percents(section, "foe-health"),
                Collections.unmodifiableMap(under),
                section.count("stride", 1),
                section.count("burn", 0),
                section.count("feast", 0),
                section.text("prize", ""));
    }

    private static List<Integer> percents(Section section, String key) {
        return section.list(key).stream().map(Integer::valueOf).toList();
    }

    public int foeHealth(String ruleset, int depth) {
        List<Integer> percents = foeHealthsUnder.getOrDefault(ruleset, foeHealths);
        return depth <= percents.size() ? percents.get(depth - 1) : 100;
    }
}
