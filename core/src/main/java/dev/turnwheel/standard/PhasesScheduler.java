package dev.turnwheel.standard;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Choices;
import dev.turnwheel.Context;
import dev.turnwheel.Derived;
import dev.turnwheel.Entity;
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
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Ranking;
import dev.turnwheel.standard.Standard.Phases;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The ruleset {@code phases}. An actor's key in the round is the number of its side. */
final class PhasesScheduler implements Scheduler, Waits, Choices, Readings {
    static final Ruleset RULES = new StandardRuleset(
            Rulebook.of(Ruleset.API, "phases", "Each side has a phase, in which its units act in any order")
                    .withOptions(Phases.SIDES, Phases.POOL, Phases.CARRY)
                    .withActorKeys(Phases.SIDE, Phases.POINTS)
                    .withActionKinds(Action.END_TURN.kind(), Phases.END_PHASE.kind())
                    .withPolicy("tick", "A round, from 1, in which each side has a phase")
                    .withPolicy("world turn", "The end of each round")
                    .withPolicy("pace", "Plays no part, unless it is 0")
                    .withPolicy("cost", "Is taken from the unit's points; without points, one action ends a turn")
                    .withPolicy("ties", "The game picks the unit; if it does not, whoever joined first"),
            PhasesScheduler::new,
            null,
            actor -> actor.has(Phases.POINTS));

    private static final int NO_PHASE = -1;

    private final Context context;
    private final List<String> sides;
    private final Derived<Integer> side;
    private final RoundSchedule schedule;
    private final Points points;
    /** By side, if its units share their points. */
    private final List<LongCell> pools = new ArrayList<>();
    /** The last round in which each gave its points to a pool. */
    private final LongColumn pooledIn;

    /** The units of this phase whose turns are not over. */
    private final Ranking active;
    /** The side whose phase it is; and 1 once that is being cut short. */
    private final LongCell phase, ending;

    private PhasesScheduler(Context context) {
        this.context = context;
        this.sides = sides(context.options());
        if (sides.isEmpty() || new HashSet<>(sides).size() < sides.size()) {
            throw new BadTraitsException(Phases.SIDES, "must name at least one side, and each only once");
        }
        Key<String> known = Key.ofChoice(Phases.SIDE.name(), sides, "");
        this.side = context.derive(traits -> sides.indexOf(sideOf(traits, known)));
        this.schedule = new RoundSchedule(context);
        this.points = new Points(context, Phases.POINTS, Phases.CARRY);
        this.pooledIn = LongColumn.in(context, "pooled in");
        this.active = Ranking.in(context, "active", schedule.joined);
        this.phase = LongCell.in(context, "phase", NO_PHASE);
        this.ending = LongCell.in(context, "ending", 0);
        for (int i = 0; i < sides.size() && context.options().get(Phases.POOL, false); i++) {
            pools.add(LongCell.in(context, "pool " + i, 0));
        }
        context.declareFigures("points");
        context.checkOnRestore(this::isSound);
    }

    /** Gives it a turn so many rounds from now; for 0, in the next if its side's phase is over in this one. */
    private void put(Entity entity, long rounds) {
        boolean over = side.of(entity) < phase.get() + ending.get();
        schedule.put(entity, over ? Math.max(1, rounds) : rounds, side.of(entity));
    }

    @Override
    public void join(Entity entity) {
        schedule.joined.add(entity);
        put(entity, 0);
    }

    @Override
    public Next next() {
        if (!schedule.isPlaying() && !schedule.startRound()) {
            return schedule.alarmOrIdle();
        }
        Entity coming = schedule.first();
        if (coming != null && side.of(coming) == phase.get()) {
            activate(coming, 0);
            return context.openTurn(coming);
        }
        Entity unit = active.first();
        if (unit != null && (ending.get() == 1 || (isPooled(unit) && left(unit) == 0))) {
            endTurn(unit);
            return context.closeTurn(unit);
        }
        if (unit != null) {
            return context.turn(unit);
        }
        if (!pools.isEmpty() && phase.get() != NO_PHASE) {
            pool().set(points.toCarry(pool().get()));
        }
        ending.set(0);
        phase.set(coming == null ? NO_PHASE : side.of(coming));
        return coming == null
                ? schedule.endRound(this)
                : context.announce(Action.of("phase").with(Phases.SIDE, sides.get(side.of(coming))));
    }

    static List<String> sides(Traits options) {
        return options.get(Phases.SIDES, List.of("player", "ally", "enemy"));
    }

    static String sideOf(Traits traits, Key<String> known) {
        String role = traits.get(Traits.ROLE, Role.ENEMY).toString();
        try {
            return known.parse(traits.get(Phases.SIDE, role));
        } catch (BadTraitsException e) {
            if (traits.has(Phases.SIDE)) {
                throw e;
            }
            throw new BadTraitsException(
                    Phases.SIDE, "is not given, and its role, " + role + ", is no side; give it " + known.accepts());
        }
    }

