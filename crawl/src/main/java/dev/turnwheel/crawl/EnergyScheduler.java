package dev.turnwheel.crawl;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Next;
import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Ranking;
import dev.turnwheel.spi.Sum;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the game does: each action of the player gives the monsters energy, which they spend before time moves on. */
final class EnergyScheduler extends CrawlScheduler {
    private static final long START = 70;
    private static final long THRESHOLD = 80;

    /** The first is the player. There is a second only if an effect that hid its role has ended. */
    private final Ranking players;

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
    private long playerDelay;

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
        if (player == null) {
            return context.idle("the energy model needs a player; add one, or use the delay model");
        }
        Entity monster = ready.take();
        if (monster != null) {
            return context.turn(monster);
        }
        if (stats.of(player).isStopped()) {
            return context.hasTimers() ? context.alarm() : context.idle("the player's speed is 0");
        }
        long due = Math.max(playerDue.get(), context.now());
        if (context.nextAlarm() <= due) {
            return context.alarm();
        }
        context.advanceTo(due);
        return context.turn(player);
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
            playerDelay = delay(entity, own, action);
            playerDue.set(context.now() + playerDelay);
            context.forEachEntity(gain);
        }
    }

    /** The player's delay decides what the monsters gain at once, so a roll puts all that follows in doubt. */
    @Override
    void doubt(Stats own, Action action) {}

    private void gain(Entity monster) {
        if (monster == players.first()) {
            return;
        }
        if (awake.get(monster) == 0) {
            awake.set(monster, 1);
            return;
        }
        Stats own = stats.of(monster);
        energy.add(monster, Delays.gain(own, hasted.get(monster), slowed.get(monster), playerDelay, thrown));
        queue(monster);
    }

    private void queue(Entity monster) {
        if (energy.get(monster) >= THRESHOLD && !stats.of(monster).isStopped()) {
            ready.put(monster, energy.get(monster));
        }
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        super.gauges(entity, gauges);
        if (entity != players.first()) {
            gauges.put("Energy", energy.get(entity) + "/" + THRESHOLD);
        }
    }
}
