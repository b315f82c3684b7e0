package dev.turnwheel.standard;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Reason;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Derived;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.Migration;
import dev.turnwheel.spi.Next;
import dev.turnwheel.spi.PhasedRounds;
import dev.turnwheel.spi.Rulebook;
import dev.turnwheel.spi.Scheduler;
import dev.turnwheel.spi.Wait;
import dev.turnwheel.standard.Standard.Phases;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The ruleset {@code phases}. */
final class PhasesScheduler implements Scheduler, PhasedRounds.Rules {
    static final Ruleset RULES = new StandardRuleset(
            Rulebook.of(Ruleset.API, "phases", "Each side has a phase, in which its units act in any order")
                    .withVersion(2)
                    .withOptions(
                            Phases.SIDES,
                            Phases.ALWAYS,
                            Phases.UNTIL_ENDED,
                            Phases.FIRST_ROUND,
                            Phases.FIRST_PHASE,
                            Phases.POOL,
                            Phases.CARRY)
                    .withActorKeys(Phases.SIDE, Phases.POINTS)
                    .withAdjustments(Phases.END)
                    .withActionKinds(Action.END_TURN.kind(), Phases.END_PHASE.kind())
                    .withPolicy("tick", "A round, from 1, in which each side has a phase")
                    .withPolicy("world turn", "The end of each round")
                    .withPolicy("pace", "Plays no part, unless it is 0")
                    .withPolicy("cost", "Is taken from the unit's points; without points, one action ends a turn")
                    .withPolicy("ties", "The game picks the unit; if it does not, whoever joined first"),
            PhasesScheduler::new,
            null,
            actor -> actor.has(Phases.POINTS));

    private final Context context;
    private final PhaseList list;
    private final long firstRound;
    private final boolean sharesPoints;
    private final Derived<Integer> side;
    private final Points points;
    private final Pools pools;
    private final PhasedRounds rounds;

    /** The phase of the unit that was removed in the act under way, if one was. */
    private final LongCell removedFrom;

    private final Function<Entity, Next> turn = this::turn;

    private PhasesScheduler(Context context) {
        this.context = context;
        this.list = PhaseList.of(context.options());
        this.firstRound = context.options().get(Phases.FIRST_ROUND, 1);
        this.sharesPoints = context.options().get(Phases.POOL, false);
        this.side = context.derive(list::sideOf);
        this.points = new Points(context, Phases.POINTS, Phases.CARRY);
        this.pools = new Pools(context, points, sharesPoints ? list.sides().size() : 0);
        this.rounds = PhasedRounds.of(context, "round", this);
        this.removedFrom = LongCell.in(context, "removed from", PhasedRounds.NO_PHASE);
        context.advanceTo(firstRound - 1);
    }

    // The phases

    @Override
    public int count() {
        return list.phases().size();
    }

    @Override
    public boolean includes(int phase, Entity entity) {
        return list.phases().get(phase).side() == side.of(entity);
    }

    @Override
    public int first() {
        return context.now() == firstRound ? list.first() : 0;
    }

    @Override
    public boolean comesEmpty(int phase) {
        return list.phases().get(phase).comesEmpty();
    }

    @Override
    public @Nullable String waitsFor(int phase) {
        return list.phases().get(phase).command();
    }

    @Override
    public Next begin(int phase) {
        return context.announce(list.phases().get(phase).announcement());
    }

    @Override
    public void entered(Entity unit) {
        pools.enter(unit, side.of(unit));
    }

    /** With a pool, it is the pool that carries points over. */
    @Override
    public void turnEnded(Entity unit) {
        if (sharesPoints) {
            points.refill(unit);
            pools.release(unit);
        } else {
            points.endTurn(unit);
        }
    }

    @Override
    public void ended(int phase) {
        pools.endPhase();
    }

    // Turns

    @Override
    public void join(Entity entity) {}

    @Override
    public Next next() {
        removedFrom.set(PhasedRounds.NO_PHASE);
        return rounds.next(turn);
    }

    private Next turn(Entity unit) {
        if (pools.isPooled(unit) && pools.left(unit) == 0 && unit.isInTurn()) {
            return context.closeTurn(unit);
        }
        if (context.explains() && !unit.hasActedInTurn()) {
            context.explain(Reason.saying("its side's phase, "
                    + list.phases().get((int) rounds.placeOf(unit)).name()));
        }
        return context.turn(unit);
    }

    private boolean hasPoints(Entity unit) {
        return points.has(unit) || pools.isPooled(unit);
    }

    private long left(Entity unit) {
        return pools.isPooled(unit) ? pools.left(unit) : points.left(unit);
    }

    private static boolean endsPhase(Action action) {
        return action.kind().equals(Phases.END_PHASE.kind());
    }

    @Override
    public void checkChoice(Entity unit, Action action) {
        if (endsPhase(action) && action.cost() == 0 && !action.endsTurn()) {
            throw BadTraitsException.ofAction(
                    "it spends no points, and at cost 0 it would end nothing; leave its cost as it is");
        }
        if (hasPoints(unit) && !endsPhase(action)) {
            points.check(action, left(unit));
        }
    }

