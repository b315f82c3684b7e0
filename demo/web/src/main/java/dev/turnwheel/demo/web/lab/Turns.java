package dev.turnwheel.demo.web.lab;

import dev.turnwheel.Event;
import dev.turnwheel.demo.tools.scenario.Scenario;
import dev.turnwheel.demo.tools.sim.ScenarioRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The rows of {@code sim}, each with its lane, its reason and how it falls under other seeds. Those are played in
 * full, since a forecast does not follow a scenario's script.
 */
final class Turns {
    private static final int WORLD = -1;

    /** Where one turn fell: at which time, and after how many others in that tick. */
    private record Place(int time, int rank) {}

    /** The nth turn of an actor, or of the world. */
    private record Turn(int actor, int nth) {}

    /** The places of one run's turns, in order. */
    private static final class Places {
        final Map<Turn, Place> byTurn = new LinkedHashMap<>();
        private final Map<Integer, Integer> counts = new HashMap<>();
        private Place last = new Place(-1, 0);

        void add(Event<?> event) {
            int actor = event.hasActor() ? (int) event.actorId() : WORLD;
            int time = (int) event.time();
            last = new Place(time, time == last.time ? last.rank + 1 : 0);
            byTurn.put(new Turn(actor, counts.merge(actor, 1, Integer::sum)), last);
        }
    }

    private Turns() {}

    static Map<String, Object> of(Scenario scenario, int otherSeeds, boolean explain, PageLimits limits) {
        ScenarioRun run = new ScenarioRun(scenario);
        Places own = new Places();
        List<List<?>> rows = new ArrayList<>();
        run.beforeEachRow(own::add);
        ScenarioRun.Ending ending = run.list(
                row -> {
                    // With reasons come announcements, which are nobody's turn.
                    if (rows.size() < own.byTurn.size()) {
                        rows.add(
                                explain
                                        ? row
                                        : Stream.concat(row.stream(), Stream.of(""))
                                                .toList());
                    }
                    PageLimits.checkRows(rows.size());
                },
                explain,
                time -> limits.checkTime());
        List<Places> others = new ArrayList<>();
        for (int i = 1; i <= otherSeeds; i++) {
            Places other = new Places();
            new ScenarioRun(scenario.withSeed(scenario.seed() + i)).watch(other::add, time -> limits.checkTime());
            others.add(other);
        }
        List<Object> turns = new ArrayList<>();
        own.byTurn.forEach((turn, place) -> turns.add(turn(turn, place, rows.get(turns.size()), others)));
        return Map.of(
                "columns",
                run.columns(false),
                "lanes",
                lanes(scenario),
                "turns",
                turns,
                "until",
                (int) scenario.until().orElseThrow(),
                "otherSeeds",
                otherSeeds,
                "notes",
                ending.notes());
    }

    private static Map<String, Object> turn(Turn turn, Place place, List<?> row, List<Places> others) {
        int moved = 0;
        int earliest = place.time;
        int latest = place.time;
        for (Places other : others) {
            Place there = other.byTurn.get(turn);
            moved += place.equals(there) ? 0 : 1;
            if (there != null) {
                earliest = Math.min(earliest, there.time);
                latest = Math.max(latest, there.time);
            }
        }
        return Map.of(
                "lane",
                turn.actor,
                "time",
                place.time,
                "cells",
                row.subList(0, row.size() - 1),
                "reason",
                row.get(row.size() - 1),
                "moved",
                moved,
                "earliest",
                earliest,
                "latest",
                latest);
    }

    /** Each lane says which entry it belongs to, so that it has the colour of that entry's card. */
    private static List<Object> lanes(Scenario scenario) {
        List<Scenario.ActorEntry> entries = new ArrayList<>(scenario.actors());
        scenario.script().forEach(step -> entries.addAll(step.add()));
        List<Object> lanes = new ArrayList<>();
        for (int entry = 0; entry < entries.size(); entry++) {
            Scenario.ActorEntry group = entries.get(entry);
            for (int i = 0; i < group.count(); i++) {
                lanes.add(Map.of("id", (int) group.firstId() + i, "name", group.nameOf(i), "entry", entry));
            }
        }
        return lanes;
    }
}
