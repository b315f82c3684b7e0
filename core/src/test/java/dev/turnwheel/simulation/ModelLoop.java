package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.simulation.ModelTimers.Kind;
import dev.turnwheel.simulation.ModelTimers.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Plays a model clock, one small step at a time. A stop is its cause and its actor, as text. */
final class ModelLoop {
    /** Those that the game has put ahead of {@link #scheduled}. */
    final List<ModelTurn> ahead = new ArrayList<>();

    ModelTurn scheduled;
    /** The game is inside an act or a timer, where saves and forks are refused. */
    boolean halfDone;

    private final ModelClock clock;
    private boolean driving;
    private boolean halted;
    private boolean owedASpend;
    private int acts;
    private int calls;

    ModelLoop(ModelClock clock) {
        this.clock = clock;
    }

    ModelTurn current() {
        return ahead.isEmpty() || (scheduled != null && scheduled.hasBegun()) ? scheduled : ahead.get(0);
    }

    boolean isActing(Unit unit) {
        return current() != null && current().unit == unit && current().hasBegun();
    }

    void forget(Unit unit) {
        owedASpend |= isActing(unit) && current().handedOut;
        ahead.removeIf(turn -> turn.unit == unit);
        if (scheduled != null && scheduled.unit == unit) {
            scheduled = null;
        }
    }

    void halt() {
        halted = driving;
    }

    private <V> V drive(Supplier<V> body) {
        if (driving) {
            throw new IllegalStateException("driven from inside");
        }
        driving = true;
        acts = 0;
        calls = 0;
        try {
            return body.get();
        } finally {
            driving = false;
            halted = false;
            halfDone = false;
        }
    }

    String run(Game<String> game, int maxActs, int maxCalls) {
        return drive(() -> {
            owedASpend = false;
            if (current() != null && current().handedOut) {
                current().handedOut = false;
                current().acting = false;
            }
            String stop = null;
            while (stop == null && !halted && acts < maxActs && calls < maxCalls) {
                stop = advance(game);
            }
            return halted ? "halted" : stop != null ? stop : "ready";
        });
    }

    String next() {
        if (clock.rules.defersActs()) {
            throw new IllegalStateException("acts are deferred");
        }
        return drive(() -> {
            owedASpend = false;
            String stop = null;
            while (stop == null && !halted) {
                stop = advance(null);
            }
            return "handed out".equals(stop) ? current().unit.name : null;
        });
    }

    Optional<Action> planned() {
        ModelTurn turn = current();
        return turn != null && turn.handedOut && !turn.action.isPending() ? Optional.of(turn.action) : Optional.empty();
    }

    void spend(Action action) {
        drive(() -> {
            ModelTurn turn = current();
            if (turn != null && turn.handedOut) {
                clock.check(turn.unit, action);
                try {
                    if (turn.action.isPending()) {
                        clock.publish(Event.CHOICE, turn.unit, action, false);
                    }
                } finally {
                    owedASpend = false;
                    finish(turn, action);
                }
            } else if (!owedASpend) {
                throw new IllegalStateException("nothing to spend");
            } else {
                owedASpend = false;
            }
            return null;
        });
    }

    void choose(String name, Action action) {
        Unit unit = clock.unit(name);
        drive(() -> {
            if (!status().equals("input " + name)) {
                throw new IllegalStateException("not waiting for " + name);
            }
            clock.check(unit, action);
            chose(current(), action);
            return null;
        });
    }

    String status() {
        ModelTurn turn = current();
        if (turn == null) {
            return isPlainlyIdle() ? "idle" : "ready";
        }
        if (turn.hasBegun()) {
            return "acting " + turn.unit.name;
        }
        boolean asked = turn.action.isPending() && !clock.timers.stuns(turn.unit) && turn.unit.plan.isEmpty();
        return asked ? "input " + turn.unit.name : "ready";
    }

    private boolean isPlainlyIdle() {
        return clock.units.stream().allMatch(unit -> clock.timers.stunsForGood(unit) || clock.rules.stops(unit.traits))
                && !clock.timers.anyWaitsOnTime();
    }

