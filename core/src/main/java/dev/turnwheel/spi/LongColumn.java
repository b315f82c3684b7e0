package dev.turnwheel.spi;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.internal.Capacity;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps a whole number for each entity, such as its energy: {@code energy = LongColumn.in(context, "energy")}. It
 * starts at 0.
 */
public final class LongColumn {
    private final Context context;
    private long[] values = new long[0];

    private LongColumn(Context context) {
        this.context = context;
    }

    /** Makes a column that the clock keeps under the name. */
    public static LongColumn in(Context context, String name) {
        LongColumn column = new LongColumn(context);
        return new BlockState<>(
                        column, column::save, column::restore, column::copyFrom, entity -> column.set(entity, 0))
                .in(context, name);
    }

    /** Returns the entity's number. */
    public long get(Entity entity) {
        return entity.index() < values.length ? values[entity.index()] : 0;
    }

    /** Sets the entity's number. */
    public void set(Entity entity, long value) {
        if (entity.index() >= values.length) {
            if (value == 0) {
                return;
            }
            values = Arrays.copyOf(values, Capacity.toHold(entity.index()));
        }
        values[entity.index()] = value;
    }

    /** Adds to the entity's number and returns the sum, or throws {@link ArithmeticException} if that overflows. */
    public long add(Entity entity, long amount) {
        set(entity, Math.addExact(get(entity), amount));
        return get(entity);
    }

    /** It goes by the entities, since the array is as long as the largest crowd that there has been. */
    private void copyFrom(LongColumn original) {
        if (original.values.length > 0) {
            original.context.forEachEntity(entity -> set(entity, original.get(entity)));
        }
    }

    private void save(SaveWriter out) {
        List<Entity> set =
                context.entities().stream().filter(entity -> get(entity) != 0).collect(toUnmodifiableList());
        out.writeCount(set.size());
        for (Entity entity : set) {
            out.writeEntity(entity);
            out.writeLong(get(entity));
        }
    }

    private void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            set(in.readEntity(), in.readLong());
        }
    }
}
