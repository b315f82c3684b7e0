package dev.turnwheel.standard;

import dev.turnwheel.Action;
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
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Ranking;
import dev.turnwheel.standard.Standard.RoundRobin;
import java.util.Map;
import java.util.OptionalLong;

/** The ruleset {@code round-robin}. An actor's key in the round is its initiative, negated. */
final class RoundRobinScheduler implements Scheduler, Waits, Choices, Readings {
    static final Ruleset RULES = new StandardRuleset(
            Rulebook.of(Ruleset.API, "round-robin", "Each has one turn a round, by initiative")
                    .withOptions(RoundRobin.CARRY)
                    .withActorKeys(RoundRobin.INITIATIVE, RoundRobin.POINTS)
                    .withActionKinds(Action.END_TURN.kind())
                    .withPolicy("tick", "A round, from 1")
                    .withPolicy("world turn", "The end of each round")
                    .withPolicy("pace", "Pace 100 is initiative 100; a change counts from the next round")
                    .withPolicy("cost", "Is taken from the actor's points; without points, one action ends a turn")
                    .withPolicy("ties", "Whoever joined first"),
            RoundRobinScheduler::new,
            RoundRobin.INITIATIVE,
            actor -> actor.has(RoundRobin.POINTS));

    private final Context context;
    private final Derived<Long> key;
    private final RoundSchedule schedule;
    private final Points points;
    /** The one whose turn is under way, if anyone. */
    private final Ranking acting;
    /** Each one's key in the round that it waits for; and the greatest that this round has reached. */
    private final LongColumn place;

    private final LongCell reached;

    private RoundRobinScheduler(Context context) {
        this.context = context;
        this.key = context.derive(traits -> -initiative(traits));
        this.schedule = new RoundSchedule(context);
        this.points = new Points(context, RoundRobin.POINTS, RoundRobin.CARRY);
        this.acting = Ranking.in(context, "acting");
        this.place = LongColumn.in(context, "place");
        this.reached = LongCell.in(context, "reached", Long.MIN_VALUE);
        context.declareFigures("points");
        context.checkOnRestore(this::isSound);
    }

    /** In hundredths. A boost leaves one below 0 alone, since haste would move it later. */
    static long initiative(Traits traits) {
        int own = traits.get(RoundRobin.INITIATIVE, 0);
        return own < 0 ? 100L * own : RoundSchedule.hundredths(traits, RoundRobin.INITIATIVE);
    }

    private void put(Entity entity, long rounds, long at) {
        place.set(entity, at);
        schedule.put(entity, rounds, at);
    }

    @Override
    public void join(Entity entity) {
        schedule.joined.add(entity);
        put(entity, key.of(entity) >= reached.get() ? 0 : 1, key.of(entity));
    }

    @Override
    public Next next() {
        if (!schedule.isPlaying() && !schedule.startRound()) {
            return schedule.alarmOrIdle();
        }
        Entity entity = acting.first();
        if (entity == null) {
            entity = schedule.first();
            if (entity == null) {
                reached.set(Long.MIN_VALUE);
                return schedule.endRound(this);
            }
            schedule.remove(entity);
            acting.put(entity, 0);
            reached.set(Math.max(reached.get(), place.get(entity)));
            if (context.explains()) {
                explain(entity);
            }
        }
        return context.turn(entity);
    }

    private void explain(Entity entity) {
        boolean arrived = place.get(entity) == Long.MIN_VALUE;
        context.explain(
                arrived
                        ? Reason.saying("has just arrived")
                        : Reason.of(Fraction.of(-place.get(entity), 100), "initiative"));
        Entity next = schedule.first();
        if (next != null && place.get(next) == place.get(entity)) {
            context.explainTie(next.id(), "joined first");
        }
    }

    @Override
    public void checkChoice(Entity entity, Action action) {
        points.check(entity, action, points.left(entity), Points.endsTurn(action));
    }

    @Override
    public void acted(Entity entity, Action action) {
        long before = points.left(entity);
        boolean goesOn = points.spend(entity, action);
        points.report(context, entity, action, before, points.left(entity));
        if (goesOn) {
            context.continueTurn();
        } else {
            points.endTurn(entity);
            acting.remove(entity);
            place.set(entity, key.of(entity));
            schedule.endTurn(entity, key.of(entity));
        }
    }

    @Override
    public void changed(Entity entity, Traits before) {
        long rounds = schedule.roundsUntil(entity).orElse(0);
        if (rounds > 0) {
            put(entity, rounds, key.of(entity));
        }
    }

    @Override
    public Traits luggage(Entity entity) {
        return points.luggage(entity);
    }

    @Override
    public void arrive(Entity entity, Traits luggage) {
        if (entity.role() == Role.PLAYER) {
            put(entity, 0, Long.MIN_VALUE);
        }
    }

    @Override
    public void arriveWaiting(Entity entity, OptionalLong ticks, Traits luggage) {
        schedule.reopenFor(ticks);
        resume(entity, ticks, luggage);
    }

    @Override
    public OptionalLong timeUntil(Entity entity) {
        return acting.contains(entity) ? OptionalLong.of(0) : schedule.roundsUntil(entity);
    }

    @Override
    public void checkReschedule(Entity entity, long ticks) {
        schedule.checkReschedule(entity, ticks);
    }

    /** It keeps its place in the round. If this round has passed that, it goes next. */
    @Override
    public void reschedule(Entity entity, long ticks) {
        acting.remove(entity);
        put(entity, ticks, key.of(entity));
    }

    @Override
    public void suspend(Entity entity) {
        acting.remove(entity);
        schedule.remove(entity);
    }

    @Override
    public void resume(Entity entity, OptionalLong ticks, Traits luggage) {
        points.resume(entity, luggage);
        reschedule(entity, ticks.orElse(0));
    }

    @Override
    public Fraction speed(Entity entity) {
        return Fraction.of(-key.of(entity), 100);
    }

    @Override
    public Traits state(Entity entity) {
        return points.has(entity) ? Traits.of(RoundRobin.POINTS_LEFT, (int) points.left(entity)) : Traits.NONE;
    }

    @Override
    public void gauges(Map<String, String> gauges) {
        gauges.put("Round", Long.toString(context.now()));
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        gauges.put("Initiative", speed(entity).toDecimal(1));
        if (points.has(entity)) {
            gauges.put("Points", Long.toString(points.left(entity)));
        }
    }

    @Override
    public void preview(Entity entity, Action action, Map<String, String> gauges) {
        points.preview(entity, action, gauges);
    }

    private boolean isSound() {
        return context.entities().stream().allMatch(points::isSound);
    }
}
