package dev.turnwheel.etrian;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.spi.Entry;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The order in which the DS game leaves a round. Its heapsort is not stable, so a tie depends on the whole list. */
final class DsOrder {
    private static final int LIST_LENGTH = 70;
    private static final int FIRST_LIMIT_KEY = 23_000;
    private static final int LAST_LIMIT_KEY = 1;

    private DsOrder() {}

    /** Arranges entries that are in visiting order. */
    static void arrange(List<Entry> entries) {
        List<Entry> commands = entries.stream().filter(Bracket.COMMANDS::holds).collect(toUnmodifiableList());
        List<Entry> limits = entries.stream().filter(DsOrder::isLimit).collect(toUnmodifiableList());
        Deque<Entry> round = new ArrayDeque<>(heapsort(commands, Entry::speed));
        for (Entry limit :
                heapsort(limits, entry -> Bracket.FIRST_LIMITS.holds(entry) ? FIRST_LIMIT_KEY : LAST_LIMIT_KEY)) {
            if (Bracket.FIRST_LIMITS.holds(limit)) {
                round.addFirst(limit);
            } else {
                round.addLast(limit);
            }
        }
        entries.stream()
                .filter(Bracket.END::holds)
                .sorted(Comparator.comparingLong(Entry::speed).reversed())
                .forEach(round::addLast);
        entries.replaceAll(unused -> round.remove());
    }

    static boolean isLimit(Entry entry) {
        return Bracket.FIRST_LIMITS.holds(entry) || Bracket.LAST_LIMITS.holds(entry);
    }

    /** Fastest first, by a min-heap over the entries and padding of speed 0. */
    private static List<Entry> heapsort(List<Entry> entries, ToLongFunction<Entry> key) {
        int length = Math.max(LIST_LENGTH, entries.size());
        int[] heap = IntStream.range(0, length).toArray();
        long[] speeds = new long[length];
        for (int i = 0; i < entries.size(); i++) {
            speeds[i] = key.applyAsLong(entries.get(i));
        }
        for (int parent = length / 2 - 1; parent >= 0; parent--) {
            sink(heap, speeds, parent, length);
        }
        for (int last = length - 1; last > 0; last--) {
            swap(heap, 0, last);
            sink(heap, speeds, 0, last);
        }
        return Arrays.stream(heap)
                .filter(i -> i < entries.size())
                .mapToObj(entries::get)
                .collect(toUnmodifiableList());
    }

    private static void sink(int[] heap, long[] speeds, int from, int size) {
        int parent = from;
        for (int child = 2 * parent + 1; child < size; child = 2 * parent + 1) {
            if (child + 1 < size && speeds[heap[child + 1]] < speeds[heap[child]]) {
                child++;
            }
            if (speeds[heap[child]] >= speeds[heap[parent]]) {
                return;
            }
            swap(heap, parent, child);
            parent = child;
        }
    }

    private static void swap(int[] heap, int a, int b) {
        int kept = heap[a];
        heap[a] = heap[b];
        heap[b] = kept;
    }
}
