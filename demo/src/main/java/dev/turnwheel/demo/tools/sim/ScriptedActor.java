package dev.turnwheel.demo.tools.sim;

import dev.turnwheel.Action;
import dev.turnwheel.demo.tools.scenario.Scenario.ActorEntry;

/** One actor of a running scenario. It is kept small, since there may be a million. */
public final class ScriptedActor {
    private final ActorEntry group;
    private final int index;
    private int lastChoice = -1;

    /** Its acts so far that were not free or extra, which is what a script step counts. */
    long turns;

    /** All of its acts so far. */
    long actions;

    ScriptedActor(ActorEntry group, int index) {
        this.group = group;
        this.index = index;
    }

    long id() {
        return group.firstId() + index;
    }

    Action choose() {
        lastChoice = (lastChoice + 1) % group.does().size();
        return group.does().get(lastChoice);
    }

    /** Says whether an act is its own paid choice, and not an entry that the ruleset put on top, such as a Limit. */
    boolean isTurn(Action action) {
        return lastChoice >= 0
                && action.cost() != 0
                && action.equals(group.does().get(lastChoice));
    }

    @Override
    public String toString() {
        return group.nameOf(index);
    }
}
