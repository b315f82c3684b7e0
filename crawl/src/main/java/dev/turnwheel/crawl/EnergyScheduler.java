package dev.turnwheel.crawl;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Reason;
import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Migration;
import dev.turnwheel.spi.Next;
import dev.turnwheel.spi.Ranking;
import dev.turnwheel.spi.Sum;
import dev.turnwheel.spi.Wait;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the game does: each action of the player gives the monsters energy, which they spend before time moves on. While
 * no action of a player's does so, they get it a world turn at a time.
 */
final class EnergyScheduler extends CrawlScheduler {
    private static final long START = 70;
    private static final long THRESHOLD = 80;
    private static final long LAST_AUT = 1L << 62, NEVER = Long.MAX_VALUE;

    /** A monster that is hurried spends all that it gains at once, so there is a limit to that. */
    private static final long MOST_OWED = 1_000_000;

    /** A score this far from 0 is no energy: the turn has been put first or last. */
    private static final long POSITIONED = 1L << 62;

    private static final Key<Boolean> AWAKE = Key.ofFlag("crawl.awake", "Gains from the player's next action");
    static final Key<Long> PAID =
            Key.ofLong("crawl.paid", -MOST_OWED, LAST_AUT, "The aut to come for which it has had its energy");

    /** The first is the player. There is a second only if an effect that hid its role has ended. */
    private final Ranking players;

    /** Those who act at this aut, by energy. */
    private final Ranking ready;

    /** Those whose turn comes at a set time, by that time negated: the player, and monsters that the game has moved. */
    private final Ranking timed;

    private final LongColumn energy;

    /** The time up to which each monster has had its energy; and a time at or before the least of them. */
    private final LongColumn paidTo;

    private final LongCell nextPayment;

    /** 1 once the player's action that a monster gains nothing from has passed. */
    private final LongColumn awake;

    /** The speeds drawn for haste, and then for slow, kept while those last. */
    private final LongColumn hasted, slowed;

    /** How many turns have been put first or last, which keeps those in order. */
    private final LongCell positioned;

    private final Sum sum;
    private final Consumer<Entity> payMonster = this::payMonster;

    /** The time up to which {@link #payMonster} pays. */
    private long payingTo;

    EnergyScheduler(Context context) {
        super(context);
        this.players = Ranking.in(context, "players");
        this.ready = Ranking.in(context, "ready");
        this.timed = Ranking.in(
                context, "timed", (one, other) -> Boolean.compare(stats.of(one).player, stats.of(other).player));
        this.energy = LongColumn.in(context, "energy");
        this.paidTo = LongColumn.in(context, "paid to");
        this.nextPayment = LongCell.in(context, "next payment", NEVER);
        this.awake = LongColumn.in(context, "awake");
        this.hasted = LongColumn.in(context, "hasted speed");
        this.slowed = LongColumn.in(context, "slowed speed");
        this.positioned = LongCell.in(context, "positioned", 0);
        this.sum = Sum.in(context);
        context.declareFigures("delay", "energy");
        context.stopsAtTimeLimit();
        context.checkOnRestore(() -> context.entities().stream().allMatch(this::isSound));
    }

    private boolean isPlayer(Entity entity) {
        return entity == players.first();
    }

    /** When the player's next turn comes, or now if it has no wait. */
    private long playerDue() {
        Entity player = players.first();
        return player != null && timed.contains(player)
                ? Math.max(context.now(), -timed.scoreOf(player))
                : context.now();
    }

    // Joining and changing

    @Override
    public void checkTraits(@Nullable Entity entity, Traits traits) {
        if (players.first() != null
                && traits.get(Traits.ROLE, Role.ENEMY) == Role.PLAYER
                && (entity == null || !players.contains(entity))) {
            throw new BadTraitsException(
                    Traits.ROLE, "cannot be player: the energy model has one already, so make this an ally");
        }
    }

    @Override
    public void join(Entity entity) {
        noteRole(entity);
        energy.set(entity, START);
        // If the player's delay is running, its action has been paid out, so this one has missed it already.
        awake.set(entity, playerDue() > context.now() ? 1 : 0);
        drawSpeed(entity, true, true);
        setPaidTo(entity, playerDue());
        updatePlayer(entity, stats.of(entity).player);
        if (context.explains() && !isPlayer(entity)) {
            context.explain(Reason.of(Fraction.of(START), "energy")
                    .noting("then up to " + THRESHOLD + " at speed "
                            + speed(entity).toDecimal(2)));
        }
    }

    private void setPaidTo(Entity monster, long time) {
        paidTo.set(monster, Math.max(context.now() - MOST_OWED, time));
        if (!gainsNothing(monster, stats.of(monster))) {
            nextPayment.set(Math.min(nextPayment.get(), paidTo.get(monster)));
        }
    }

