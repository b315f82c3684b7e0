package dev.turnwheel.demo.game.content;

import dev.turnwheel.demo.game.ini.Section;
import java.util.List;

/**
 * A kind of creature.
 *
 * @param title how the log names it, such as "the rat"
 * @param inflicts the status that its blows bring, or empty
 * @param summons the species that it calls, or empty
 * @param grants the status that it puts on its friends, or empty
 * @param inWater laid over its stats while it swims; a species with none cannot swim
 * @param perLevel laid over its stats for each level gained
 * @param perRank laid over its stats for each rank of practice with its weapon; a species with none does not train
 */
public record Species(
        String name,
        String title,
        char glyph,
        String colour,
        int health,
        int healthPerLevel,
        int damage,
        int armour,
        int worth,
        Tactic tactic,
        String inflicts,
        String summons,
        String grants,
        List<String> skills,
        List<String> gear,
        String about,
        Stats stats,
        Stats inWater,
        Stats perLevel,
        Stats perRank) {

    /** How it fights when nobody commands it. */
    public enum Tactic {
        BRAWLER,
        /** Holds its ground, and strikes what comes next to it. */
        SENTRY,
        ARCHER,
        SUMMONER,
        HEALER,
        /** Hastens its friends. */
        DRUMMER,
        /** Winds up for one action, and slams with the next. */
        CRUSHER,
        /** Strikes, slams and summons in a fixed cycle. */
        BOSS
    }

    static Species read(Section section) {
        return new Species(
                section.name(),
                section.text("title", "the " + section.name()),
                section.text("glyph").charAt(0),
                section.text("colour"),
                (int) section.number("health", 1, 1000),
                section.count("health-per-level", 4),
                section.count("damage", 1),
                section.count("armour", 0),
                section.count("worth", 0),
                section.choice("tactic", Tactic.BRAWLER),
                section.text("inflicts", ""),
                section.text("summons", ""),
                section.text("grants", ""),
                section.list("skills"),
                section.list("gear"),
                section.text("about"),
                Stats.read(section, "clock."),
                Stats.read(section, "in-water."),
                Stats.read(section, "per-level."),
                Stats.read(section, "per-rank."));
    }

    public boolean swims() {
        return !inWater.texts().isEmpty();
    }

    public boolean trains() {
        return !perRank.texts().isEmpty();
    }
}
