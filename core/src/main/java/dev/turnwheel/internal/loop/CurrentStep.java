package dev.turnwheel.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Step;
import dev.turnwheel.Stop;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Halt;
import dev.turnwheel.internal.turns.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one step of a clock, which each {@code advance} fills in again. */
final class CurrentStep implements Step<Object> {
    private final Engine engine;
    private Step.Kind kind = Step.Kind.STOP;
    private @Nullable Object actor;
    private Action action = Action.PENDING;
    private boolean isExtra;
    private Stop<Object> stop = Halt.READY;

    private CurrentStep(Engine engine) {
        this.engine = engine;
    }

    static CurrentStep of(Engine engine) {
        if (engine.step == null) {
            engine.step = new CurrentStep(engine);
        }
        return (CurrentStep) engine.step;
    }

    CurrentStep show(int found) {
        Turn turn = engine.turns.current();
        isExtra = found <= TurnLoop.ACT && turn.isExtra();
        action = found == TurnLoop.ACT ? turn.action : Action.PENDING;
        if (found <= TurnLoop.ACT) {
            kind = found == TurnLoop.ACT ? Step.Kind.ACT : Step.Kind.CHOOSE;
            actor = turn.member.actor;
        } else if (found == TurnLoop.TIMER) {
            Timer timer = requireNonNull(engine.turns.handedTimer);
            kind = Step.Kind.TIMER;
            actor = timer.owner == engine.roster.world ? null : timer.owner.actor;
            action = timer.action;
        } else {
            stop = engine.stop;
            kind = stop.needsInput() ? Step.Kind.CHOOSE : Step.Kind.STOP;
            actor = stop.hasActor() ? stop.actor() : null;
        }
        return this;
    }

    @Override
    public Step.Kind kind() {
        return kind;
    }

    @Override
    public boolean hasActor() {
        return actor != null;
    }

    @Override
    public Object actor() {
        if (actor == null) {
            throw new IllegalStateException("This step has no actor (" + this + "). Check hasActor() first.");
        }
        return actor;
    }

    @Override
    public Action action() {
        return action;
    }

    @Override
    public boolean isExtra() {
        return isExtra;
    }

    @Override
    public List<Object> choosers() {
        return Choosers.all(engine);
    }

    @Override
    public Stop<Object> stop() {
        if (kind != Step.Kind.STOP) {
            throw new IllegalStateException("This step is no stop (" + this + "). Check kind() first.");
        }
        return stop;
    }

    @Override
    public String toString() {
        return kind == Step.Kind.STOP
                ? "STOP " + stop
                : kind + (actor == null ? "" : " " + actor) + (action.isPending() ? "" : " " + action);
    }
}
