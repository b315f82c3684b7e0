package dev.turnwheel.spi;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.internal.Capacity;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;

/** The entries of a round that are still to come: a list over a pool, so that a round allocates nothing. New entries would add 48 kB to an Etrian round of 1,000. */
final class Entries extends AbstractList<Entry> implements RandomAccess {
    /** Up to this many are sorted by insertion, which takes a tenth off an Etrian round of 10. */
    private static final int SMALL = 40;

    private static final int DIGIT_BITS = 8;

    private final Context context;
    private Entry[] pool = {};
    /** How many entries the pool has, and how many of those this round uses. */
    private int made;

    private int pooled;
    /** Pool numbers. Those from {@code first} up to {@code end} are to come. */
    private int[] order = new int[0];

    private int first;
    private int end;
    /** How many of those places hold a cancelled entry. */
    private int gaps;
    /** By entity index, the number of its latest entry among the first {@code linked}; or a stale number. */
    private int[] latest = new int[0];
    /** By number, that of the entry before it for the same entity, or -1. */
    private int[] earlier = new int[0];

    private int linked;
    private int[] spare = new int[0];
    /** While sorting: the least bracket and the greatest speed, and the range of speeds. */
    private long lowest, fastest, range;

    private int[] counts = new int[0];

    Entries(Context context) {
        this.context = context;
    }

    void reset() {
        pooled = 0;
        first = 0;
        end = 0;
        gaps = 0;
        linked = 0;
    }

    Entry append(int entityIndex, Action action, boolean extra) {
        if (pooled == pool.length) {
            pool = Arrays.copyOf(pool, Capacity.toHold(pooled));
        }
        if (made == pooled) {
            pool[made] = new Entry(context, made++);
        }
        Entry entry = pool[pooled++];
        entry.reset(entityIndex, action, extra);
        makeRoom();
        order[end++] = count(entry, 1).number;
        return entry;
    }

    void copyFrom(Entries original) {
        for (int i = original.first; i < original.end; i++) {
            Entry source = original.pool[original.order[i]];
            if (!source.cancelled) {
                append(source.index, source.action, source.extra).place(source.bracket, source.speed).reason =
                        source.reason;
            }
        }
    }

    private void makeRoom() {
        modCount++;
        if (end == order.length) {
            order = Arrays.copyOf(order, Capacity.toHold(end));
        }
    }

    /** Notes that an entry has come into the list, or with -1 that it has gone. */
    private Entry count(Entry entry, int change) {
        entry.listed = (short) (entry.listed + change);
        gaps += entry.cancelled ? change : 0;
        return entry;
    }

    /** Takes out the first, of a list that is not empty. */
    Entry take() {
        Entry entry;
        do {
            entry = count(pool[order[first++]], -1);
        } while (entry.cancelled);
        return entry;
    }

    private void link() {
        if (earlier.length < pooled) {
            earlier = Arrays.copyOf(earlier, pool.length);
        }
        for (; linked < pooled; linked++) {
            int index = pool[linked].index;
            earlier[linked] = latestOf(index);
            if (index >= latest.length) {
                latest = Arrays.copyOf(latest, Capacity.toHold(index));
            }
            latest[index] = linked;
        }
    }

    /** Says whether an entry that the entity chose is still to come. */
    boolean hasChoiceOf(int entityIndex) {
        link();
        for (int number = latestOf(entityIndex); number >= 0; number = earlier[number]) {
            Entry entry = pool[number];
            if (!entry.cancelled && !entry.extra && entry.listed > 0) {
                return true;
            }
        }
        return false;
    }

    /** Cancels those of one entity's entries of this round that pass the test, and says whether there were any. */
    boolean cancel(int entityIndex, Predicate<? super Entry> which) {
        link();
        int found = 0;
        for (int number = latestOf(entityIndex); number >= 0; number = earlier[number]) {
            Entry entry = pool[number];
            if (!entry.cancelled && which.test(entry)) {
                entry.cancelled = true;
                gaps += entry.listed;
                found++;
            }
        }
        modCount += found;
        return found > 0;
    }

