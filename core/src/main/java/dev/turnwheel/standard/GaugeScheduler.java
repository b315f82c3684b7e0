package dev.turnwheel.standard;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Choices;
import dev.turnwheel.Context;
import dev.turnwheel.Derived;
import dev.turnwheel.Entity;
import dev.turnwheel.Fraction;
import dev.turnwheel.Next;
import dev.turnwheel.Readings;
import dev.turnwheel.Reason;
import dev.turnwheel.Role;
import dev.turnwheel.Rulebook;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Scheduler;
import dev.turnwheel.Traits;
import dev.turnwheel.Waits;
import dev.turnwheel.spi.Column;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Ranking;
import dev.turnwheel.spi.Timeline;
import dev.turnwheel.standard.Standard.Gauge;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The ruleset {@code gauge}. Nobody is visited at each tick: an actor's energy is worked out from when it was last set,
 * and it waits on a timeline for the tick at which it will have enough. Energy is kept in thousandths, in which every
 * pace, boost and cost comes out whole.
 */
final class GaugeScheduler implements Scheduler, Waits, Choices, Readings {
    static final long MOST_ENERGY = 100_000_000_000_000L;

    static final Ruleset RULES = new StandardRuleset(
            Rulebook.of(Ruleset.API, "gauge", "All gain energy at each tick, and whoever has enough acts")
                    .withOptions(Gauge.THRESHOLD, Gauge.TURN, Gauge.ORDER, Gauge.SURPLUS, Gauge.ACTIVE)
                    .withActorKeys(Gauge.SPEED, Gauge.PRIORITY, Gauge.ENERGY)
                    .withActionKeys(Gauge.WIND_UP)
                    .withAdjustments(Gauge.ENERGY)
                    .withPolicy("tick", "Everyone gains its speed in energy")
                    .withPolicy("world turn", "Every 10 ticks, or as the option turn says")
                    .withPolicy("pace", "Pace 100 is speed 10")
                    .withPolicy("cost", "An act takes threshold x cost / 100")
                    .withPolicy("ties", "Timers, then the higher priority, then as the option order says"),
            GaugeScheduler::new,
            Gauge.SPEED,
            actor -> true);

    private static final long UNIT = 1000;
    private static final long MOST = MOST_ENERGY * UNIT;
    private static final int NORMAL = 10;

    private record Stats(long gain, int priority, long firstEnergy) {}

    private final Context context;
    private final long threshold;
    private final boolean byFullness;
    private final boolean dropsSurplus;
    private final boolean active;
    private final Derived<Stats> stats;
    private final JoinOrder joined;
    /** Each has had this energy at that tick, and gained so much a tick since. */
    private final LongColumn energy, since, gain;
    /** Those who lack energy, or are winding up. */
    private final Timeline waiting;
    /** Those who may act in this tick; and the players among them who have let others go first. */
    private final Ranking ready, aside;

    private final Column<Action> windingUp;

    private GaugeScheduler(Context context) {
        Traits options = context.options();
        this.context = context;
        this.threshold = UNIT * options.get(Gauge.THRESHOLD, 100);
        this.byFullness = options.get(Gauge.ORDER, "fullest").equals("fullest");
        this.dropsSurplus = options.get(Gauge.SURPLUS, "keep").equals("drop");
        this.active = options.get(Gauge.ACTIVE, false);
        this.stats = context.derive(this::stats);
        this.joined = new JoinOrder(context);
        this.energy = LongColumn.in(context, "energy");
        this.since = LongColumn.in(context, "since");
        this.gain = LongColumn.in(context, "gain");
        this.waiting = Timeline.in(context, "waiting");
        Comparator<Entity> fullest = (one, other) -> Long.compare(energy.get(other), energy.get(one));
        this.ready = Ranking.in(context, "ready", byFullness ? fullest.thenComparing(joined) : joined);
        this.aside = Ranking.in(context, "aside");
        this.windingUp = Column.ofActions(context, "winding up");
        context.worldTurnEvery(options.get(Gauge.TURN, NORMAL));
        context.stopWhen(traits -> traits.speed(Gauge.SPEED, NORMAL).signum() == 0);
        context.declareFigures("energy");
        context.checkOnRestore(this::isSound);
    }

    private Stats stats(Traits traits) {
        boolean player = traits.get(Traits.ROLE, Role.ENEMY) == Role.PLAYER;
        return new Stats(
                traits.speed(Gauge.SPEED, NORMAL).times(Fraction.of(UNIT)).floor(),
                traits.get(Gauge.PRIORITY, 0),
                thousandths(traits.get(Gauge.ENERGY, exact(player ? threshold : 0))));
    }

    private static long thousandths(Fraction amount) {
        Fraction scaled = amount.times(Fraction.of(UNIT));
        if (!scaled.isWhole()) {
            throw new BadTraitsException(Gauge.ENERGY, "must have at most three decimal places, not " + amount);
        }
        return scaled.floor();
    }

    private static Fraction exact(long thousandths) {
        return Fraction.of(thousandths, UNIT);
    }

