package dev.turnwheel.internal.state;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import dev.turnwheel.spi.State;
import dev.turnwheel.spi.Words;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A scheduler's states by name, which it saves, copies and clears of entities. */
public final class Store {
    public static final Store NONE = new Store();

    /** Each name, and then its state. */
    private Object[] entries = new Object[8];

    private int end;

    /** Made on first use. */
    private LongColumn @Nullable [] columns;

    public void add(String name, State<?> state) {
        if (end == entries.length) {
            entries = Arrays.copyOf(entries, 2 * end + 2);
        }
        entries[end++] = name;
        entries[end++] = state;
    }

    public int size() {
        return end / 2;
    }

    public @Nullable State<?> find(String name) {
        for (int i = 0; i < end; i += 2) {
            if (entries[i].equals(name)) {
                return (State<?>) entries[i + 1];
            }
        }
        return null;
    }

    public Map<String, State<?>> byName() {
        Map<String, State<?>> states = new TreeMap<>();
        for (int i = 0; i < end; i += 2) {
            states.put((String) entries[i], (State<?>) entries[i + 1]);
        }
        return states;
    }

    public void save(SaveWriter out) {
        out.writeCount(size());
        byName().forEach((name, state) -> {
            out.writeText(name);
            state.save(out);
        });
    }

    /** Reads into the states of these names, and returns those that the save does not have. */
    public static Set<String> restore(SaveReader in, Map<String, State<?>> states) {
        for (int left = in.readCount(); left > 0; left--) {
            String name = in.readText();
            State<?> state = states.remove(name);
            in.require(state != null, "the part " + Words.quote(name));
            requireNonNull(state).restore(in);
        }
        return states.keySet();
    }

    public void copyFrom(Store original) {
        for (int i = 0; i < end; i += 2) {
            String name = (String) entries[i];
            boolean samePlace = i < original.end && name.equals(original.entries[i]);
            copy(requireNonNull(samePlace ? original.entries[i + 1] : original.find(name), name), (State<?>)
                    entries[i + 1]);
        }
    }

    @SuppressWarnings("unchecked") // The same code made both.
    private static <S extends State<S>> void copy(Object original, State<S> copy) {
        copy.copyFrom((S) original);
    }

    /** Reads the entity's numbers, so that they are in the cache. The result means nothing. */
    public int prefetch(Entity entity) {
        if (columns == null) {
            columns =
                    Arrays.stream(entries).filter(LongColumn.class::isInstance).toArray(LongColumn[]::new);
        }
        int sum = 0;
        for (LongColumn column : columns) {
            sum += (int) column.get(entity);
        }
        return sum;
    }

    public void forget(Entity entity) {
        for (int i = 1; i < end; i += 2) {
            ((State<?>) entries[i]).forget(entity);
        }
    }
}
