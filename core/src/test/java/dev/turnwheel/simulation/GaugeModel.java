package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import dev.turnwheel.Traits;
import dev.turnwheel.standard.Standard;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The standard gauge: at each tick, everyone gains. */
final class GaugeModel extends ModelRules {
    private final Fraction threshold;
    private final long turn;
    private final boolean byFullness;
    private final boolean dropsSurplus;
    private final boolean active;

    private final Map<Unit, Fraction> energy = new HashMap<>();
    private final Map<Unit, Action> windingUp = new HashMap<>();
    private final Map<Unit, Long> windUpLeft = new HashMap<>();

    /** The players who have let others go first, in that order, with the tick at which they did. */
    private final Map<Unit, Long> aside = new LinkedHashMap<>();

    /** Players who have come by the stairs, and go first. */
    private final Set<Unit> arrivals = new HashSet<>();

    GaugeModel(ModelClock clock, Map<String, String> options) {
        super(clock);
        threshold = Fraction.of(Unit.number(options, "threshold", 100));
        turn = Unit.number(options, "turn", 10);
        byFullness = !"joined".equals(options.get("order"));
        dropsSurplus = "drop".equals(options.get("surplus"));
        active = "true".equals(options.get("active"));
    }

    private static Fraction speed(Map<String, String> traits) {
        return Unit.speed(traits, "gauge.speed", 10);
    }

    private long priority(Unit unit) {
        return arrivals.contains(unit) ? Long.MAX_VALUE : Unit.number(unit.traits, "gauge.priority", 0);
    }

    @Override
    boolean stops(Map<String, String> traits) {
        return speed(traits).signum() == 0;
    }

    private boolean isOn(Unit unit) {
        return unit.keptWait == null && !stops(unit.traits);
    }

    private boolean isReady(Unit unit) {
        return isOn(unit)
                && (windingUp.containsKey(unit)
                        ? windUpLeft.get(unit) == 0
                        : energy.get(unit).compareTo(threshold) >= 0);
    }

    private List<Unit> ready() {
        return clock.units.stream()
                .filter(unit -> isReady(unit) && !aside.containsKey(unit))
                .toList();
    }

    private void set(Unit unit, Fraction amount) {
        leave(unit);
        energy.put(unit, amount);
    }

    @Override
    boolean next() {
        if (clock.ringAlarm(turn)) {
            return true;
        }
        boolean someoneActs = !aside.isEmpty() && !ready().isEmpty();
        aside.values().removeIf(tick -> clock.loop.limit == Long.MAX_VALUE || (someoneActs && tick < clock.now));
        Comparator<Unit> byPriority = Comparator.comparing(this::priority, Comparator.reverseOrder());
        Unit first = ready().stream()
                .min(byPriority.thenComparing(
                        unit -> byFullness ? energy.get(unit) : Fraction.ZERO, Comparator.reverseOrder()))
                .orElse(null);
        if (first == null && clock.tick(clock.units.stream().anyMatch(this::isOn))) {
            clock.units.stream().filter(this::isOn).forEach(this::gain);
            return true;
        }
        if (first == null && !aside.isEmpty()) {
            first = aside.keySet().stream().min(byPriority).orElseThrow();
            aside.remove(first);
        }
        if (first != null) {
            clock.loop.scheduled = ModelTurn.of(first, windingUp.getOrDefault(first, Action.PENDING), false);
        }
        return first != null;
    }

    private void gain(Unit unit) {
        if (windingUp.containsKey(unit)) {
            windUpLeft.merge(unit, -1L, Long::sum);
        } else {
            energy.merge(unit, speed(unit.traits), Fraction::plus);
        }
    }

    @Override
    void join(Unit unit) {
        String given = unit.traits.get("gauge.energy");
        set(unit, given != null ? Fraction.parse(given) : unit.isPlayer() ? threshold : Fraction.ZERO);
    }

    @Override
    void leave(Unit unit) {
        windingUp.remove(unit);
        aside.remove(unit);
        arrivals.remove(unit);
    }

    @Override
    void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
        Fraction had = dropsSurplus && energy.get(unit).compareTo(threshold) > 0 ? threshold : energy.get(unit);
        set(unit, had.minus(threshold.times(Fraction.of(action.cost(), 100))));
    }

    @Override
    void changed(Unit unit, Map<String, String> before) {
        if (stops(unit.traits) || !windingUp.containsKey(unit)) {
            leave(unit);
        }
    }

    @Override
    void admit(String name, Map<String, String> traits) {
        Unit unit = clock.find(name);
        String given = traits.get("gauge.energy");
        if (unit != null && given != null && !given.equals(unit.traits.get("gauge.energy"))) {
            throw refusal();
        }
    }

    @Override
    void adjust(Unit unit, Map<String, String> adjustments) {
        if (adjustments.containsKey("gauge.energy")) {
            Fraction amount = Fraction.parse(adjustments.get("gauge.energy"));
            energy.put(unit, amount);
            aside.remove(unit);
            arrivals.remove(unit);
            unit.keptWait = unit.keptWait == null ? null : amount;
        }
    }

    @Override
    boolean postpones(Unit unit, Action action) {
        return Unit.number(action.traits().toMap(), "gauge.wind-up", 0) > 0 && !stops(unit.traits);
    }

    @Override
    void chosen(Unit unit, Action action) {
        leave(unit);
        windingUp.put(unit, action);
        windUpLeft.put(unit, Unit.number(action.traits().toMap(), "gauge.wind-up", 0));
    }

    @Override
    boolean interrupt(Unit unit) {
        return windingUp.remove(unit) != null;
    }

    private boolean isReadyPlayer(Unit unit) {
        return active && unit.isPlayer() && isReady(unit) && !windingUp.containsKey(unit);
    }

    @Override
    boolean letsOthersGo(Unit unit) {
        boolean does = isReadyPlayer(unit)
                && (clock.now < clock.loop.limit || ready().stream().anyMatch(other -> other != unit));
        if (does) {
            leave(unit);
            aside.put(unit, clock.now);
        }
        return does;
    }

    @Override
    List<Unit> choosers(Unit member) {
        return clock.units.stream()
                .filter(unit -> isReadyPlayer(member) && isReadyPlayer(unit))
                .toList();
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        if (unit.isPlayer()) {
            set(unit, threshold);
            arrivals.add(unit);
        }
    }

    @Override
    Map<String, String> state(Unit unit) {
        return Traits.of(Standard.Gauge.ENERGY, energy.get(unit)).toMap();
    }

    @Override
    public Long timeUntil(Unit unit) {
        if (!isOn(unit) || windingUp.containsKey(unit)) {
            return isOn(unit) ? windUpLeft.get(unit) : null;
        }
        return Math.max(
                0,
                -energy.get(unit).minus(threshold).dividedBy(speed(unit.traits)).floor());
    }

    @Override
    public void reschedule(Unit unit, long ticks) {
        if (windingUp.containsKey(unit)) {
            windUpLeft.put(unit, ticks);
        } else if (ticks > 0 || timeUntil(unit) > 0) {
            Fraction speed = speed(unit.traits);
            long ticksAhead = energy.get(unit).minus(threshold).dividedBy(speed).floor();
            set(unit, energy.get(unit).minus(speed.times(Fraction.of(ticksAhead + ticks))));
        }
    }

    @Override
    public Object waitOf(Unit unit) {
        return energy.get(unit);
    }

    @Override
    public void suspend(Unit unit) {
        leave(unit);
    }

    @Override
    public void resume(Unit unit, Object wait) {
        set(unit, (Fraction) wait);
    }
}
