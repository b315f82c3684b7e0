package dev.turnwheel.spi;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Next;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Use this where entities go in an order that holds from round to round, and one can be put next to another.
 *
 * <pre>{@code
 * public void join(Entity entity) { lineup.putBefore(entity, null); }
 * public Next next() { return lineup.next(context::turn); }
 * }</pre>
 *
 * <p>A round is one tick, and ends with a world turn, at which timers run. Taking the next costs O(1), and a change of
 * place O(n).
 */
public final class Lineup {
    private static final int BETWEEN_ROUNDS = -1;

    private final Context context;
    private final List<Integer> indexes = new ArrayList<>();
    /** How many places this round has passed. */
    private int passed = BETWEEN_ROUNDS;

    private Lineup(Context context) {
        this.context = context;
    }

    /** Makes an empty lineup that the clock keeps under the name. */
    public static Lineup in(Context context, String name) {
        Lineup lineup = new Lineup(context);
        return new BlockState<>(lineup, lineup::save, lineup::restore, lineup::copyFrom, lineup::remove)
                .in(context, name);
    }

    /** Returns the step that the function gives for the next entity, or after the last the world turn. */
    public Next next(Function<Entity, Next> step) {
        if (passed == BETWEEN_ROUNDS) {
            context.advanceTo(context.now() + 1);
            passed = 0;
        }
        if (passed < indexes.size()) {
            return step.apply(context.entityAt(indexes.get(passed++)));
        }
        passed = BETWEEN_ROUNDS;
        return context.worldTurn();
    }

    /** Returns the entity that {@link #next} will come to, or null if the world turn comes first or nobody is here. */
    public @Nullable Entity upcoming() {
        int place = Math.max(0, passed);
        return place < indexes.size() ? context.entityAt(indexes.get(place)) : null;
    }

    /**
     * Adds or moves an entity to just ahead of another, or with null to the end. If the round has not reached that
     * place yet, as it never has the end, the entity goes in this round, even if it has gone already.
     */
    public void putBefore(Entity entity, @Nullable Entity other) {
        if (other != null && !indexes.contains(other.index())) {
            throw new IllegalArgumentException(other + " is not in the lineup, so nobody can go before it");
        }
        if (!entity.equals(other)) {
            remove(entity);
            int place = other == null ? indexes.size() : indexes.indexOf(other.index());
            indexes.add(place, entity.index());
            passed += place < passed ? 1 : 0;
        }
    }

    /** Takes the entity out, if it is in. */
    public void remove(Entity entity) {
        int place = indexes.indexOf(entity.index());
        if (place >= 0) {
            indexes.remove(place);
            passed -= place < passed ? 1 : 0;
        }
    }

    /** Returns a new list of the entities, first to last. */
    public List<Entity> entities() {
        return indexes.stream().map(context::entityAt).collect(toUnmodifiableList());
    }

    private void save(SaveWriter out) {
        out.writeCount(indexes.size());
        entities().forEach(out::writeEntity);
        out.writeLong(passed);
    }

    private void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            indexes.add(in.readEntity().index());
        }
        in.require(indexes.stream().distinct().count() == indexes.size(), "a lineup");
        passed = (int) in.readLong(BETWEEN_ROUNDS, indexes.size());
    }

    private void copyFrom(Lineup original) {
        indexes.addAll(original.indexes);
        passed = original.passed;
    }
}
