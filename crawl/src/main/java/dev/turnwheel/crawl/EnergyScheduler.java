package dev.turnwheel.crawl;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Next;
import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Ranking;
import dev.turnwheel.spi.Sum;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the game does: each action of the player gives the monsters energy, which they spend before time moves on. */
final class EnergyScheduler extends CrawlScheduler {
    private static final long START = 70;
    private static final long THRESHOLD = 80;
    /** The monsters spend what a wait gives them before time moves on, so it cannot be of any length. */
    private static final long LONGEST_WAIT = 1_000_000;

    private static final Key<Boolean> AWAKE = Key.ofFlag("crawl.awake", "Gains from the player's next action");
    private static final Key<Long> PAID =
            Key.ofLong("crawl.paid", 0, Long.MAX_VALUE, "The aut to come for which it has had its energy");

    /** The first is the player. There is a second only if an effect that hid its role has ended. */
    private final Ranking players;

    /** The monsters have had their energy for the time up to this. */
    private final LongCell playerDue;

    private final Ranking ready;
    private final LongColumn energy;
    /** 1 once the player's action that a monster gains nothing from has passed. */
    private final LongColumn awake;
    /** The speeds drawn for haste, and then for slow, kept while those last. */
    private final LongColumn hasted;

    private final LongColumn slowed;
    private final Sum sum;
    private final Consumer<Entity> gain = this::gain;
    /** The aut that {@link #gain} pays for, or below 0 takes back. */
    private long playerDelay;
    /** What was {@link #paidAhead()} when the player joined. It serves only a resume that follows in the same call. */
    private long paidBeforeArrival;

    EnergyScheduler(Context context) {
        super(context);
        this.players = Ranking.in(context, "players");
        this.playerDue = LongCell.in(context, "player due", 0);
        this.ready = Ranking.in(context, "ready");
        this.energy = LongColumn.in(context, "energy");
        this.awake = LongColumn.in(context, "awake");
        this.hasted = LongColumn.in(context, "hasted speed");
        this.slowed = LongColumn.in(context, "slowed speed");
        this.sum = Sum.in(context);
        context.declareFigures("delay", "energy");
    }

