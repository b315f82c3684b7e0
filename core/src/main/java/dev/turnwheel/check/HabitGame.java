package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.Game;
import java.util.function.Function;

/** A game in which everyone keeps to a habit, and nothing else happens. */
record HabitGame(Function<String, Action> habit) implements Game<String> {
    @Override
    public Action choose(String actor) {
        return habit.apply(actor);
    }

    @Override
    public Action act(String actor, Action chosen) {
        return chosen;
    }

    @Override
    public void timer(String owner, Action action) {
        // A case's timers do nothing.
    }
}
