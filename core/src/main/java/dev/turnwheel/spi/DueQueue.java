package dev.turnwheel.spi;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.collections.Capacity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entities by due, then key, then rank, and then first in, first out. A few are kept in a sorted ring, into which one
 * is put from the end, near which most waits end. A crowd is kept in a {@link Calendar}.
 *
 * <p>Both hold indexes, since storing a reference costs the garbage collector more than all the rest of a put.
 */
final class DueQueue {
    private static final int FEW = 32;
    private static final int[] EMPTY = {};
    private static final @Nullable Appointment[] NOBODY = {};

    /** By entity index. */
    private @Nullable Appointment[] appointments = NOBODY;

    /** Its length is a power of two above the size. */
    private int[] ring = EMPTY;

    private int start, size;
    private @Nullable Calendar crowd;

    int size() {
        return size;
    }

    @Nullable
    Appointment find(int index) {
        return index < appointments.length ? appointments[index] : null;
    }

    Appointment at(int index) {
        return requireNonNull(appointments[index]);
    }

    /** Returns the entity's appointment, which it first takes out of the queue. */
    Appointment release(Entity entity) {
        Appointment own = find(entity.index());
        return own != null && own.state == Appointment.OUT ? own : releaseOrMake(entity);
    }

    private Appointment releaseOrMake(Entity entity) {
        int index = entity.index();
        if (index >= appointments.length) {
            appointments = Arrays.copyOf(appointments, Capacity.toHold(index));
        }
        if (!remove(index)) {
            Appointment made = entity.state == Appointment.UNUSED ? entity : new Appointment();
            made.state = Appointment.OUT;
            appointments[index] = made;
        }
        return at(index);
    }

    void put(Entity entity, long due, long key, int rank) {
        Appointment own = release(entity);
        own.due = due;
        own.key = key;
        own.rank = rank;
        if (crowd == null && size + 1 >= ring.length) {
            grow();
        }
        if (crowd == null) {
            insert(entity.index(), own);
        } else {
            crowd.add(entity.index(), own);
        }
        size++;
    }

    private void grow() {
        int[] items = items();
        start = 0;
        ring = size < FEW ? Arrays.copyOf(items, Math.max(4, 2 * ring.length)) : EMPTY;
        crowd = size < FEW ? null : new Calendar(this, items);
    }

    private void insert(int index, Appointment own) {
        int[] items = ring;
        int mask = items.length - 1;
        int at = (start + size) & mask;
        while (at != start) {
            int before = (at - 1) & mask;
            if (!at(items[before]).isAfter(own)) {
                break;
            }
            items[at] = items[before];
            at = before;
        }
        items[at] = index;
        own.state = Appointment.IN;
    }

    /** Says whether it was in. */
    boolean remove(int index) {
        Appointment own = find(index);
        if (own == null || own.state == Appointment.OUT) {
            return false;
        }
        if (crowd != null) {
            crowd.remove(index, own);
        } else {
            boolean isPast = false;
            for (int i = start; i < start + size; i++) {
                isPast |= ring[i % ring.length] == index;
                ring[i % ring.length] = ring[(isPast ? i + 1 : i) % ring.length];
            }
        }
        own.state = Appointment.OUT;
        size--;
        return true;
    }

    void forget(int index) {
        remove(index);
        if (index < appointments.length) {
            appointments[index] = null;
        }
    }

    /** Returns the index of the first if that is due by the limit, or else -1. */
    int first(long limit) {
        if (crowd != null) {
            return crowd.first(limit);
        }
        return size > 0 && at(ring[start]).due <= limit ? ring[start] : -1;
    }

    /** Does the same, and takes it out. */
    int take(long limit) {
        int index = first(limit);
        if (index >= 0) {
            if (crowd != null) {
                crowd.dropFirst(index);
            } else {
                start = (start + 1) & (ring.length - 1);
            }
            at(index).state = Appointment.OUT;
            size--;
        }
        return index;
    }

    /** The indexes, in an order that is right among those who are tied. */
    private int[] items() {
        if (crowd != null) {
            return crowd.items();
        }
        int[] items = new int[size];
        for (int i = 0; i < size; i++) {
            items[i] = ring[(start + i) % ring.length];
        }
        return items;
    }

    /** A new list of the indexes, in the order in which they would be taken. */
    List<Integer> inOrder() {
        List<Integer> indexes = new ArrayList<>(size);
        for (int index : items()) {
            indexes.add(index);
        }
        indexes.sort((one, other) -> at(one).isAfter(at(other)) ? 1 : at(other).isAfter(at(one)) ? -1 : 0);
        return indexes;
    }

    void copyFrom(DueQueue original, Context context) {
        appointments = new Appointment[Math.min(original.appointments.length, context.indexLimit())];
        for (int index = 0; index < appointments.length; index++) {
            Appointment source = original.appointments[index];
            if (source != null) {
                Appointment own = source instanceof Entity ? context.entityAt(index) : new Appointment();
                own.due = source.due;
                own.key = source.key;
                own.rank = source.rank;
                own.state = Math.min(source.state, Appointment.IN);
                appointments[index] = own;
            }
        }
        size = original.size;
        if (original.crowd == null) {
            ring = original.ring.length == 0 ? EMPTY : original.ring.clone();
            start = original.start;
        } else {
            crowd = original.crowd.copyFor(this);
        }
    }
}
