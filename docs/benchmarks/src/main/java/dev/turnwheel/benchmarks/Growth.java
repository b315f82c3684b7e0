package dev.turnwheel.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Ruleset;
import dev.turnwheel.TurnClock;
import dev.turnwheel.achra.Achra;
import dev.turnwheel.crawl.Crawl;
import dev.turnwheel.etrian.Etrian;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Memory for an entity, and how the calls that touch every entity grow from 100,000 actors to 1,000,000. */
final class Growth {
    private static final int REPEATS = 3;

    private final Map<String, List<Double>> millis = new LinkedHashMap<>();
    private double bytesEach;

    static void print() {
        System.out.println("| Ruleset | Work | 100,000 (ms) | 1,000,000 (ms) | Growth |\n|---|---|--:|--:|--:|");
        List<String> memory = new ArrayList<>();
        for (Ruleset rules : List.of(Crawl.rules(), Achra.rules(), Etrian.rules())) {
            Growth large = measure(rules, 1_000_000);
            Growth small = measure(rules, 100_000);
            large.millis.forEach((work, times) -> {
                Sample few = Sample.of(requireNonNull(small.millis.get(work)));
                Sample many = Sample.of(times);
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %s | %s | %s | %.0fx |%n",
                        rules.rulebook(),
                        work,
                        few,
                        many,
                        many.median() / few.median());
            });
            memory.add(String.format(Locale.ROOT, "%s %.0f", rules.rulebook(), large.bytesEach));
        }
        System.out.println("\nBytes for an entity at 1,000,000: " + String.join(", ", memory));
    }

    private static Growth measure(Ruleset rules, int actors) {
        Growth growth = new Growth();
        List<Creature> crowd = Creature.crowd(actors);
        long before = heapInUse();
        TurnClock<Creature> held = Walk.clock(rules, crowd);
        held.run(new Walk(), 2 * actors);
        growth.bytesEach = (double) (heapInUse() - before) / held.actors().size();
        for (int i = 0; i < REPEATS; i++) {
            TurnClock<Creature> clock = growth.time("add all", () -> Walk.clock(rules, crowd));
            clock.run(new Walk(), actors + actors / 2);
            byte[] saved = growth.time("save", clock::save);
            growth.time("restore", () -> TurnClock.restore(rules, saved, id -> crowd.get((int) id - 1)));
            growth.time("fork", clock::fork);
            growth.time("forecast", () -> clock.forecast().steps(12));
            growth.time("remove all", () -> crowd.stream().filter(clock::remove).count());
        }
        return growth;
    }

    private <V> V time(String work, Supplier<V> job) {
        long start = System.nanoTime();
        V result = job.get();
        millis.computeIfAbsent(work, unused -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
        return result;
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
