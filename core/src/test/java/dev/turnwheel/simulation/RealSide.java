package dev.turnwheel.simulation;

import dev.turnwheel.Action;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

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
            Event.WORLD_TURN,
            Event.TURN_START,
            Event.ACT_START,
            Event.ACT_CANCELLATION,
            Event.TRAITS_CHANGE,
            Event.EFFECT_START,
            Event.ANNOUNCEMENT);

    final List<TurnClock<String>> floors = new ArrayList<>();
    /** By floor and kind. */
    private final Map<List<Object>, Subscription> subscriptions = new HashMap<>();

    private final Consumer<TurnClock<String>> onEachClock;

    /** What happens now is about to be undone, and the game is not to hear of it. */
    private boolean undoing;

    RealSide(Variant variant, long seed, Consumer<TurnClock<String>> onEachClock) {
        this.onEachClock = onEachClock;
        for (int floor = 0; floor < 2; floor++) {
            floors.add(TurnClock.of(variant.rules(), variant.options(), seed + floor));
            listen(floor);
        }
    }

    private void listen(int floor) {
        onEachClock.accept(floors.get(floor));
        floors.get(floor).events().subscribe(Heard.class, event -> hear(floor, event));
        KINDS.stream().filter(kind -> !unheard.contains(kind)).forEach(kind -> subscribe(floor, kind));
    }

    private void subscribe(int floor, Event.Kind kind) {
        subscriptions.put(List.of(floor, kind), floors.get(floor).on(kind, event -> {
            if (!undoing) {
                hear(floor, Heard.of(event));
            } else if (kind == Event.WORLD_TURN) {
                halt(floor);
            }
        }));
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
            replace(floors.indexOf(clock), copy);
        }
        return Arrays.equals(clock.save(), copy.save());
    }

    void replace(int floor, TurnClock<String> copy) {
        floors.set(floor, copy);
        listen(floor);
    }

    /** Changes the clock and rewinds it, and says whether it then saves as it did. */
    boolean undo(TurnClock<String> clock, String victim) {
        TurnClock<String> earlier = clock.fork();
        undoing = true;
        try {
            clock.remove(victim);
            clock.after(Span.ticks(1), WAIT);
            clock.run(new Idler(clock), 3);
        } catch (IllegalArgumentException e) {
            // A planned action is refused, which is undone with the rest.
        } finally {
            undoing = false;
        }
        clock.rewind(earlier);
        clock.events().post(new Promises.Rewound());
        return Arrays.equals(clock.save(), earlier.save());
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
    View view(int floor) {
        TurnClock<String> clock = floors.get(floor);
        List<View.Actor> actors = new ArrayList<>();
        for (String actor : clock.actors()) {
            actors.add(new View.Actor(
                    actor,
                    clock.id(actor),
                    clock.turns(actor),
                    clock.age(actor).amount(),
                    clock.isStunned(actor),
                    clock.isSuspended(actor),
                    clock.planLeft(actor),
                    clock.timeUntil(actor),
                    left(
                            clock.timers(actor).keySet(),
                            name -> clock.timeLeft(actor, name).orElseThrow()),
                    clock.baseTraits(actor).toMap(),
                    clock.traits(actor).toMap(),
                    clock.state(actor).toMap()));
        }
        Stop<String> status = clock.status();
        Map<String, Span> timers = clock.worldTimers();
        return new View(
                clock.now(),
                clock.worldTurns(),
                text(status),
                status.choosers(),
                clock.planned(),
                left(timers.keySet(), timers::get),
                actors);
    }

    private static Map<String, View.Left> left(Set<String> names, Function<String, Span> timeLeft) {
        Map<String, View.Left> left = new TreeMap<>();
        for (String name : names) {
            Span span = timeLeft.apply(name);
            left.put(name, new View.Left(span.amount(), span.unit()));
        }
        return left;
    }

    @Override
    boolean allows(int floor, String actor, Action action) {
        return floors.get(floor).whyNot(actor, action).isEmpty();
    }
}
