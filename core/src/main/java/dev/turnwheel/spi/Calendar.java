package dev.turnwheel.spi;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.collections.Capacity;
import dev.turnwheel.internal.collections.Heap;
import dev.turnwheel.internal.collections.KeySort;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The crowd of a {@link DueQueue}. Each of the ticks just after the cursor has a list, so putting and taking cost O(1).
 * When the cursor reaches a tick, its list goes into the queue's ring, sorted if need be. The lists reach as far as the
 * waits do, up to a few ticks for each entity. Those who are due later, or by the cursor already, wait in a heap.
 *
 * <p>A list is a chain of chunks in one array, so nothing is allocated once that has grown. {@link #first} and
 * {@link #place} are each one long method, which keeps the compiler from copying them into every turn.
 */
final class Calendar {
    private static final int LEAST_REACH = 64, MOST_REACH = 4096, CHUNK = 16, HOLE = -1;

    /** The state of an appointment in the heap. One that is in a list has its cell, and chunk 0 is never used. */
    private static final int IN_HEAP = Appointment.IN;

    /** The list of one tick: its first cell and the one after its last, and the key and rank that were put last. */
    private static final class Tick {
        long due = -1, key;
        int rank, head, tail, holes;
        boolean isSorted;
    }

    /** One who is too early or too late for the lists. */
    private static final class Outlier extends Heap.Node {
        final int index;

        Outlier(int index) {
            this.index = index;
        }
    }

    private final DueQueue queue;
    private long cursor;

    /** Where the cursor's tick ends in the ring. The queue's own end is as far as it may take without asking. */
    private int present;

    /** Whether any in the ring have left it since. */
    private boolean isStale;

    private @Nullable Tick[] ticks = {};
    private final BitSet used = new BitSet();
    private int[] cells = {};

    /** By chunk: the next in its list, or among the free. */
    private int[] links = {};

    private int chunksMade, freeChunk;

    /** In all the lists. */
    private int holes;

    private final Heap<Outlier> heap = new Heap<>(this::compare);
    private @Nullable Outlier[] outliers = {};
    private long serials;
    private final KeySort sort = new KeySort();
    private final IntFunction<Entity> inRing;

    /** Nobody reads it, but the compiler cannot know that. */
    int prefetched;

    Calendar(DueQueue queue, int[] items, int reach) {
        this.queue = queue;
        this.inRing = place -> queue.at(queue.ring[place]).entity();
        refill(items, Math.max(LEAST_REACH, reach));
    }

    int reach() {
        return ticks.length;
    }

    private int compare(Outlier one, Outlier other) {
        Appointment first = queue.at(one.index);
        Appointment second = queue.at(other.index);
        return first.isRankedAfter(second) ? 1 : second.isRankedAfter(first) ? -1 : 0;
    }

    private void refill(int[] items, int reach) {
        ticks = new Tick[reach];
        used.clear();
        heap.clear();
        queue.start = queue.end = present = freeChunk = holes = 0;
        chunksMade = 1;
        cursor = queue.context.now() - 1;
        for (int index : items) {
            cursor = Math.min(cursor, queue.at(index).due - 1);
        }
        for (int index : items) {
            place(index, queue.at(index), false);
        }
    }

    // Putting

    void add(int index, Appointment own) {
        Tick tick = ticks[(int) own.due & (ticks.length - 1)];
        if (tick != null
                && tick.due == own.due
                && tick.key == own.key
                && tick.rank == own.rank
                && (tick.tail & (CHUNK - 1)) != 0) {
            own.state = tick.tail++;
            cells[own.state] = index;
        } else {
            place(index, own, true);
        }
    }

    private void place(int index, Appointment own, boolean mayRefill) {
        long mostReach = Math.min(MOST_REACH, Math.max(4L * LEAST_REACH, 4L * queue.size));
        boolean isTooShort = own.due - reach() >= cursor && own.due - Long.highestOneBit(mostReach) < cursor;
        if (mayRefill && (isTooShort || holes > queue.size + reach())) {
            refill(items(), isTooShort ? 2 * reach() : reach());
        }
        if (own.due <= cursor || own.due - reach() >= cursor) {
            own.state = IN_HEAP;
            heap.put(outlier(index), own.due, serials++);
            queue.end = own.due <= cursor ? queue.start : queue.end;
            return;
        }
        int list = (int) own.due & (reach() - 1);
        Tick tick = ticks[list];
        if (tick == null) {
            tick = new Tick();
            ticks[list] = tick;
        }
        if (tick.due != own.due) {
            used.set(list);
            tick.due = own.due;
            tick.isSorted = true;
            tick.head = newChunk() * CHUNK;
            tick.tail = tick.head;
        } else {
            tick.isSorted &= own.key != tick.key ? own.key > tick.key : own.rank >= tick.rank;
            if ((tick.tail & (CHUNK - 1)) == 0) {
                int chunk = newChunk();
                links[tick.tail / CHUNK - 1] = chunk;
                tick.tail = chunk * CHUNK;
            }
        }
        tick.key = own.key;
        tick.rank = own.rank;
        own.state = tick.tail++;
        cells[own.state] = index;
    }

    private Outlier outlier(int index) {
        if (index >= outliers.length) {
            outliers = Arrays.copyOf(outliers, Capacity.toHold(index));
        }
        if (outliers[index] == null) {
            outliers[index] = new Outlier(index);
        }
        return requireNonNull(outliers[index]);
    }

    private int newChunk() {
        int chunk = freeChunk;
        if (chunk != 0) {
            freeChunk = links[chunk];
            return chunk;
        }
        if (chunksMade >= links.length) {
            links = Arrays.copyOf(links, Capacity.toHold(chunksMade));
            cells = Arrays.copyOf(cells, CHUNK * links.length);
        }
        return chunksMade++;
    }

    void remove(int index, Appointment own) {
        if (own.state == IN_HEAP) {
            heap.remove(outlier(index));
        } else if (own.due > cursor) {
            cells[own.state] = HOLE;
            requireNonNull(ticks[(int) own.due & (reach() - 1)]).holes++;
            holes++;
        } else {
            isStale = true;
            queue.end = queue.start;
        }
    }

    // Taking

    /** Does what {@link DueQueue#first} does, and lets that take as many of those after it as it safely can. */
    @Nullable
    Appointment first(long limit, boolean takes) {
        while (true) {
            while (queue.start < present && !isPresent(queue.ring[queue.start])) {
                queue.end = ++queue.start;
            }
            Appointment listed = queue.start < present ? queue.at(queue.ring[queue.start]) : null;
            Appointment late = heap.size() > 0 && heap.firstKey() <= cursor ? queue.at(heap.at(0).index) : null;
            Appointment first = late != null && (listed == null || listed.isAfter(late)) ? late : listed;
            if (first != null) {
                if (first.due > limit || !takes) {
                    return first.due > limit ? null : first;
                }
                if (first == late) {
                    heap.remove(heap.at(0));
                } else {
                    queue.start++;
                }
                queue.end = late == null ? endOfBatch() : queue.start;
                queue.size--;
                first.state = Appointment.OUT;
                return first;
            }
            int list = used.nextSetBit((int) cursor & (reach() - 1));
            list = list < 0 ? used.nextSetBit(0) : list;
            long due = list < 0 ? heap.firstKey() : requireNonNull(ticks[list]).due;
            if (due > limit || queue.size == 0) {
                return null;
            }
            // One that was too far ahead for a list gets into its own before anyone else can.
            cursor = due - 1;
            bringNear();
            begin(due);
            bringNear();
        }
    }

    /** One that has left the ring is out, or due later, or in the heap. */
    private boolean isPresent(int index) {
        Appointment own = queue.find(index);
        return own != null && own.state > IN_HEAP && own.due == cursor;
    }

    private void bringNear() {
        while (heap.size() > 0 && heap.firstKey() - reach() < cursor) {
            int index = heap.at(0).index;
            heap.remove(heap.at(0));
            place(index, queue.at(index), false);
        }
    }

    /** Moves the cursor to a tick that has a list, and that list into the ring. */
    private void begin(long due) {
        int list = (int) due & (reach() - 1);
        Tick tick = requireNonNull(ticks[list]);
        cursor = due;
        queue.start = queue.end = present = 0;
        for (int chunk = tick.head / CHUNK, last = -1; last != (tick.tail - 1) / CHUNK; chunk = links[chunk]) {
            if (present + CHUNK >= queue.ring.length) {
                queue.ring = Arrays.copyOf(queue.ring, Math.max(2 * CHUNK, 2 * queue.ring.length));
            }
            System.arraycopy(cells, chunk * CHUNK, queue.ring, present, CHUNK);
            present += CHUNK;
            last = chunk;
        }
        present -= -tick.tail & (CHUNK - 1);
        links[(tick.tail - 1) / CHUNK] = freeChunk;
        freeChunk = tick.head / CHUNK;
        tick.due = -1;
        used.clear(list);
        isStale = tick.holes > 0;
        holes -= tick.holes;
        tick.holes = 0;
        if (!tick.isSorted) {
            sortPresent();
        }
    }

    private void sortPresent() {
        sort.clear();
        for (int i = 0; i < present; i++) {
            Appointment own = queue.find(queue.ring[i]);
            if (own != null) {
                sort.add(queue.ring[i], own.key, own.rank);
            }
        }
        sort.sort();
        present = sort.size();
        for (int i = 0; i < present; i++) {
            queue.ring[i] = sort.item(i);
        }
    }

    /** Fetches the next few in the ring from memory, and returns how far those are all still there. */
    private int endOfBatch() {
        boolean isCrowd = queue.size > Lookahead.CROWD;
        int end = isCrowd || isStale ? Math.min(present, queue.start + Lookahead.BATCH) : present;
        int sound = isStale ? queue.start : end;
        while (sound < end && isPresent(queue.ring[sound])) {
            sound++;
        }
        if (isCrowd) {
            prefetched = Lookahead.fetch(inRing, queue.start, sound);
        }
        return sound;
    }

    /** The indexes, in an order that is right among those who are tied. */
    int[] items() {
        int[] items = new int[queue.size];
        int count = 0;
        for (int i = queue.start; i < present; i++) {
            if (isPresent(queue.ring[i])) {
                items[count++] = queue.ring[i];
            }
        }
        for (int list = used.nextSetBit(0); list >= 0; list = used.nextSetBit(list + 1)) {
            Tick tick = requireNonNull(ticks[list]);
            for (int cell = tick.head; cell >= 0; cell = after(cell, tick)) {
                if (cells[cell] != HOLE) {
                    items[count++] = cells[cell];
                }
            }
        }
        for (Outlier outlier : heap.inOrder()) {
            items[count++] = outlier.index;
        }
        return items;
    }

    private int after(int cell, Tick tick) {
        return cell + 1 == tick.tail ? -1 : (cell + 1) % CHUNK == 0 ? links[cell / CHUNK] * CHUNK : cell + 1;
    }
}
