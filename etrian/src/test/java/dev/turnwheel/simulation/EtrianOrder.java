package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How the two editions of Etrian Odyssey III sort a list that is in visiting order. */
final class EtrianOrder {
    record Entry(Unit unit, Action action, long speed, boolean extra) {}

    private static final Entry PADDING = new Entry(null, null, 0, false);

    private EtrianOrder() {}

    static List<Entry> stable(List<Entry> entries) {
        return entries.stream()
                .sorted(Comparator.comparingLong(entry -> -entry.speed))
                .toList();
    }

    static List<Entry> heapsorted(List<Entry> entries) {
        List<Entry> heap = new ArrayList<>(entries);
        heap.addAll(Collections.nCopies(70 - entries.size(), PADDING));
        for (int i = 34; i >= 0; i--) {
            sink(heap, i, 70);
        }
        for (int last = 69; last > 0; last--) {
            Collections.swap(heap, 0, last);
            sink(heap, 0, last);
        }
        return heap.subList(0, entries.size());
    }

    private static void sink(List<Entry> heap, int parent, int size) {
        int child = 2 * parent + 1;
        if (child + 1 < size && heap.get(child + 1).speed < heap.get(child).speed) {
            child++;
        }
        if (child < size && heap.get(child).speed < heap.get(parent).speed) {
            Collections.swap(heap, parent, child);
            sink(heap, child, size);
        }
    }
}
