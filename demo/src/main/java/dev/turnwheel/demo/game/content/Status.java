package dev.turnwheel.demo.game.content;

import dev.turnwheel.demo.game.ini.Section;

/**
 * A passing state. All but the harm of poison is left to the clock, as an effect or a stun.
 *
 * @param turns how many of its bearer's turns it lasts
 * @param stuns whether it takes those turns away
 * @param harm the health that it takes in each world turn
 */
public record Status(String name, int turns, boolean stuns, int harm, Stats stats) {
    static Status read(Section section) {
        return new Status(
                section.name(),
                section.count("turns", 1),
                section.flag("stuns"),
                section.count("harm", 0),
                Stats.read(section, "clock."));
    }
}
