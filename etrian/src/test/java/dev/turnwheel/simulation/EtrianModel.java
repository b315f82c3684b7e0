package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.simulation.EtrianOrder.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Etrian Odyssey III: all choose, the commands are sorted once, and they are carried out. */
final class EtrianModel extends ModelRules {
    private static final Map<String, Integer> SKILL_SPEEDS = Map.of(
            "knighthood",
            100,
            "quick draw",
            -3,
            "fore honor",
            6,
            "rear dignity",
            -30,
            "cloudbuster",
            -100,
            "snipe",
            200);
    private static final Map<String, Integer> GEAR = Map.of("knife", 3, "club", -4, "boots", 4, "heavy armor", -2);
    private static final List<String> FIRST_LIMITS = List.of("cross slash", "aegis shield");

    private record Cloudbuster(Unit unit, Action action, long round) {}

    /** The rounds to a unit's next command, and those left of its buffs, when it fell asleep or left. */
    private record Wait(Unit unit, long rounds, long foreHonor, long rearDignity) {}

    private final boolean ds;
    private long state;
    private final List<Unit> toAsk = new ArrayList<>();
    private final Map<Unit, Action> commands = new HashMap<>();
    private final List<Entry> toAct = new ArrayList<>();
    private boolean choosing;
    private boolean acting;
    private boolean restarts;
    /** Latecomers are having their turns in a round whose world turn has passed. */
    private boolean overtime;
    /** The round from which each whose turn was moved takes part. */
    private final Map<Unit, Long> returns = new HashMap<>();
    /** The last round for which each buff holds. */
    private final Map<Unit, Long> foreHonor = new HashMap<>();

    private final Map<Unit, Long> rearDignity = new HashMap<>();
    private final List<Cloudbuster> cloudbusters = new ArrayList<>();

    EtrianModel(ModelClock clock, boolean ds, long state) {
        super(clock);
        this.ds = ds;
        this.state = state;
    }

    @Override
    boolean defersActs() {
        return true;
    }

    @Override
    boolean next() {
        if (!choosing && !toAsk.isEmpty() && toAct.isEmpty()) {
            overtime |= !acting;
            acting = false;
            choosing = true;
        } else if (!choosing && !acting) {
            if (!restarts && !clock.tick(true)) {
                return clock.timers.ticksToAlarm() == 0 && releaseTimers();
            }
            restarts = false;
            choosing = true;
            toAsk.addAll(inVisitingOrder());
            toAsk.removeIf(unit -> unit.suspended || returns.getOrDefault(unit, 0L) > clock.now);
        }
        if (choosing && toAsk.isEmpty()) {
            putInOrder();
            choosing = false;
            acting = true;
        }
        if (choosing) {
            clock.loop.scheduled = ModelTurn.choice(toAsk.remove(0));
        } else if (toAct.isEmpty()) {
            acting = false;
            if (!overtime) {
                clock.passWorldTurn();
            }
            overtime = false;
        } else {
            Entry entry = toAct.remove(0);
            clock.loop.scheduled = ModelTurn.of(entry.unit(), entry.action(), entry.extra());
        }
        return true;
    }

    private boolean releaseTimers() {
        clock.timers.release();
        return true;
    }

    private static boolean isMonster(Unit unit) {
        return unit.role().equals("enemy");
    }

    private static long slot(Unit unit) {
        return Unit.number(unit.traits, "etrian.slot", 0);
    }

    private List<Unit> inVisitingOrder() {
        return clock.units.stream()
                .sorted(Comparator.comparing(EtrianModel::isMonster).thenComparing(EtrianModel::slot))
                .toList();
    }

    /** Under the slot bug, monster slot m shares the cell of party slot m + 2. */
    private long cell(Unit unit) {
        return slot(unit) + (!isMonster(unit) ? 0 : ds ? 2 : 1000);
    }

    private static String detail(Action action, String name) {
        return action.traits().toMap().getOrDefault("etrian." + name, "");
    }

