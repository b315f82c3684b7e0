package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.Game;
import dev.turnwheel.TurnClock;
import java.util.function.Function;

/** A game in which everyone keeps to a habit, and nothing else happens. One who cannot afford it ends its turn. */
record HabitGame(TurnClock<String> clock, Function<String, Action> habit) implements Game<String> {
    static final Action WAIT = Action.of("wait");

    HabitGame(TurnClock<String> clock, Action forAll) {
        this(clock, actor -> forAll);
    }

    @Override
    public Action choose(String actor) {
        Action wanted = habit.apply(actor);
        boolean mustWait = clock.whyNot(actor, wanted).isPresent()
                && clock.whyNot(actor, Action.END_TURN).isEmpty();
        return mustWait ? Action.END_TURN : wanted;
    }

    @Override
    public Action act(String actor, Action chosen) {
        return chosen;
    }
}
