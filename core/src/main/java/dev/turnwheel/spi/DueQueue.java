package dev.turnwheel.spi;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.collections.Capacity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entities by due, then key, then rank, and then first in, first out. They are taken from a sorted ring. A few are put
 * straight into that, from the end, near which most waits end. A crowd is put into a {@link Calendar}, which fills the
 * ring with one tick at a time.
 *
 * <p>Both hold indexes, since storing a reference costs the garbage collector more than all the rest of a put.
 */
final class DueQueue {
    private static final int FEW = 32;
    private static final int[] EMPTY = {};
    private static final @Nullable Appointment[] NOBODY = {};

    /** Its length is a power of two. Those from {@code start} up to {@code end} come next. */
    int[] ring = EMPTY;

    int start, end;
    int size;

    /** By entity index. */
    private @Nullable Appointment[] appointments = NOBODY;

    private @Nullable Calendar crowd;

    @Nullable
    Appointment find(int index) {
        return index >= 0 && index < appointments.length ? appointments[index] : null;
    }

    Appointment at(int index) {
        return requireNonNull(appointments[index]);
    }

    /** Returns the entity's appointment, which it first takes out of the queue. */
    Appointment release(Entity entity) {
        int index = entity.index();
        if (index >= appointments.length) {
            appointments = Arrays.copyOf(appointments, Capacity.toHold(index));
        }
        if (appointments[index] == null) {
            Appointment made = entity.state == Appointment.UNUSED ? entity : new Appointment.Separate(entity);
            made.state = Appointment.OUT;
            appointments[index] = made;
        }
        remove(index);
        return at(index);
    }

    void put(Entity entity, long due, long key, int rank) {
        int index = entity.index();
        Appointment own = find(index);
        if (own == null || own.state != Appointment.OUT || (crowd == null && size + 1 >= ring.length)) {
            own = makeRoom(entity);
        }
        own.due = due;
        own.key = key;
        own.rank = rank;
        if (crowd == null) {
            insert(index, own);
        } else {
            crowd.add(index, own);
        }
        size++;
    }

    private Appointment makeRoom(Entity entity) {
        Appointment own = release(entity);
        if (crowd == null && size >= FEW) {
            crowd = new Calendar(this, items(), 0);
        } else if (crowd == null && size + 1 >= ring.length) {
            ring = Arrays.copyOf(items(), Math.max(4, 2 * ring.length));
            start = 0;
            end = size;
        }
        return own;
    }

    private void insert(int index, Appointment own) {
        int[] items = ring;
        int mask = items.length - 1;
        int at = end;
        end = (at + 1) & mask;
        while (at != start && at(items[(at - 1) & mask]).isAfter(own)) {
            items[at & mask] = items[(at - 1) & mask];
            at = (at - 1) & mask;
        }
        items[at & mask] = index;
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
            int mask = ring.length - 1;
            end = (end - 1) & mask;
            for (int at = end, moved = ring[at]; moved != index; ) {
                at = (at - 1) & mask;
                int displaced = ring[at];
                ring[at] = moved;
                moved = displaced;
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

    /** Returns the first if that is due by the limit, and takes it out if that is wanted; or else null. */
    @Nullable
    Appointment first(long limit, boolean takes) {
        if (start == end) {
            return crowd == null ? null : crowd.first(limit, takes);
        }
        Appointment first = at(ring[start]);
        if (first.due > limit) {
            return null;
        }
        if (takes) {
            start = (start + 1) & (ring.length - 1);
            first.state = Appointment.OUT;
            size--;
        }
        return first;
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

    /** A new list of the appointments, in the order in which they would be taken. */
    List<Appointment> inOrder() {
        List<Appointment> all = new ArrayList<>(size);
        for (int index : items()) {
            all.add(at(index));
        }
        all.sort((one, other) -> one.isAfter(other) ? 1 : other.isAfter(one) ? -1 : 0);
        return all;
    }

    void copyFrom(DueQueue original, Context context) {
        appointments = new Appointment[Math.min(original.appointments.length, context.indexLimit())];
        for (int index = 0; index < appointments.length; index++) {
            Appointment source = original.appointments[index];
            if (source != null) {
                Entity entity = context.entityAt(index);
                Appointment own = source instanceof Entity ? entity : new Appointment.Separate(entity);
                own.due = source.due;
                own.key = source.key;
                own.rank = source.rank;
                own.state = source.state;
                appointments[index] = own;
            }
        }
        size = original.size;
        if (original.crowd == null) {
            ring = original.ring.length == 0 ? EMPTY : original.ring.clone();
            start = original.start;
            end = original.end;
        } else {
            crowd = new Calendar(this, original.items(), original.crowd.reach());
        }
    }
}
