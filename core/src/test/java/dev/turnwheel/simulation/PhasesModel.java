package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.standard.Standard;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The standard phases: one side at a time. */
final class PhasesModel extends RoundModel {
    private final List<String> sides;
    private final boolean pooled;
    private final long[] pools;
    private final Map<Unit, Long> gaveIn = new HashMap<>();

    /** Players who have come by the stairs into a phase, and are offered first. */
    private final Set<Unit> arrivals = new HashSet<>();

    private int phase = -1;
    private boolean cutShort;

    PhasesModel(ModelClock clock, Map<String, String> options) {
        super(clock, "phases", options);
        sides = options.containsKey("sides") ? Unit.list(options, "sides") : List.of("player", "ally", "enemy");
        pooled = "true".equals(options.get("pool"));
        pools = new long[sides.size()];
    }

    private int side(Map<String, String> traits) {
        return sides.indexOf(traits.getOrDefault("phases.side", traits.getOrDefault("role", "enemy")));
    }

    @Override
    void admit(String name, Map<String, String> traits) {
        if (side(traits) < 0) {
            throw refusal();
        }
    }

    @Override
    boolean play() {
        Unit coming = toCome().stream()
                .min(Comparator.comparing(unit -> side(unit.traits)))
                .orElse(null);
        Unit unit = clock.units.stream()
                .filter(inTurn::contains)
                .min(Comparator.comparing(other -> !arrivals.contains(other)))
                .orElse(null);
        if (coming != null && side(coming.traits) == phase) {
            arrivals.remove(coming);
            enter(coming);
            clock.loop.scheduled = ModelTurn.opening(coming);
        } else if (unit != null && (cutShort || (shares(unit) && pools[phase] == 0))) {
            finish(unit);
            clock.loop.scheduled = ModelTurn.closing(unit);
        } else if (unit != null) {
            clock.loop.scheduled = ModelTurn.whole(unit);
        } else {
            if (phase >= 0) {
                pools[phase] = Math.min(carry, pools[phase]);
            }
            cutShort = false;
            phase = coming == null ? -1 : side(coming.traits);
            if (coming == null) {
                return false;
            }
            clock.publish(
                    Event.ANNOUNCEMENT, null, Action.of("phase").with(Standard.Phases.SIDE, sides.get(phase)), false);
        }
        return true;
    }

    private void enter(Unit unit) {
        startTurn(unit);
        if (shares(unit) && !clock.timers.stuns(unit) && gaveIn.getOrDefault(unit, -1L) != clock.now) {
            gaveIn.put(unit, clock.now);
            pools[phase] += ownPoints(unit);
        }
    }

    private void finish(Unit unit) {
        endTurn(unit);
        if (pooled) {
            spare.remove(unit);
        }
    }

    private boolean shares(Unit unit) {
        return pooled && hasPoints(unit) && inTurn.contains(unit) && side(unit.traits) == phase;
    }

    @Override
    long pointsLeft(Unit unit) {
        return shares(unit) ? pools[phase] : ownPoints(unit);
    }

    @Override
    boolean ends(Action action) {
        return super.ends(action) || action.kind().equals("end-phase");
    }

    @Override
    void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
        cutShort |= action.kind().equals("end-phase") && side(unit.traits) == phase;
        if (!ends(action) && shares(unit)) {
            pools[phase] = Math.max(0, pools[phase] - action.cost());
        } else if (!ends(action) && hasPoints(unit)) {
            spare.merge(unit, (long) -action.cost(), Long::sum);
        }
        if (ends(action) || pointsLeft(unit) == 0) {
            finish(unit);
        }
    }

    @Override
    List<Unit> choosers(Unit member) {
        return clock.units.stream()
                .filter(unit ->
                        inTurn.contains(member) && inTurn.contains(unit) && side(unit.traits) == side(member.traits))
                .toList();
    }

    @Override
    void join(Unit unit) {
        reschedule(unit, 0);
    }

    @Override
    void changed(Unit unit, Map<String, String> before) {
        if (round.containsKey(unit)) {
            reschedule(unit, timeUntil(unit));
        }
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        if (unit.isPlayer() && phase >= 0 && !cutShort) {
            arrivals.add(unit);
            enter(unit);
        }
    }

    @Override
    public void reschedule(Unit unit, long ticks) {
        if (ticks > 0 || !inTurn.contains(unit)) {
            boolean over = side(unit.traits) < phase || (cutShort && side(unit.traits) == phase);
            put(unit, over ? Math.max(1, ticks) : ticks);
        }
    }
}
