package dev.turnwheel.crawl;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Derived;
import dev.turnwheel.Dice;
import dev.turnwheel.Entity;
import dev.turnwheel.Fraction;
import dev.turnwheel.Reason;
import dev.turnwheel.Role;
import dev.turnwheel.Scheduler;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;

/** What the two models share: the time that an action takes, and the gauges. */
abstract class CrawlScheduler implements Scheduler {
    private static final Action WAIT = Action.of("wait");
    private static final int ODDS_KEPT = 256;

    private record Deed(Stats stats, Action action) {}

    final Context context;
    final Derived<Stats> stats;
    private final Thrown thrown;
    /** Only a cache, so it need not be saved. */
    private final Map<Deed, Odds> odds = new HashMap<>();

    CrawlScheduler(Context context) {
        this.context = context;
        this.stats = context.derive(Stats::new);
        this.thrown = new Thrown(context.dice());
        context.worldTurnEvery(10);
    }

    /** The stats by which an act is charged: a change of speed counts from the next action. */
    final Stats statsOfAct(Entity entity) {
        Stats began = stats.asActBegan(entity);
        return began.isStopped() ? stats.of(entity) : began;
    }

    /** Rolls and reports the time that an action takes. The actor must not be stopped. */
    final long delay(Entity entity, Stats own, Action action) {
        long stunLeft = own.player && action.isLost() ? context.stunTicksLeft(entity) : Long.MAX_VALUE;
        if (stunLeft != Long.MAX_VALUE) {
            return paralysed(stunLeft);
        }
        long delay = Delays.of(own, action, thrown);
        context.report("delay", delay);
        if (context.explains()) {
            context.explain(odds(own, action).explain(delay));
        }
        if (context.isForecast()) {
            doubt(own, action);
        }
        return delay;
    }

    private long paralysed(long autLeft) {
        long delay = Math.max(1, Math.min(autLeft, 10));
        context.report("delay", delay);
        context.explain(Reason.of(Fraction.of(delay), "paralysis"));
        return delay;
    }

    /** Nothing before the earliest time at which the actor could be due again depends on this roll. */
    void doubt(Stats own, Action action) {
        Extremes extremes = Extremes.of(own, action, this);
        if (extremes.least() != extremes.most()) {
            context.doubtFrom(context.now() + extremes.least());
        }
    }

    final Odds odds(Stats own, Action action) {
        if (odds.size() == ODDS_KEPT) {
            odds.clear();
        }
        return odds.computeIfAbsent(new Deed(own, action), deed -> new Odds(own, action));
    }

    @Override
    public final void gauges(Map<String, String> gauges) {
        Entity player = context.entities().stream()
                .filter(entity -> entity.role() == Role.PLAYER)
                .findFirst()
                .orElse(null);
        GameTime time = new GameTime(player == null ? context.now() : context.age(player));
        gauges.put("Time", time + " (" + new GameTime(context.ticksSinceInput()) + ")");
        if (player != null) {
            gauges.put("Turn", Long.toString(context.turns(player)));
        }
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        Stats own = stats.of(entity);
        if (own.isStopped()) {
            gauges.put("Speed", "still (0)");
            return;
        }
        gauges.put("Speed", speed(own, WAIT));
        for (String kind : List.of("move", "swim", "attack")) {
            Fraction mean = odds(own, Action.of(kind)).mean();
            Action usual = kind.equals("swim") ? Action.of("move") : WAIT;
            if (!mean.equals(odds(own, usual).mean())) {
                gauges.put(
                        kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1), speed(own, Action.of(kind)));
            }
        }
    }

    private String speed(Stats own, Action action) {
        Fraction speed = Fraction.of(100).dividedBy(odds(own, action).mean());
        return Crawl.speedInWords(speed) + " (" + speed.toDecimal(1) + ")";
    }

    @Override
    public final void preview(Entity entity, Action action, Map<String, String> gauges) {
        Stats own = stats.of(entity);
        if (!own.isStopped()) {
            Extremes extremes = Extremes.of(own, action, this);
            gauges.put(
                    "Cost",
                    new GameTime(extremes.least())
                            + (extremes.least() == extremes.most() ? "" : "-" + new GameTime(extremes.most())));
        }
    }

    private record Thrown(Dice dice) implements Rolls {
        @Override
        public long round(long numerator, long denominator) {
            return dice.round(numerator, denominator);
        }
    }

    private record Extremes(long least, long most) {
        static Extremes of(Stats own, Action action, CrawlScheduler scheduler) {
            if (!own.player) {
                // A monster's delay is one rounding, and a forecast asks too often to work out fractions.
                return new Extremes(
                        Delays.of(own, action, Math::floorDiv),
                        Delays.of(own, action, (over, under) -> -Math.floorDiv(-over, under)));
            }
            SortedMap<Long, Fraction> chances = scheduler.odds(own, action).chances();
            return new Extremes(chances.firstKey(), chances.lastKey());
        }
    }
}
