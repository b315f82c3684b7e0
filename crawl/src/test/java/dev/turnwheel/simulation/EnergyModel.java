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

    /** What a unit had when it fell asleep or left, and the aut to come for which the monsters had been paid. */
    private record Wait(Unit unit, boolean player, long ticks, long energy, boolean gains, long paid) {}

    private final Map<Unit, Monster> monsters = new HashMap<>();
    /** Those with 80 or more, in the order in which they were queued. */
    private final List<Unit> queue = new ArrayList<>();

    private long playerDue;
    /** The aut to come for which the monsters had been paid when the player joined. */
    private long paidOnArrival;

    EnergyModel(ModelClock clock) {
        super(clock);
    }

    @Override
    boolean next() {
        Unit player = clock.units.stream().filter(Unit::isPlayer).findAny().orElse(null);
        Unit first = queue.stream()
                .min(Comparator.comparingLong(unit -> -monsters.get(unit).energy))
                .orElse(null);
        boolean limited = clock.loop.limit != Long.MAX_VALUE;
        if (player == null && !limited) {
            return false;
        }
        if (first != null) {
            queue.remove(first);
            clock.loop.scheduled = ModelTurn.whole(first);
            return true;
        }
        boolean able = player != null && !player.suspended && !isStopped(player.traits);
        if (!able && !limited && !clock.timers.anyWaitsOnTime()) {
            return false;
        }
        if (clock.ringAlarm(WORLD_TURN)) {
            return true;
        }
        if (clock.now < playerDue || (!able && (!limited || clock.now == clock.loop.limit))) {
            return clock.tick(true);
        }
        if (able) {
            clock.loop.scheduled = ModelTurn.whole(player);
        } else {
            long toAlarm = Math.min(WORLD_TURN - clock.now % WORLD_TURN, clock.timers.ticksToAlarm());
            pay(Math.min(toAlarm, clock.loop.limit - clock.now), 0);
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
        paidOnArrival = paidAhead();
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
            pay(time(unit, action, traits), 0);
        }
    }

    private long paidAhead() {
        return Math.max(0, playerDue - clock.now);
    }

    /** The player is due after the wait, and the monsters get the energy for what they have not been paid of it. */
    private void pay(long wait, long paid) {
        playerDue = clock.now + wait;
        clock.units.forEach(unit -> pay(unit, wait - paid));
    }

    private void pay(Unit unit, long aut) {
        Monster monster = monsters.get(unit);
        if (unit.isPlayer() || unit.suspended) {
            return;
        }
        if (monster.gains) {
            gain(unit, Long.signum(aut) * delays.round(monster.speed.times(Fraction.of(Math.abs(aut), 10))));
        }
        monster.gains |= aut > 0;
    }

    private void gain(Unit unit, long amount) {
        monsters.get(unit).energy += amount;
        queue.remove(unit);
        if (monsters.get(unit).energy >= 80 && !isStopped(unit.traits)) {
            queue.add(unit);
        }
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        // A player who joins is asked first already.
    }

    @Override
    Map<String, String> state(Unit unit) {
        return unit.isPlayer() ? Map.of() : Map.of("crawl.energy", "" + monsters.get(unit).energy);
    }

    @Override
    public Long timeUntil(Unit unit) {
        if (unit.isPlayer() && !isStopped(unit.traits)) {
            return paidAhead();
        }
        return queue.contains(unit) ? Long.valueOf(0) : null;
    }

    @Override
    public boolean mayReschedule(Unit unit, long ticks) {
        return unit.isPlayer() || ticks == 0;
    }

    @Override
    public void reschedule(Unit unit, long ticks) {
        if (!unit.isPlayer()) {
            gain(unit, Math.max(0, 80 - monsters.get(unit).energy));
        } else if (ticks != paidAhead()) {
            pay(ticks, paidAhead());
        }
    }

    @Override
    public Object waitOf(Unit unit) {
        Monster monster = monsters.get(unit);
        Long ticks = clock.loop.isScheduled(unit) ? null : timeUntil(unit);
        return new Wait(unit, unit.isPlayer(), ticks == null ? 0 : ticks, monster.energy, monster.gains, paidAhead());
    }

    @Override
    public void suspend(Unit unit) {
        leave(unit);
    }

    @Override
    public void resume(Unit unit, Object kept) {
        Wait wait = (Wait) kept;
        if (unit.isPlayer()) {
            pay(wait.ticks, wait.unit == unit ? paidAhead() : paidOnArrival);
        } else if (!wait.player) {
            monsters.get(unit).gains = wait.gains;
            gain(unit, wait.energy - monsters.get(unit).energy);
            pay(unit, paidAhead() - wait.paid);
        }
    }
}
