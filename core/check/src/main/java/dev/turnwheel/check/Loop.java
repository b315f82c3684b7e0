package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.Refusal;
import dev.turnwheel.Step;
import dev.turnwheel.Stop;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Turn;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A way to drive a floor through the acts of a {@code run} line. */
interface Loop {
    void run(Floor floor);

    /** A halt is in no save, and each loop hears of it in its own way. So a play only goes on after one. */
    static boolean goesOn(Stop<String> stop) {
        return stop.cause() == Stop.HALTED || (stop.cause() == Stop.STALLED && stop.hasActor());
    }

    static Step<String> step(Supplier<Step<String>> advance) {
        Step<String> step = advance.get();
        while (step.kind() == Step.Kind.STOP && goesOn(step.stop())) {
            step = advance.get();
        }
        return step;
    }

    static void byAdvance(Floor floor) {
        bySteps(floor, () -> floor.clock.advance());
    }

    /** Goes by {@code advanceUntil}: halfway to where each step of a plain play came, and then the rest. */
    static Loop inSlices(List<Long> ticks) {
        return floor -> bySteps(floor, () -> {
            TurnClock<String> clock = floor.clock;
            int done = floor.player.ticks.size();
            long goal = done < ticks.size() ? ticks.get(done) : -1;
            if (goal < clock.now() || !floor.takesLimits()) {
                return clock.advance();
            }
            long half = clock.now() + (goal - clock.now()) / 2;
            Step<String> step = clock.advanceUntil(half);
            if (half == goal || step.kind() != Step.Kind.STOP || step.stop().cause() != Stop.READY) {
                return step;
            }
            if (clock.now() != half) {
                throw new Breach(Promise.ANY_LOOP, "a run until tick " + half + " ended at tick " + clock.now());
            }
            return clock.advanceUntil(goal);
        });
    }

    private static void bySteps(Floor floor, Supplier<Step<String>> advance) {
        while (floor.wantsMore()) {
            floor.betweenSteps();
            Step<String> step = advance.get();
            Step.Kind kind = step.kind();
            if (kind == Step.Kind.STOP && goesOn(step.stop())) {
                continue;
            }
            floor.player.ticks.add(kind == Step.Kind.STOP ? -1 : floor.clock.now());
            if (kind == Step.Kind.STOP) {
                floor.stopped(step.stop());
                return;
            }
            String actor = step.hasActor() ? step.actor() : null;
            Action action = step.action();
            floor.betweenSteps();
            if (actor == null || kind == Step.Kind.TIMER) {
                floor.fire(actor, action);
                continue;
            }
            Action answer = kind == Step.Kind.ACT ? floor.act(actor, action) : floor.choose(actor);
            floor.betweenSteps();
            if (kind == Step.Kind.ACT) {
                floor.clock.spend(answer);
            } else if (!answer.isPending()) {
                floor.clock.choose(actor, answer);
            }
        }
    }

    static void byRun(Floor floor) {
        while (floor.wantsMore()) {
            Stop<String> stop = floor.clock.run(floor, floor.actsLeft());
            if (!goesOn(stop) && !stop.needsInput() && stop.cause() != Stop.READY) {
                floor.stopped(stop);
                return;
            }
        }
    }

    static void byNext(Floor floor) {
        while (floor.wantsMore()) {
            String actor = next(floor);
            if (actor == null) {
                return;
            }
            Turn turn = Engine.behind(floor.clock).turns.current();
            boolean chooses = turn.phase == Turn.UNNAMED;
            Action action = chooses ? floor.choose(actor) : turn.action;
            Action done = chooses && action.windUp().isPresent() ? action : floor.act(actor, action);
            if (chooses
                    && floor.clock.contains(actor)
                    && floor.clock
                            .whyNot(actor, done)
                            .filter(why -> why.kind() != Refusal.Kind.NOT_ITS_TURN)
                            .isPresent()) {
                throw new Twins.Incomparable(); // This loop names the action after the act, which has made it too dear.
            }
            floor.clock.spend(done);
        }
    }

    /** Calls {@code next()} again after a halt or a stall, and returns null once that leads nowhere. */
    static @Nullable String next(Floor floor) {
        while (true) {
            int before = floor.player.transcript.size();
            try {
                String actor = floor.clock.next();
                if (actor != null || !floor.wantsMore() || floor.player.transcript.size() == before) {
                    return actor;
                }
            } catch (IllegalStateException e) {
                if (!String.valueOf(e.getMessage()).startsWith(Stop.STALLED.toString())) {
                    throw e;
                }
            }
        }
    }
}
