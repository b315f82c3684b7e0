package dev.turnwheel.etrian;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Event;
import dev.turnwheel.Fraction;
import dev.turnwheel.Game;
import dev.turnwheel.Rulebook;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Scheduler;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.analysis.Member;
import dev.turnwheel.analysis.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tables of {@code turnwheel analyze}. It plays round 1 on a real clock, and notes the speeds as they are placed. */
final class FirstRoundTables implements Ruleset, Game<Member> {
    private static final int MAX_UNITS = 500;

    /** A command's priority, and its speed for each roll. */
    private record PossibleSpeeds(Priority priority, List<Long> speeds) {}

    private final TurnClock<Member> clock;
    private final boolean ds;
    /** In visiting order. */
    private final Map<Member, PossibleSpeeds> placed = new LinkedHashMap<>();

    private @Nullable Formation formation;

    FirstRoundTables(Traits options, List<Member> cast) {
        if (cast.size() > MAX_UNITS) {
            throw new IllegalArgumentException(
                    "etrian's tables compare at most " + MAX_UNITS + " actors, not " + cast.size());
        }
        clock = TurnClock.of(this, options, 0);
        ds = clock.options().get(Etrian.EDITION, Edition.HD) == Edition.DS;
        cast.forEach(member -> clock.addWithId(member.id(), member, member.traits()));
    }

    @Override
    public Rulebook rulebook() {
        return Etrian.rules().rulebook();
    }

    @Override
    public Scheduler newScheduler(Context made) {
        EtrianScheduler scheduler = new EtrianScheduler(made, this::note);
        formation = scheduler.formation;
        return scheduler;
    }

    @Override
    public Action choose(Member actor) {
        return actor.actions().stream()
                .filter(action -> action.cost() > 0)
                .findFirst()
                .orElse(Action.of("attack"));
    }

    @Override
    public Action act(Member actor, Action chosen) {
        return chosen;
    }

    @Override
    public void timer(Member owner, Action action) {
        // No timer is set.
    }

    Table order() {
        clock.on(Event.WORLD_TURN, event -> clock.halt());
        clock.run(this, Integer.MAX_VALUE);
        Set<Member> visited = placed.keySet();

        Table table = Table.of("Etrian: the chance to be faster in round 1", "actor", "rival", "faster", "tied")
                .chartAsBars("Rival", "Chance to be faster (%)");
        boolean twoSides =
                visited.stream().map(FirstRoundTables::isParty).distinct().count() == 2;
        for (Member actor : visited) {
            for (Member rival : visited) {
                if (actor != rival) {
                    PossibleSpeeds own = requireNonNull(placed.get(actor));
                    PossibleSpeeds other = requireNonNull(placed.get(rival));
                    Fraction faster = chance(own, other, 1);
                    table.addRow(actor.name(), rival.name(), faster, chance(own, other, 0));
                    if (!twoSides || (isParty(actor) && !isParty(rival))) {
                        table.addPoint(actor.name(), rival.name(), 100 * faster.toDouble());
                    }
                }
            }
        }
        return table;
    }

    private static boolean isParty(Member member) {
        return UnitTraits.of(member.traits()).party();
    }

    private void note(Entity entity, SpeedCalculator speed) {
        List<Long> byRoll = new ArrayList<>();
        for (int roll = 0; roll <= SpeedCalculator.MAX_ROLL; roll++) {
            byRoll.add(speed.withRoll(roll));
        }
        placed.put(clock.actor(entity.id()).orElseThrow(), new PossibleSpeeds(speed.priority, byRoll));
    }

    /** The chance that comparing the two gives this sign. */
    private static Fraction chance(PossibleSpeeds own, PossibleSpeeds other, int sign) {
        int byPriority = other.priority.compareTo(own.priority);
        long ways = 0;
        for (Long speed : own.speeds) {
            for (Long rival : other.speeds) {
                ways += Integer.signum(byPriority != 0 ? byPriority : speed.compareTo(rival)) == sign ? 1 : 0;
            }
        }
        return Fraction.of(ways, (long) own.speeds.size() * other.speeds.size());
    }

    Table knighthood() {
        Table table = Table.of("Etrian: what Knighthood on each slot gives a monster", "actor", "slot", "safe", "twin")
                .chartAsBars("Target of Knighthood", "Speed leaked to a monster");
        Formation slots = requireNonNull(formation);
        slots.visitAll(entity -> {
            if (slots.isParty(entity)) {
                Entity twin = ds ? slots.twin(entity) : null;
                table.addRow(
                        name(entity),
                        (long) slots.slot(entity),
                        twin == null ? "yes" : "no",
                        twin == null ? "" : name(twin));
                table.addPoint(
                        "leak",
                        name(entity) + " (slot " + slots.slot(entity) + ")",
                        twin == null ? 0 : PriorityTerms.KNIGHTHOOD_CELL);
            }
        });
        return table;
    }

    private String name(Entity entity) {
        return clock.actor(entity.id()).orElseThrow().name();
    }
}