    private int latestOf(int entityIndex) {
        int number = entityIndex < latest.length ? latest[entityIndex] : linked;
        return number < linked && pool[number].index == entityIndex ? number : -1;
    }

    private void closeGaps() {
        if (gaps > 0) {
            int before = end;
            end = first;
            for (int i = first; i < before; i++) {
                if (pool[order[i]].cancelled) {
                    count(pool[order[i]], -1);
                } else {
                    order[end++] = order[i];
                }
            }
        }
    }

    Entry numbered(int number) {
        return pool[number];
    }

    @Override
    public int size() {
        return end - first - gaps;
    }

    @Override
    public Entry get(int at) {
        closeGaps();
        return pool[order[first + Objects.checkIndex(at, size())]];
    }

    @Override
    public Entry set(int at, Entry entry) {
        Entry before = get(at);
        order[first + at] = count(entry, 1).number;
        return count(before, -1);
    }

    @Override
    public void add(int at, Entry entry) {
        closeGaps();
        int place = first + Objects.checkIndex(at, size() + 1);
        makeRoom();
        System.arraycopy(order, place, order, place + 1, end++ - place);
        order[place] = count(entry, 1).number;
    }

    @Override
    public Entry remove(int at) {
        Entry entry = count(get(at), -1);
        modCount++;
        System.arraycopy(order, first + at + 1, order, first + at, --end - first - at);
        return entry;
    }

    @Override
    public boolean removeIf(Predicate<? super Entry> unwanted) {
        closeGaps();
        int before = end;
        // All are judged before any is moved, since the test may look at the list.
        for (int i = first; i < before; i++) {
            pool[order[i]].unwanted = unwanted.test(pool[order[i]]);
        }
        modCount++;
        end = first;
        for (int i = first; i < before; i++) {
            if (pool[order[i]].unwanted) {
                count(pool[order[i]], -1);
            } else {
                order[end++] = order[i];
            }
        }
        return end < before;
    }

    /**
     * A stable radix sort on one key for bracket and speed. The speeds of a round lie close, so it takes few passes.
     * With {@code List.sort} an Etrian round of 1,000 takes 160 microseconds, not 100.
     */
    void sortByPlace() {
        closeGaps();

        fastest = Long.MIN_VALUE;
        long slowest = Long.MAX_VALUE;
        lowest = Integer.MAX_VALUE;
        long highest = Integer.MIN_VALUE;
        for (int i = first; i < end; i++) {
            Entry entry = pool[order[i]];
            fastest = Math.max(fastest, entry.speed);
            slowest = Math.min(slowest, entry.speed);
            lowest = Math.min(lowest, entry.bracket);
            highest = Math.max(highest, entry.bracket);
        }
        range = fastest - slowest + 1;

        if (size() <= SMALL) {
            insertionSort();
            return;
        }
        long greatest = (highest - lowest + 1) * range - 1;
        for (int shift = 0; greatest >>> shift != 0 && shift < Long.SIZE; shift += DIGIT_BITS) {
            distribute(shift);
        }
    }

    private long key(int number) {
        return (pool[number].bracket - lowest) * range + (fastest - pool[number].speed);
    }

    private void insertionSort() {
        for (int i = first + 1; i < end; i++) {
            int number = order[i];
            int at = i;
            for (; at > first && key(order[at - 1]) > key(number); at--) {
                order[at] = order[at - 1];
            }
            order[at] = number;
        }
    }

    private void distribute(int shift) {
        int digits = 1 << DIGIT_BITS;
        if (counts.length == 0) {
            counts = new int[digits];
        }
        if (spare.length < order.length) {
            spare = new int[order.length];
        }
        Arrays.fill(counts, 0);
        for (int i = first; i < end; i++) {
            counts[(int) (key(order[i]) >>> shift) & (digits - 1)]++;
        }
        for (int digit = 0, start = first; digit < digits; digit++) {
            int count = counts[digit];
            counts[digit] = start;
            start += count;
        }
        for (int i = first; i < end; i++) {
            spare[counts[(int) (key(order[i]) >>> shift) & (digits - 1)]++] = order[i];
        }
        System.arraycopy(spare, first, order, first, size());
    }
}
