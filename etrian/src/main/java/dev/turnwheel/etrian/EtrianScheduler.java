package dev.turnwheel.etrian;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Derived;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.Entry;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Next;
import dev.turnwheel.spi.Rounds;
import dev.turnwheel.spi.Scheduler;
import dev.turnwheel.spi.Wait;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The life of a battle: who is asked, and what a cast leaves behind. {@link RoundOrder} sorts each round. */
final class EtrianScheduler implements Scheduler {
    private static final int BUFF_ROUNDS = 3;
    private static final Key<Long> FORE_HONOR_LEFT =
            Key.ofLong("etrian.fore-honor-left", -1, BUFF_ROUNDS, "Rounds after this one; -1 if it is over");
    private static final Key<Boolean> LIMIT_USED =
            Key.ofFlag("etrian.limit-used", "It has had its Limit in this round");
    private static final Key<Long> REAR_DIGNITY_LEFT =
            Key.ofLong("etrian.rear-dignity-left", -1, BUFF_ROUNDS, "Rounds after this one; -1 if it is over");

    private final Context context;
    private final boolean ds;
    private final Derived<UnitTraits> units;
    private final CommandCache commands = new CommandCache();
    final Formation formation;
    private final PriorityTerms priorities;
    private final SpeedCalculator speeds;
    private final FollowUps followUps;
    /** The round that a blindsided unit sits out. */
    private final LongColumn blindsided;

    private final RoundOrder order;
    private final Rounds rounds;

    /** The observer is shown each command's speed as it is placed. */
    EtrianScheduler(Context context, BiConsumer<Entity, SpeedCalculator> observer) {
        Formula formula = context.options().get(Etrian.FORMULA, Formula.EO3);
        this.context = context;
        this.ds = context.options().get(Etrian.EDITION, Edition.HD) == Edition.DS;
        if (ds && formula != Formula.EO3) {
            throw new BadTraitsException(
                    Etrian.FORMULA, "must be eo3 under edition ds, not " + formula + "; use edition hd");
        }
        this.units = context.derive(UnitTraits::of);
        this.formation = context.keep("slots", new Formation(context, units));
        this.priorities = new PriorityTerms(context, formation, ds);
        this.speeds = new SpeedCalculator(context, formula, units, priorities);
        this.followUps = context.keep("follow-ups", new FollowUps(context));
        this.blindsided = LongColumn.in(context, "blindsided");
        this.order = new RoundOrder(context, ds, formation, priorities, speeds, commands, followUps, observer);
        this.rounds = Rounds.in(context, "round", this::askingPlace, this::arrange);
        if (speeds.rolls()) {
            context.declareFigures("speed", "skill");
        } else {
            context.declareFigures("speed", "skill", "priority");
        }
    }

    private long askingPlace(Entity entity) {
        return context.now() > 0 && blindsided.get(entity) == context.now() ? Rounds.SITS_OUT : formation.visit(entity);
    }

    private long nextRound() {
        return context.now() + 1;
    }

    private void arrange() {
        order.arrange(rounds);
    }

    @Override
    public void checkTraits(@Nullable Entity entity, Traits traits) {
        if (ds || traits.has(Etrian.SLOT)) {
            formation.admit(entity, UnitTraits.of(traits), ds);
        }
    }

    @Override
    public void checkAction(Entity entity, Action action) {
        Command command = commands.of(action);
        if (command.unknown()) {
            throw command.refusal();
        }
        if (command.skill() == Skill.KNIGHTHOOD && priorities.target(entity, action) == entity) {
            throw new BadTraitsException(Etrian.SKILL, "knighthood needs a target other than its caster");
        }
    }

    @Override
    public void join(Entity entity) {
        changed(entity, Traits.NONE);
    }

    @Override
    public void changed(Entity entity, Traits before) {
        formation.seat(entity);
        for (EtrianStatus status : EtrianStatus.values()) {
            if (units.of(entity).statuses().contains(status)
                    && !before.get(Etrian.STATUS, List.of()).contains(status)) {
                start(entity, status);
            }
        }
    }

