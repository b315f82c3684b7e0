package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Dice;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.content.Guide;
import dev.turnwheel.demo.game.content.Hero;
import dev.turnwheel.demo.game.content.Trial;
import java.util.Optional;

/**
 * What a game is started from. The same setup and the same commands give the same game.
 *
 * @param trial the set piece to play in place of the dungeon, if any. It brings its own party
 */
public record Setup(Content content, Ruleset rules, Traits options, long seed, Hero hero, Optional<Trial> trial) {
    /** Sets up the whole dungeon, with the ruleset's own hero and its default options. */
    public static Setup of(Content content, Ruleset rules, long seed) {
        Hero own = content.hero(content.guide(rules.rulebook()).hero());
        return new Setup(content, rules, Traits.NONE, seed, own, Optional.empty());
    }

    /** Sets up a trial, with the options that it asks for. */
    public static Setup ofTrial(Content content, Ruleset rules, long seed, Trial trial) {
        return new Setup(
                content, rules, trial.options().traits(), seed, content.hero(Hero.PLAINEST), Optional.of(trial));
    }

    /** Returns this setup with options added or replaced. */
    public Setup with(Traits moreOptions) {
        return new Setup(content, rules, options.with(moreOptions), seed, hero, trial);
    }

    public Setup with(Hero other) {
        return new Setup(content, rules, options, seed, other, trial);
    }

    public Setup withSeed(long other) {
        return new Setup(content, rules, options, other, hero, trial);
    }

    public Guide guide() {
        return content.guide(rules.rulebook());
    }

    /** Returns a floor's own dice, so that a seed gives the same floors whatever the rules and the play. */
    Dice diceFor(int depth) {
        return Dice.seeded(Dice.seeded(seed).nextLong() + depth);
    }

    TurnClock<Creature> clockFor(int depth, Clocks clocks) {
        return clocks.create(rules, options, ~diceFor(depth).nextLong());
    }
}
