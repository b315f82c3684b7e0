package dev.turnwheel.standard;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Fraction;
import dev.turnwheel.Reason;
import dev.turnwheel.Role;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Derived;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Migration;
import dev.turnwheel.spi.Next;
import dev.turnwheel.spi.Rulebook;
import dev.turnwheel.spi.Scheduler;
import dev.turnwheel.spi.Timeline;
import dev.turnwheel.spi.Wait;
import dev.turnwheel.standard.Standard.Queue;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ruleset {@code queue}. An exact time is a tick on the timeline and a {@link TickPart}, which ranks it there. */
final class QueueScheduler implements Scheduler {
    static final Ruleset RULES = new StandardRuleset(
            Rulebook.of(Ruleset.API, "queue", "Whoever's wait ends first acts, and the fast wait less")
                    .withVersion(2)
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
    private static final long END_OF_TIME = 1L << 62;

    /** Each percent of an action's cost takes {@code over / under} ticks, and a normal one {@code ticks + rest / under}. */
    private record Stats(Fraction speed, long over, long under, long ticks, long rest, int priority) {}

    private final Context context;
    private final long turn;
    private final boolean atOnce;
    private final Derived<Stats> stats;
    private final Timeline timeline;

    /** The part of a tick at which each is due. */
    private final LongColumn parts;

    /** The tick and part of the last turn given. */
    private final LongCell lastTick, lastPart;

    private QueueScheduler(Context context) {
        this.context = context;
        this.turn = context.options().get(Queue.TURN, NORMAL);
        this.atOnce = context.options().get(Queue.SPEED_CHANGE, "").equals("at-once");
        this.stats = context.derive(this::stats);
        this.timeline = Timeline.in(context, "timeline");
        this.parts = LongColumn.in(context, "parts");
        this.lastTick = LongCell.in(context, "last tick", -1);
        this.lastPart = LongCell.in(context, "last part", 0);
        context.worldTurnEvery(turn);
        context.stopWhen(traits -> traits.get(Queue.SPEED, NORMAL) == 0);
        context.checkOnRestore(this::isSound);
    }

    private Stats stats(Traits traits) {
        Fraction speed = traits.speed(Queue.SPEED, NORMAL);
        Fraction each = speed.signum() == 0 ? Fraction.ZERO : Fraction.of(turn).dividedBy(speed);
        long over = each.numerator().longValue();
        long under = each.denominator().longValue();
        return new Stats(
                speed, over, under, NORMAL * over / under, NORMAL * over % under, traits.get(Queue.PRIORITY, 0));
    }

    private long partNow() {
        return lastTick.get() == context.now() ? lastPart.get() : 0;
    }

    private Fraction exactWait(Entity entity) {
        return Fraction.of(timeline.waitOf(entity)).plus(partOfWait(entity));
    }

    private Fraction partOfWait(Entity entity) {
        return TickPart.toFraction(parts.get(entity)).minus(TickPart.toFraction(partNow()));
    }

    private Fraction longestWait() {
        return Fraction.of(END_OF_TIME - context.now());
    }

    private void queue(Entity entity, Fraction wait) {
        Fraction due = TickPart.toFraction(partNow()).plus(wait.signum() < 0 ? Fraction.ZERO : wait);
        due = due.compareTo(longestWait()) > 0 ? longestWait() : due;
        long ticks = due.floor();
        Stats own = stats.of(entity);
        queue(entity, own, ticks, TickPart.of(due.minus(Fraction.of(ticks)), own.under));
    }

    private void queue(Entity entity, Stats own, long ticks, long part) {
        parts.set(entity, part);
        timeline.putRanked(entity, ticks, TickPart.sortKey(part), -own.priority);
    }

    /** Queues it after an action of this cost. That takes only whole numbers, unless they grow too large. */
    private void queueAfter(Entity entity, int cost) {
        Stats own = stats.of(entity);
        long from = TickPart.inStepsOf(partNow(), own.under);
        if (from < 0) {
            queue(entity, Fraction.of(own.over * cost, own.under));
            return;
        }
        long under = TickPart.under(from);
        boolean isUsual = cost == NORMAL && under == own.under;
        long ticks = isUsual ? own.ticks : own.over * cost / own.under;
        long over = TickPart.over(from) + (isUsual ? own.rest : own.over * cost % own.under * (under / own.under));
        long carry = (under - 1 - over) >>> 63;
        queue(entity, own, ticks + carry, TickPart.of(over - carry * under, under));
    }

    @Override
    public void join(Entity entity) {
        Optional<Integer> first = entity.traits().find(Queue.FIRST_TURN);
        if (first.isEmpty() && entity.role() != Role.PLAYER) {
            acted(entity, Action.END_TURN);
        } else {
            queue(entity, stats.of(entity), first.orElse(0), partNow());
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
        return context.turn(entity);
    }

    private void explainTie(Entity entity) {
        long key = TickPart.sortKey(parts.get(entity));
        int priority = stats.of(entity).priority;
        Entity next = timeline.firstDue();
        if (next != null && TickPart.sortKey(parts.get(next)) == key) {
            int theirs = stats.of(next).priority;
            boolean named = timeline.getWait(entity).position() == Wait.Position.FIRST;
            context.explainTie(
                    next,
                    named
                            ? "was put ahead"
                            : priority > theirs
                                    ? "has priority " + priority + " against " + theirs
                                    : "was queued first");
        } else if (lastTick.get() == context.now() && TickPart.sortKey(lastPart.get()) == key) {
            context.explainTieWithLast(entity, "is the last of the tied, by priority and then order of queueing");
        }
    }

    @Override
    public void acted(Entity entity, Action action) {
        queueAfter(entity, action.cost());
        if (context.explains()) {
            explainWait(entity, action);
        }
    }

    private void explainWait(Entity entity, Action action) {
        context.explain(Reason.of(exactWait(entity), "waited")
                .noting(turn + " x cost " + action.cost() + " / speed "
                        + speed(entity).toDecimal(2)));
    }

    /** What is left of its wait at another speed. */
    private Fraction scaledWait(Entity entity, Fraction from, Fraction to) {
        return exactWait(entity).times(from).dividedBy(to);
    }

    @Override
    public void checkTraits(@Nullable Entity entity, Traits traits) {
        if (atOnce
                && entity != null
                && timeline.contains(entity)
                && scaledWait(entity, speed(entity), traits.speed(Queue.SPEED, NORMAL))
                                .compareTo(longestWait())
                        > 0) {
            throw new BadTraitsException(
                    Queue.SPEED, "would put its turn after the end of time, at 2^62 ticks; reschedule it first");
        }
    }

    @Override
    public void changed(Entity entity, Traits before) {
        if (!timeline.contains(entity) || !(atOnce || before.get(Queue.PRIORITY, 0) != stats.of(entity).priority)) {
            return;
        }
        Stats own = stats.of(entity);
        Stats old = stats(before);
        boolean hasPosition = timeline.getWait(entity).position() != Wait.Position.USUAL;
        if (!hasPosition && (own.priority != old.priority || !own.speed.equals(old.speed))) {
            queue(entity, atOnce ? scaledWait(entity, old.speed, own.speed) : exactWait(entity));
        }
    }

    @Override
    public Wait getWait(Entity entity) {
        Wait wait = timeline.getWait(entity);
        return wait.isKnown()
                ? Wait.of(wait.ticks()).withFraction(partOfWait(entity)).at(wait.position())
                : Wait.UNKNOWN;
    }

    @Override
    public void setWait(Entity entity, Wait wait) {
        if (wait.isNever()) {
            timeline.remove(entity);
        } else if (wait.position() == Wait.Position.USUAL) {
            queue(entity, Fraction.of(wait.ticks()).plus(wait.fraction()));
        } else {
            parts.set(entity, partNow());
            boolean first = wait.position() == Wait.Position.FIRST;
            timeline.putRanked(entity, 0, first ? Long.MIN_VALUE : TickPart.sortKey(partNow()), Integer.MAX_VALUE);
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
        gauges.put("Cost", Fraction.of(own.over * action.cost(), own.under).toDecimal(1));
    }

    private boolean isSound() {
        return TickPart.isValid(lastPart.get())
                && context.entities().stream().allMatch(entity -> TickPart.isValid(parts.get(entity)));
    }

    @Override
    public Migration migration(int savedVersion) {
        return new QueueMigration(context, this, timeline);
    }
}
