package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Step;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.turns.Engine;
import org.jspecify.annotations.Nullable;

/** Sees that the game is asked about none who has left, and that a target stays the creature that it was. */
final class ActorWatch extends Observer {
    private final Promise promise;

    ActorWatch(Promise promise) {
        this.promise = promise;
    }

    @Override
    void heard(Floor floor, Event<String> event) {
        tried |= promise == Promise.REMOVED && event.kind() == Event.REMOVAL;
    }

    @Override
    void asked(Floor floor, Step.Kind kind, @Nullable String actor, Action action) {
        TurnClock<String> clock = floor.clock;
        if (actor != null && !clock.contains(actor)) {
            throw new Breach(Promise.REMOVED, actor + " had left, and got the step " + kind);
        }
        Target target = Engine.behind(clock).values.targetOf(action);
        String meant = action.get(Player.MEANT, "");
        // A ruleset may aim an action at someone else.
        if (promise == Promise.TARGETS
                && target != null
                && target.actor() instanceof String name
                && meant.startsWith(name + "#")) {
            tried = true;
            boolean isHere = clock.contains(name) && floor.player.lifeOf(name).equals(meant);
            if (clock.target(action).isPresent() != isHere) {
                throw new Breach(
                        Promise.TARGETS,
                        action.kind() + " was aimed at " + name
                                + (isHere
                                        ? ", who is here, and has no target"
                                        : ", who was removed, and hits a later " + name));
            }
        }
    }
}
