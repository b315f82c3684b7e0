package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Event;
import dev.turnwheel.Span;
import dev.turnwheel.simulation.ModelTimers.Kind;
import dev.turnwheel.simulation.ModelTimers.Timer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Who is on a model clock, and the calls that change them. {@link ModelLoop} plays it. */
final class ModelClock {
    /** Stands in traits or details for a key or value that every ruleset refuses. */
    static final String BAD_KEY = "no-such-key";

    final List<Unit> units = new ArrayList<>();
    final ModelTimers timers = new ModelTimers();
    final ModelLoop loop = new ModelLoop(this);
    final Dice dice;
    final ModelRules rules;
    long now;
    long worldTurns;

    private final Consumer<Heard> listener;
    private final Predicate<Event.Kind> isHeard;
    private final ArrayDeque<Heard> undelivered = new ArrayDeque<>();
    private boolean delivering;
    private long nextId = 1;

    ModelClock(
            Function<ModelClock, ModelRules> rules,
            long seed,
            Consumer<Heard> listener,
            Predicate<Event.Kind> isHeard) {
        this.isHeard = isHeard;
        this.dice = Dice.seeded(seed);
        this.listener = listener;
        this.rules = rules.apply(this);
    }

    Unit find(String name) {
        return units.stream().filter(unit -> unit.name.equals(name)).findAny().orElse(null);
    }

    Unit withId(long id) {
        return units.stream().filter(unit -> unit.id == id).findAny().orElse(null);
    }

    Unit unit(String name) {
        Unit unit = find(name);
        if (unit == null) {
            throw new IllegalArgumentException(name);
        }
        return unit;
    }

    long add(String name, Map<String, String> traits) {
        return addWithId(nextId, name, traits);
    }

    long addWithId(long id, String name, Map<String, String> traits) {
        Unit unit = enter(id, name, traits);
        rules.join(unit);
        publish(Event.JOIN, unit, null, false);
        return id;
    }

    private Unit enter(long id, String name, Map<String, String> traits) {
        if (find(name) != null || withId(id) != null || id < 0) {
            throw new IllegalArgumentException(name);
        }
        admit(name, traits);
        Unit unit = new Unit(name, id, traits);
        unit.born = now;
        units.add(unit);
        nextId = Math.max(nextId, id + 1);
        return unit;
    }

    private void admit(String name, Map<String, String> traits) {
        refuseBad(traits);
        rules.admit(name, traits);
    }

    private static void refuseBad(Map<String, String> traits) {
        if (traits.containsKey(BAD_KEY) || Unit.number(traits, "pace", 0) < 0) {
            throw ModelRules.refusal();
        }
    }

    boolean remove(String name) {
        Unit unit = find(name);
        if (unit != null) {
            erase(unit);
            publish(Event.REMOVAL, unit, null, false);
        }
        return unit != null;
    }

    private void erase(Unit unit) {
        rules.leave(unit);
        timers.drop(timer -> timer.owner == unit);
        loop.forget(unit);
        units.remove(unit);
        unit.gone = true;
    }

    long moveTo(String name, ModelClock floor) {
        Unit unit = unit(name);
        if (floor == this) {
            throw new IllegalArgumentException(name);
        }
        Unit arrival = floor.enter(floor.withId(unit.id) == null ? unit.id : floor.nextId, name, unit.traits);
        arrival.base = unit.base;
        arrival.plan.addAll(unit.plan);
        arrival.born -= now - unit.born;
        arrival.turns = unit.turns + (loop.isActing(unit) && !loop.current().extra ? 1 : 0);
        for (Timer timer : timers.of(unit)) {
            Timer copy = new Timer(arrival, timer.kind, timer.action, timer.span, timer.repeats);
            copy.left = timer.left;
            floor.timers.all.add(copy);
            if (copy.left == 0) {
                floor.timers.due.add(copy);
            }
        }
        floor.rules.join(arrival);
        floor.rules.arrive(arrival, rules, unit);
        erase(unit);
        if (unit.isPlayer()) {
            loop.halt();
        }
        try {
            publish(Event.DEPARTURE, unit, null, false);
        } finally {
            floor.publish(Event.JOIN, arrival, null, false);
        }
        return arrival.id;
    }