    private long energyOf(Entity entity) {
        long ticks = context.now() - since.get(entity);
        long rate = gain.get(entity);
        return rate > 0 && ticks > (MOST - energy.get(entity)) / rate ? MOST : energy.get(entity) + rate * ticks;
    }

    /** Sets its energy, and takes it out of every order. It gains nothing until it is placed again. */
    private void hold(Entity entity, long amount) {
        waiting.remove(entity);
        ready.remove(entity);
        aside.remove(entity);
        energy.set(entity, amount);
        since.set(entity, context.now());
        gain.set(entity, 0);
    }

    private void place(Entity entity, long amount) {
        hold(entity, amount);
        long rate = stats.of(entity).gain;
        gain.set(entity, rate);
        if (rate > 0 && amount >= threshold) {
            ready.put(entity, stats.of(entity).priority);
        } else if (rate > 0) {
            waiting.put(entity, (threshold - amount + rate - 1) / rate);
        }
    }

    private void makeReady(Entity entity) {
        if (windingUp.has(entity)) {
            waiting.remove(entity);
            ready.put(entity, stats.of(entity).priority);
        } else {
            place(entity, energyOf(entity));
        }
    }

    @Override
    public void join(Entity entity) {
        joined.add(entity);
        place(entity, stats.of(entity).firstEnergy);
    }

    @Override
    public Next next() {
        if (context.nextAlarm() <= context.now()) {
            return context.alarm();
        }
        if (ready.first() == null && (aside.first() == null || context.timeLimit() != Long.MAX_VALUE)) {
            Entity due = waiting.take();
            if (due != null) {
                makeReady(due);
            } else if (aside.first() == null || context.nextAlarm() <= context.timeLimit()) {
                return aside.first() == null ? waiting.alarmOrIdle() : context.alarm();
            } else {
                context.advanceTo(context.timeLimit());
                makeReady(requireNonNull(aside.first()));
                return give(requireNonNull(ready.first()));
            }
        }
        for (Entity other = aside.first(); other != null && isOwedAnotherAsk(other); other = aside.first()) {
            makeReady(other);
        }
        for (Entity other = waiting.firstDue(); other != null; other = waiting.firstDue()) {
            makeReady(other);
        }
        return give(requireNonNull(ready.first()));
    }

    /** One who was set aside is asked again in each later tick in which someone acts, and by any other kind of run. */
    private boolean isOwedAnotherAsk(Entity entity) {
        return since.get(entity) < context.now() || context.timeLimit() == Long.MAX_VALUE;
    }

    private Next give(Entity entity) {
        if (context.explains()) {
            explainTie(entity);
        }
        return windingUp.has(entity) ? context.perform(entity, windingUp.get(entity)) : context.turn(entity);
    }

    private void explainTie(Entity entity) {
        int priority = stats.of(entity).priority;
        Entity other = ready.second();
        if (other != null) {
            int theirs = stats.of(other).priority;
            boolean fuller = byFullness && energy.get(entity) > energy.get(other);
            context.explainTie(
                    other.id(),
                    priority > theirs
                            ? "has priority " + priority + " against " + theirs
                            : fuller ? "has more energy" : "joined first");
        }
    }

    @Override
    public void acted(Entity entity, Action action) {
        long had = energyOf(entity);
        long dropped = dropsSurplus ? Math.max(0, had - threshold) : 0;
        long cost = threshold / 100 * action.cost();
        long left = had - dropped - cost;
        windingUp.remove(entity);
        place(entity, left);
        if (left % UNIT == 0) {
            context.report("energy", left / UNIT);
        } else {
            context.report("energy", exact(left).toDecimal(3));
        }
        if (context.explains()) {
            context.explain(Reason.of(exact(had), "energy")
                    .plus(exact(-dropped), "surplus")
                    .plus(exact(-cost), action.isLost() ? "lost turn" : action.kind()));
        }
    }

    @Override
    public void changed(Entity entity, Traits before) {
        if (!windingUp.has(entity)) {
            place(entity, energyOf(entity));
        } else if (stats.of(entity).gain == 0) {
            var unused = interrupt(entity);
        } else if (ready.contains(entity)) {
            makeReady(entity);
        }
    }

    @Override
    public void checkTraits(@Nullable Entity entity, Traits traits) {
        if (entity != null
                && traits.has(Gauge.ENERGY)
                && !traits.find(Gauge.ENERGY).equals(entity.traits().find(Gauge.ENERGY))) {
            throw new BadTraitsException(
                    Gauge.ENERGY, "as a trait is only what an actor joins with; to set what it has now, call adjust");
        }
    }

    @Override
    public void adjust(Entity entity, Traits adjustments) {
        long amount = thousandths(adjustments.get(Gauge.ENERGY, Fraction.ZERO));
        if (!windingUp.has(entity)) {
            place(entity, amount);
            return;
        }
        boolean due = ready.remove(entity);
        energy.set(entity, amount);
        if (due) {
            makeReady(entity);
        }
    }