    /** Does the one next thing, and returns a stop if that is all there is to do. The two-call loop has no game. */
    private String advance(Game<String> game) {
        ModelTurn turn = current();
        boolean begun = turn != null && turn.hasBegun();
        if (!begun && !clock.timers.due.isEmpty()) {
            handle(clock.timers.due.get(0), game);
        } else if (turn == null) {
            return isPlainlyIdle() || !clock.rules.next() ? "idle" : null;
        } else if (!begun && clock.timers.stuns(turn.unit)) {
            lose(turn);
        } else if (!begun && turn.action.isPending() && !turn.unit.plan.isEmpty()) {
            Action planned = turn.unit.plan.remove(0);
            clock.check(turn.unit, planned);
            chose(turn, planned);
        } else if (game == null) {
            begin(turn);
            turn.handedOut = true;
            return "handed out";
        } else {
            return turn.action.isPending() ? ask(game, turn) : act(game, turn);
        }
        return null;
    }

    private String ask(Game<String> game, ModelTurn turn) {
        calls++;
        Action action = game.choose(turn.unit.name);
        if (!turn.unit.gone && !action.isPending()) {
            clock.check(turn.unit, action);
            chose(turn, action);
        }
        return action.isPending() && current() == turn && status().startsWith("input") ? status() : null;
    }

    private void chose(ModelTurn turn, Action action) {
        if (turn.onlyChooses && action.cost() > 0) {
            clock.rules.chosen(turn.unit, action);
            scheduled = null;
        } else {
            turn.action = action;
        }
        clock.publish(Event.CHOICE, turn.unit, action, false);
    }

    private static void begin(ModelTurn turn) {
        if (!turn.hasBegun()) {
            turn.traitsAsItBegan = turn.unit.traits;
        }
    }

    private String act(Game<String> game, ModelTurn turn) {
        calls++;
        begin(turn);
        turn.acting = true;
        halfDone = true;
        Action done = game.act(turn.unit.name, turn.action);
        halfDone = false;
        if (done.isPending() && !turn.unit.gone) {
            return "acting " + turn.unit.name;
        }
        if (!done.isPending()) {
            if (!turn.unit.gone && !done.equals(turn.action)) {
                clock.check(turn.unit, done);
            }
            finish(turn, done);
        }
        acts++;
        return null;
    }

    private void finish(ModelTurn turn, Action done) {
        Unit unit = turn.unit;
        boolean free = done.cost() == 0 && !turn.given;
        boolean paid = !free && !turn.extra;
        if (!unit.gone) {
            if (paid) {
                charge(turn, done);
                clock.timers.countTurn(unit, timer -> timer.kind != Kind.STUN && !timer.setInOwnAct);
            }
            clock.timers.of(unit).forEach(timer -> timer.setInOwnAct = false);
            turn.acting = false;
            turn.handedOut = false;
            turn.action = Action.PENDING;
            if (!free) {
                end(turn);
            }
        }
        clock.timers.putEffectsFirst();
        clock.publish(Event.ACT, unit, done, !paid);
        expireEffects();
    }

    private void lose(ModelTurn turn) {
        end(turn);
        if (!turn.extra) {
            turn.traitsAsItBegan = turn.unit.traits;
            charge(turn, Action.LOST);
            clock.timers.countTurn(turn.unit, Timer::takesTurns);
            clock.timers.putEffectsFirst();
            clock.publish(Event.LOST_TURN, turn.unit, Action.LOST, false);
            expireEffects();
        }
    }

    private void charge(ModelTurn turn, Action done) {
        if (!turn.onlyChooses) {
            clock.rules.acted(turn.unit, done, turn.traitsAsItBegan);
        }
        turn.unit.turns++;
    }

    private void end(ModelTurn turn) {
        if (!ahead.remove(turn)) {
            scheduled = null;
        }
    }

    private void expireEffects() {
        while (!clock.timers.due.isEmpty() && clock.timers.due.get(0).kind != Kind.CALL) {
            handle(clock.timers.due.get(0), null);
        }
    }

    private void handle(Timer timer, Game<String> game) {
        if (timer.repeats) {
            clock.timers.due.remove(timer);
            timer.left = timer.span.amount();
        } else {
            clock.end(timer.owner, other -> other == timer);
        }
        if (timer.kind != Kind.CALL) {
            if (clock.timers.of(timer.owner).stream()
                    .noneMatch(other ->
                            other.kind == timer.kind && other.action.kind().equals(timer.action.kind()))) {
                clock.publish(Event.EXPIRY, timer.owner, timer.action, false);
            }
            return;
        }
        calls++;
        halfDone = true;
        if (game != null) {
            game.timer(timer.owner.name, timer.action);
        }
        clock.publish(Event.TIMER, timer.owner, timer.action, false);
        halfDone = false;
    }
}
