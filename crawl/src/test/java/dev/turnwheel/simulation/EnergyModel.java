package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Crawl's model {@code energy}: each action of the player gives the monsters energy, which they spend at once. */
final class EnergyModel extends CrawlModel {
    private static final class Monster {
        long energy = 70;
        boolean gains;
        /** The speed with haste, and then with slow as well. Each is drawn once. */
        Fraction hasted = Fraction.ZERO;

        Fraction speed = Fraction.ZERO;
    }

    private final Map<Unit, Monster> monsters = new HashMap<>();
    /** Those with 80 or more, in the order in which they were queued. */
    private final List<Unit> queue = new ArrayList<>();

    private long playerDue;

    EnergyModel(ModelClock clock) {
        super(clock);
    }

    @Override
    boolean next() {
        Unit player = clock.units.stream().filter(Unit::isPlayer).findAny().orElse(null);
        Unit first = queue.stream()
                .min(Comparator.comparingLong(unit -> -monsters.get(unit).energy))
                .orElse(null);
        if (player == null) {
            return false;
        } else if (first != null) {
            queue.remove(first);
            clock.loop.scheduled = ModelTurn.whole(first);
        } else if (isStopped(player.traits) && !clock.timers.anyWaitsOnTime()) {
            return false;
        } else if (isStopped(player.traits) || clock.now < playerDue) {
            passOneAut();
        } else {
            clock.loop.scheduled = ModelTurn.whole(player);
        }
        return true;
    }

    @Override
    void admit(String name, Map<String, String> traits) {
        if ("player".equals(traits.get("role"))
                && clock.units.stream().anyMatch(unit -> unit.isPlayer() && !unit.name.equals(name))) {
            throw refusal();
        }
    }

    @Override
    void join(Unit unit) {
        Monster monster = new Monster();
        monster.gains =
                clock.now < playerDue && clock.units.stream().anyMatch(other -> other != unit && other.isPlayer());
        monsters.put(unit, monster);
        drawSpeed(unit, true);
        if (unit.isPlayer()) {
            askFirst();
        }
    }

    private void askFirst() {
        queue.clear();
        playerDue = clock.now;
    }

    private void drawSpeed(Unit unit, boolean hasteToo) {
        Monster monster = monsters.get(unit);
        if (!unit.isPlayer()) {
            monster.hasted = hasteToo ? scaled(unit, "haste", CrawlDelays.speed(unit.traits), 3, 2) : monster.hasted;
            monster.speed = scaled(unit, "slow", monster.hasted, 2, 3);
        }
    }

    private Fraction scaled(Unit unit, String status, Fraction v, int over, int under) {
        return CrawlDelays.has(unit.traits, status) ? Fraction.of(delays.round(v.times(Fraction.of(over, under)))) : v;
    }

    @Override
    void changed(Unit unit, Map<String, String> before) {
        boolean wasPlayer = "player".equals(before.get("role"));
        boolean hasteToo = wasPlayer
                || !CrawlDelays.speed(before).equals(CrawlDelays.speed(unit.traits))
                || CrawlDelays.has(before, "haste") != CrawlDelays.has(unit.traits, "haste");
        if (hasteToo || CrawlDelays.has(before, "slow") != CrawlDelays.has(unit.traits, "slow")) {
            drawSpeed(unit, hasteToo);
        }
        if (isStopped(unit.traits)) {
            leave(unit);
        }
        if (unit.isPlayer() && !wasPlayer) {
            askFirst();
        }
    }

    @Override
    void leave(Unit unit) {
        queue.remove(unit);
    }

    @Override
    void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
        Map<String, String> traits = isStopped(traitsAsItBegan) ? unit.traits : traitsAsItBegan;
        if (!unit.isPlayer()) {
            gain(unit, -delays.round(delays.cost(traits, action)));
        } else if (!isStopped(traits)) {
            long t = time(unit, action, traits);
            playerDue = clock.now + t;
            for (Unit other : clock.units) {
                Monster monster = monsters.get(other);
                if (other != unit && monster.gains) {
                    gain(other, delays.round(monster.speed.times(Fraction.of(t, 10))));
                }
                monster.gains |= other != unit;
            }
        }
    }

    private void gain(Unit unit, long amount) {
        monsters.get(unit).energy += amount;
        if (monsters.get(unit).energy >= 80 && !isStopped(unit.traits)) {
            queue.remove(unit);
            queue.add(unit);
        }
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        // A player who joins is asked first already.
    }
}
