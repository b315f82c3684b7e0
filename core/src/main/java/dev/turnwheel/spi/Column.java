package dev.turnwheel.spi;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Fraction;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a value for some or all entities, such as a gauge or a readied action:
 * {@code gauges = Column.ofFractions(context, "gauge")}.
 *
 * @param <V> an immutable type
 */
public final class Column<V> {
    private final List<@Nullable V> values = new ArrayList<>();
    private final Context context;

    private Column(Context context) {
        this.context = context;
    }

    /** Makes a column of exact numbers, which the clock keeps under the name. */
    public static Column<Fraction> ofFractions(Context context, String name) {
        return in(context, name, SaveWriter::writeFraction, SaveReader::readFraction);
    }

    /** Makes a column of actions, which the clock keeps under the name. */
    public static Column<Action> ofActions(Context context, String name) {
        return in(context, name, SaveWriter::writeAction, SaveReader::readAction);
    }

    /** Makes a column of any immutable values, given how to write and read one. */
    public static <V> Column<V> in(
            Context context, String name, BiConsumer<SaveWriter, V> write, Function<SaveReader, V> read) {
        Column<V> column = new Column<>(context);
        Consumer<SaveWriter> save = out -> {
            List<Entity> set = context.entities().stream().filter(column::has).collect(toUnmodifiableList());
            out.writeCount(set.size());
            for (Entity entity : set) {
                out.writeEntity(entity);
                write.accept(out, column.get(entity));
            }
        };
        Consumer<SaveReader> restore = in -> {
            for (int left = in.readCount(); left > 0; left--) {
                column.set(in.readEntity(), read.apply(in));
            }
        };
        return new BlockState<>(column, save, restore, column::copyFrom, column::remove).in(context, name);
    }

    private void copyFrom(Column<V> original) {
        original.context.forEachEntity(entity -> {
            if (original.has(entity)) {
                set(entity, original.get(entity));
            }
        });
    }

    /** Says whether the entity has a value. */
    public boolean has(Entity entity) {
        return entity.index() < values.size() && values.get(entity.index()) != null;
    }

    /** Returns the entity's value, or throws {@link NoSuchElementException} if it has none. */
    public V get(Entity entity) {
        if (!has(entity)) {
            throw new NoSuchElementException(
                    entity + " has no value in this column; set one in join(), or ask has() first");
        }
        return requireNonNull(values.get(entity.index()));
    }

    /** Sets the entity's value. */
    public void set(Entity entity, V value) {
        while (values.size() <= entity.index()) {
            values.add(null);
        }
        values.set(entity.index(), requireNonNull(value, "value"));
    }

    /** Leaves the entity with no value. */
    public void remove(Entity entity) {
        if (has(entity)) {
            values.set(entity.index(), null);
        }
    }
}
