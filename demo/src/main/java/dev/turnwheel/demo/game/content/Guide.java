package dev.turnwheel.demo.game.content;

import dev.turnwheel.Rulebook;
import dev.turnwheel.demo.game.ini.Section;
import java.util.List;

/**
 * How the game presents one ruleset. The model reads only its hero and its game turn, so any ruleset plays without one.
 *
 * @param title the game that the rules come from, or empty. Rulesets that have one lead the menu
 * @param ticksPerUnit 10 to show 13 ticks as 1.3, and otherwise 1
 * @param tick the word for a tick
 * @param gameTurn how many world turns make the game turn that burns a hero
 */
public record Guide(
        String title,
        String pitch,
        String hero,
        Axis axis,
        int ticksPerUnit,
        String tick,
        int gameTurn,
        List<String> advice) {
    /** What the lanes are laid along. */
    public enum Axis {
        /** Time from now. */
        TIME,
        /** Numbered ticks, with each counter seen to fill. */
        COUNTERS,
        /** Places in a round. */
        PLACES
    }

    private static final int USUAL_GAME_TURN = 25;

    static Guide read(Section section) {
        return new Guide(
                section.text("title", ""),
                String.join(" ", section.texts("pitch")),
                section.text("hero", Hero.PLAINEST),
                section.choice("axis", Axis.TIME),
                section.flag("tenths") ? 10 : 1,
                section.text("tick", "tick"),
                Math.max(1, section.count("game-turn", USUAL_GAME_TURN)),
                section.paragraphs("advice"));
    }

    static Guide forPlugIn(Rulebook book) {
        return new Guide(
                "",
                "",
                Hero.PLAINEST,
                book.defersActs() ? Axis.PLACES : Axis.TIME,
                1,
                "tick",
                USUAL_GAME_TURN,
                List.of(
                        "These rules come from a plug-in. Before an order, v shows what it costs and who would act."
                                + " Afterwards, w shows why each turn came when it did.",
                        "The command 'turnwheel rulesets', given the plug-in and its name, lists its rules in full."));
    }

    /** Writes a number of ticks as the ruleset's players know it. */
    public String time(long ticks) {
        return ticksPerUnit == 1 ? Long.toString(ticks) : ticks / ticksPerUnit + "." + ticks % ticksPerUnit;
    }
}
