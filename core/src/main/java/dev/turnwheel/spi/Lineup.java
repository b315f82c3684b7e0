package dev.turnwheel.spi;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Next;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.Traits;
import dev.turnwheel.Waits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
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
 * <p>A round is one tick, and ends with a world turn, at which timers run. Taking the next and a change of place each cost O(1).
 *
 * <p>It supplies the scheduler's {@link Waits}. One who is suspended, or moved to a later round, keeps its place and is
 * passed over. One who is moved into a round that has passed its place goes next, that once.
 */
public final class Lineup {
    private static final int BETWEEN_ROUNDS = -1;

    private final Context context;
    /** By entity index. It is never walked, so it decides no order. */
    private final Map<Integer, Place> places = new HashMap<>();
    /** Closes the ring of places: it is after the last and before the first. */
    private final Place end = new Place(-1);
    /** The first place that this round has not passed, or null between rounds. */
    private @Nullable Place cursor;

    private long round = 1;
    private final Absences absences;
    /** The indexes of those who go next, out of their places. */
    private final Set<Integer> latecomers = new LinkedHashSet<>();

    private static final class Place {
        final int index;
        Place before = this;
        Place after = this;
        /** The last round that passed it. */
        long passedIn;

        Place(int index) {
            this.index = index;
        }
    }

    private Lineup(Context context) {
        this.context = context;
        this.absences = new Absences(context);
    }

    /** Makes an empty lineup that the clock keeps under the name. */
    public static Lineup in(Context context, String name) {
        Lineup lineup = new Lineup(context);
        context.supplyWaits(lineup.new OwnWaits());
        return new BlockState<>(lineup, lineup::save, lineup::restore, lineup::copyFrom, lineup::forget)
                .in(context, name);
    }

    /** Returns the step that the function gives for the next entity, or after the last the world turn. */
    public Next next(Function<Entity, Next> step) {
        if (!latecomers.isEmpty()) {
            Integer index = latecomers.iterator().next();
            latecomers.remove(index);
            return step.apply(context.entityAt(index));
        }
        if (cursor == null) {
            if (context.now() >= context.timeLimit()) {
                return context.idle("the run ends before the next round");
            }
            context.advanceTo(context.now() + 1);
            cursor = end.after;
        }
        for (Place place = cursor; place != end; place = place.after) {
            place.passedIn = round;
            Entity entity = context.entityAt(place.index);
            if (!absences.sitsOut(entity, context.now())) {
                cursor = place.after;
                return step.apply(entity);
            }
        }
        cursor = null;
        round++;
        return context.worldTurn();
    }

    /** Returns the entity whose place {@link #next} will come to, or null if the world turn comes first or nobody is here. */
    public @Nullable Entity upcoming() {
        long tick = context.now() + (cursor == null ? 1 : 0);
        for (Place place = cursor == null ? end.after : cursor; place != end; place = place.after) {
            if (!absences.sitsOut(context.entityAt(place.index), tick)) {
                return context.entityAt(place.index);
            }
        }
        return null;
    }

    /**
     * Adds or moves an entity to just ahead of another, or with null to the end. If the round has not reached that
     * place yet, as it never has the end, the entity goes in this round, even if it has gone already.
     */
    public void putBefore(Entity entity, @Nullable Entity other) {
        Place after = other == null ? end : places.get(other.index());
        if (after == null) {
            throw new IllegalArgumentException(other + " is not in the lineup, so nobody can go before it");
        }
        if (!entity.equals(other)) {
            unlink(entity);
            insert(entity.index(), after).passedIn = after.passedIn;
            if (isAhead(entity)) {
                latecomers.remove(entity.index());
            }
        }
    }

    private Place insert(int index, Place after) {
        Place place = new Place(index);
        places.put(index, place);
        place.before = after.before;
        place.after = after;
        after.before.after = place;
        after.before = place;
        cursor = cursor == after ? place : cursor;
        return place;
    }

    /** Takes the entity out, if it is in. */
    public void remove(Entity entity) {
        unlink(entity);
        latecomers.remove(entity.index());
    }

    private void forget(Entity entity) {
        remove(entity);
        absences.forget(entity);
    }

    private void unlink(Entity entity) {
        Place place = places.remove(entity.index());
        if (place != null) {
            place.before.after = place.after;
            place.after.before = place.before;
            cursor = cursor == place ? place.after : cursor;
        }
    }

    /** Returns a new list of the entities, first to last. */
    public List<Entity> entities() {
        List<Entity> entities = new ArrayList<>();
        for (Place place = end.after; place != end; place = place.after) {
            entities.add(context.entityAt(place.index));
        }
        return Collections.unmodifiableList(entities);
    }

    /** Whether a round is under way, and has yet to reach the entity's place. */
    private boolean isAhead(Entity entity) {
        Place place = places.get(entity.index());
        return cursor != null && place != null && place.passedIn != round;
    }

    /** How many places this round has passed. */
    private int passed() {
        int count = 0;
        for (Place place = end.after; place.passedIn == round; place = place.after) {
            count++;
        }
        return cursor == null ? BETWEEN_ROUNDS : count;
    }

    private void resumeAfter(int passed) {
        if (passed != BETWEEN_ROUNDS) {
            Place place = end.after;
            for (int i = 0; i < passed; i++, place = place.after) {
                place.passedIn = round;
            }
            cursor = place;
        }
    }

    private void save(SaveWriter out) {
        out.writeCount(places.size());
        entities().forEach(out::writeEntity);
        out.writeLong(passed());
        out.writeCount(latecomers.size());
        latecomers.forEach(index -> out.writeEntity(context.entityAt(index)));
        absences.save(out);
    }

    private void restore(SaveReader in, int format) {
        for (int left = in.readCount(); left > 0; left--) {
            int index = in.readEntity().index();
            in.require(!places.containsKey(index), "a lineup");
            insert(index, end);
        }
        resumeAfter((int) in.readLong(BETWEEN_ROUNDS, places.size()));
        if (format > 1) {
            for (int left = in.readCount(); left > 0; left--) {
                latecomers.add(in.readEntity().index());
            }
            absences.restore(in);
        }
    }

    private void copyFrom(Lineup original) {
        original.entities().forEach(entity -> insert(entity.index(), end));
        resumeAfter(original.passed());
        latecomers.addAll(original.latecomers);
        absences.copyFrom(original.absences);
    }

    private final class OwnWaits implements Waits {
        @Override
        public OptionalLong timeUntil(Entity entity) {
            if (!places.containsKey(entity.index())) {
                return OptionalLong.empty();
            }
            long soonest = context.now() + (isAhead(entity) || latecomers.contains(entity.index()) ? 0 : 1);
            return OptionalLong.of(absences.firstRound(entity, soonest) - context.now());
        }

        @Override
        public void checkReschedule(Entity entity, long ticks) {
            if (!places.containsKey(entity.index())) {
                throw new IllegalStateException(entity + " is out of the ruleset's lineup, and so has no turn to move;"
                        + " to give it one, call actNext");
            }
        }

        @Override
        public void reschedule(Entity entity, long ticks) {
            absences.returnIn(entity, context.now() + ticks);
            if (ticks > 0) {
                latecomers.remove(entity.index());
            } else if (places.containsKey(entity.index()) && !isAhead(entity)) {
                latecomers.add(entity.index());
            }
        }

        @Override
        public void suspend(Entity entity) {
            latecomers.remove(entity.index());
        }

        @Override
        public void resume(Entity entity, OptionalLong ticks, Traits luggage) {
            ticks.ifPresent(wait -> reschedule(entity, wait));
        }
    }
}