    void change(String name, Map<String, String> changes) {
        Map<String, String> merged = new TreeMap<>(unit(name).base);
        merged.putAll(changes);
        setBaseTraits(name, merged);
    }

    void setBaseTraits(String name, Map<String, String> base) {
        Unit unit = unit(name);
        refuseBad(base);
        admit(name, timers.overlay(unit, base));
        unit.base = base;
        refresh(unit);
    }

    private void refresh(Unit unit) {
        Map<String, String> before = unit.traits;
        unit.traits = timers.overlay(unit, unit.base);
        if (!unit.traits.equals(before)) {
            rules.changed(unit, before);
        }
    }

    void adjust(String name, Map<String, String> adjustments) {
        Unit unit = unit(name);
        refuseBad(adjustments);
        rules.adjust(unit, adjustments);
    }

    void start(String name, Kind kind, Action action, Span span, boolean repeats) {
        Timer timer = new Timer(unit(name), kind, action, span, repeats);
        refuseBad(action.traits().toMap());
        timer.setInOwnAct = loop.isActing(timer.owner);
        timers.all.add(timer);
        refresh(timer.owner);
    }

    boolean end(Unit owner, Predicate<Timer> which) {
        boolean any = timers.drop(timer -> timer.owner == owner && which.test(timer));
        refresh(owner);
        return any;
    }

    void plan(String name, List<Action> actions) {
        Unit unit = unit(name);
        actions.forEach(action -> check(unit, action));
        unit.plan.clear();
        unit.plan.addAll(actions);
    }

    boolean interrupt(String name) {
        boolean any = !unit(name).plan.isEmpty();
        unit(name).plan.clear();
        return any;
    }

    void actNext(String name, Action action) {
        Unit unit = unit(name);
        if (!action.isPending()) {
            check(unit, action);
        }
        loop.ahead.add(ModelTurn.of(unit, action, true));
    }

    void check(Unit unit, Action action) {
        refuseBad(action.traits().toMap());
        rules.allow(unit, action);
    }

    void passTicks(long count) {
        now += count;
        timers.pass(Span.Unit.TICKS, count);
    }

    void passWorldTurn() {
        worldTurns++;
        timers.pass(Span.Unit.WORLD_TURNS, 1);
        timers.release();
        publish(Event.WORLD_TURN, null, null, false);
    }

    void publish(Event.Kind kind, Unit unit, Action action, boolean extra) {
        if (isHeard.test(kind)) {
            post(new Heard(kind, now, unit == null ? "" : unit.name, unit == null ? -1 : unit.id, action, extra));
        }
    }

    /** An event posted during delivery waits its turn, and the first exception comes out when all are delivered. */
    void post(Heard event) {
        undelivered.add(event);
        if (delivering) {
            return;
        }
        delivering = true;
        RuntimeException first = null;
        while (!undelivered.isEmpty()) {
            try {
                Heard next = undelivered.remove();
                if (isHeard.test(next.kind())) {
                    listener.accept(next);
                }
            } catch (RuntimeException e) {
                first = first == null ? e : first;
            }
        }
        delivering = false;
        if (first != null) {
            throw first;
        }
    }

    /** The same text as {@link RealSide} makes from a clock's queries. */
    String describe() {
        StringBuilder text = new StringBuilder(now + " " + worldTurns + " " + loop.status() + " " + loop.planned());
        for (Unit unit : units) {
            text.append(" | " + unit.name + unit.id + " " + unit.turns + " " + (now - unit.born) + " "
                    + timers.stuns(unit) + " " + unit.plan.size() + " " + timers.left(unit) + unit.base + unit.traits);
        }
        return text.toString();
    }
}