    private void activate(Entity unit, long score) {
        schedule.remove(unit);
        active.put(unit, score);
        if (isPooled(unit) && !unit.isStunned() && pooledIn.get(unit) != schedule.round()) {
            pooledIn.set(unit, schedule.round());
            pool().set(pool().get() + points.left(unit));
        }
    }

    private boolean isPooled(Entity unit) {
        return !pools.isEmpty() && points.has(unit) && active.contains(unit) && side.of(unit) == phase.get();
    }

    private LongCell pool() {
        return pools.get((int) phase.get());
    }

    private long left(Entity unit) {
        return isPooled(unit) ? pool().get() : points.left(unit);
    }

    private static boolean endsPhase(Action action) {
        return action.kind().equals(Phases.END_PHASE.kind());
    }

    @Override
    public void checkChoice(Entity entity, Action action) {
        points.check(entity, action, left(entity), Points.endsTurn(action) || endsPhase(action));
    }

    @Override
    public List<Entity> choosers(Entity member) {
        return active.contains(member)
                ? context.entities().stream()
                        .filter(unit -> active.contains(unit) && side.of(unit).equals(side.of(member)))
                        .collect(toUnmodifiableList())
                : List.of();
    }

    @Override
    public void acted(Entity entity, Action action) {
        long before = left(entity);
        boolean goesOn = false;
        if (endsPhase(action)) {
            // One who has cut into another side's phase ends only its own turn.
            ending.set(side.of(entity) == phase.get() ? 1 : ending.get());
        } else if (!isPooled(entity)) {
            goesOn = points.spend(entity, action);
        } else if (!Points.endsTurn(action)) {
            pool().set(Math.max(0, before - action.cost()));
            goesOn = pool().get() > 0;
        }
        if (context.explains()) {
            context.explain(Reason.saying("its side's phase, " + sides.get(side.of(entity))));
        }
        points.report(context, entity, action, before, left(entity));
        if (goesOn) {
            context.continueTurn();
        } else {
            endTurn(entity);
        }
    }

    private void endTurn(Entity unit) {
        if (pools.isEmpty()) {
            points.endTurn(unit);
        } else {
            points.refill(unit); // It is the pool that carries points over.
        }
        active.remove(unit);
        schedule.endTurn(unit, side.of(unit));
    }

    /** One who changes side finishes a turn that has started. */
    @Override
    public void changed(Entity entity, Traits before) {
        schedule.roundsUntil(entity).ifPresent(rounds -> put(entity, rounds));
    }

    @Override
    public Traits luggage(Entity entity) {
        return points.luggage(entity);
    }

    /** A player who arrives in mid-round cuts in, whoever's phase it is. */
    @Override
    public void arrive(Entity entity, Traits luggage) {
        if (entity.role() == Role.PLAYER && phase.get() != NO_PHASE && ending.get() == 0) {
            activate(entity, 1);
        }
    }

    @Override
    public void arriveWaiting(Entity entity, OptionalLong ticks, Traits luggage) {
        schedule.reopenFor(ticks);
        resume(entity, ticks, luggage);
    }

    @Override
    public OptionalLong timeUntil(Entity entity) {
        return active.contains(entity) ? OptionalLong.of(0) : schedule.roundsUntil(entity);
    }

    @Override
    public void checkReschedule(Entity entity, long ticks) {
        schedule.checkReschedule(entity, ticks);
    }

    @Override
    public void reschedule(Entity entity, long ticks) {
        if (ticks > 0 || !active.contains(entity)) {
            active.remove(entity);
            put(entity, ticks);
        }
    }

    @Override
    public void suspend(Entity entity) {
        active.remove(entity);
        schedule.remove(entity);
    }

    @Override
    public void resume(Entity entity, OptionalLong ticks, Traits luggage) {
        points.resume(entity, luggage);
        put(entity, ticks.orElse(0));
    }

    @Override
    public Traits state(Entity entity) {
        return points.has(entity)
                ? Traits.of(Phases.POINTS_LEFT, (int) Math.min(Integer.MAX_VALUE, left(entity)))
                : Traits.NONE;
    }

    @Override
    public void gauges(Map<String, String> gauges) {
        gauges.put("Round", Long.toString(context.now()));
        if (phase.get() != NO_PHASE) {
            gauges.put("Phase", sides.get((int) phase.get()));
        }
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        gauges.put("Side", sides.get(side.of(entity)));
        if (points.has(entity)) {
            gauges.put("Points", Long.toString(left(entity)));
        }
    }

    @Override
    public void preview(Entity entity, Action action, Map<String, String> gauges) {
        points.preview(entity, endsPhase(action) ? Action.END_TURN : action, gauges);
    }

    private boolean isSound() {
        return phase.get() >= NO_PHASE
                && phase.get() < sides.size()
                && (ending.get() == 0 || ending.get() == 1)
                && pools.stream().allMatch(pool -> pool.get() >= 0 && pool.get() <= Long.MAX_VALUE / 2)
                && context.entities().stream().allMatch(points::isSound);
    }
}
