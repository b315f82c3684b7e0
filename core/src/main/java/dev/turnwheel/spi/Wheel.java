package dev.turnwheel.spi;

import java.util.Arrays;

/**
 * A hierarchical timing wheel of small whole numbers, with O(1) add, cancel and move, and amortized O(1) take.
 *
 * <p>A due is read as base-64 digits. An item lives on the level of the highest digit in which its due differs from the
 * cursor, in the list for that digit; level 0 has one list for each rank too. When level 0 runs dry, the cursor jumps
 * to the start of the first list in use above it, and that list is dealt out to lower levels. An item is dealt at most
 * once a level. Items with one due always share a list and are dealt in order, so ties stay first in, first out. The
 * lists are linked through one array, which is why nothing is allocated once it has grown.
 */
final class Wheel {
    static final int NONE = -1;
    static final int RANKS = 4;

    private static final int BITS = 6;
    private static final int DIGITS = 1 << BITS;
    private static final int LEVELS = 11;
    private static final int LOW_LISTS = DIGITS * RANKS;
    private static final int LISTS = LOW_LISTS + (LEVELS - 1) * DIGITS;
    private static final int ABSENT = -1;

    /** An item's fields lie side by side, so that a turn touches one cache line. */
    private static final int NEXT = 0, PREVIOUS = 1, DUE_LOW = 2, DUE_HIGH = 3, FIELDS = 4;

    private int[] items = new int[0];
    private byte[] ranks = new byte[0];
    /** The first item of each list, and then its last. */
    private final int[] ends = new int[2 * LISTS];
    /** For each level, a bit for each digit in use. */
    private final long[] used = new long[LEVELS];
    /** For each digit of level 0, a bit for each rank in use. */
    private final byte[] usedRanks = new byte[DIGITS];

    private long cursor;
    private int size;

    int size() {
        return size;
    }

    boolean contains(int item) {
        return item < ranks.length && ranks[item] != ABSENT;
    }

    long due(int item) {
        return (long) items[item * FIELDS + DUE_HIGH] << 32 | Integer.toUnsignedLong(items[item * FIELDS + DUE_LOW]);
    }

    int rank(int item) {
        return ranks[item];
    }

    /** The due of the item last taken, or the limit that a take last ran into. */
    long cursor() {
        return cursor;
    }

    /** Adds or moves an item. The due must not be before the cursor. */
    void put(int item, long due, int rank) {
        if (item >= ranks.length) {
            grow(item);
        }
        remove(item);
        items[item * FIELDS + DUE_LOW] = (int) due;
        items[item * FIELDS + DUE_HIGH] = (int) (due >>> 32);
        ranks[item] = (byte) rank;
        size++;
        link(item, due, rank);
    }

    private void grow(int item) {
        int known = ranks.length;
        int capacity = Growth.toHold(item);
        items = Arrays.copyOf(items, capacity * FIELDS);
        ranks = Arrays.copyOf(ranks, capacity);
        Arrays.fill(ranks, known, capacity, (byte) ABSENT);
    }

    private int level(long due) {
        return (63 - Long.numberOfLeadingZeros((due ^ cursor) | 1)) / BITS;
    }

    private static int digit(long due, int level) {
        return (int) (due >>> (level * BITS)) & (DIGITS - 1);
    }

    private static int list(int level, int digit, int rank) {
        return level == 0 ? digit * RANKS + rank : LOW_LISTS + (level - 1) * DIGITS + digit;
    }

    private boolean isUsed(int level, int digit, int rank) {
        return level == 0 ? (usedRanks[digit] >> rank & 1) != 0 : (used[level] >>> digit & 1) != 0;
    }

    private void link(int item, long due, int rank) {
        int level = (due ^ cursor) < DIGITS ? 0 : level(due);
        int digit = digit(due, level);
        int list = list(level, digit, rank);
        if (isUsed(level, digit, rank)) {
            int last = ends[2 * list + 1];
            items[last * FIELDS + NEXT] = item;
            items[item * FIELDS + PREVIOUS] = last;
        } else {
            ends[2 * list] = item;
            used[level] |= 1L << digit;
            if (level == 0) {
                usedRanks[digit] |= (byte) (1 << rank);
            }
        }
        ends[2 * list + 1] = item;
    }