    @Override
    public void adjust(Entity entity, Traits adjustments) {
        new LinkedHashSet<>(adjustments.get(Etrian.STATUS, List.of())).forEach(status -> start(entity, status));
    }

    private void start(Entity entity, EtrianStatus status) {
        switch (status) {
            case FORE_HONOR -> buff(priorities.foreHonor, entity, BUFF_ROUNDS);
            case REAR_DIGNITY -> buff(priorities.rearDignity, entity, BUFF_ROUNDS);
            case CLOUDBUSTER ->
                followUps.add(
                        entity, nextRound(), Action.of(RoundOrder.CLOUDBUSTER).with(Etrian.SKILL, Skill.CLOUDBUSTER));
            case BLINDSIDED -> blindsided.set(entity, nextRound());
        }
    }

    private void buff(LongColumn buff, @Nullable Entity target, long moreRounds) {
        if (target != null && moreRounds >= 0) {
            buff.set(target, Math.max(buff.get(target), context.now() + moreRounds));
        }
    }

    @Override
    public Next next() {
        Next next = rounds.next();
        Entry entry = rounds.current();
        if (entry != null) {
            if (DsOrder.isLimit(entry)) {
                order.useLimit(entry.entity());
            }
            report(entry);
            Entry following = context.explains() ? rounds.following() : null;
            if (following != null) {
                explainTie(entry, following);
            }
        }
        return next;
    }

    private void explainTie(Entry entry, Entry next) {
        if (entry.bracket() == next.bracket() && entry.speed() == next.speed() && entry.entity() != next.entity()) {
            boolean sameSide = formation.isParty(entry.entity()) == formation.isParty(next.entity());
            String visited = sameSide ? "has the lower slot" : "the party goes before monsters";
            context.explainTie(
                    next.entity(), ds && !Bracket.END.holds(entry) ? "the game's heapsort left it first" : visited);
        }
    }

    private void report(Entry entry) {
        Command command = commands.of(entry.action());
        boolean isLimit = DsOrder.isLimit(entry);
        if (!speeds.rolls()) {
            context.report("speed", speeds.inWords(entry.speed()));
            context.report("priority", Bracket.priority(entry).toString());
        } else if (!(ds && isLimit)) {
            context.report("speed", entry.speed());
        }
        if (isLimit || !command.name().isEmpty()) {
            context.report("skill", isLimit ? String.valueOf(command.limit()) : command.name());
        }
    }

    @Override
    public void chosen(Entity entity, Action action) {
        Entry replaced = rounds.entryOf(entity);
        if (replaced != null && replaced.isPlaced()) {
            Action limit = replaced.action().withKind(RoundOrder.LIMIT);
            rounds.cancel(entity, entry -> entry.isExtra() && entry.action().equals(limit));
            dropUnearnedFollowUp(entity, Command.PLAIN);
        }
        rounds.record(entity, action);
    }

    @Override
    public void acted(Entity entity, Action action) {
        Entry entry = rounds.current();
        if (entry != null
                && entry.action().traits().isEmpty()
                && action.traits().isEmpty()) {
            return; // Nothing was cast, or meant to be.
        }
        applyCast(entity, action);
        dropUnearnedFollowUp(entity, commands.of(action));
    }

    @Override
    public void actedInGrantedTurn(Entity entity, Action action) {
        applyCast(entity, action);
    }

    /** Starts what a cast that was carried out leaves for later rounds. */
    private void applyCast(Entity entity, Action action) {
        Command done = commands.of(action);
        if (done.skill() == Skill.FORE_HONOR) {
            buff(priorities.foreHonor, priorities.target(entity, action), BUFF_ROUNDS);
        } else if (done.skill() == Skill.REAR_DIGNITY) {
            buff(priorities.rearDignity, priorities.target(entity, action), BUFF_ROUNDS);
        } else if (done.skill() == Skill.CLOUDBUSTER) {
            followUps.add(entity, nextRound(), action.withKind(RoundOrder.CLOUDBUSTER));
        } else if (done.sproutsIn() > 0) {
            followUps.add(entity, nextRound() + done.sproutsIn() - 1, action.withKind(RoundOrder.FOLLOW_UP));
        }
    }

