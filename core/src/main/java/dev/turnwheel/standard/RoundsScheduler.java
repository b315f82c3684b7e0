package dev.turnwheel.standard;

import static java.util.stream.Collectors.toUnmodifiableList;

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
import dev.turnwheel.spi.Column;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Ranking;
import dev.turnwheel.standard.Standard.Rounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The ruleset {@code rounds}. A round starts everyone's turn, collects their orders, and carries those out. */
final class RoundsScheduler implements Scheduler, Waits, Choices, Readings {
    static final Ruleset RULES = new StandardRuleset(
            Rulebook.of(Ruleset.API, "rounds", "All choose, and then all act, by priority and speed")
                    .withOptions(Rounds.TIES, Rounds.SORT)
                    .withActorKeys(Rounds.SPEED)
                    .withActionKeys(Rounds.PRIORITY)
                    .withDeferredActs()
                    .withPolicy("tick", "A round, from 1")
                    .withPolicy("world turn", "The end of each round")
                    .withPolicy("pace", "Pace 100 is speed 100")
                    .withPolicy("cost", "Plays no part, unless it is 0")
                    .withPolicy("ties", "The action's priority, then the actor's speed, then as the option ties says"),
            RoundsScheduler::new,
            Rounds.SPEED,
            actor -> false);

    /** A score is a priority above a speed in hundredths. */
    private static final int SPEED_BITS = 40;

    private static final long NO_SCORE = Long.MIN_VALUE;

    /** In place of a roll: it is among acts that have started to happen together, between which nothing comes. */
    private static final long TOGETHER = 1;

    private final Context context;
    private final String ties;
    private final boolean sortsAgain;
    private final Derived<Long> speed;
    private final RoundSchedule schedule;
    private final Ranking unordered;
    private final Column<Action> orders;
    /** The acts to come, each one's score there, and its roll for a tie. */
    private final Ranking acts;

    private final LongColumn scores, rolls;
    /** 1 once the orders have been sorted; and the score of the last act given. */
    private final LongCell sorted, lastScore;

    private RoundsScheduler(Context context) {
        this.context = context;
        this.ties = context.options().get(Rounds.TIES, "joined");
        this.sortsAgain = context.options().get(Rounds.SORT, "once").equals("each-act");
        this.speed = context.derive(traits -> RoundSchedule.hundredths(traits, Rounds.SPEED));
        this.schedule = new RoundSchedule(context);
        this.unordered = Ranking.in(context, "unordered", schedule.joined);
        this.orders = Column.ofActions(context, "orders");
        this.scores = LongColumn.in(context, "scores");
        this.rolls = LongColumn.in(context, "rolls");
        this.acts =
                Ranking.in(context, "acts", Comparator.comparingLong(rolls::get).thenComparing(schedule.joined));
        this.sorted = LongCell.in(context, "sorted", 0);
        this.lastScore = LongCell.in(context, "last score", NO_SCORE);
        context.declareFigures("speed");
        context.checkOnRestore(this::isSound);
    }

    @Override
    public void join(Entity entity) {
        schedule.joined.add(entity);
        schedule.put(entity, 1, 0);
    }

    @Override
    public Next next() {
        if (!schedule.isPlaying() && !schedule.startRound()) {
            return schedule.alarmOrIdle();
        }
        if (sorted.get() == 0) {
            Entity starting = schedule.first();
            if (starting != null) {
                schedule.remove(starting);
                unordered.put(starting, 0);
                return context.openTurn(starting);
            }
            Entity asked = unordered.first();
            if (asked != null) {
                return context.ask(asked);
            }
            sort();
        }
        Entity entity = acts.first();
        if (entity != null) {
            return perform(entity);
        }
        sorted.set(0);
        return schedule.first() == null ? schedule.endRound(this) : next();
    }

    private void sort() {
        sorted.set(1);
        lastScore.set(NO_SCORE);
        context.forEachEntity(entity -> {
            if (isTogether(entity)) {
                acts.put(entity, Long.MAX_VALUE);
            } else if (orders.has(entity)) {
                rolls.set(entity, ties.equals("dice") ? context.dice().nextLong() : 0);
                rank(entity);
            }
        });
        context.doubtFrom(Long.MAX_VALUE); // The rolls tell only among the tied.
    }

    private boolean isTogether(Entity entity) {
        return rolls.get(entity) == TOGETHER && ties.equals("together");
    }

    private void rank(Entity entity) {
        scores.set(entity, ((long) priority(orders.get(entity)) << SPEED_BITS) + speed.of(entity));
        acts.put(entity, scores.get(entity));
    }

    private static int priority(Action action) {
        return action.traits().get(Rounds.PRIORITY, 0);
    }

