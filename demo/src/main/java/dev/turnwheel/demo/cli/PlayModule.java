package dev.turnwheel.demo.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.disk.DataFolder;
import dev.turnwheel.demo.game.dungeon.Clocks;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.play.Games;
import dev.turnwheel.guice.ClockFactory;
import java.time.InstantSource;
import java.util.Map;
import java.util.function.LongFunction;

/** Puts the game together from its content, the data folder, and the rulesets and listeners that other modules bind. */
final class PlayModule extends AbstractModule {
    private final DataFolder folder;

    PlayModule(DataFolder folder) {
        this.folder = folder;
    }

    @Provides
    Games games(Map<String, Ruleset> rulesets, ClockFactory<Creature> factory) {
        return new Games(Content.standard(), rulesets, new WiredClocks(factory), folder, InstantSource.system());
    }

    private record WiredClocks(ClockFactory<Creature> factory) implements Clocks {
        @Override
        public TurnClock<Creature> create(Ruleset rules, Traits options, long seed) {
            return factory.of(rules, options, seed);
        }

        @Override
        public TurnClock<Creature> restore(Ruleset rules, byte[] saved, LongFunction<Creature> byId) {
            return factory.restore(rules, saved, byId);
        }
    }
}
