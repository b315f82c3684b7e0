package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the models of the three standard rulesets of rounds share: the round of each one's next turn, and its points. */
abstract class RoundModel extends ModelRules {
    private record Wait(long rounds, long spare) {}

    /** The round of the next turn of each whose turn is not under way. */
    final Map<Unit, Long> round = new HashMap<>();

    /** Those whose turns are under way. */
    final Set<Unit> inTurn = new LinkedHashSet<>();

    /** The points that each has carried over, less those that it has spent in this turn. */
    final Map<Unit, Long> spare = new HashMap<>();

    final long carry;
    boolean playing;

    /** The round has ended once already, and is played on for an arrival who was owed a turn in it. */
    private boolean reopened;

    private final String name;
    private final Map<Unit, Long> lastTurn = new HashMap<>();

    RoundModel(ModelClock clock, String name, Map<String, String> options) {
        super(clock);
        this.name = name;
        carry = Unit.number(options, "carry", 0);
    }

    /** Takes the next step of the round, and says whether there was one. */
    abstract boolean play();

    @Override
    final boolean next() {
        if (!playing && clock.timers.ticksToAlarm() == 0) {
            clock.timers.release();
        } else if (!playing) {
            playing = clock.tick(true);
            return playing && next();
        } else if (!play()) {
            playing = false;
            if (reopened) {
                reopened = false;
                return next();
            }
            clock.passWorldTurn();
        }
        return true;
    }

    /** In order of joining, those who have yet to start their turn in this round. */
    final List<Unit> toCome() {
        return clock.units.stream()
                .filter(unit -> round.getOrDefault(unit, Long.MAX_VALUE) <= clock.now)
                .toList();
    }

    final void put(Unit unit, long rounds) {
        inTurn.remove(unit);
        round.put(unit, clock.now + (playing && !hasHadTurn(unit) ? rounds : Math.max(1, rounds)));
    }

    final void startTurn(Unit unit) {
        round.remove(unit);
        inTurn.add(unit);
    }

    final void endTurn(Unit unit) {
        lastTurn.put(unit, clock.now);
        spare.put(unit, Math.min(carry, ownPoints(unit)));
        put(unit, 1);
    }

    private boolean hasHadTurn(Unit unit) {
        return lastTurn.getOrDefault(unit, -1L) == clock.now;
    }

    final boolean hasPoints(Unit unit) {
        return unit.traits.containsKey(name + ".points");
    }

    final long ownPoints(Unit unit) {
        return hasPoints(unit)
                ? Math.max(0, Unit.number(unit.traits, name + ".points", 0) + spare.getOrDefault(unit, 0L))
                : 0;
    }

    long pointsLeft(Unit unit) {
        return ownPoints(unit);
    }

    boolean ends(Action action) {
        return action.isLost() || action.kind().equals("end-turn");
    }

    @Override
    boolean affords(Unit unit, Action action) {
        return !hasPoints(unit) || (ends(action) ? action.cost() > 0 : action.cost() <= pointsLeft(unit));
    }

    @Override
    boolean continues(Unit unit) {
        return inTurn.contains(unit);
    }

    @Override
    Map<String, String> state(Unit unit) {
        return hasPoints(unit) ? Map.of(name + ".points-left", "" + pointsLeft(unit)) : Map.of();
    }

    @Override
    void leave(Unit unit) {
        round.remove(unit);
        inTurn.remove(unit);
    }

    @Override
    public Long timeUntil(Unit unit) {
        return inTurn.contains(unit) ? 0 : round.get(unit) - clock.now;
    }

    @Override
    public boolean mayReschedule(Unit unit, long ticks) {
        return ticks > 0 || !playing || !hasHadTurn(unit);
    }

    @Override
    public Object waitOf(Unit unit) {
        return new Wait(clock.loop.isScheduled(unit) ? 0 : timeUntil(unit), spare.getOrDefault(unit, 0L));
    }

    @Override
    public void suspend(Unit unit) {
        leave(unit);
    }

    @Override
    public void resume(Unit unit, Object wait) {
        spare.put(unit, ((Wait) wait).spare);
        reschedule(unit, ((Wait) wait).rounds);
    }

    @Override
    public void arriveWaiting(Unit unit, Object wait) {
        if (!playing && ((Wait) wait).rounds == 0) {
            playing = true;
            reopened = true;
        }
        resume(unit, wait);
    }
}
