package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Span;
import dev.turnwheel.simulation.ModelTimers.Timer;
import java.util.List;
import java.util.Map;

/** What Crawl's two models share: time passes aut by aut, with a world turn at every tenth. */
abstract class CrawlModel extends ModelRules {
    static final int WORLD_TURN = 10;

    final CrawlDelays delays;

    CrawlModel(ModelClock clock) {
        super(clock);
        delays = new CrawlDelays(clock.dice);
    }

    @Override
    boolean stops(Map<String, String> traits) {
        return isStopped(traits);
    }

    static boolean isStopped(Map<String, String> traits) {
        return CrawlDelays.speed(traits).signum() == 0;
    }

    long time(Unit unit, Action action, Map<String, String> traits) {
        return "player".equals(traits.get("role"))
                ? playerTime(unit, action, traits)
                : delays.ofMonster(traits, action);
    }

    /** Paralysis is one turn for each min(remaining, 10) aut. A turn lost to a stun of no known length is a wait. */
    private long playerTime(Unit player, Action action, Map<String, String> traits) {
        List<Timer> stuns = clock.timers.of(player).stream()
                .filter(timer -> timer.kind == ModelTimers.Kind.STUN)
                .toList();
        if (action.isLost() && !player.hasPaceZero() && stuns.stream().allMatch(stun -> stun.counts(Span.Unit.TICKS))) {
            return Math.min(10, stuns.stream().mapToLong(stun -> stun.left).reduce(1, Math::max));
        }
        return delays.ofPlayer(traits, action);
    }
}