    /** Slow can round a low speed down to 0. Time must not go on for such a monster alone, or it would never stop. */
    private boolean gainsNothing(Entity monster, Stats own) {
        return !own.player && (own.slow || own.fast) && (own.slow ? slowed : hasted).get(monster) == 0;
    }

    private void updatePlayer(Entity entity, boolean asPlayer) {
        Entity before = players.first();
        long due = playerDue();
        if (!asPlayer) {
            players.remove(entity);
        } else if (!players.contains(entity)) {
            players.put(entity, 0);
        }
        Entity player = players.first();
        if (before != null && before != player) {
            timed.remove(before);
            ready.remove(before);
            setPaidTo(before, due);
        }
        if (player != null && before != player && !player.isSuspended()) {
            ready.remove(player);
            timed.put(player, -context.now());
        }
    }

    private void drawSpeed(Entity entity, boolean forHaste, boolean forSlow) {
        Stats own = stats.of(entity);
        if (forHaste) {
            hasted.set(entity, own.fast && !own.player ? Delays.hasted(own, rolls) : 0);
        }
        if (forHaste || forSlow) {
            slowed.set(entity, own.slow && !own.player ? Delays.slowed(own, hasted.get(entity), rolls) : 0);
        }
    }

    @Override
    public void changed(Entity entity, Traits before) {
        noteRole(entity);
        Stats own = stats.of(entity);
        Stats old = new Stats(before);
        boolean sameBase =
                own.speedOver == old.speedOver && own.speedUnder == old.speedUnder && own.player == old.player;
        boolean gainedNothing = gainsNothing(entity, old);
        drawSpeed(entity, !sameBase || own.fast != old.fast, own.slow != old.slow);
        if (gainedNothing) {
            setPaidTo(entity, Math.max(paidTo.get(entity), context.now()));
        }
        updatePlayer(entity, own.player);
    }

    @Override
    public void leave(Entity entity) {
        super.leave(entity);
        updatePlayer(entity, false);
    }

    // Turns

    @Override
    public Next next() {
        while (true) {
            Entity first = ready.take();
            if (first != null) {
                if (context.explains() && !isPlayer(first)) {
                    explainTie(first);
                }
                return context.turn(first);
            }
            long now = context.now();
            Entity coming = timed.first();
            long due = coming == null ? NEVER : -timed.scoreOf(coming);
            long soonest = Math.max(now, Math.min(due, nextPayment.get()));
            if (context.nextAlarm() != NEVER
                    && context.nextAlarm() <= Math.min(soonest, context.timeLimit())
                    && (soonest != NEVER || context.hasTimers())) {
                return context.alarm();
            }
            if (soonest == NEVER || soonest > context.timeLimit()) {
                return context.idle("nobody is due to act");
            }
            context.advanceTo(soonest);
            if (coming == null || due > soonest) {
                long worldTurn = (soonest / 10 + 1) * 10;
                pay(playerDue() > soonest ? Math.min(playerDue(), worldTurn) : worldTurn);
            } else if (timed.remove(coming) && isPlayer(coming)) {
                return context.turn(coming);
            } else {
                makeReady(coming);
            }
        }
    }

    private void explainTie(Entity monster) {
        Entity next = ready.first();
        if (next != null) {
            long own = energy.get(monster);
            long theirs = energy.get(next);
            context.explainTie(
                    next,
                    own < theirs || isPlayer(next)
                            ? "was put ahead"
                            : own == theirs
                                    ? "reached " + own + " energy first"
                                    : "has " + own + " energy against " + theirs);
        }
    }

    @Override
    public void acted(Entity entity, Action action) {
        Stats own = stats.asActBegan(entity);
        ready.remove(entity);
        timed.remove(entity);
        if (isPlayer(entity)) {
            long due = context.now() + delay(entity, own, action);
            timed.put(entity, -due);
            pay(due);
            return;
        }
        long cost = Delays.energy(own, action, rolls);
        energy.set(
                entity,
                sum.start(energy.get(entity), "energy")
                        .plus(-cost, action.isLost() ? "lost turn" : action.kind())
                        .total());
        context.report("energy", sum.total());
        if (context.explains()) {
            context.explain(requireNonNull(sum.reason())
                    .noting(
                            sum.total() >= THRESHOLD
                                    ? "enough for another act"
                                    : "then back to " + THRESHOLD + " at speed "
                                            + speed(entity).toDecimal(2)));
        }
        queue(entity);
    }

    /** The player's delay decides what the monsters gain at once, so a roll puts all that follows in doubt. */
    @Override
    void limitUncertainty(Stats own, Action action) {}