    private Unit target(Unit caster, Action cast) {
        return cast.target().isEmpty() ? caster : clock.withId(cast.target().getAsLong());
    }

    private void putInOrder() {
        Map<Long, Integer> cells = new HashMap<>();
        List<Unit> knighted = new ArrayList<>();
        for (Unit caster : inVisitingOrder()) {
            Action cast = commands.get(caster);
            Unit target = cast == null ? null : target(caster, cast);
            if (target != null && detail(cast, "skill").equals("knighthood")) {
                cells.put(cell(target), 1000);
                knighted.add(target);
            } else if (target != null && detail(cast, "skill").equals("rear dignity")) {
                cells.put(cell(target), -10_000);
            }
        }
        List<Entry> main = new ArrayList<>();
        List<Entry> limits = new ArrayList<>();
        List<Entry> followUps = new ArrayList<>();
        for (Unit unit : inVisitingOrder()) {
            Action command = commands.remove(unit);
            if (command != null) {
                long speed = speed(unit, command, knighted.contains(unit), cells.getOrDefault(cell(unit), 0));
                main.add(new Entry(unit, command, speed, false));
                if (!detail(command, "limit").isEmpty()) {
                    long key = !ds ? speed : isFirstLimit(command) ? 23_000 : 1;
                    limits.add(new Entry(unit, command.withKind("limit"), key, true));
                }
                if (detail(command, "skill").equals("snipe")) {
                    followUps.add(new Entry(unit, command.withKind("follow-up"), speed, true));
                }
            }
            for (Cloudbuster cast : cloudbusters) {
                if (cast.unit == unit && cast.round == clock.now) {
                    main.add(new Entry(unit, cast.action.withKind("cloudbuster"), 1, true));
                }
            }
        }
        cloudbusters.removeIf(cast -> cast.round == clock.now);
        toAct.addAll(sorted(main));
        int firsts = 0;
        for (Entry limit : sorted(limits)) {
            toAct.add(!isFirstLimit(limit.action()) ? toAct.size() : ds ? 0 : firsts++, limit);
        }
        toAct.addAll(EtrianOrder.stable(followUps));
    }

    private List<Entry> sorted(List<Entry> entries) {
        return ds ? EtrianOrder.heapsorted(entries) : EtrianOrder.stable(entries);
    }

    private static boolean isFirstLimit(Action command) {
        return FIRST_LIMITS.contains(detail(command, "limit"));
    }

    private long speed(Unit unit, Action command, boolean knighted, int cell) {
        String skill = detail(command, "skill");
        long speed = 2000 + unit.speed("etrian.agi", 20).floor() + cell;
        if (!isMonster(unit)) {
            speed += Unit.list(unit.traits, "etrian.equipment").stream()
                    .mapToInt(GEAR::get)
                    .sum();
            speed += Math.min(100, 2 * Unit.number(unit.traits, "etrian.forges", 0));
        }
        long usual = skill.isEmpty() ? (100 - command.cost()) / 10 : SKILL_SPEEDS.get(skill);
        speed += Unit.number(command.traits().toMap(), "etrian.skill-speed", usual);
        speed += skill.equals("knighthood") ? 10_000 : 0;
        long round = Math.max(1, clock.now);
        speed += skill.equals("quick draw") || knighted || foreHonor.getOrDefault(unit, 0L) >= round ? 5000 : 0;
        speed -= rearDignity.getOrDefault(unit, 0L) >= round ? 10_000 : 0;
        state = (state * 1_103_515_245L + 12_345) % (1L << 32);
        return Math.max(1, Math.min(32_767, speed + (((state >>> 16) * 5) >>> 16)));
    }

    @Override
    void chosen(Unit unit, Action action) {
        if (choosing) {
            commands.put(unit, action);
        }
    }

