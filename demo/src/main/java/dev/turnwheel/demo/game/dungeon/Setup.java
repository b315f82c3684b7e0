package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Dice;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.content.Trial;
import java.util.Optional;

/**
 * What a game is started from. The same setup and the same commands give the same game.
 *
 * @param trial the set piece to play in place of the dungeon, if any
 */
public record Setup(Content content, Ruleset rules, Traits options, long seed, Optional<Trial> trial) {
    /** Sets up the whole dungeon, with the ruleset's default options. */
    public static Setup of(Content content, Ruleset rules, long seed) {
        return new Setup(content, rules, Traits.NONE, seed, Optional.empty());
    }

    /** Sets up a trial, with the options that it asks for. */
    public static Setup ofTrial(Content content, Ruleset rules, long seed, Trial trial) {
        return new Setup(content, rules, trial.options().traits(), seed, Optional.of(trial));
    }

    /** Returns this setup with options added or replaced. */
    public Setup with(Traits moreOptions) {
        return new Setup(content, rules, options.with(moreOptions), seed, trial);
    }

    /** Returns a floor's own dice, so that a seed gives the same floors whatever the rules and the play. */
    Dice diceFor(int depth) {
        return Dice.seeded(Dice.seeded(seed).nextLong() + depth);
    }

    TurnClock<Creature> clockFor(int depth) {
        return TurnClock.of(rules, options, ~diceFor(depth).nextLong());
    }
}