    @Override
    public void checkPlan(Entity unit, Action action) {
        if (!sharesPoints && !endsPhase(action)) {
            points.checkPlan(unit, action);
        }
    }

    @Override
    public void acted(Entity unit, Action action) {
        // One who has cut into another side's phase ends only its own turn.
        if (endsPhase(action) && rounds.placeOf(unit) == rounds.phase()) {
            rounds.endPhase();
        }
        Action paid = endsPhase(action) ? Action.END_TURN : action;
        if (!pools.isPooled(unit)) {
            points.spend(unit, paid);
            return;
        }
        long before = pools.left(unit);
        pools.spend(unit, Points.passes(paid) ? 0 : paid.cost());
        points.report(action, before, pools.left(unit));
        if (!Points.passes(paid) && pools.left(unit) > 0) {
            context.continueTurn();
        }
    }

    /** One who takes the stairs is no longer due here, and is charged on its new floor. */
    @Override
    public void leave(Entity unit) {
        if (context.isActing(unit) && rounds.isDue(unit)) {
            removedFrom.set(rounds.placeOf(unit));
        }
    }

    /** Dying in an act gives its side nothing back. */
    @Override
    public void actedAndLeft(Action action) {
        long phase = removedFrom.get();
        removedFrom.set(PhasedRounds.NO_PHASE);
        if (phase < 0 || phase >= count()) {
            return;
        }
        if (endsPhase(action) && phase == rounds.phase()) {
            rounds.endPhase();
        } else if (sharesPoints && !endsPhase(action) && !Points.passes(action)) {
            pools.spend(list.phases().get((int) phase).side(), action.cost());
        }
    }

    @Override
    public boolean schedulesGrantedTurn(Entity unit) {
        return rounds.grantTurn(unit);
    }

    @Override
    public void actedInGrantedTurn(Entity unit, Action action) {
        points.spendAndEnd(unit, endsPhase(action) ? Action.END_TURN : action);
    }

    /** One who changes side finishes a turn that has started. */
    @Override
    public void changed(Entity unit, Traits before) {
        if (!unit.isInTurn() && side.of(unit) != list.sideOf(before)) {
            Wait wait = getWait(unit);
            setWait(unit, Wait.NEVER);
            setWait(
                    unit,
                    wait.ticks() == 1 && rounds.phase() != PhasedRounds.NO_PHASE && !rounds.hasHadTurn(unit)
                            ? wait.in(0)
                            : wait);
        }
    }

    @Override
    public Wait getWait(Entity unit) {
        Wait wait = rounds.getWait(unit);
        boolean startsLater = context.now() + wait.ticks() == firstRound
                && context.now() < firstRound
                && !list.hasPhaseInFirstRound(side.of(unit));
        return points.in(
                startsLater && wait.position() == Wait.Position.USUAL ? wait.plus(1) : wait, unit, pools.shareOf(unit));
    }

    @Override
    public void setWait(Entity unit, Wait wait) {
        // One who only holds its turn stays with the pool that it has paid into, even if it has changed side since.
        if (wait.position() != Wait.Position.LAST
                || !rounds.isInPlay(unit)
                || !wait.equals(points.in(wait, unit, pools.shareOf(unit)))) {
            pools.withdraw(unit);
            points.takeFrom(wait, unit);
        }
        rounds.setWait(unit, wait);
        if (rounds.isInPlay(unit)) {
            entered(unit);
        }
    }

    // Values

    @Override
    public void adjust(Entity unit, Traits adjustments) {
        throw new BadTraitsException(Phases.END, "is for the whole clock; call adjust(traits) with no actor");
    }

    @Override
    public void adjust(Traits adjustments) {
        if (!adjustments.get(Phases.END, false) || rounds.phase() == PhasedRounds.NO_PHASE) {
            throw new BadTraitsException(Phases.END, "must be true, while a phase is in play");
        }
        rounds.endPhase();
    }

    @Override
    public Traits state() {
        Traits round = Traits.of(Phases.ROUND, context.now());
        return rounds.phase() == PhasedRounds.NO_PHASE
                ? round
                : round.with(list.phases().get(rounds.phase()).announcement().traits());
    }

    @Override
    public Traits state(Entity unit) {
        return hasPoints(unit)
                ? Traits.of(Phases.POINTS_LEFT, (int) Math.min(Integer.MAX_VALUE, left(unit)))
                : Traits.NONE;
    }

    @Override
    public void gauges(Map<String, String> gauges) {
        gauges.put("Round", Long.toString(context.now()));
        if (rounds.phase() != PhasedRounds.NO_PHASE) {
            gauges.put("Phase", list.phases().get(rounds.phase()).name());
        }
    }

    @Override
    public void gauges(Entity unit, Map<String, String> gauges) {
        gauges.put("Side", list.sides().get(side.of(unit)));
        if (hasPoints(unit)) {
            gauges.put("Points", Long.toString(left(unit)));
        }
    }

    @Override
    public void preview(Entity unit, Action action, Map<String, String> gauges) {
        Points.preview(hasPoints(unit), endsPhase(action) ? Action.END_TURN : action, gauges);
    }

    @Override
    public Migration migration(int savedVersion) {
        return new RoundMigration.OfPhases(context, rounds, side, points, pools);
    }
}
