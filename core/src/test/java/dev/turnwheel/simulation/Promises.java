package dev.turnwheel.simulation;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Role;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;

/** What must hold under any ruleset, and can be seen with no model. */
final class Promises {
    /** Far more acts than a sample's slowest actor waits for. */
    private static final int PATIENCE = 5000;

    /** A longer wait, as when a counter that is in debt is slowed, is not waited out. It only must not end early. */
    private static final int LONGEST_WAIT = PATIENCE / (Samples.ACTORS.size() + 1);

    final List<String> broken = new ArrayList<>();

    void require(boolean kept, String promise) {
        if (!kept) {
            broken.add("broken: " + promise);
        }
    }

    void watch(TurnClock<String> clock) {
        // By actor, how many turns it had had when the last started.
        Map<String, Long> starts = new HashMap<>();
        clock.events().subscribe(Rewound.class, rewound -> starts.clear());
        clock.on(Event.JOIN, 1, event -> starts.remove(event.actor()));
        clock.on(Event.TURN_START, 1, event -> {
            long turns = clock.turns(event.actor());
            Long last = starts.put(event.actor(), turns);
            // One who loses an order starts again.
            boolean again =
                    last != null && last == turns && clock.rules().rulebook().defersActs();
            require(last == null || last + 1 == turns || again, "each turn of " + event.actor() + " starts once");
        });
        clock.on(
                Event.ACT_START,
                1,
                event -> require(
                        clock.contains(event.actor())
                                && !clock.isSuspended(event.actor())
                                && !clock.isStunned(event.actor()),
                        "the removed, the suspended and the stunned do not act"));
    }

    /** Posted on a clock's bus once it has been rewound. */
    record Rewound() {}

    /** On a copy where nothing more will change, each turn comes, and comes when {@code timeUntil} says. */
    void checkFuture(TurnClock<String> original) {
        TurnClock<String> clock = calmed(original.fork());
        Map<String, Long> turns = new HashMap<>();
        Map<String, OptionalLong> told = new HashMap<>();
        Set<String> far = new HashSet<>();
        long start = clock.now();
        for (String actor : clock.actors()) {
            if (!clock.isSuspended(actor) && clock.speed(actor).signum() > 0) {
                boolean acting = clock.status().cause() == Stop.ACTING
                        && clock.status().actor().equals(actor);
                turns.put(actor, clock.turns(actor));
                told.put(actor, acting ? OptionalLong.empty() : clock.timeUntil(actor));
                if (clock.timeUntil(actor).orElse(0) > LONGEST_WAIT) {
                    far.add(actor);
                }
            }
        }
        long[] lastSeen = {start};
        Consumer<Event<String>> note = event -> {
            if (event.kind() == Event.ACT && event.action().cost() == 0 && event.time() == start) {
                // It was told 0 for an act that could no longer be moved, and that was free.
                told.replace(event.actor(), OptionalLong.of(0), OptionalLong.empty());
            }
            for (String actor : List.copyOf(turns.keySet())) {
                if (!clock.contains(actor)) {
                    turns.remove(actor);
                } else if (clock.turns(actor) > turns.get(actor)) {
                    turns.remove(actor);
                    // A turn that is closed with no act has no event, and follows the step that cut its phase short.
                    boolean closed = !event.hasActor() || !event.actor().equals(actor);
                    boolean unseen = closed && told.get(actor).equals(OptionalLong.of(lastSeen[0] - start));
                    long waited = (unseen ? lastSeen[0] : event.time()) - start;
                    require(
                            told.get(actor).orElse(waited) == waited,
                            actor + " waits " + told.get(actor) + ", not " + waited);
                }
            }
            lastSeen[0] = event.time();
            if (far.containsAll(turns.keySet())) {
                clock.halt();
            }
        };
        RealSide.KINDS.forEach(kind -> clock.on(kind, note));
        try {
            Stop<String> stop = clock.run(new Idler(clock), far.containsAll(turns.keySet()) ? 0 : PATIENCE);
            // A ruleset may give no turns to a floor without a player who has turns.
            boolean unpeopled = stop.cause() == Stop.IDLE
                    && clock.actors().stream()
                            .noneMatch(actor ->
                                    Role.PLAYER.equals(clock.traits(actor).get(Traits.ROLE, Role.ENEMY))
                                            && !clock.isSuspended(actor)
                                            && clock.speed(actor).signum() > 0);
            require(far.containsAll(turns.keySet()) || unpeopled, turns.keySet() + " get a turn before " + stop);
        } catch (BadTraitsException e) {
            // An extra act that was sound when it was given no longer is.
        }
        checkOnly(original);
    }

    private static TurnClock<String> calmed(TurnClock<String> clock) {
        clock.setFreeActLimit(PATIENCE);
        clock.worldTimers().keySet().forEach(clock::cancelWorldTimer);
        for (String actor : clock.actors()) {
            clock.timers(actor).keySet().forEach(name -> clock.cancel(actor, name));
            clock.unstun(actor);
            clock.plan(actor, List.of());
        }
        return clock;
    }

    /** A forecast of one actor is the whole one with the others left out. */
    private void checkOnly(TurnClock<String> clock) {
        try {
            List<String> whole = clock.forecast().acts(8).stream()
                    .filter(act -> act.actor().equals("b"))
                    .map(Event::toString)
                    .toList();
            List<Event<String>> own = clock.forecast().only("b"::equals).acts(whole.size());
            require(own.stream().map(Event::toString).toList().equals(whole), "a forecast can leave actors out");
            String text = clock.describe();
            require(clock.actors().stream().allMatch(actor -> text.contains(actor + " (#")), "all are described");
        } catch (BadTraitsException e) {
            // A planned action that was sound when it was given no longer is.
        }
    }
}