    /** This round's follow-up was placed when the cast was chosen, and goes if that was not carried out. */
    private void dropUnearnedFollowUp(Entity entity, Command done) {
        rounds.cancel(entity, entry -> {
            Command promised = commands.of(entry.action());
            return Bracket.END.holds(entry) && promised.followsUpThisRound() && promised.skill() != done.skill();
        });
    }

    @Override
    public Traits luggage(Entity entity) {
        return Traits.of(FORE_HONOR_LEFT, left(priorities.foreHonor, entity))
                .with(REAR_DIGNITY_LEFT, left(priorities.rearDignity, entity))
                .with(LIMIT_USED, order.hasUsedLimit(entity));
    }

    private long left(LongColumn buff, Entity entity) {
        return buff.get(entity) == 0 ? -1 : Math.max(-1, Math.min(BUFF_ROUNDS, buff.get(entity) - context.now()));
    }

    @Override
    public void arrive(Entity entity, Traits luggage) {
        // Its statuses have had their start on the other floor.
        followUps.forget(entity);
        blindsided.set(entity, 0);
        priorities.foreHonor.set(entity, 0);
        priorities.rearDignity.set(entity, 0);
        buff(priorities.foreHonor, entity, luggage.get(FORE_HONOR_LEFT, -1L));
        buff(priorities.rearDignity, entity, luggage.get(REAR_DIGNITY_LEFT, -1L));
        if (luggage.get(LIMIT_USED, false)) {
            order.useLimit(entity);
        }
    }

    @Override
    public Wait getWait(Entity entity) {
        Wait wait = rounds.getWait(entity);
        return wait.ticks() > 0 && context.now() + wait.ticks() == blindsided.get(entity) ? wait.plus(1) : wait;
    }

    @Override
    public void setWait(Entity entity, Wait wait) {
        if (!wait.isNever() && blindsided.get(entity) == context.now() + wait.ticks()) {
            blindsided.set(entity, 0);
        }
        rounds.setWait(entity, wait);
    }

    @Override
    public Fraction speed(Entity entity) {
        return speeds.ofUnit(entity);
    }

    @Override
    public Traits state(Entity entity) {
        List<EtrianStatus> statuses = Arrays.stream(EtrianStatus.values())
                .filter(status -> holds(entity, status))
                .collect(toUnmodifiableList());
        return Traits.of(Etrian.SLOT, formation.slot(entity)).with(Etrian.STATUS, statuses);
    }

    private boolean holds(Entity entity, EtrianStatus status) {
        long round = Math.max(1, roundChosenNext());
        return switch (status) {
            case FORE_HONOR -> priorities.foreHonor.get(entity) >= round;
            case REAR_DIGNITY -> priorities.rearDignity.get(entity) >= round;
            case CLOUDBUSTER -> followUps.has(entity, RoundOrder.CLOUDBUSTER);
            case BLINDSIDED -> blindsided.get(entity) == round;
        };
    }

    private long roundChosenNext() {
        return rounds.isChoosing() ? context.now() : nextRound();
    }

    @Override
    public void gauges(Map<String, String> gauges) {
        gauges.put("Round", Long.toString(context.now()));
        gauges.put("Order", rounds.isActing() ? "set for this round" : "set once all have chosen");
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        UnitTraits unit = units.of(entity);
        gauges.put("Speed", unit.speedInWords() + " (" + range(entity, Command.PLAIN) + ")");
        gauges.put("Slot", (formation.isParty(entity) ? "party " : "monster ") + formation.slot(entity));
    }

    @Override
    public void preview(Entity entity, Action action, Map<String, String> gauges) {
        gauges.put("Speed", range(entity, commands.of(action)));
    }

    /**
     * The speeds that a command could have, for the round whose commands are chosen next. Others' casts are unknown.
     */
    private String range(Entity entity, Command command) {
        speeds.calculate(entity, command, 0, roundChosenNext());
        long least = speeds.withRoll(0);
        long most = speeds.withRoll(SpeedCalculator.MAX_ROLL);
        return speeds.inWords(least)
                + (most == least ? "" : "-" + most)
                + (speeds.priority == Priority.NORMAL ? "" : ", " + speeds.priority);
    }
}
