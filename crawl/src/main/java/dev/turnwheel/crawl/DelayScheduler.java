package dev.turnwheel.crawl;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Next;
import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Timeline;
import java.util.OptionalLong;

/** The model that players are taught: one timeline, on which each actor waits out the delay of its last action. */
final class DelayScheduler extends CrawlScheduler {
    /** The ranks within one aut. A player who has just taken the stairs goes first, so that nobody gets a free hit. */
    private static final int ARRIVING = 0;

    private static final int MONSTER = 1;
    private static final int PLAYER = 2;

    private final Timeline timeline;

    DelayScheduler(Context context) {
        super(context);
        this.timeline = Timeline.in(context, "timeline");
        context.declareFigures("delay");
    }

    @Override
    public void join(Entity entity) {
        noteRole(entity);
        Stats own = stats.of(entity);
        if (own.isStopped()) {
            return;
        }
        timeline.put(entity, own.player ? 0 : context.dice().round(100 * own.rateUnder, own.rateOver), rank(own));
    }

    private static int rank(Stats own) {
        return own.player ? PLAYER : MONSTER;
    }

    @Override
    public void arrive(Entity entity, Traits luggage) {
        if (stats.of(entity).player && timeline.contains(entity)) {
            timeline.put(entity, 0, ARRIVING);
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
        return context.turn(entity);
    }

    /** Between two of a kind, what the timeline says holds. */
    private void explainTie(Entity entity) {
        Entity next = timeline.firstDue();
        boolean player = stats.of(entity).player;
        if (next != null && stats.of(next).player != player) {
            context.explainTie(next.id(), player ? "has just arrived" : "monsters go before players in an aut");
        }
    }

    @Override
    public void acted(Entity entity, Action action) {
        Stats own = stats.of(entity);
        if (!own.isStopped()) {
            timeline.put(entity, delay(entity, statsOfAct(entity), action), rank(own));
        }
    }

    /** A wait that has begun keeps its length. */
    @Override
    public void changed(Entity entity, Traits before) {
        noteRole(entity);
        Stats own = stats.of(entity);
        if (own.isStopped()) {
            timeline.remove(entity);
        } else if (!timeline.contains(entity)) {
            if (new Stats(before).isStopped()) {
                join(entity);
            }
        } else if (own.player != (before.get(Traits.ROLE, Role.ENEMY) == Role.PLAYER)) {
            timeline.put(entity, timeline.waitOf(entity), rank(own));
        }
    }

    @Override
    public OptionalLong timeUntil(Entity entity) {
        return timeline.contains(entity) ? OptionalLong.of(timeline.waitOf(entity)) : OptionalLong.empty();
    }

    @Override
    public void reschedule(Entity entity, long ticks) {
        timeline.put(entity, ticks, rank(stats.of(entity)));
    }

    @Override
    public void suspend(Entity entity) {
        timeline.remove(entity);
    }

    /** A player whose turn had come must not find the monsters of this aut ahead of it. */
    @Override
    public void resume(Entity entity, OptionalLong ticks, Traits luggage) {
        Stats own = stats.of(entity);
        if (ticks.isEmpty() || own.isStopped()) {
            join(entity);
        } else {
            timeline.put(entity, ticks.getAsLong(), own.player && ticks.getAsLong() == 0 ? ARRIVING : rank(own));
        }
    }
}
