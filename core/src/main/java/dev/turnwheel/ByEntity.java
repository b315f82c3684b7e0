package dev.turnwheel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one part of the clock keeps for the few entities that need it. */
final class ByEntity<V> {
    private final List<@Nullable V> values = new ArrayList<>();

    /** The world, whose index is -1, has a slot too. */
    private static int slot(Entity entity) {
        return entity.index + 1;
    }

    @Nullable
    V find(Entity entity) {
        return slot(entity) < values.size() ? values.get(slot(entity)) : null;
    }

    V obtain(Entity entity, Supplier<V> fresh) {
        V value = find(entity);
        if (value == null) {
            value = fresh.get();
            while (values.size() <= slot(entity)) {
                values.add(null);
            }
            values.set(slot(entity), value);
        }
        return value;
    }

    void remove(Entity entity) {
        if (slot(entity) < values.size()) {
            values.set(slot(entity), null);
        }
    }

    /** For values that are immutable. */
    void copyFrom(ByEntity<V> original) {
        values.addAll(original.values);
    }
}
