package dev.turnwheel.etrian;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Event;
import dev.turnwheel.Fraction;
import dev.turnwheel.Game;
import dev.turnwheel.Reason;
import dev.turnwheel.Rulebook;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Scheduler;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.analysis.Member;
import dev.turnwheel.analysis.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The tables of {@code turnwheel analyze}. It plays round 1 on a real clock, and reads the rolls back out of the
 * reasons.
 */
final class FirstRound implements Ruleset, Game<Member> {
    private static final int MAX_UNITS = 500;

    /** A command's priority, and its speed for each roll. */
    private record Pace(Priority priority, List<Fraction> speeds) {}

    private final TurnClock<Member> clock;
    private final boolean ds;

    private @Nullable Formation formation;

    FirstRound(Traits options, List<Member> cast) {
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
        EtrianScheduler scheduler = new EtrianScheduler(made);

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
        List<Member> visited = new ArrayList<>();
        Map<Member, Pace> paces = new HashMap<>();
        clock.keepReasons(true);
        clock.on(Event.CHOICE, event -> visited.add(event.actor()));
        clock.on(
                Event.ACT,
                event -> paces.computeIfAbsent(event.actor(), actor -> event.isExtra() ? null : pace(event)));
        clock.on(Event.WORLD_TURN, event -> clock.halt());
        clock.run(this, Integer.MAX_VALUE);

        Table table = Table.of("Etrian: the chance to be faster in round 1", "actor", "rival", "faster", "tied")
                .chartAsBars("Rival", "Chance to be faster (%)");
        boolean twoSides = visited.stream().map(FirstRound::isParty).distinct().count() == 2;
        for (Member actor : visited) {
            for (Member rival : visited) {
                if (actor != rival) {
                    Pace own = requireNonNull(paces.get(actor));
                    Pace other = requireNonNull(paces.get(rival));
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
        return Unit.of(member.traits()).party();
    }

    private static Pace pace(Event<Member> act) {
        Reason reason = act.reason().orElseThrow();
        String priority = act.figures().get("priority");
        if (priority != null) {
            return new Pace(Etrian.PRIORITY.parse(priority), List.of(reason.sum()));
        }
        Reason.Term last = reason.terms().get(reason.terms().size() - 1);
        long unrolled = reason.sum().floor()
                - (last.label().equals(Speeds.ROLL) ? last.value().floor() : 0);
        return new Pace(
                Priority.NORMAL,
                LongStream.rangeClosed(0, Speeds.MAX_ROLL)
                        .mapToObj(roll -> Fraction.of(Speeds.clamp(unrolled + roll)))
                        .collect(toUnmodifiableList()));
    }

    /** The chance that comparing the two gives this sign. */
    private static Fraction chance(Pace own, Pace other, int sign) {
        int byPriority = other.priority.compareTo(own.priority);
        long ways = 0;
        for (Fraction speed : own.speeds) {
            for (Fraction rival : other.speeds) {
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
                        twin == null ? 0 : Priorities.KNIGHTHOOD_CELL);
            }
        });
        return table;
    }

    private String name(Entity entity) {
        return clock.actor(entity.id()).orElseThrow().name();
    }
}
