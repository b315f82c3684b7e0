package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Two floors, real or modelled, with the game that plays on them and a trace of all that it sees. */
abstract class Side {
    /** In an operation, whoever the callback or event is about. */
    static final String SELF = "self";

    static final Action WAIT = Action.of("wait");
    private static final int MAX_EVENTS_AN_OP = 50;

    /**
     * Waits for the next call of one kind. There it does an operation; and then throws, or gives an answer.
     *
     * @param place "choose", "act", "timer" or a kind of event
     */
    record Trap(Object place, Op op, boolean throwing, Action answer) {}

    static final class Thrown extends RuntimeException {
        private static final long serialVersionUID = 1;

        Thrown() {
            super(null, null, false, false);
        }
    }

    final List<Object> trace = new ArrayList<>();
    final List<Trap> traps = new ArrayList<>();
    final Map<String, Action> habits = new HashMap<>();
    final Set<Event.Kind> unheard = new HashSet<>();
    /** The floor that is being driven, or -1. */
    int driven = -1;

    int depth;
    private int events;
    /** While a forecast is played out, the steps so far. */
    private List<Heard> steps;

    private int stepsWanted;

    abstract boolean contains(int floor, String actor);

    abstract void halt(int floor);

    abstract Object call(Op op, int floor, String actor);

    abstract View view(int floor);

    abstract boolean allows(int floor, String actor, Action action);

    void listenTo(Event.Kind kind, boolean listening) {
        if (listening) {
            unheard.remove(kind);
        } else {
            unheard.add(kind);
        }
    }

    final void play(Op op, boolean thenView) {
        trace.clear();
        events = 0;
        perform(op, op.actor());
        if (thenView) {
            trace.add(view(0));
            trace.add(view(1));
        }
    }

    private void perform(Op op, String self) {
        String actor = op.actor().equals(SELF) ? self : op.actor();
        int floor = contains(op.floor(), actor) || !contains(1 - op.floor(), actor) ? op.floor() : 1 - op.floor();
        if (op.drives() && depth > 0) {
            // Only the refusal is wanted. A run inside a listener of another call could not be halted.
            if (driven < 0) {
                return;
            }
            floor = driven;
        }
        int outer = driven;
        driven = op.drives() ? floor : driven;
        depth++;
        try {
            trace.add(String.valueOf(call(op, floor, actor)));
        } catch (IllegalArgumentException | IllegalStateException | Thrown e) {
            trace.add(e.getClass().getSimpleName());
        } finally {
            depth--;
            driven = outer;
        }
    }

    /** Plays with nothing sprung and everyone waiting, as a forecast assumes, and returns the first steps. */
    final List<Heard> playOut(int count, Supplier<Object> run) {
        Heard.OPTIONAL.forEach(kind -> listenTo(kind, true));
        steps = new ArrayList<>();
        stepsWanted = count;
        try {
            trace.add(String.valueOf(run.get()));
            return steps.subList(0, Math.min(count, steps.size()));
        } finally {
            steps = null;
        }
    }

    final void hear(int floor, Heard event) {
        trace.add(event);
        if (steps != null && Heard.STEPS.contains(event.kind())) {
            steps.add(event);
        }
        if (steps != null ? steps.size() >= stepsWanted : ++events >= MAX_EVENTS_AN_OP) {
            halt(floor);
        }
        spring(event.kind(), event.actor().isEmpty() ? "a" : event.actor(), WAIT);
    }

    private Action spring(Object place, String self, Action usual) {
        for (int i = 0; steps == null && i < traps.size(); i++) {
            if (traps.get(i).place.equals(place)) {
                Trap trap = traps.remove(i);
                if (trap.op != null) {
                    perform(trap.op, self);
                }
                if (trap.throwing) {
                    throw new Thrown();
                }
                return trap.answer == null ? usual : trap.answer;
            }
        }
        return usual;
    }

    final Game<String> game = new Game<>() {
        @Override
        public Action choose(String actor) {
            trace.add(List.of("asked", actor));
            Action habit = steps == null ? habits.getOrDefault(actor, WAIT) : WAIT;
            return spring(
                    "choose", actor, allows(driven, actor, WAIT.withCost(habit.cost())) ? habit : Action.END_TURN);
        }

        @Override
        public Action act(String actor, Action chosen) {
            trace.add(List.of("acting", actor, chosen));
            return spring("act", actor, chosen);
        }

        @Override
        public void timer(String owner, Action action) {
            trace.add(List.of("timer", owner, action));
            spring("timer", owner, action);
        }

        @Override
        public void worldTimer(Action action) {
            trace.add(List.of("world timer", action));
            spring("timer", "a", action);
        }
    };
}
