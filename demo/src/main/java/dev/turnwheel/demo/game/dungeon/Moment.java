package dev.turnwheel.demo.game.dungeon;

import java.util.List;

/**
 * The game just after one step, kept so that a turn can be played back.
 *
 * @param beats the steps since the order was given, this one last
 * @param messages the latest messages as of then
 */
public record Moment(Sight sight, List<Beat> beats, List<Journal.Message> messages) {
    public Beat beat() {
        return beats.get(beats.size() - 1);
    }
}
