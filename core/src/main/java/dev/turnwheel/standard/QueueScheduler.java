package dev.turnwheel.standard;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Derived;
import dev.turnwheel.Entity;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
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
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Timeline;
import dev.turnwheel.standard.Standard.Queue;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The ruleset {@code queue}. An exact time is a tick on the timeline and a {@link TickPart}, which ranks it there. */
final class QueueScheduler implements Scheduler, Waits, Readings {
    static final Ruleset RULES = new StandardRuleset(
            Rulebook.of(Ruleset.API, "queue", "Whoever's wait ends first acts, and the fast wait less")
                    .withOptions(Queue.TURN, Queue.SPEED_CHANGE)
                    .withActorKeys(Queue.SPEED, Queue.PRIORITY, Queue.FIRST_TURN)
                    .withPolicy("tick", "A normal turn takes 100, or as the option turn says")
                    .withPolicy("world turn", "Every normal turn")
                    .withPolicy("pace", "Pace 100 is speed 100")
                    .withPolicy("cost", "The wait after an act is turn x cost / speed, exactly")
                    .withPolicy("ties", "Timers, then the higher priority, then whoever was queued first"),
            QueueScheduler::new,
            Queue.SPEED,
            actor -> true);

    private static final int NORMAL = 100;
    private static final long AHEAD_OF_ALL = -1;
    private static final Key<Fraction> WAIT = Key.ofFraction("queue.wait", 0, Long.MAX_VALUE, "Exact ticks left");
    private static final Key<Fraction> WAIT_SPEED =
            Key.ofFraction("queue.wait-speed", 0, Long.MAX_VALUE, "The speed at which that was so");

    /** Each percent of an action's cost takes {@code over / under} ticks. */
    private record Stats(Fraction speed, boolean stopped, long over, long under, int priority) {}

    private final Context context;
    private final long turn;
    private final boolean atOnce;
    private final Derived<Stats> stats;
    private final Timeline timeline;
    /** The part of a tick at which each is due. */
    private final LongColumn parts;
    /** For one of speed 0: what is left of its wait, times the speed that it had. */
    private final Column<Fraction> work;
    /** The tick and part of the last turn given, and the id of the one who had it. */
    private final LongCell lastTick, lastPart, lastActor;

    private QueueScheduler(Context context) {
        this.context = context;
        this.turn = context.options().get(Queue.TURN, NORMAL);
        this.atOnce = context.options().get(Queue.SPEED_CHANGE, "").equals("at-once");
        this.stats = context.derive(this::stats);
        this.timeline = Timeline.in(context, "timeline");
        this.parts = LongColumn.in(context, "parts");
        this.work = Column.ofFractions(context, "work");
        this.lastTick = LongCell.in(context, "last tick", -1);
        this.lastPart = LongCell.in(context, "last part", 0);
        this.lastActor = LongCell.in(context, "last actor", -1);
        context.worldTurnEvery(turn);
        context.stopWhen(traits -> traits.speed(Queue.SPEED, NORMAL).signum() == 0);
        context.checkOnRestore(this::isSound);
    }

    private Stats stats(Traits traits) {
        Fraction speed = traits.speed(Queue.SPEED, NORMAL);
        Fraction each = speed.signum() == 0 ? Fraction.ZERO : Fraction.of(turn).dividedBy(speed);
        return new Stats(
                speed,
                speed.signum() == 0,
                each.numerator().longValue(),
                each.denominator().longValue(),
                traits.get(Queue.PRIORITY, 0));
    }

    private long partNow() {
        return lastTick.get() == context.now() ? lastPart.get() : 0;
    }

    private Fraction exactWait(Entity entity) {
        Fraction parted = TickPart.toFraction(parts.get(entity)).minus(TickPart.toFraction(partNow()));
        return Fraction.of(timeline.waitOf(entity)).plus(parted);
    }

    private void queue(Entity entity, Fraction wait) {
        Fraction due = TickPart.toFraction(partNow()).plus(wait.signum() < 0 ? Fraction.ZERO : wait);
        long ticks = due.floor();
        queue(entity, ticks, TickPart.of(due.minus(Fraction.of(ticks)), stats.of(entity).under));
    }

    private void queue(Entity entity, long ticks, long part) {
        parts.set(entity, part);
        timeline.putRanked(entity, ticks, TickPart.sortKey(part), -stats.of(entity).priority);
    }

    /** Queues it after an action of this cost. Until its speed changes, that takes only whole numbers. */
    private void queueAfter(Entity entity, int cost) {
        Stats own = stats.of(entity);
        long from = partNow();
        long under = TickPart.under(from);
        if (own.stopped) {
            work.set(entity, Fraction.of(turn * cost));
        } else if (under == own.under || under % own.under == 0) {
            long wait = own.over * cost;
            long over = TickPart.over(from) + wait % own.under * (under == own.under ? 1 : under / own.under);
            long carry = over >= under ? 1 : 0;
            queue(entity, wait / own.under + carry, TickPart.of(over - carry * under, under));
        } else {
            queue(entity, Fraction.of(own.over * cost, own.under));
        }
    }

