package dev.turnwheel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one part of the clock keeps for the few entities that need it. */
final class ByEntity<V> {
    private final List<@Nullable V> values = new ArrayList<>();

    @Nullable
    V find(Entity entity) {
        return entity.index < values.size() ? values.get(entity.index) : null;
    }

    V obtain(Entity entity, Supplier<V> fresh) {
        V value = find(entity);
        if (value == null) {
            value = fresh.get();
            while (values.size() <= entity.index) {
                values.add(null);
            }
            values.set(entity.index, value);
        }
        return value;
    }

    void remove(Entity entity) {
        if (entity.index < values.size()) {
            values.set(entity.index, null);
        }
    }
}
