package dev.turnwheel.simulation;

import dev.turnwheel.Event;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.TurnClock;
import dev.turnwheel.event.Subscription;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;

/** The two floors that are under test. */
final class RealSide extends Side {
    static final List<Event.Kind> KINDS = List.of(
            Event.JOIN,
            Event.REMOVAL,
            Event.DEPARTURE,
            Event.CHOICE,
            Event.ACT,
            Event.LOST_TURN,
            Event.TIMER,
            Event.EXPIRY,
            Event.WORLD_TURN);

    private final List<TurnClock<String>> floors = new ArrayList<>();
    /** By floor and kind. */
    private final Map<List<Object>, Subscription> subscriptions = new HashMap<>();

    RealSide(Variant variant, long seed) {
        for (int floor = 0; floor < 2; floor++) {
            floors.add(TurnClock.of(variant.rules(), variant.options(), seed + floor));
            listen(floor);
        }
    }

    private void listen(int floor) {
        floors.get(floor).events().subscribe(Heard.class, event -> hear(floor, event));
        KINDS.stream().filter(kind -> !unheard.contains(kind)).forEach(kind -> subscribe(floor, kind));
    }

    private void subscribe(int floor, Event.Kind kind) {
        subscriptions.put(List.of(floor, kind), floors.get(floor).on(kind, event -> hear(floor, Heard.of(event))));
    }

    @Override
    void listenTo(Event.Kind kind, boolean listening) {
        for (int floor = 0; floor < 2; floor++) {
            if (!listening) {
                subscriptions.get(List.of(floor, kind)).close();
            } else if (unheard.contains(kind)) {
                subscribe(floor, kind);
            }
        }
        super.listenTo(kind, listening);
    }

    TurnClock<String> other(TurnClock<String> clock) {
        return floors.get(1 - floors.indexOf(clock));
    }

    /** Goes on with a copy, unless the original is in the middle of a call. Says whether the two save alike. */
    boolean adopt(TurnClock<String> clock, TurnClock<String> copy) {
        if (depth == 1) {
            int floor = floors.indexOf(clock);
            floors.set(floor, copy);
            listen(floor);
        }
        return Arrays.equals(clock.save(), copy.save());
    }

    /** Says whether the look left the saved bytes alone, where those can be had. */
    boolean look(TurnClock<String> clock, Consumer<TurnClock<String>> look) {
        byte[] before = depth == 1 ? clock.save() : null;
        look.accept(clock);
        return before == null || Arrays.equals(before, clock.save());
    }

    static String text(Stop<String> stop) {
        return stop.cause() + (stop.hasActor() ? " " + stop.actor() : "");
    }

    @Override
    boolean contains(int floor, String actor) {
        return floors.get(floor).contains(actor);
    }

    @Override
    void halt(int floor) {
        floors.get(floor).halt();
    }

    @Override
    Object call(Op op, int floor, String actor) {
        return op.onClock().call(this, floors.get(floor), actor);
    }

    @Override
    String describe(int floor) {
        TurnClock<String> clock = floors.get(floor);
        StringBuilder text = new StringBuilder(
                clock.now() + " " + clock.worldTurns() + " " + text(clock.status()) + " " + clock.planned());
        for (String actor : clock.actors()) {
            text.append(" | " + actor + clock.id(actor) + " " + clock.turns(actor) + " "
                    + clock.age(actor).amount() + " " + clock.isStunned(actor) + " " + clock.planLeft(actor) + " ");
            for (String name : new TreeSet<>(clock.timers(actor).keySet())) {
                Span left = clock.timeLeft(actor, name).orElseThrow();
                text.append(name + ":" + left.amount() + " " + left.unit() + ";");
            }
            text.append(clock.baseTraits(actor)).append(clock.traits(actor));
        }
        return text.toString();
    }
}
