package dev.turnwheel.internal.collections;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A binary heap by rising key, and then by rising serial. A node knows its place, so any can be moved in O(log n). While
 * nodes come in order, as they do in a queue, the array is sorted and taking the first only moves its start.
 */
public class Heap<N extends Heap.Node> {
    /** It is in one heap at most. */
    public abstract static class Node {
        long key;
        long serial;
        int place = -1;

        public final long key() {
            return key;
        }

        public final long serial() {
            return serial;
        }

        /** For one that is in no heap. */
        public final void setSerial(long number) {
            serial = number;
        }

        public final boolean isInHeap() {
            return place >= 0;
        }
    }

    private static final @Nullable Node[] EMPTY = {};

    /** Decides between equal keys, before the serials do. */
    private final @Nullable Comparator<N> ties;

    private @Nullable Node[] nodes = EMPTY;
    private int start, size;
    private boolean isSorted = true;

    public Heap(@Nullable Comparator<N> ties) {
        this.ties = ties;
    }

    public int size() {
        return size;
    }

    /** The nodes by number, in no order that means anything to a game. */
    @SuppressWarnings("unchecked") // Only an N is ever put in.
    public N at(int place) {
        return (N) requireNonNull(nodes[start + place]);
    }

    public @Nullable N first() {
        return size == 0 ? null : at(0);
    }

    public @Nullable N second() {
        return size < 2 ? null : at(size > 2 && isBefore(at(2), at(1)) ? 2 : 1);
    }

    /** The least key, or {@code Long.MAX_VALUE}. */
    public long firstKey() {
        return size == 0 ? Long.MAX_VALUE : at(0).key;
    }

    /** Adds a node, or moves it. */
    public void put(N node, long key, long serial) {
        boolean staysSorted = isSorted && !node.isInHeap();
        append(node, key, serial);
        isSorted = staysSorted && (size == 1 || !isBefore(node, at(size - 2)));
        if (!isSorted) {
            settle(node, node.place - start);
        }
    }

    /** Adds a node without comparing it. That makes a heap of nodes that come in order, or as {@link #at} gave them. */
    public void append(N node, long key, long serial) {
        node.key = key;
        node.serial = serial;
        isSorted = false;
        if (node.place < 0) {
            if (start + size == nodes.length) {
                makeRoom();
            }
            place(node, size++);
        }
    }

    private void makeRoom() {
        @Nullable Node[] roomy = start > size ? nodes : new Node[2 * size + 2];
        for (int i = 0; i < size; i++) {
            Node node = at(i);
            nodes[start + i] = null;
            roomy[i] = node;
            node.place = i;
        }
        nodes = roomy;
        start = 0;
    }

    public void remove(N node) {
        int place = node.place - start;
        node.place = -1;
        size--;
        if (isSorted && place == 0) {
            nodes[start++] = null;
        } else {
            N last = at(size);
            nodes[start + size] = null;
            if (place < size) {
                isSorted = false;
                settle(last, place);
            }
        }
        if (size == 0) {
            start = 0;
            isSorted = true;
        }
    }

    public void clear() {
        while (size > 0) {
            remove(at(size - 1));
        }
    }

    public List<N> inOrder() {
        List<N> all = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            all.add(at(i));
        }
        all.sort((one, other) -> isBefore(one, other) ? -1 : isBefore(other, one) ? 1 : 0);
        return all;
    }

    private boolean isBefore(N one, N other) {
        if (one.key != other.key) {
            return one.key < other.key;
        }
        int order = ties == null ? 0 : ties.compare(one, other);
        return order != 0 ? order < 0 : one.serial < other.serial;
    }

    /** Moves a hole up or down until the node belongs in it. */
    private void settle(N node, int from) {
        int hole = from;
        while (hole > 0 && isBefore(node, at((hole - 1) / 2))) {
            place(at((hole - 1) / 2), hole);
            hole = (hole - 1) / 2;
        }
        for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
            child += child + 1 < size && isBefore(at(child + 1), at(child)) ? 1 : 0;
            if (!isBefore(at(child), node)) {
                break;
            }
            place(at(child), hole);
            hole = child;
        }
        place(node, hole);
    }

    private void place(N node, int at) {
        nodes[start + at] = node;
        node.place = start + at;
    }
}
