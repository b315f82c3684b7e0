package dev.turnwheel.spi;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.internal.Capacity;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Use this where whoever has the most of something goes next: {@code ready.put(entity, energy)}. Ties go to the one
 * that was put there first. Each change costs O(log n), and allocates nothing.
 */
public final class Ranking {
    private final Context context;
    /** A binary heap of entity indexes. The other arrays are by entity index. */
    private int[] heap = new int[0];
    /** The place in the heap plus one, or 0. */
    private int[] places = new int[0];

    private long[] scores = new long[0];
    private long[] serials = new long[0];
    private int size;
    private long nextSerial;

    private final @Nullable Comparator<Entity> ties;

    private Ranking(Context context, @Nullable Comparator<Entity> ties) {
        this.ties = ties;
        this.context = context;
    }

    /** Makes an empty ranking that the clock keeps under the name. */
    public static Ranking in(Context context, String name) {
        return keep(new Ranking(context, null), name);
    }

    /** Does the same with an order for equal scores. Put an entity again when its place in that order changes. */
    public static Ranking in(Context context, String name, Comparator<Entity> ties) {
        return keep(new Ranking(context, requireNonNull(ties, "ties")), name);
    }

    private static Ranking keep(Ranking ranking, String name) {
        return new BlockState<>(ranking, ranking::save, ranking::restore, ranking::copyFrom, ranking::remove)
                .in(ranking.context, name);
    }

    /** Adds the entity behind those with the same score. If it was there already, it is moved. */
    public void put(Entity entity, long score) {
        int index = entity.index();
        makeRoom(index);
        remove(entity);
        scores[index] = score;
        serials[index] = nextSerial++;
        settle(index, size++);
    }

    private void makeRoom(int index) {
        if (index >= places.length) {
            int capacity = Capacity.toHold(index);
            heap = Arrays.copyOf(heap, capacity);
            places = Arrays.copyOf(places, capacity);
            scores = Arrays.copyOf(scores, capacity);
            serials = Arrays.copyOf(serials, capacity);
        }
    }

    /** Says whether the entity is in the ranking. */
    public boolean contains(Entity entity) {
        return entity.index() < places.length && places[entity.index()] != 0;
    }

    /** Takes the entity out, and says whether it was in. */
    public boolean remove(Entity entity) {
        if (!contains(entity)) {
            return false;
        }
        int hole = places[entity.index()] - 1;
        places[entity.index()] = 0;
        if (hole != --size) {
            settle(heap[size], hole);
        }
        return true;
    }

    /** Returns the entity with the highest score, or null if there is none. */
    public @Nullable Entity first() {
        return size == 0 ? null : context.entityAt(heap[0]);
    }

    /** Returns the entity that would be first without the {@link #first()}, to tell a tie; or null. */
    public @Nullable Entity second() {
        return size < 2 ? null : context.entityAt(size > 2 && isBefore(heap[2], heap[1]) ? heap[2] : heap[1]);
    }

    /** Takes out and returns the {@link #first()}. */
    public @Nullable Entity take() {
        Entity first = first();
        if (first != null) {
            remove(first);
        }
        return first;
    }

    /** Takes everyone out. */
    public void clear() {
        while (size > 0) {
            places[heap[--size]] = 0;
        }
    }

    private boolean isBefore(int a, int b) {
        if (scores[a] != scores[b]) {
            return scores[a] > scores[b];
        }
        int order = ties == null ? 0 : ties.compare(context.entityAt(a), context.entityAt(b));
        return order != 0 ? order < 0 : serials[a] < serials[b];
    }

    /** Moves a hole up or down until the entity belongs in it. */
    private void settle(int index, int from) {
        int hole = from;
        while (hole > 0 && isBefore(index, heap[(hole - 1) / 2])) {
            place(heap[(hole - 1) / 2], hole);
            hole = (hole - 1) / 2;
        }
        for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && isBefore(heap[child + 1], heap[child])) {
                child++;
            }
            if (!isBefore(heap[child], index)) {
                break;
            }
            place(heap[child], hole);
            hole = child;
        }
        place(index, hole);
    }

    private void place(int index, int at) {
        heap[at] = index;
        places[index] = at + 1;
    }

    private void save(SaveWriter out) {
        Ranking copy = new Ranking(context, ties);
        copy.copyFrom(this);
        out.writeCount(size);
        for (Entity entity = copy.take(); entity != null; entity = copy.take()) {
            out.writeEntity(entity);
            out.writeLong(scores[entity.index()]);
        }
    }

    private void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            // They were saved in order, which makes a heap. What the order of ties reads may not be restored yet.
            Entity entity = in.readEntity();
            long score = in.readLong();
            in.require(!contains(entity) && (size == 0 || score <= scores[heap[size - 1]]), "a ranking");
            makeRoom(Math.max(entity.index(), size));
            scores[entity.index()] = score;
            serials[entity.index()] = nextSerial++;
            place(entity.index(), size++);
        }
    }

    private void copyFrom(Ranking original) {
        for (; size < original.size; size++) {
            int index = original.heap[size];
            makeRoom(Math.max(index, size));
            place(index, size);
            scores[index] = original.scores[index];
            serials[index] = original.serials[index];
        }
        nextSerial = original.nextSerial;
    }
}
