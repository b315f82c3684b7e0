package example.rulesets;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Ruleset;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A game in which everyone follows their plan and then waits. */
final class Script implements Game<String> {
    static final Action WAIT = Action.of("wait");

    final TurnClock<String> clock;
    private final List<Event<String>> acts = new ArrayList<>();

    Script(Ruleset rules, long seed) {
        clock = TurnClock.of(rules, seed);
        clock.on(Event.ACT, acts::add);
    }

    /** Plays some acts, and returns who made them. */
    String play(int count) {
        return play(count, Event::actor);
    }

    String play(int count, Function<Event<String>, String> describe) {
        acts.clear();
        clock.run(this, count);
        return String.join(", ", acts.stream().map(describe).toList());
    }

    @Override
    public Action choose(String actor) {
        return WAIT;
    }

    @Override
    public Action act(String actor, Action chosen) {
        return chosen;
    }

    @Override
    public void timer(String owner, Action action) {
        throw new AssertionError("No test sets a timer");
    }
}
