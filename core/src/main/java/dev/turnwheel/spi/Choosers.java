package dev.turnwheel.spi;

import dev.turnwheel.internal.Capacity;
import java.util.Arrays;
import java.util.BitSet;

/** The indexes of the entities that a round has yet to ask, first to last. */
final class Choosers {
    /** Those from {@code asked} up to {@code called} are in line. */
    private int[] line = new int[0];

    private int asked;
    private int called;
    /** By entity index, its last place in the line; or a stale one. */
    private int[] places = new int[0];
    /** The indexes of those who have been taken out, whose places are skipped. */
    private final BitSet left = new BitSet(0);

    void add(int index) {
        if (left.get(index)) {
            int[] waiting = toArray();
            clear();
            Arrays.stream(waiting).forEach(this::add);
        }
        if (called == line.length) {
            line = Arrays.copyOf(line, Capacity.toHold(called));
        }
        if (index >= places.length) {
            places = Arrays.copyOf(places, Capacity.toHold(index));
        }
        places[index] = called;
        line[called++] = index;
    }

    boolean contains(int index) {
        int place = index < places.length ? places[index] : -1;
        return place >= asked && place < called && line[place] == index && !left.get(index);
    }

    void remove(int index) {
        if (contains(index)) {
            left.set(index);
        }
    }

    boolean isEmpty() {
        while (asked < called && left.get(line[asked])) {
            asked++;
        }
        return asked == called;
    }

    /** Takes out the first, once {@link #isEmpty()} has said that there is one. */
    int take() {
        return line[asked++];
    }

    void clear() {
        asked = 0;
        called = 0;
        left.clear();
    }

    int[] toArray() {
        return Arrays.stream(line, asked, called)
                .filter(index -> !left.get(index))
                .toArray();
    }

    void copyFrom(Choosers original) {
        Arrays.stream(original.toArray()).forEach(this::add);
    }
}
