package dev.turnwheel.internal.collections;

import java.util.Arrays;

/**
 * A stable merge sort of small whole numbers by a key and then a rank. It keeps its arrays, where the JDK's would box
 * each item in the middle of a turn.
 */
public final class KeySort {
    /** Two cells for each: the key; and the rank above the item. */
    private long[] pairs = new long[0];

    private long[] spare = new long[0];
    private int end;

    public void clear() {
        end = 0;
    }

    public int size() {
        return end / 2;
    }

    public int item(int at) {
        return (int) pairs[2 * at + 1];
    }

    public void add(int item, long key, int rank) {
        if (end == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * Capacity.toHold(size()));
        }
        pairs[end++] = key;
        pairs[end++] = (long) rank << 32 | item;
    }

    /** Merges the runs that are in order already, so a list that is nearly sorted takes a pass or two. */
    public void sort() {
        while (endOfRun(0) < end) {
            if (spare.length < pairs.length) {
                spare = new long[pairs.length];
            }
            for (int from = 0, to; from < end; from = to) {
                int middle = endOfRun(from);
                to = endOfRun(middle);
                merge(from, middle, to);
            }
            long[] merged = spare;
            spare = pairs;
            pairs = merged;
        }
    }

    private boolean isBefore(int a, int b) {
        return pairs[a] != pairs[b] ? pairs[a] < pairs[b] : pairs[a + 1] >> 32 < pairs[b + 1] >> 32;
    }

    private int endOfRun(int from) {
        int to = from + 2;
        while (to < end && !isBefore(to, to - 2)) {
            to += 2;
        }
        return Math.min(to, end);
    }

    private void merge(int from, int middle, int to) {
        for (int at = from, left = from, right = middle; at < to; at += 2) {
            boolean takesRight = left == middle || (right < to && isBefore(right, left));
            int taken = takesRight ? right : left;
            spare[at] = pairs[taken];
            spare[at + 1] = pairs[taken + 1];
            right += takesRight ? 2 : 0;
            left += takesRight ? 0 : 2;
        }
    }
}
