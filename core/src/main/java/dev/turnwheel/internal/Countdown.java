package dev.turnwheel.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * A count that only grows, such as of ticks or of one actor's turns, and a heap of the items that wait for it to reach
 * their due. Each change costs O(log n).
 */
public final class Countdown<I extends Countdown.Item> {
    /** It waits on one countdown at most. */
    public abstract static class Item {
        long due;
        int place = -1;

        public final long due() {
            return due;
        }

        public final boolean isWaiting() {
            return place >= 0;
        }
    }

    private final List<I> heap = new ArrayList<>();
    private final LongSupplier count;

    public Countdown(LongSupplier count) {
        this.count = count;
    }

    public long count() {
        return count.getAsLong();
    }

    public int size() {
        return heap.size();
    }

    /** A copy, in no order that means anything. */
    public List<I> items() {
        return new ArrayList<>(heap);
    }

    /** The least due, or {@code Long.MAX_VALUE}. */
    public long firstDue() {
        return heap.isEmpty() ? Long.MAX_VALUE : heap.get(0).due;
    }

    public boolean isReached() {
        return !heap.isEmpty() && firstDue() <= count();
    }

    /** Adds an item, or moves it. */
    public void put(I item, long due) {
        item.due = due;
        if (item.place < 0) {
            item.place = heap.size();
            heap.add(item);
        }
        settle(item, item.place);
    }

    /** Takes an item out, if it is in. It keeps its due. */
    public void remove(I item) {
        if (item.place >= 0) {
            I last = heap.remove(heap.size() - 1);
            if (item.place < heap.size()) {
                settle(last, item.place);
            }
            item.place = -1;
        }
    }

    /** Takes out all that the count has reached, in no order that means anything. */
    public void drainTo(List<I> reached) {
        while (isReached()) {
            reached.add(heap.get(0));
            remove(heap.get(0));
        }
    }

    private void settle(I item, int from) {
        int hole = from;
        while (hole > 0 && item.due < heap.get((hole - 1) / 2).due) {
            place(heap.get((hole - 1) / 2), hole);
            hole = (hole - 1) / 2;
        }
        for (int child = 2 * hole + 1; child < heap.size(); child = 2 * hole + 1) {
            child += child + 1 < heap.size() && heap.get(child + 1).due < heap.get(child).due ? 1 : 0;
            if (heap.get(child).due >= item.due) {
                break;
            }
            place(heap.get(child), hole);
            hole = child;
        }
        place(item, hole);
    }

    private void place(I item, int at) {
        heap.set(at, item);
        item.place = at;
    }
}
