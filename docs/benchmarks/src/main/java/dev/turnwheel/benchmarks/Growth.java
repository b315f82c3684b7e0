package dev.turnwheel.benchmarks;

import dev.turnwheel.Ruleset;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times each of the {@link Works} at its size and at ten times that, and measures the memory for an entity. */
final class Growth {
    private static final int REPEATS = 3;
    private static final int CROWD = 1_000_000;
    private static final long WARM_UP_NANOS = 300_000_000;

    private Growth() {}

    /** Prints the rows whose names contain one of the parts, or with no part all of them. */
    static void print(List<String> parts) {
        List<Works.Work> works =
                Works.all().stream().filter(work -> isNamed(work.name(), parts)).toList();
        boolean memory = isNamed("memory", parts);
        if (works.isEmpty() && !memory) {
            throw new IllegalArgumentException("No work has " + parts + " in its name. There are memory and "
                    + Works.all().stream().map(Works.Work::name).toList());
        }
        if (!works.isEmpty()) {
            System.out.println("| Work | n | At n (ms) | At 10n (ms) | Growth |\n|---|--:|--:|--:|--:|");
            works.forEach(Growth::printRow);
        }
        if (memory) {
            Works.RULESETS.forEach(Growth::printMemory);
        }
    }

    private static boolean isNamed(String name, List<String> parts) {
        return parts.isEmpty() || parts.stream().anyMatch(name::contains);
    }

    private static void printRow(Works.Work work) {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            var unused = work.setUp().apply(work.n() / 2).get();
        }
        StringBuilder sizes = new StringBuilder();
        Sample few = time(work, work.n(), sizes);
        Sample many = time(work, 10 * work.n(), sizes);
        System.out.printf(
                Locale.ROOT,
                "| %s%s | %,d | %s | %s | %.0fx |%n",
                work.name(),
                sizes,
                work.n(),
                few,
                many,
                many.median() / few.median());
    }

    private static Sample time(Works.Work work, int n, StringBuilder sizes) {
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i < REPEATS; i++) {
            var job = work.setUp().apply(n);
            Walk.settle();
            long start = System.nanoTime();
            Object result = job.get();
            millis.add((System.nanoTime() - start) / 1e6);
            if (i == 0 && result instanceof byte[] saved) {
                sizes.append(String.format(Locale.ROOT, sizes.isEmpty() ? " (%,d" : " to %,d bytes)", saved.length));
            }
        }
        return Sample.of(millis);
    }

    private static void printMemory(Ruleset rules) {
        List<Creature> crowd = Creature.crowd(CROWD);
        long before = heapInUse();
        TurnClock<Creature> held = Walk.clock(rules, crowd);
        held.run(new Walk(), 2 * CROWD);
        long bytes = heapInUse() - before;
        System.out.printf(
                Locale.ROOT,
                "%n%s: %d bytes for an entity%n",
                rules,
                bytes / crowd.stream().filter(held::contains).count());
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
