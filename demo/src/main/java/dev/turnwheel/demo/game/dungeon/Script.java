package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import java.util.List;

/** An order of turns for a {@link Replay} to follow. */
interface Script {
    /** One turn, timer or expiry. It holds ids, since each replay has creatures of its own. */
    record Step(Event.Kind kind, long time, long actor, Action action, boolean certain) {
        static Step of(Event<Creature> event) {
            return new Step(event.kind(), event.time(), event.actorId(), event.action(), event.isCertain());
        }
    }

    /** Returns the steps up to the party's next choice, if it first loses so many turns. The last is that choice. */
    List<Step> steps(int turnsLost);

    /** Returns some of the steps that follow the first few. */
    List<Event<Creature>> stepsAfter(int taken, int count);
}