    private Next perform(Entity entity) {
        long score = scores.get(entity);
        Entity next = acts.second();
        boolean tiedWithNext = next != null && scores.get(next) == score;
        if (tiedWithNext && ties.equals("together") && !isTogether(entity)) {
            context.actTogether(tiedAt(score));
        }
        if (ties.equals("dice") && (tiedWithNext || score == lastScore.get())) {
            context.doubtStep();
        }
        lastScore.set(score);
        Action order = orders.get(entity);
        Fraction sortedBy = Fraction.of(score & ((1L << SPEED_BITS) - 1), 100);
        context.report("speed", sortedBy.toDecimal(2));
        if (context.explains()) {
            Reason reason = Reason.of(sortedBy, "speed");
            context.explain(priority(order) == 0 ? reason : reason.noting("priority " + priority(order)));
            if (next != null && tiedWithNext) {
                context.explainTie(
                        next.id(),
                        ties.equals("dice")
                                ? "won the roll"
                                : ties.equals("joined") ? "joined first" : "they act together");
            }
        }
        return context.perform(entity, order);
    }

    private List<Entity> tiedAt(long score) {
        List<Entity> tied = new ArrayList<>();
        for (Entity first = acts.first(); first != null && scores.get(first) == score; first = acts.first()) {
            tied.add(first);
            acts.remove(first);
        }
        for (Entity entity : tied) {
            rolls.set(entity, TOGETHER);
            acts.put(entity, Long.MAX_VALUE);
        }
        return tied;
    }

    @Override
    public void chosen(Entity entity, Action action) {
        unordered.remove(entity);
        if (action.isLost()) {
            acted(entity, action);
        } else {
            orders.set(entity, action);
        }
    }

    @Override
    public void acted(Entity entity, Action action) {
        suspend(entity);
        schedule.endTurn(entity, 0);
    }

    private boolean isInRound(Entity entity) {
        return unordered.contains(entity) || orders.has(entity);
    }

    /** Those of one role choose together, and may change their orders until the last of them has one. */
    @Override
    public List<Entity> choosers(Entity member) {
        if (sorted.get() == 1 || !isInRound(member)) {
            return List.of();
        }
        List<Entity> group = context.entities().stream()
                .filter(entity -> entity.role() == member.role() && isInRound(entity))
                .collect(toUnmodifiableList());
        return group.stream().anyMatch(unordered::contains) ? group : List.of();
    }

    @Override
    public void changed(Entity entity, Traits before) {
        if (sortsAgain && acts.contains(entity) && !isTogether(entity)) {
            rank(entity);
        }
    }

    /** A player who arrives is asked before anyone acts: the orders that are left are sorted again with its own. */
    @Override
    public void arrive(Entity entity, Traits luggage) {
        if (entity.role() == Role.PLAYER) {
            sorted.set(0);
            acts.clear();
            schedule.put(entity, 0, 0);
        }
    }

    @Override
    public void arriveWaiting(Entity entity, OptionalLong ticks, Traits luggage) {
        schedule.reopenFor(ticks);
        resume(entity, ticks, luggage);
    }

    @Override
    public OptionalLong timeUntil(Entity entity) {
        return isInRound(entity) ? OptionalLong.of(0) : schedule.roundsUntil(entity);
    }

    @Override
    public void checkReschedule(Entity entity, long ticks) {
        schedule.checkReschedule(entity, ticks);
    }

    /**
     * One who is moved to a later round loses its order. One who is moved into this round once its acts have begun
     * chooses after the last of them.
     */
    @Override
    public void reschedule(Entity entity, long ticks) {
        if (ticks > 0 || !isInRound(entity)) {
            suspend(entity);
            schedule.put(entity, ticks, 0);
        }
    }

    @Override
    public void suspend(Entity entity) {
        schedule.remove(entity);
        unordered.remove(entity);
        orders.remove(entity);
        acts.remove(entity);
        scores.set(entity, 0);
        rolls.set(entity, 0);
    }

    @Override
    public Fraction speed(Entity entity) {
        return Fraction.of(speed.of(entity), 100);
    }

    @Override
    public void gauges(Map<String, String> gauges) {
        gauges.put("Round", Long.toString(context.now()));
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        gauges.put("Speed", speed(entity).toDecimal(1));
    }

    @Override
    public void preview(Entity entity, Action action, Map<String, String> gauges) {
        gauges.put(
                "Speed", speed(entity).toDecimal(1) + (priority(action) == 0 ? "" : ", priority " + priority(action)));
    }

    private boolean isSound() {
        return (sorted.get() == 0 || sorted.get() == 1)
                && context.entities().stream()
                        .allMatch(entity -> orders.has(entity)
                                ? !orders.get(entity).isPending()
                                : !acts.contains(entity) && !isTogether(entity));
    }
}