    @Override
    public void join(Entity entity) {
        Optional<Integer> first = entity.traits().find(Queue.FIRST_TURN);
        if (stats.of(entity).stopped || (first.isEmpty() && entity.role() != Role.PLAYER)) {
            queueAfter(entity, NORMAL);
        } else {
            queue(entity, Fraction.of(first.orElse(0)));
        }
    }

    @Override
    public Next next() {
        Entity entity = timeline.take();
        if (entity == null) {
            return timeline.alarmOrIdle();
        }
        if (context.explains()) {
            explainTie(entity);
        }
        lastTick.set(context.now());
        lastPart.set(parts.get(entity));
        lastActor.set(entity.id());
        return context.turn(entity);
    }

    private void explainTie(Entity entity) {
        long key = TickPart.sortKey(parts.get(entity));
        int priority = stats.of(entity).priority;
        Entity next = timeline.firstDue();
        if (next != null && TickPart.sortKey(parts.get(next)) == key) {
            int theirs = stats.of(next).priority;
            context.explainTie(
                    next.id(),
                    priority > theirs ? "has priority " + priority + " against " + theirs : "was queued first");
        } else if (lastTick.get() == context.now()
                && TickPart.sortKey(lastPart.get()) == key
                && lastActor.get() != entity.id()) {
            context.explainTie(lastActor.get(), "is the last of the tied, by priority and then order of queueing");
        }
    }

    @Override
    public void acted(Entity entity, Action action) {
        queueAfter(entity, action.cost());
        if (context.explains() && !stats.of(entity).stopped) {
            context.explain(Reason.of(exactWait(entity), "waits")
                    .noting(turn + " x cost " + action.cost() + " / speed "
                            + stats.of(entity).speed.toDecimal(2)));
        }
    }

    @Override
    public void changed(Entity entity, Traits before) {
        Stats own = stats.of(entity);
        Stats old = stats(before);
        if (work.has(entity) && !own.stopped) {
            queue(entity, work.get(entity).dividedBy(own.speed));
            work.remove(entity);
        } else if (timeline.contains(entity) && own.stopped) {
            work.set(entity, exactWait(entity).times(old.speed));
            timeline.remove(entity);
        } else if (timeline.contains(entity) && atOnce && !own.speed.equals(old.speed)) {
            queue(entity, exactWait(entity).times(old.speed).dividedBy(own.speed));
        } else if (timeline.contains(entity) && own.priority != old.priority) {
            queue(entity, exactWait(entity));
        }
    }

    @Override
    public Traits luggage(Entity entity) {
        if (work.has(entity)) {
            return Traits.of(WAIT, work.get(entity)).with(WAIT_SPEED, Fraction.of(1));
        }
        return timeline.contains(entity) && exactWait(entity).signum() > 0
                ? Traits.of(WAIT, exactWait(entity)).with(WAIT_SPEED, speed(entity))
                : Traits.NONE;
    }

    @Override
    public void arrive(Entity entity, Traits luggage) {
        if (entity.role() == Role.PLAYER && timeline.contains(entity)) {
            parts.set(entity, partNow());
            timeline.putRanked(entity, 0, AHEAD_OF_ALL, 0);
        }
    }

    @Override
    public OptionalLong timeUntil(Entity entity) {
        return timeline.contains(entity) ? OptionalLong.of(timeline.waitOf(entity)) : OptionalLong.empty();
    }

    @Override
    public void reschedule(Entity entity, long ticks) {
        queue(entity, Fraction.of(ticks));
    }

    @Override
    public void suspend(Entity entity) {
        timeline.remove(entity);
        work.remove(entity);
    }

    @Override
    public void resume(Entity entity, OptionalLong ticks, Traits luggage) {
        Fraction wait = luggage.get(WAIT, Fraction.ZERO);
        Fraction left = wait.times(luggage.get(WAIT_SPEED, Fraction.ZERO));
        if (stats.of(entity).stopped) {
            work.set(entity, left);
        } else {
            queue(entity, atOnce || ticks.isEmpty() ? left.dividedBy(speed(entity)) : wait);
        }
    }

    @Override
    public Fraction speed(Entity entity) {
        return stats.of(entity).speed;
    }

    @Override
    public void gauges(Map<String, String> gauges) {
        gauges.put("Time", Long.toString(context.now()));
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        gauges.put("Speed", speed(entity).toDecimal(1));
    }

    @Override
    public void preview(Entity entity, Action action, Map<String, String> gauges) {
        Stats own = stats.of(entity);
        if (!own.stopped) {
            gauges.put("Cost", Fraction.of(own.over * action.cost(), own.under).toDecimal(1));
        }
    }

    private boolean isSound() {
        return TickPart.isValid(lastPart.get())
                && context.entities().stream().allMatch(entity -> TickPart.isValid(parts.get(entity)));
    }
}