    @Override
    public boolean postpones(Entity entity, Action action) {
        return action.traits().get(Gauge.WIND_UP, 0) > 0 && stats.of(entity).gain > 0;
    }

    @Override
    public void chosen(Entity entity, Action action) {
        hold(entity, energyOf(entity));
        windingUp.set(entity, action);
        waiting.put(entity, action.traits().get(Gauge.WIND_UP, 0));
    }

    /** It has paid nothing, so it chooses again at once. */
    @Override
    public boolean interrupt(Entity entity) {
        boolean was = windingUp.has(entity);
        if (was) {
            windingUp.remove(entity);
            place(entity, energyOf(entity));
        }
        return was;
    }

    @Override
    public boolean letsOthersGo(Entity entity) {
        boolean othersCanGo =
                context.now() < context.timeLimit() || ready.second() != null || waiting.firstDue() != null;
        if (!active || !isReadyPlayer(entity) || !othersCanGo) {
            return false;
        }
        place(entity, energyOf(entity));
        ready.remove(entity);
        aside.put(entity, stats.of(entity).priority);
        return true;
    }

    private boolean isReadyPlayer(Entity entity) {
        return entity.role() == Role.PLAYER
                && !windingUp.has(entity)
                && (ready.contains(entity) || aside.contains(entity));
    }

    @Override
    public List<Entity> choosers(Entity member) {
        return active && isReadyPlayer(member)
                ? context.entities().stream().filter(this::isReadyPlayer).collect(toUnmodifiableList())
                : List.of();
    }

    @Override
    public Traits luggage(Entity entity) {
        return state(entity);
    }

    @Override
    public void arrive(Entity entity, Traits luggage) {
        if (entity.role() == Role.PLAYER) {
            place(entity, threshold);
            if (ready.contains(entity)) {
                ready.put(entity, Long.MAX_VALUE);
            }
        }
    }

    @Override
    public OptionalLong timeUntil(Entity entity) {
        if (waiting.contains(entity)) {
            return OptionalLong.of(waiting.waitOf(entity));
        }
        return ready.contains(entity) || aside.contains(entity) ? OptionalLong.of(0) : OptionalLong.empty();
    }

    @Override
    public void checkReschedule(Entity entity, long ticks) {
        if (ticks > MOST / stats.of(entity).gain) {
            throw new IllegalStateException(entity + " would owe over " + MOST_ENERGY + " energy for a wait of " + ticks
                    + " ticks; suspend it");
        }
    }

    /** It gains or loses the energy of whole ticks, and so keeps its surplus. For one that winds up, the act moves. */
    @Override
    public void reschedule(Entity entity, long ticks) {
        long rate = stats.of(entity).gain;
        if (windingUp.has(entity)) {
            ready.remove(entity);
            waiting.put(entity, ticks);
        } else if (ticks > 0 || !timeUntil(entity).equals(OptionalLong.of(0))) {
            long surplus = Math.floorMod(energyOf(entity) - threshold, rate);
            place(entity, threshold + surplus - Math.min(ticks, MOST / rate) * rate);
        }
    }

    @Override
    public void suspend(Entity entity) {
        windingUp.remove(entity);
        hold(entity, energyOf(entity));
    }

    @Override
    public void resume(Entity entity, OptionalLong ticks, Traits luggage) {
        place(entity, thousandths(luggage.get(Gauge.ENERGY, Fraction.ZERO)));
    }

    @Override
    public Fraction speed(Entity entity) {
        return exact(stats.of(entity).gain);
    }

    @Override
    public Traits state(Entity entity) {
        return Traits.of(Gauge.ENERGY, exact(energyOf(entity)));
    }

    @Override
    public void gauges(Map<String, String> gauges) {
        gauges.put("Time", Long.toString(context.now()));
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        gauges.put("Speed", speed(entity).toDecimal(1));
        gauges.put("Energy", exact(energyOf(entity)).toDecimal(1) + "/" + exact(threshold));
    }

    @Override
    public void preview(Entity entity, Action action, Map<String, String> gauges) {
        gauges.put("Cost", exact(threshold / 100 * action.cost()).toDecimal(1) + " energy");
    }

    private boolean isSound() {
        return context.entities().stream().allMatch(this::isSound);
    }

    /** Whoever is in an order has its energy by the time that it is due, or has paid for a wind-up. */
    private boolean isSound(Entity entity) {
        long rate = gain.get(entity);
        if (energy.get(entity) < Long.MIN_VALUE / 4
                || energy.get(entity) > Long.MAX_VALUE / 4
                || since.get(entity) < 0
                || since.get(entity) > context.now()
                || (rate != 0 && rate != stats.of(entity).gain)) {
            return false;
        }
        OptionalLong ticks = timeUntil(entity);
        return windingUp.has(entity)
                ? !windingUp.get(entity).isPending()
                : ticks.isEmpty()
                        || (rate > 0 && ticks.getAsLong() >= (threshold - energyOf(entity) + rate - 1) / rate);
    }
}