    @Override
    void acted(Unit unit, Action action, Map<String, String> traitsAsItBegan) {
        String skill = detail(action, "skill");
        switch (skill) {
            case "fore honor" -> foreHonor.merge(target(unit, action), lastRound() + 3, Math::max);
            case "rear dignity" -> rearDignity.merge(target(unit, action), lastRound() + 3, Math::max);
            case "cloudbuster" -> cloudbusters.add(new Cloudbuster(unit, action, lastRound() + 1));
            default -> {}
        }
        if (!skill.equals("snipe")) {
            toAct.removeIf(
                    entry -> entry.unit() == unit && entry.action().kind().equals("follow-up"));
        }
    }

    @Override
    void admit(String name, Map<String, String> traits) {
        if (ds && Unit.number(traits, "etrian.slot", 0) > 6) {
            throw refusal();
        }
    }

    @Override
    void allow(Unit unit, Action action) {
        if (detail(action, "skill").equals("knighthood") && target(unit, action) == unit) {
            throw refusal();
        }
    }

    @Override
    void join(Unit unit) {
        // It chooses in the next round.
    }

    @Override
    void leave(Unit unit) {
        toAsk.remove(unit);
        commands.remove(unit);
        toAct.removeIf(entry -> entry.unit() == unit);
    }

    @Override
    void arrive(Unit unit, ModelRules from, Unit formerSelf) {
        // A player who takes the stairs is asked before anyone acts, so a round that is under way starts again.
        if (unit.isPlayer()) {
            restarts |= (choosing || acting) && !overtime;
            choosing = false;
            acting = false;
            overtime = false;
            toAsk.clear();
            commands.clear();
            toAct.clear();
        }
        unpack(unit, (Wait) from.waitOf(formerSelf));
    }

    private void unpack(Unit unit, Wait wait) {
        carry(wait.foreHonor, foreHonor, unit);
        carry(wait.rearDignity, rearDignity, unit);
    }

    /** The round before the next that will start. */
    private long lastRound() {
        return restarts ? clock.now - 1 : clock.now;
    }

    private void carry(long roundsLeft, Map<Unit, Long> buff, Unit unit) {
        if (roundsLeft > 0) {
            buff.put(unit, lastRound() + Math.min(3, roundsLeft));
        }
    }

    @Override
    Map<String, String> state(Unit unit) {
        long round = Math.max(1, choosing ? clock.now : lastRound() + 1);
        List<String> statuses = new ArrayList<>();
        if (foreHonor.getOrDefault(unit, 0L) >= round) {
            statuses.add("fore honor");
        }
        if (rearDignity.getOrDefault(unit, 0L) >= round) {
            statuses.add("rear dignity");
        }
        if (cloudbusters.stream().anyMatch(cast -> cast.unit == unit)) {
            statuses.add("cloudbuster");
        }
        return Map.of("etrian.slot", "" + slot(unit), "etrian.status", String.join(", ", statuses));
    }

    private boolean isInRound(Unit unit) {
        return toAsk.contains(unit)
                || commands.containsKey(unit)
                || toAct.stream().anyMatch(entry -> entry.unit() == unit && !entry.extra());
    }

    @Override
    public Long timeUntil(Unit unit) {
        return isInRound(unit) ? 0 : Math.max(lastRound() + 1, returns.getOrDefault(unit, 0L)) - clock.now;
    }

    @Override
    public void reschedule(Unit unit, long ticks) {
        returns.put(unit, clock.now + ticks);
        if (ticks > 0 && isInRound(unit)) {
            leave(unit);
        } else if (ticks == 0 && !isInRound(unit) && !restarts) {
            toAsk.add(unit);
        }
    }

    @Override
    public Object waitOf(Unit unit) {
        return new Wait(
                unit,
                clock.loop.isScheduled(unit) ? 0 : timeUntil(unit),
                foreHonor.getOrDefault(unit, 0L) - lastRound(),
                rearDignity.getOrDefault(unit, 0L) - lastRound());
    }

    @Override
    public void suspend(Unit unit) {
        leave(unit);
    }

    @Override
    public void resume(Unit unit, Object kept) {
        Wait wait = (Wait) kept;
        if (wait.unit != unit) {
            unpack(unit, wait);
        }
        reschedule(unit, wait.rounds);
    }
}