    boolean remove(int item) {
        if (!contains(item)) {
            return false;
        }
        int level = level(due(item));
        unlink(item, level, digit(due(item), level), ranks[item]);
        return true;
    }

    /** The first item's PREVIOUS and the last one's NEXT mean nothing, which spares a take a write to its neighbour. */
    private void unlink(int item, int level, int digit, int rank) {
        int list = list(level, digit, rank);
        boolean first = ends[2 * list] == item;
        boolean last = ends[2 * list + 1] == item;
        int next = items[item * FIELDS + NEXT];
        if (first && last) {
            if (level == 0) {
                usedRanks[digit] &= (byte) ~(1 << rank);
            }
            if (level > 0 || usedRanks[digit] == 0) {
                used[level] &= ~(1L << digit);
            }
        } else if (first) {
            ends[2 * list] = next;
        } else if (last) {
            ends[2 * list + 1] = items[item * FIELDS + PREVIOUS];
        } else {
            int previous = items[item * FIELDS + PREVIOUS];
            items[previous * FIELDS + NEXT] = next;
            items[next * FIELDS + PREVIOUS] = previous;
        }
        ranks[item] = ABSENT;
        size--;
    }

    /** Takes the first item if it is due by {@code limit}, or returns NONE. The cursor never passes the limit. */
    int take(long limit) {
        // While the present tick has items, the processor need not wait to learn where the last put went.
        if (cursor > limit || (usedRanks[digit(cursor, 0)] == 0 && !advance(limit))) {
            return NONE;
        }
        int digit = digit(cursor, 0);
        int rank = Integer.numberOfTrailingZeros(usedRanks[digit]);
        int item = ends[2 * list(0, digit, rank)];
        unlink(item, 0, digit, rank);
        return item;
    }

    /** Copies the first items of the list that is next in the present tick, and returns how many. */
    int peek(int[] into) {
        int digit = digit(cursor, 0);
        if (usedRanks[digit] == 0) {
            return 0;
        }
        int list = list(0, digit, Integer.numberOfTrailingZeros(usedRanks[digit]));
        int count = 0;
        for (int item = ends[2 * list]; ; item = items[item * FIELDS + NEXT]) {
            into[count++] = item;
            if (count == into.length || item == ends[2 * list + 1]) {
                return count;
            }
        }
    }

    /** Moves the cursor to the first item, unless the limit comes first. */
    private boolean advance(long limit) {
        if (!deal(limit)) {
            return false;
        }
        long due = (cursor & -DIGITS) | Long.numberOfTrailingZeros(used[0]);
        if (due <= limit) {
            cursor = due;
        }
        return due <= limit;
    }

    /** Deals out lists until level 0 has an item, unless the limit comes first. */
    private boolean deal(long limit) {
        while (used[0] == 0) {
            int level = 1;
            while (level < LEVELS && used[level] == 0) {
                level++;
            }
            if (level == LEVELS) {
                return false;
            }
            int digit = Long.numberOfTrailingZeros(used[level]);
            long start = ((cursor >>> (level * BITS) & -DIGITS) | digit) << (level * BITS);
            if (start > limit) {
                return false;
            }
            cursor = start;
            used[level] &= ~(1L << digit);
            int list = list(level, digit, 0);
            int last = ends[2 * list + 1];
            for (int item = ends[2 * list], next; item != NONE; item = next) {
                next = item == last ? NONE : items[item * FIELDS + NEXT];
                link(item, due(item), ranks[item]);
            }
        }
        return true;
    }

    /** The items in the order in which they would be taken. */
    int[] inOrder() {
        Wheel copy = new Wheel();
        copy.copyFrom(this);
        int[] order = new int[size];
        Arrays.setAll(order, i -> copy.take(Long.MAX_VALUE));
        return order;
    }

    void copyFrom(Wheel original) {
        items = original.items.clone();
        ranks = original.ranks.clone();
        System.arraycopy(original.ends, 0, ends, 0, ends.length);
        System.arraycopy(original.used, 0, used, 0, LEVELS);
        System.arraycopy(original.usedRanks, 0, usedRanks, 0, DIGITS);
        cursor = original.cursor;
        size = original.size;
    }
}
