package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.function.LongFunction;

/** Where a game's clocks come from, so that its host can listen to them. Forecasts play on forks, which nobody hears. */
public interface Clocks {
    /** Makes clocks that have no listeners. */
    Clocks PLAIN = new Clocks() {
        @Override
        public TurnClock<Creature> create(Ruleset rules, Traits options, long seed) {
            return TurnClock.of(rules, options, seed);
        }

        @Override
        public TurnClock<Creature> restore(Ruleset rules, byte[] saved, LongFunction<Creature> byId) {
            return TurnClock.restore(rules, saved, byId);
        }
    };

    TurnClock<Creature> create(Ruleset rules, Traits options, long seed);

    TurnClock<Creature> restore(Ruleset rules, byte[] saved, LongFunction<Creature> byId);
}