    /** Gives the monsters their energy for the time up to this. */
    private void pay(long time) {
        payingTo = time;
        nextPayment.set(NEVER);
        context.forEachAwake(payMonster);
    }

    private void payMonster(Entity monster) {
        if (isPlayer(monster) || timed.contains(monster)) {
            return;
        }
        long aut = Math.min(payingTo - paidTo.get(monster), 2 * MOST_OWED);
        if (aut > 0 && awake.get(monster) == 1) {
            energy.add(monster, Delays.gain(stats.of(monster), hasted.get(monster), slowed.get(monster), aut, rolls));
            queue(monster);
        }
        awake.set(monster, aut > 0 ? 1 : awake.get(monster));
        setPaidTo(monster, Math.max(payingTo, paidTo.get(monster)));
    }

    private void queue(Entity monster) {
        if (energy.get(monster) >= THRESHOLD) {
            ready.put(monster, energy.get(monster));
        }
    }

    private void makeReady(Entity monster) {
        energy.set(monster, Math.max(THRESHOLD, energy.get(monster)));
        setPaidTo(monster, Math.max(context.now(), paidTo.get(monster)));
        queue(monster);
    }

    // Waits

    /** When a monster that lacks energy will have enough depends on what the player chooses. */
    @Override
    public Wait getWait(Entity entity) {
        Wait wait = timed.contains(entity)
                ? Wait.of(-timed.scoreOf(entity) - context.now())
                : ready.contains(entity) ? Wait.of(0) : Wait.UNKNOWN;
        if (ready.contains(entity) && Math.abs(ready.scoreOf(entity)) > POSITIONED / 2) {
            wait = wait.at(ready.scoreOf(entity) > 0 ? Wait.Position.FIRST : Wait.Position.LAST);
        }
        return wait.with(Crawl.ENERGY, energy.get(entity))
                .with(AWAKE, awake.get(entity) == 1)
                .with(PAID, isPlayer(entity) ? 0 : Math.max(-MOST_OWED, paidTo.get(entity) - context.now()));
    }

    /** A monster that is delayed goes without energy for so long. One whose turn is set goes without until then. */
    @Override
    public void setWait(Entity entity, Wait wait) {
        ready.remove(entity);
        timed.remove(entity);
        if (wait.isNever()) {
            return;
        }
        long now = context.now();
        Traits details = wait.details();
        energy.set(entity, details.get(Crawl.ENERGY, energy.get(entity)));
        awake.set(entity, details.get(AWAKE, false) ? 1 : 0);
        long paid = Math.min(details.get(PAID, 0L), LAST_AUT - 1) + (wait.isKnown() ? 0 : wait.ticks());
        setPaidTo(entity, now + Math.min(paid, LAST_AUT - now));
        if (isPlayer(entity) || (wait.isKnown() && wait.ticks() > 0)) {
            timed.put(entity, -(now + Math.max(0, wait.ticks())));
        } else if (wait.isKnown()) {
            makeReady(entity);
        }
        if (wait.position() != Wait.Position.USUAL && wait.ticks() == 0) {
            timed.remove(entity);
            positioned.set(positioned.get() + 1);
            ready.put(entity, (wait.position() == Wait.Position.FIRST ? POSITIONED : -POSITIONED) - positioned.get());
        }
    }

    // Values

    @Override
    public Fraction speed(Entity entity) {
        Stats own = stats.of(entity);
        boolean drawn = !own.player && (own.slow || own.fast);
        return drawn ? Fraction.of((own.slow ? slowed : hasted).get(entity)) : super.speed(entity);
    }

    @Override
    public Traits state(Entity entity) {
        return isPlayer(entity) ? Traits.NONE : Traits.of(Crawl.ENERGY, energy.get(entity));
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        super.gauges(entity, gauges);
        if (!isPlayer(entity)) {
            gauges.put("Energy", energy.get(entity) + "/" + THRESHOLD);
        }
    }

    private boolean isSound(Entity entity) {
        long most = 1L << 60;
        return energy.get(entity) > -most
                && energy.get(entity) < most
                && paidTo.get(entity) >= -MOST_OWED
                && paidTo.get(entity) <= LAST_AUT
                && (!timed.contains(entity) || (timed.scoreOf(entity) <= 0 && timed.scoreOf(entity) >= -LAST_AUT))
                && hasted.get(entity) >= 0
                && hasted.get(entity) <= 2 * Crawl.MAX_SPEED
                && slowed.get(entity) >= 0
                && slowed.get(entity) <= 2 * Crawl.MAX_SPEED;
    }

    @Override
    public Migration migration(int savedVersion) {
        return new EnergyMigration(context, this, players);
    }
}
