package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Span;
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

    /** The last tick that this run may reach. */
    long limit = Long.MAX_VALUE;

    private final ModelClock clock;
    private int stallLimit = 1000;

    /** Free and extra acts in a row. */
    private int unpaid;

    private Timer fired;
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

    boolean isScheduled(Unit unit) {
        return scheduled != null && scheduled.unit == unit && !scheduled.extra;
    }

    boolean isInTurn(Unit unit) {
        return unit.started || (isScheduled(unit) && scheduled.hasBegun());
    }

    void withdraw(Unit unit) {
        scheduled = isScheduled(unit) ? null : scheduled;
    }

    boolean cancelAct(Unit unit) {
        List<ModelTurn> turns = new ArrayList<>(ahead);
        turns.removeIf(turn -> !turn.imminent);
        if (scheduled != null && !scheduled.action.isPending() && !scheduled.action.isLost()) {
            turns.add(scheduled);
        }
        ahead.stream().filter(turn -> !turn.given && !turn.action.isPending()).forEach(turns::add);
        turns.removeIf(turn -> turn.unit != unit || turn.cancelled || turn.hasBegun());
        if (!turns.isEmpty()) {
            turns.get(0).cancelled = true;
        }
        return !turns.isEmpty();
    }

    void forget(Unit unit) {
        owedASpend |= isActing(unit) && current().handedOut;
        ahead.removeIf(turn -> turn.unit == unit);
        if (scheduled != null && scheduled.unit == unit) {
            scheduled = null;
        }
    }

    void setFreeActLimit(int limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("limit");
        }
        stallLimit = limit;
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
            limit = Long.MAX_VALUE;
        }
    }

    String runUntil(Game<String> game, long tick) {
        if (tick < clock.now) {
            throw new IllegalArgumentException("the past");
        }
        String stop = run(game, Integer.MAX_VALUE, Integer.MAX_VALUE, tick);
        if (stop.equals("idle")) {
            clock.passTicks(tick - clock.now);
            return "ready";
        }
        return stop;
    }

    String run(Game<String> game, int maxActs, int maxCalls) {
        return run(game, maxActs, maxCalls, Long.MAX_VALUE);
    }

    private String run(Game<String> game, int maxActs, int maxCalls, long lastTick) {
        return drive(() -> {
            limit = lastTick;
            owedASpend = false;
            ModelTurn turn = current();
            if (turn != null && turn.handedOut) {
                turn.handedOut = false;
                turn.acting = false;
                turn.imminent = !turn.action.isPending();
                clock.mover.settle(turn.unit);
            }
            String stop = null;
            while (stop == null && !halted && acts < maxActs && calls < maxCalls) {
                stop = advance(game);
            }
            return halted ? "halted" : stop != null ? stop : "ready";
        });
    }

    String next() {
        return nextTurnOrTimer(false) == null ? null : current().unit.name;
    }

    Heard nextTurnOrTimer(boolean stopsAtTimers) {
        if (clock.rules.defersActs()) {
            throw new IllegalStateException("acts are deferred");
        }
        return drive(() -> {
            owedASpend = false;
            String stop = null;
            fired = null;
            while (stop == null && !halted && !(stopsAtTimers && fired != null)) {
                stop = advance(null);
            }
            if (stop != null && stop.startsWith("stalled")) {
                throw new IllegalStateException(stop);
            }
            if (stopsAtTimers && fired != null) {
                return new Heard(Event.TIMER, clock.now, fired.owner.name, fired.owner.id, fired.action, false);
            }
            return "handed out".equals(stop)
                    ? new Heard(
                            Event.CHOICE,
                            clock.now,
                            current().unit.name,
                            current().unit.id,
                            planned().orElse(Action.PENDING),
                            false)
                    : null;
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
                boolean choosing = turn.action.isPending();
                clock.checkChoice(turn.unit, action, turn.extra || !choosing);
                if (choosing && isPostponed(turn, action)) {
                    throw new IllegalArgumentException("its act comes later");
                }
                unpaid = choosing && turn.unit.isPlayer() ? 0 : unpaid;
                try {
                    if (turn.action.isPending()) {
                        clock.publish(Event.CHOICE, turn.unit, action, false);
                    }
                } finally {
                    owedASpend = false;
                    finish(turn, action, Event.ACT);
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
            ModelTurn turn = current();
            if (turn == null || turn.unit != unit || !isAsked(turn)) {
                boolean open = turn == null
                        ? clock.rules.defersActs()
                        : turn.action.isPending() && !turn.hasBegun() && !turn.extra;
                if (!open || !groupOf(turn == null ? unit : turn.unit).contains(unit)) {
                    throw new IllegalStateException("not waiting for " + name);
                }
                clock.checkChoice(unit, action, false);
                scheduled = turn == null || turn.onlyChooses ? ModelTurn.choice(unit) : ModelTurn.whole(unit);
                unit.started |= scheduled.onlyChooses;
            }
            chose(current(), action);
            unpaid = 0;
            return null;
        });
    }

    private boolean mayChoose(Unit unit) {
        return !clock.timers.stuns(unit) && !unit.suspended && unit.plan.isEmpty();
    }

    private boolean isAsked(ModelTurn turn) {
        return turn.action.isPending() && !turn.hasBegun() && mayChoose(turn.unit);
    }

    private List<Unit> groupOf(Unit member) {
        return clock.rules.choosers(member).stream().filter(this::mayChoose).toList();
    }

    List<String> choosers() {
        List<Unit> all = new ArrayList<>();
        if (status().startsWith("input")) {
            all.add(current().unit);
            all.addAll(current().extra ? List.of() : groupOf(current().unit));
        }
        return all.stream().distinct().map(unit -> unit.name).toList();
    }

    String status() {
        ModelTurn turn = current();
        if (turn == null) {
            return isPlainlyIdle() ? "idle" : "ready";
        }
        if (turn.hasBegun()) {
            return "acting " + turn.unit.name;
        }
        return isAsked(turn) && (turn.extra || turn.unit.started) ? "input " + turn.unit.name : "ready";
    }

    private boolean isPlainlyIdle() {
        return !clock.timers.anyWaitsOnTime()
                && clock.first(unit ->
                                !unit.suspended && !clock.timers.stunsForGood(unit) && !clock.rules.stops(unit.traits))
                        == null;
    }

    /** Does the one next thing, and returns a stop if that is all there is to do. The two-call loop has no game. */
    private String advance(Game<String> game) {
        ModelTurn turn = current();
        boolean begun = turn != null && turn.hasBegun();
        if (!begun && isRemovalDue()) {
            clock.removeNow(clock.doomed.get(0));
        } else if (!begun && !clock.timers.due.isEmpty()) {
            handle(clock.timers.due.get(0), game);
        } else if (turn == null) {
            return (limit == Long.MAX_VALUE && isPlainlyIdle()) || !clock.rules.next() ? "idle" : null;
        } else if (!begun
                && !turn.unit.started
                && !turn.extra
                && (turn.opens || !turn.given || !clock.rules.defersActs())) {
            start(turn.unit);
        } else if (turn.opens) {
            scheduled = null;
        } else if (!begun && (clock.timers.stuns(turn.unit) || turn.unit.suspended || turn.closes)) {
            lose(turn);
        } else if (!begun && unpaid > stallLimit + clock.units.size()) {
            unpaid = 0;
            return "stalled " + turn.unit.name;
        } else if (turn.cancelled) {
            begin(turn);
            finish(turn, turn.action, Event.ACT_CANCELLATION);
        } else if (!begun && !turn.action.isPending() && !turn.imminent && clock.isHeard(Event.ACT_START)) {
            turn.imminent = true;
            clock.publish(Event.ACT_START, turn.unit, turn.action, false);
        } else if (!begun && turn.action.isPending() && !turn.unit.plan.isEmpty()) {
            boolean waits = !turn.extra && !clock.rules.affords(turn.unit, turn.unit.plan.get(0));
            chose(turn, waits ? Action.END_TURN : turn.unit.plan.remove(0));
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
        if (turn != scheduled && !ahead.contains(turn)) {
            return null;
        }
        if (!action.isPending()) {
            chose(turn, action);
        } else if (current() == turn && isAsked(turn)) {
            unpaid = 0;
            if (limit == Long.MAX_VALUE || turn.extra || turn.onlyChooses || !clock.rules.letsOthersGo(turn.unit)) {
                return status();
            }
            scheduled = null;
        }
        return null;
    }

    private void start(Unit unit) {
        unit.started = true;
        clock.timers.count(unit, timer -> timer.counts(Span.Unit.TURN_STARTS));
        clock.timers.putEffectsFirst();
        clock.publish(Event.TURN_START, unit, null, false);
        expireEffects();
    }

    private boolean isPostponed(ModelTurn turn, Action action) {
        return action.cost() > 0 && !turn.extra && (turn.onlyChooses || clock.rules.postpones(turn.unit, action));
    }

    private void chose(ModelTurn turn, Action action) {
        clock.checkChoice(turn.unit, action, turn.extra);
        if (isPostponed(turn, action)) {
            clock.rules.chosen(turn.unit, action);
            turn.unit.started &= !turn.onlyChooses;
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
            finish(turn, done, Event.ACT);
        }
        acts++;
        return null;
    }

    private void finish(ModelTurn turn, Action done, Event.Kind kind) {
        Unit unit = turn.unit;
        boolean free = done.cost() == 0 && !turn.given;
        boolean paid = !free && !turn.extra;
        unpaid = paid ? 0 : unpaid + 1;
        if (!unit.gone) {
            if (!free) {
                end(turn);
            }
            if (paid) {
                charge(turn, done);
            }
            turn.acting = false;
            turn.handedOut = false;
            turn.imminent = false;
            turn.cancelled = false;
            turn.action = Action.PENDING;
            count(unit, paid && !unit.midTurn, false);
        }
        clock.publish(kind, unit, done, !paid);
        tidyUp();
    }

    /** Charges one who leaves in the middle of an act that is not free. */
    void chargeEarly(Unit unit) {
        if (isScheduled(unit) && scheduled.hasBegun() && (scheduled.action.cost() > 0 || scheduled.given)) {
            ModelTurn turn = scheduled;
            owedASpend |= turn.handedOut;
            scheduled = null;
            charge(turn, turn.action.isPending() ? Side.WAIT : turn.action);
            count(unit, !unit.midTurn, false);
        }
    }

    private void lose(ModelTurn turn) {
        end(turn);
        if (!turn.extra) {
            boolean lost = !turn.unit.midTurn && clock.timers.stuns(turn.unit);
            turn.traitsAsItBegan = turn.unit.traits;
            charge(turn, Action.LOST);
            count(turn.unit, true, lost);
            if (lost) {
                clock.publish(Event.LOST_TURN, turn.unit, Action.LOST, false);
            }
            tidyUp();
        }
    }

    private void charge(ModelTurn turn, Action done) {
        Unit unit = turn.unit;
        if (turn.onlyChooses) {
            clock.rules.gaveNoOrder(unit);
        } else if (!turn.closes) {
            clock.rules.acted(unit, done, turn.traitsAsItBegan);
        }
        unpaid = 0;
        unit.midTurn = !done.isLost() && clock.rules.continues(unit);
        unit.started = unit.midTurn;
        unit.turns += unit.midTurn ? 0 : 1;
    }

    private void count(Unit unit, boolean endsTurn, boolean lost) {
        if (endsTurn) {
            clock.timers.countTurn(unit, lost);
            clock.together.remove(unit);
        }
        clock.timers.of(unit).forEach(timer -> timer.setInOwnAct &= unit.midTurn);
        clock.mover.settle(unit);
        clock.timers.putEffectsFirst();
    }

    private boolean isEffectDue() {
        return !clock.timers.due.isEmpty() && clock.timers.due.get(0).kind != Kind.CALL;
    }

    private boolean isRemovalDue() {
        return clock.together.isEmpty() && !clock.doomed.isEmpty() && !isEffectDue();
    }

    private void tidyUp() {
        for (expireEffects(); isRemovalDue(); expireEffects()) {
            clock.removeNow(clock.doomed.get(0));
        }
    }

    private void end(ModelTurn turn) {
        if (!ahead.remove(turn)) {
            scheduled = null;
        }
    }

    private void expireEffects() {
        while (isEffectDue()) {
            handle(clock.timers.due.get(0), null);
        }
    }

    private void expire(Timer timer) {
        try {
            clock.end(timer.owner, other -> other == timer);
        } finally {
            if (!timer.owner.gone
                    && clock.timers.of(timer.owner).stream()
                            .noneMatch(other -> other.kind == timer.kind
                                    && other.action.kind().equals(timer.action.kind()))) {
                clock.publish(Event.EXPIRY, timer.owner, timer.action, false);
            }
        }
    }

    private void handle(Timer timer, Game<String> game) {
        if (timer.kind != Kind.CALL) {
            expire(timer);
            return;
        }
        if (timer.repeats) {
            clock.timers.due.remove(timer);
            timer.left = timer.span.amount();
        } else {
            clock.end(timer.owner, other -> other == timer);
        }
        calls++;
        halfDone = true;
        if (game != null && timer.owner == clock.world) {
            game.worldTimer(timer.action);
        } else if (game != null) {
            game.timer(timer.owner.name, timer.action);
        }
        clock.publish(Event.TIMER, timer.owner, timer.action, false);
        halfDone = false;
        fired = timer;
    }
}