    @Override
    public void checkTraits(@Nullable Entity entity, Traits traits) {
        Entity player = players.first();
        if (player != null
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
        // The player's action has been paid out and its delay is running, so this one has missed it already.
        awake.set(entity, players.first() != null && context.now() < playerDue.get() ? 1 : 0);
        drawSpeed(entity, true, true);
        seat(entity);
    }

    private void seat(Entity entity) {
        if (!stats.of(entity).player) {
            players.remove(entity);
        } else if (!players.contains(entity)) {
            players.put(entity, 0);
            if (players.first() == entity) {
                paidBeforeArrival = paidAhead();
                playerDue.set(context.now());
                ready.clear();
            }
        }
    }

    private void drawSpeed(Entity entity, boolean forHaste, boolean forSlow) {
        Stats own = stats.of(entity);
        if (forHaste) {
            hasted.set(entity, own.fast && !own.player ? Delays.hasted(own, thrown) : 0);
        }
        if (forHaste || forSlow) {
            slowed.set(entity, own.slow && !own.player ? Delays.slowed(own, hasted.get(entity), thrown) : 0);
        }
    }

    @Override
    public void changed(Entity entity, Traits before) {
        noteRole(entity);
        Stats own = stats.of(entity);
        Stats old = new Stats(before);
        boolean sameBase =
                own.speedOver == old.speedOver && own.speedUnder == old.speedUnder && own.player == old.player;
        drawSpeed(entity, !sameBase || own.fast != old.fast, own.slow != old.slow);
        if (own.isStopped()) {
            ready.remove(entity);
        }
        seat(entity);
    }

    @Override
    public Next next() {
        Entity player = players.first();
        boolean limited = context.timeLimit() != Long.MAX_VALUE;
        if (player == null && !limited) {
            return context.idle("the energy model needs a player; add one, or use the delay model");
        }
        Entity monster = ready.take();
        if (monster != null) {
            if (context.explains()) {
                explainTie(monster);
            }
            return context.turn(monster);
        }
        boolean able =
                player != null && !player.isSuspended() && !stats.of(player).isStopped();
        if (!able && !limited) {
            return context.hasTimers() ? context.alarm() : context.idle("the player is suspended, or its speed is 0");
        }
        long due = Math.max(playerDue.get(), context.now());
        if (context.nextAlarm() <= Math.min(due, context.timeLimit())) {
            return context.alarm();
        }
        if (due > context.timeLimit() || (!able && due == context.timeLimit())) {
            return context.idle("the run ends before the player's next action");
        }
        context.advanceTo(due);
        return player != null && able ? context.turn(player) : catchUp();
    }

    /** With no player to do so, a run up to some time pays the monsters itself, a world turn at a time. */
    private Next catchUp() {
        pay(Math.min(context.nextAlarm(), context.timeLimit()) - context.now(), 0);
        return next();
    }

    private void explainTie(Entity monster) {
        Entity next = ready.first();
        if (next != null) {
            long own = energy.get(monster);
            long theirs = energy.get(next);
            context.explainTie(
                    next.id(),
                    own == theirs ? "reached " + own + " energy first" : "has " + own + " energy against " + theirs);
        }
    }

    @Override
    public void acted(Entity entity, Action action) {
        Stats own = statsOfAct(entity);
        if (entity != players.first()) {
            long cost = Delays.energy(own, action, thrown);
            energy.set(
                    entity,
                    sum.start(energy.get(entity), "energy")
                            .plus(-cost, action.isLost() ? "lost turn" : action.kind())
                            .total());
            context.report("energy", sum.total());
            context.explain(sum.reason());
            queue(entity);
        } else if (!own.isStopped()) {
            pay(delay(entity, own, action), 0);
        }
    }

    /** Makes the player due after a wait, and settles with the monsters, who have had their energy for some aut. */
    private void pay(long wait, long paid) {
        playerDue.set(context.now() + wait);
        playerDelay = wait - paid;
        context.forEachEntity(gain);
    }

    private long paidAhead() {
        return Math.max(0, playerDue.get() - context.now());
    }

    /** The player's delay decides what the monsters gain at once, so a roll puts all that follows in doubt. */
    @Override
    void doubt(Stats own, Action action) {}

    private void gain(Entity monster) {
        if (monster.isSuspended() || monster == players.first()) {
            return;
        }
        if (awake.get(monster) == 0) {
            awake.set(monster, playerDelay > 0 ? 1 : 0);
            return;
        }
        long aut = Math.abs(playerDelay);
        long gained = Delays.gain(stats.of(monster), hasted.get(monster), slowed.get(monster), aut, thrown);
        energy.add(monster, playerDelay < 0 ? -gained : gained);
        queue(monster);
    }

    private void queue(Entity monster) {
        if (energy.get(monster) >= THRESHOLD && !stats.of(monster).isStopped()) {
            ready.put(monster, energy.get(monster));
        } else {
            ready.remove(monster);
        }
    }

    /** When a monster that is not ready will be depends on what the player chooses. */
    @Override
    public OptionalLong timeUntil(Entity entity) {
        if (entity == players.first() && !stats.of(entity).isStopped()) {
            return OptionalLong.of(paidAhead());
        }
        return ready.contains(entity) ? OptionalLong.of(0) : OptionalLong.empty();
    }

    @Override
    public void checkReschedule(Entity entity, long ticks) {
        if (entity != players.first() && ticks > 0) {
            throw new IllegalStateException("Under the energy model " + entity + " has no wait to set, since it acts"
                    + " when the player's actions have given it energy. Reschedule it to 0, stun it, or use the delay"
                    + " model.");
        }
        if (ticks > LONGEST_WAIT) {
            throw new IllegalStateException("Under the energy model " + entity + " can wait up to " + LONGEST_WAIT
                    + " aut, not " + ticks + ", since the monsters spend all that time at once. Suspend it instead.");
        }
    }

    @Override
    public void reschedule(Entity entity, long ticks) {
        if (entity != players.first()) {
            energy.set(entity, Math.max(THRESHOLD, energy.get(entity)));
            queue(entity);
        } else if (ticks != paidAhead()) {
            pay(ticks, paidAhead());
        }
    }

    @Override
    public void suspend(Entity entity) {
        ready.remove(entity);
        paidBeforeArrival = 0;
    }

    @Override
    public Traits luggage(Entity entity) {
        return state(entity).with(AWAKE, awake.get(entity) == 1).with(PAID, paidAhead());
    }

    /** Each monster is paid up to the player's next turn and no further, whichever of the two took the stairs first. */
    @Override
    public void resume(Entity entity, OptionalLong ticks, Traits luggage) {
        if (entity == players.first()) {
            pay(Math.min(LONGEST_WAIT, ticks.orElse(0)), paidAhead() + paidBeforeArrival);
        } else if (luggage.has(Crawl.ENERGY)) {
            energy.set(entity, luggage.get(Crawl.ENERGY, START));
            awake.set(entity, luggage.get(AWAKE, false) ? 1 : 0);
            queue(entity);
            playerDelay = paidAhead() - luggage.get(PAID, 0L);
            gain(entity);
        }
    }

    @Override
    public Fraction speed(Entity entity) {
        Stats own = stats.of(entity);
        boolean drawn = !own.player && (own.slow || own.fast);
        return drawn ? Fraction.of((own.slow ? slowed : hasted).get(entity)) : super.speed(entity);
    }

    @Override
    public Traits state(Entity entity) {
        return entity == players.first() ? Traits.NONE : Traits.of(Crawl.ENERGY, energy.get(entity));
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        super.gauges(entity, gauges);
        if (entity != players.first()) {
            gauges.put("Energy", energy.get(entity) + "/" + THRESHOLD);
        }
    }
}
