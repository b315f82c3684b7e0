package dev.turnwheel.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Times each benchmark and its rival by turns, in slices of a few milliseconds of one thread's processor time. On a
 * machine whose speed drifts, both then meet the same conditions, which JMH's runs one after the other do not.
 */
final class Ratios {
    private static final long WARM_UP_NANOS = 3_000_000_000L, MEASURED_NANOS = 5_000_000_000L;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    /** Nobody reads it, but the compiler cannot know that. */
    @Nullable
    Object result;

    void print() {
        System.out.println("| Work | Rival (ns) | Turnwheel (ns) | Times as fast (quartiles) |\n|---|--:|--:|--:|");
        for (int actors : List.of(10, 1000, 100_000, 1_000_000)) {
            PlainTurn turns = new PlainTurn();
            PlainTurn.Rival rival = new PlainTurn.Rival();
            rival.actors = actors;
            rival.fill();
            // A slice must outlast a crowd's return to the cache.
            int calls = actors > 1000 ? 500 : 20;
            PlainTurn.Clock queue = clock("queue", actors);
            compare(
                    "queue by next, " + actors,
                    calls,
                    PlainTurn.TURNS,
                    () -> turns.rivalQueue(rival),
                    () -> turns.nextAndSpend(queue));
            PlainTurn.Clock crawl = clock("crawl", actors);
            compare(
                    "Crawl by run, " + actors,
                    calls,
                    PlainTurn.TURNS,
                    () -> turns.rivalQueue(rival),
                    () -> turns.run(crawl));
        }
        SearchStep search = new SearchStep();
        search.fill();
        compare("fork, and 20 turns", 1000, 1, search::rivalQueue, search::forkAndPlay);
        compare("rewind, and 20 turns", 1000, 1, search::rivalQueue, search::rewindAndPlay);
        RealFloor floor = new RealFloor();
        floor.fill();
        compare("a real floor", 20, RealFloor.TURNS, floor::rivalQueue, floor::run);
    }

    private static PlainTurn.Clock clock(String rules, int actors) {
        PlainTurn.Clock clock = new PlainTurn.Clock();
        clock.rules = rules;
        clock.actors = actors;
        clock.loaded = Walk.ALL;
        clock.fill();
        return clock;
    }

    private void compare(String name, int calls, int each, Supplier<?> rival, Supplier<?> own) {
        List<Double> theirs = new ArrayList<>();
        List<Double> ours = new ArrayList<>();
        for (long start = now(); now() - start < WARM_UP_NANOS + MEASURED_NANOS; ) {
            double one = time(rival, calls) / each;
            double other = time(own, calls) / each;
            if (now() - start > WARM_UP_NANOS) {
                theirs.add(one);
                ours.add(other);
            }
        }
        List<Double> ratios = IntStream.range(0, ours.size())
                .mapToObj(i -> theirs.get(i) / ours.get(i))
                .sorted()
                .toList();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f | %.0f | %.2f (%.2f-%.2f) |%n",
                name,
                Sample.of(theirs).median(),
                Sample.of(ours).median(),
                ratios.get(ratios.size() / 2),
                ratios.get(ratios.size() / 4),
                ratios.get(3 * ratios.size() / 4));
    }

    private double time(Supplier<?> work, int calls) {
        long start = now();
        for (int i = 0; i < calls; i++) {
            result = work.get();
        }
        return (now() - start) / (double) calls;
    }

    private long now() {
        return threads.getCurrentThreadCpuTime();
    }
}
