package dev.turnwheel.spi;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.collections.Capacity;
import dev.turnwheel.internal.collections.Heap;
import dev.turnwheel.internal.collections.KeySort;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The crowd of a {@link DueQueue}. Each of the ticks just after the cursor has a list, so putting and taking cost O(1).
 * When the cursor reaches a tick, its list is sorted. The few that are due further ahead, or by the cursor already,
 * wait in a heap; and if they become many, the lists reach further.
 *
 * <p>A list is a chain of chunks in one array, so nothing is allocated once that has grown.
 */
final class Calendar {
    private static final int LEAST_LISTS = 64, MOST_LISTS = 4096, CHUNK = 8, HOLE = -1;

    /** The state of an appointment in the heap. One that is in a list has its cell, and those start at a chunk. */
    private static final int IN_HEAP = Appointment.IN;

    private static final class Outlier extends Heap.Node {
        final int index;

        Outlier(int index) {
            this.index = index;
        }
    }

    private final DueQueue queue;
    private long cursor = -1;

    /** The list of the cursor's tick, and how far it has been taken and fetched. Some may have left it since. */
    private final KeySort present = new KeySort();

    private int taken, fetched;

    /** By list: its first cell; and the cell after its last, or 0 if it is empty. */
    private int[] heads = {}, tails = {};

    private final BitSet used = new BitSet();

    /** Each cell is a pair of {@link KeySort}. Each chunk has a link to the next in its list, or among the free. */
    private long[] cells = {};

    private int[] links = {};
    private int chunksMade, freeChunk, holes;

    private final Heap<Outlier> heap = new Heap<>(this::compare);
    private @Nullable Outlier[] outliers = {};
    private long serials;

    /** Nobody reads it, but the compiler cannot know that. */
    int prefetched;

    Calendar(DueQueue queue, int[] items) {
        this(queue);
        refill(items, LEAST_LISTS);
    }

    private Calendar(DueQueue queue) {
        this.queue = queue;
    }

    Calendar copyFor(DueQueue copy) {
        Calendar calendar = new Calendar(copy);
        calendar.refill(items(), tails.length);
        return calendar;
    }

    private int compare(Outlier one, Outlier other) {
        Appointment first = queue.at(one.index);
        Appointment second = queue.at(other.index);
        return first.isRankedAfter(second) ? 1 : second.isRankedAfter(first) ? -1 : 0;
    }

    private void refill(int[] items, int lists) {
        heads = new int[lists];
        tails = new int[lists];
        used.clear();
        heap.clear();
        present.clear();
        taken = freeChunk = holes = 0;
        chunksMade = 1;
        cursor = Long.MAX_VALUE;
        for (int index : items) {
            cursor = Math.min(cursor, queue.at(index).due - 1);
        }
        cursor = items.length == 0 ? -1 : cursor;
        for (int index : items) {
            place(index, queue.at(index));
        }
    }

    void add(int index, Appointment own) {
        if (!isNear(own.due) || holes > 0) {
            tidy(own.due);
        }
        place(index, own);
    }

    private void tidy(long due) {
        boolean isTooShort = due - tails.length >= cursor
                && heap.size() > queue.size() / 8
                && tails.length < Math.min(MOST_LISTS, 8L * queue.size());
        if (isTooShort || holes > queue.size() + tails.length) {
            refill(items(), isTooShort ? 2 * tails.length : tails.length);
        }
    }

    private boolean isNear(long due) {
        return due > cursor && due - tails.length < cursor;
    }

