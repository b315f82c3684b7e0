package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Event;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.simulation.ModelTimers.Kind;
import dev.turnwheel.simulation.ModelTimers.Timer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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
    final ModelMover mover = new ModelMover(this);

    /** Owns the world's timers. */
    final Unit world = new Unit("", -1, Map.of());

    /** Those who have still to act at one moment, and those who are removed once they have. */
    final List<Unit> together = new ArrayList<>(), doomed = new ArrayList<>();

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
        return first(unit -> unit.name.equals(name));
    }

    Unit withId(long id) {
        return first(unit -> unit.id == id);
    }

    /** The first to have joined of those who pass the test, or null. */
    Unit first(Predicate<Unit> test) {
        for (Unit unit : units) {
            if (test.test(unit)) {
                return unit;
            }
        }
        return null;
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
        if (unit == null || doomed.contains(unit)) {
            return false;
        }
        if (together.isEmpty()) {
            removeNow(unit);
        } else {
            doomed.add(unit);
        }
        return true;
    }

    void removeNow(Unit unit) {
        erase(unit);
        publish(Event.REMOVAL, unit, null, false);
    }

    void erase(Unit unit) {
        timers.all.stream()
                .filter(timer -> timer.counted == unit && timer.owner != unit)
                .forEach(mover::detach);
        together.remove(unit);
        doomed.remove(unit);
        rules.leave(unit);
        timers.drop(timer -> timer.owner == unit);
        loop.forget(unit);
        units.remove(unit);
        unit.gone = true;
    }

    long moveTo(String name, ModelClock floor, boolean keepsWait) {
        Unit unit = unit(name);
        if (floor == this) {
            throw new IllegalArgumentException(name);
        }
        Unit arrival = floor.enter(floor.withId(unit.id) == null ? unit.id : floor.nextId, name, unit.traits);
        arrival.base = unit.base;
        arrival.plan.addAll(unit.plan);
        arrival.born -= now - unit.born;
        if (keepsWait) {
            loop.chargeEarly(unit);
        }
        arrival.turns = unit.turns + (!keepsWait && loop.isActing(unit) && !loop.current().extra ? 1 : 0);
        boolean cutShort = !keepsWait && loop.isInTurn(unit);
        for (Timer timer : timers.of(unit)) {
            if (timer.counted != unit) {
                mover.detach(timer);
            }
            Timer copy = new Timer(arrival, timer.kind, timer.action, timer.span, timer.repeats);
            copy.left = cutShort && timer.counts(Span.Unit.TURN_ENDS) ? Math.max(0, timer.left - 1) : timer.left;
            copy.setInOwnAct = keepsWait && unit.midTurn && timer.setInOwnAct;
            floor.timers.all.add(copy);
            if (copy.left == 0) {
                floor.timers.due.add(copy);
            }
        }
        floor.overlay(arrival);
        floor.rules.join(arrival);
        if (keepsWait) {
            floor.rules.arriveWaiting(arrival, mover.waitOf(unit));
            arrival.started = unit.started;
            arrival.midTurn = unit.midTurn;
            arrival.owedMove = unit.owedMove;
        } else {
            floor.rules.arrive(arrival, rules, unit);
        }
        arrival.suspended = unit.suspended;
        floor.mover.settle(arrival);
        if (doomed.contains(unit)) {
            floor.doomed.add(arrival);
        }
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
        Map<String, String> shownBefore = unit.shown;
        overlay(unit);
        if (!unit.traits.equals(before) || !unit.shown.equals(shownBefore)) {
            rules.changed(unit, before);
        }
        if (!unit.shown.equals(shownBefore)) {
            publish(Event.TRAITS_CHANGE, unit, null, false);
        }
    }

    private void overlay(Unit unit) {
        unit.shown = timers.overlay(unit, unit.base);
        unit.traits = unit.hasPaceZero() && timers.thaws(unit) && rules.stops(unit.shown) ? unit.base : unit.shown;
    }

    void adjust(String name, Map<String, String> adjustments) {
        Unit unit = unit(name);
        refuseBad(adjustments);
        rules.adjust(unit, adjustments);
    }

    /** The span counts the turns of the unit with that id, or for -1 the owner's. */
    void start(Unit owner, Kind kind, Action action, Span span, long countedId, boolean repeats) {
        Timer timer = new Timer(owner, kind, action, span, repeats);
        refuseBad(action.traits().toMap());
        timer.counted = countedId < 0 ? owner : withId(countedId);
        if (timer.counted == null || (owner == world && timer.countsOwnTurns())) {
            throw new IllegalArgumentException("nobody's turns");
        }
        if (kind == Kind.EFFECT && timer.countsOwnTurns() && stops(owner, action)) {
            timer.action = action.with(Traits.PACE, 0);
        }
        timer.left += timer.counts(Span.Unit.TURN_ENDS) && loop.isInTurn(timer.counted) ? 1 : 0;
        timer.setInOwnAct = loop.isActing(owner) || owner.midTurn;
        timers.all.add(timer);
        if (kind != Kind.CALL) {
            timers.dropOutlasted(timer);
        }
        try {
            refresh(owner);
        } finally {
            if (kind != Kind.CALL && !owner.gone) {
                publish(Event.EFFECT_START, owner, action, false);
            }
        }
    }

    private boolean stops(Unit unit, Action effect) {
        Map<String, String> changed = new TreeMap<>(unit.base);
        changed.putAll(effect.traits().toMap());
        return !rules.stops(unit.base) && rules.stops(changed);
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
        boolean tooLate = loop.isScheduled(unit(name)) && loop.scheduled.isCommitted();
        return (!tooLate && rules.interrupt(unit(name))) || any;
    }

    void putAhead(String name, Action action, boolean reaction) {
        Unit unit = unit(name);
        if (!action.isPending()) {
            check(unit, action);
        }
        ModelTurn turn = ModelTurn.of(unit, action, true);
        turn.reaction = reaction;
        long place = loop.ahead.stream()
                .takeWhile(other ->
                        !reaction || other.hasBegun() || (other.reaction && !other.imminent && !other.cancelled))
                .count();
        loop.ahead.add((int) place, turn);
    }

    void check(Unit unit, Action action) {
        refuseBad(action.traits().toMap());
        rules.allow(unit, action);
    }

    void checkChoice(Unit unit, Action action, boolean extra) {
        check(unit, action);
        if (!extra && !rules.affords(unit, action)) {
            throw ModelRules.refusal();
        }
    }

    boolean allows(String name, Action action) {
        Unit unit = unit(name);
        try {
            checkChoice(unit, action, loop.current() != null && loop.current().unit == unit && loop.current().extra);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** Runs the world turn or the timers that are due now, where a world turn takes so many ticks, if any are. */
    boolean ringAlarm(long period) {
        if (now >= (worldTurns + 1) * period) {
            passWorldTurn();
        } else if (timers.ticksToAlarm() == 0) {
            timers.release();
        } else {
            return false;
        }
        return true;
    }

    /** Lets one tick pass, unless the run ends here or nothing would ever come of it. */
    boolean tick(boolean someoneWaits) {
        boolean passes = loop.limit == Long.MAX_VALUE ? someoneWaits || timers.anyWaitsOnTime() : now < loop.limit;
        if (passes) {
            passTicks(1);
        }
        return passes;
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

    boolean isHeard(Event.Kind kind) {
        return isHeard.test(kind);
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

    /** The same answers as {@link RealSide} gets from a clock's queries. */
    View view() {
        List<View.Actor> actors = new ArrayList<>();
        for (Unit unit : units) {
            Long ticks = mover.timeUntil(unit);
            actors.add(new View.Actor(
                    unit.name,
                    unit.id,
                    unit.turns,
                    now - unit.born,
                    timers.stuns(unit),
                    unit.suspended,
                    unit.plan.size(),
                    ticks == null ? OptionalLong.empty() : OptionalLong.of(ticks),
                    timers.left(unit),
                    unit.base,
                    unit.shown,
                    rules.state(unit)));
        }
        return new View(now, worldTurns, loop.status(), loop.choosers(), loop.planned(), timers.left(world), actors);
    }
}
