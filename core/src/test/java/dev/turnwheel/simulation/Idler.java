package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Game;
import dev.turnwheel.TurnClock;

/** A game in which everyone waits, or ends a turn that has no room for that. */
record Idler(TurnClock<String> clock) implements Game<String> {
    @Override
    public Action choose(String actor) {
        return clock.whyNot(actor, Side.WAIT).isEmpty() ? Side.WAIT : Action.END_TURN;
    }

    @Override
    public Action act(String actor, Action chosen) {
        return chosen;
    }

    @Override
    public void timer(String owner, Action action) {}

    @Override
    public void worldTimer(Action action) {}
}
