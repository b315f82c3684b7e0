package dev.turnwheel.check;

import dev.turnwheel.Event;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.commands.Verb;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.turns.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Sees on forks that a turn comes when the clock says, and that one which is moved comes when it was put. */
final class WaitProbes extends Observer {
    static final long LONGEST = 1_000_000_000_000_000L;

    private static final int STEPS = 60;

    private final Promise promise;

    WaitProbes(Promise promise) {
        this.promise = promise;
    }

    @Override
    void betweenLines(Floor floor) {
        if (promise == Promise.TIME_UNTIL) {
            followWaits(floor, floor.clock.fork());
            return;
        }
        // The turn of one who is due now may be under way, and then a move waits for its end.
        for (String actor : floor.clock.actors()) {
            long wait = Floor.timeUntil(floor.clock, actor);
            if (wait > 0 && !isInTurn(floor.clock, actor)) {
                move(floor, actor, "reschedule gave it 3", 3, fork -> fork.reschedule(actor, 3));
                move(floor, actor, "a delay of 2", wait + 2, fork -> fork.delay(actor, 2));
                move(floor, actor, "reschedule gave it 10^15", LONGEST, fork -> fork.reschedule(actor, LONGEST));
            }
        }
    }

    static boolean isInTurn(TurnClock<String> clock, String actor) {
        return Engine.behind(clock).roster.of(actor).isInTurn();
    }

    /** A scheduler may hold a very long wait to what it can keep. */
    private void move(Floor floor, String actor, String how, long wanted, Consumer<TurnClock<String>> move) {
        TurnClock<String> fork = floor.clock.fork();
        if (!floor.player.rules.accepts(() -> move.accept(fork))) {
            if (!Arrays.equals(floor.player.save(fork), floor.player.save(floor.clock))) {
                throw new Breach(
                        Promise.REFUSALS, "refusing to move the turn of " + actor + " changed the saved bytes");
            }
            return;
        }
        tried = true;
        long wait = Floor.timeUntil(fork, actor);
        if (wait != wanted) {
            throw new Breach(
                    promise,
                    actor + " had " + Floor.timeUntil(floor.clock, actor) + " ticks to wait, and after " + how
                            + " it had " + wait);
        }
        if (wanted == 3) {
            followWaits(floor, fork);
        }
    }

    /** What was told holds up to the next act or change, so this plays to the first turn that starts. */
    private void followWaits(Floor floor, TurnClock<String> fork) {
        long then = fork.now();
        Map<String, Long> told = new LinkedHashMap<>();
        for (String actor : fork.actors()) {
            if (Floor.timeUntil(fork, actor) >= 0 && !isInTurn(fork, actor)) {
                told.put(actor, Floor.timeUntil(fork, actor));
            }
        }
        if (Engine.behind(fork).attention.has(Attention.GRANTED | Attention.ARRIVING)) {
            return;
        }
        List<Event<String>> heard = new ArrayList<>();
        for (Event.Kind kind : List.of(
                Event.TURN_START,
                Event.ACT,
                Event.TURN_END,
                Event.WIND_UP,
                Event.TRAITS_CHANGE,
                Event.EXPIRY,
                Event.REMOVAL)) {
            fork.on(kind, event -> {
                heard.add(event);
                fork.halt();
            });
        }
        floor.player.rules.within(STEPS, () -> fork.run(PlainGame.IDLE_HANDS, 1));
        if (heard.isEmpty() || heard.get(0).kind() != Event.TURN_START) {
            return;
        }
        Event<String> first = heard.get(0);
        boolean mayBeGranted = floor.player.script.lines().stream().anyMatch(line -> line.verb() == Verb.GRANT_TURN);
        told.forEach((actor, wait) -> {
            boolean isFirst = actor.equals(first.actor());
            tried |= isFirst && wait > 0;
            if (then + wait < first.time() || (isFirst && then + wait > first.time() && !mayBeGranted)) {
                throw new Breach(
                        promise,
                        "at tick " + then + " timeUntil gave " + wait + " for " + actor + ", but its turn "
                                + (isFirst ? "came at" : "had not come before") + " tick " + first.time());
            }
        });
    }
}
