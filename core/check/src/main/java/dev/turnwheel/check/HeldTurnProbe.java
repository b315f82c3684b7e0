package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Step;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has each actor who is asked hold its turn on a fork, where the others only end theirs, and sees that it acts. */
final class HeldTurnProbe extends Observer {
    private static final int STEPS = 200;

    /** What can be a good reason for a turn to end early, or not to come. */
    private static final List<Event.Kind> UPSETS =
            List.of(Event.TRAITS_CHANGE, Event.REMOVAL, Event.WIND_UP, Event.ACT_CANCELLATION);

    @Override
    void asked(Floor floor, Step.Kind kind, @Nullable String actor, Action action) {
        if (kind != Step.Kind.CHOOSE || actor == null || floor.clock.isStunned(actor)) {
            return;
        }
        TurnClock<String> fork = floor.clock.fork();
        if (floor.player.rules.accepts(() -> fork.holdTurn(actor))) {
            floor.player.rules.within(STEPS, () -> follow(floor, fork, actor));
        }
    }

    private void follow(Floor floor, TurnClock<String> fork, String holder) {
        long then = fork.now();
        String held = holder + " held its turn at tick " + then + ", and ";
        List<Event<String>> heard = new ArrayList<>();
        UPSETS.forEach(kind -> fork.on(kind, heard::add));
        for (Event.Kind kind : List.of(Event.LOST_TURN, Event.TURN_END)) {
            fork.on(kind, event -> {
                if (event.actor().equals(holder)) {
                    heard.add(event);
                }
            });
        }
        boolean othersActed = false;
        for (int left = STEPS; left > 0; left--) {
            Step<String> step = fork.advance();
            if (!heard.isEmpty()) {
                // Another's act may cut a phase short, which closes the turns in it.
                Event.Kind first = heard.get(0).kind();
                if (first == Event.LOST_TURN
                        || (first == Event.TURN_END && !othersActed && !isOverAnyway(floor, holder))) {
                    throw new Breach(
                            Promise.HELD_TURNS, held + "before it acted the game heard [" + heard.get(0) + "]");
                }
                return;
            }
            if (step.kind() == Step.Kind.STOP) {
                return;
            }
            if (fork.now() > then) {
                throw new Breach(Promise.HELD_TURNS, held + "at tick " + fork.now() + " it had not acted");
            }
            if (step.kind() == Step.Kind.CHOOSE) {
                fork.choose(step.actor(), Action.END_TURN);
            } else if (step.kind() == Step.Kind.ACT) {
                boolean cameBack = step.actor().equals(holder) && !step.isExtra();
                tried |= cameBack;
                if (cameBack || !Aftermath.isPlain(step.action())) {
                    return;
                }
                othersActed = true;
                fork.spend(step.action());
            }
        }
    }

    /** A ruleset may close a turn that it is asked about again, as when its phase has been ended or its pool is empty. */
    private static boolean isOverAnyway(Floor floor, String holder) {
        TurnClock<String> fork = floor.clock.fork();
        List<String> ended = new ArrayList<>();
        fork.on(Event.TURN_END, event -> ended.add(event.actor()));
        return floor.player.rules.accepts(() -> {
                    fork.suspend(holder);
                    fork.resume(holder);
                })
                && (fork.advance().kind() == Step.Kind.STOP || ended.contains(holder));
    }
}