    private void place(int index, Appointment own) {
        if (!isNear(own.due)) {
            own.state = IN_HEAP;
            heap.put(outlier(index), own.due, serials++);
            return;
        }
        int list = (int) own.due & (tails.length - 1);
        int cell = (tails[list] & (CHUNK - 1)) == 0 ? extend(list) : tails[list];
        cells[2 * cell] = own.key;
        cells[2 * cell + 1] = KeySort.pack(index, own.rank);
        tails[list] = cell + 1;
        own.state = cell;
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

    /** Adds a chunk to a list, and returns its first cell. */
    private int extend(int list) {
        int chunk = freeChunk == 0 ? newChunk() : freeChunk;
        freeChunk = links[chunk];
        if (tails[list] == 0) {
            heads[list] = chunk * CHUNK;
            used.set(list);
        } else {
            links[tails[list] / CHUNK - 1] = chunk;
        }
        return chunk * CHUNK;
    }

    private int newChunk() {
        if (chunksMade >= links.length) {
            links = Arrays.copyOf(links, Capacity.toHold(chunksMade));
            cells = Arrays.copyOf(cells, 2 * CHUNK * links.length);
        }
        links[chunksMade] = 0;
        return chunksMade++;
    }

    void remove(int index, Appointment own) {
        if (own.state == IN_HEAP) {
            heap.remove(outlier(index));
        } else if (own.due > cursor) {
            cells[2 * own.state + 1] = HOLE;
            holes++;
        }
    }

    /** One that has left the present list is out, or due later, or in the heap. */
    private boolean isPresent(int index) {
        Appointment own = index == HOLE ? null : queue.find(index);
        return own != null && own.state > IN_HEAP && own.due == cursor;
    }

    int first(long limit) {
        boolean isAtHand = taken < fetched && cursor <= limit && heap.size() == 0 && isPresent(present.item(taken));
        return isAtHand ? present.item(taken) : search(limit);
    }

    private int search(long limit) {
        do {
            while (taken < present.size() && !isPresent(present.item(taken))) {
                taken++;
            }
            if (taken >= fetched) {
                fetch();
            }
            int listed = taken < present.size() ? present.item(taken) : -1;
            int late = heap.size() > 0 && heap.firstKey() <= cursor ? heap.at(0).index : -1;
            int first = late >= 0 && (listed < 0 || queue.at(listed).isAfter(queue.at(late))) ? late : listed;
            if (first >= 0) {
                return queue.at(first).due <= limit ? first : -1;
            }
        } while (moveCursor(limit));
        return -1;
    }

    /** Takes out the one that {@link #first} has just given. */
    void dropFirst(int index) {
        if (queue.at(index).state == IN_HEAP) {
            heap.remove(heap.at(0));
        } else {
            taken++;
        }
    }

    /** Reads the next few ahead of their turns, in passes whose waits for memory overlap. */
    private void fetch() {
        boolean isCrowd = queue.size() > Lookahead.CROWD;
        fetched = isCrowd ? Math.min(present.size(), taken + Lookahead.BATCH) : present.size();
        for (int pass = 0; isCrowd && pass < Lookahead.PASSES; pass++) {
            int sum = 0;
            for (int i = taken; i < fetched; i++) {
                sum += Lookahead.read(present.item(i) == HOLE ? null : queue.find(present.item(i)), pass);
            }
            prefetched = sum;
        }
    }

    /** Moves on to the next tick that anyone is due at, and says whether there is one by the limit. */
    private boolean moveCursor(long limit) {
        int mask = tails.length - 1;
        int list = used.nextSetBit((int) cursor & mask);
        list = list < 0 ? used.nextSetBit(0) : list;
        long due = list < 0 ? heap.firstKey() : cursor + ((list - cursor) & mask);
        if (due > limit || (list < 0 && heap.size() == 0)) {
            return false;
        }
        cursor = due;
        present.clear();
        taken = fetched = 0;
        if (list >= 0) {
            drain(list, present);
            links[(tails[list] - 1) / CHUNK] = freeChunk;
            freeChunk = heads[list] / CHUNK;
            tails[list] = 0;
            used.clear(list);
        }
        while (heap.size() > 0 && heap.firstKey() - tails.length < cursor) {
            int index = heap.at(0).index;
            heap.remove(heap.at(0));
            bringNear(index, queue.at(index));
        }
        present.sort();
        return true;
    }

    private void bringNear(int index, Appointment own) {
        if (own.due == cursor) {
            present.add(index, own.key, own.rank);
            own.state = CHUNK;
        } else {
            place(index, own);
        }
    }

    private void drain(int list, KeySort into) {
        int last = (tails[list] - 1) / CHUNK;
        for (int chunk = heads[list] / CHUNK; chunk != last; chunk = links[chunk]) {
            into.addAll(cells, chunk * CHUNK, CHUNK);
        }
        into.addAll(cells, last * CHUNK, tails[list] - last * CHUNK);
    }

    /** The indexes, in an order that is right among those who are tied. */
    int[] items() {
        int[] items = new int[queue.size()];
        int count = 0;
        for (int i = taken; i < present.size(); i++) {
            if (isPresent(present.item(i))) {
                items[count++] = present.item(i);
            }
        }
        KeySort listed = new KeySort();
        for (int list = used.nextSetBit(0); list >= 0; list = used.nextSetBit(list + 1)) {
            listed.clear();
            drain(list, listed);
            for (int i = 0; i < listed.size(); i++) {
                if (listed.item(i) != HOLE) {
                    items[count++] = listed.item(i);
                }
            }
        }
        for (Outlier outlier : heap.inOrder()) {
            items[count++] = outlier.index;
        }
        return items;
    }
}
