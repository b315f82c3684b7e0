package dev.turnwheel.spi;

import dev.turnwheel.internal.collections.Capacity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Use this where every entity fills a counter, and all are checked together.
 *
 * <pre>{@code
 * counters.check(100);                  // below 100: add the speed. Otherwise take off 100, and pass
 * Entity entity = counters.take(ALLIES); // those of one group that passed, in order of adding
 * }</pre>
 *
 * <p>A check is one sweep over two arrays with no branch in it, and allocates nothing. Speeds, counters and the
 * threshold are within 10^18 of 0, so that nothing overflows.
 */
public final class Counters implements State<Counters> {
    private static final long MAX = 1_000_000_000_000_000_000L;
    private static final int GONE = -1;

    private final Context context;
    /** By place, in order of adding. The place of one that left is empty until the next check. */
    private long[] counters = new long[0];

    private long[] speeds = new long[0];
    private int[] indexes = new int[0];
    private byte[] groups = new byte[0];
    private int size;
    private int empty;
    /** The places that a check leaves out. */
    private final BitSet suspended = new BitSet(0);
    /** By entity index: its place plus one, or 0. */
    private int[] places = new int[0];
    /** For each group, the places that passed, in rising order; and how many of them there are and have been taken. */
    private final int[][] passed;

    private final int[] passedCounts;
    private final int[] takenCounts;
    /** The index of the entity that was taken last, until its pass is used. */
    private int holder = GONE;

    private int[] scratch = new int[0];

    private int[] coming = new int[0];
    private final IntFunction<Entity> comingEntities;

    /** Nobody reads it, but the compiler cannot know that. */
    int prefetched;

    private Counters(Context context, int groupCount) {
        this.context = context;
        this.comingEntities = place -> context.entityAt(coming[place]);
        this.passed = new int[groupCount][0];
        this.passedCounts = new int[groupCount];
        this.takenCounts = new int[groupCount];
    }

    /** Makes counters for 1 to 100 groups, numbered from 0, which the clock keeps under the name. */
    public static Counters in(Context context, String name, int groups) {
        require(groups, 1, 100, "number of groups");
        return context.keep(name, new Counters(context, groups));
    }

    private static void require(long value, long min, long max, String what) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    "The " + what + " must be from " + min + " to " + max + ", not " + value);
        }
    }

    /** Sets the entity's group and speed, from the next check on. A new entity goes last, with a counter of 0. */
    public void put(Entity entity, int group, long speed) {
        require(group, 0, passed.length - 1L, "group");
        require(speed, 0, MAX, "speed");
        if (!contains(entity)) {
            append(entity.index());
        }
        groups[place(entity)] = (byte) group;
        speeds[place(entity)] = speed;
    }

    private void append(int index) {
        if (index >= places.length) {
            places = Arrays.copyOf(places, Capacity.toHold(index));
        }
        if (size == counters.length) {
            int capacity = Capacity.toHold(size);
            counters = Arrays.copyOf(counters, capacity);
            speeds = Arrays.copyOf(speeds, capacity);
            indexes = Arrays.copyOf(indexes, capacity);
            groups = Arrays.copyOf(groups, capacity);
        }
        counters[size] = 0;
        indexes[size] = index;
        places[index] = ++size;
    }

    private boolean contains(Entity entity) {
        return entity.index() < places.length && places[entity.index()] != 0;
    }

    private int place(Entity entity) {
        if (!contains(entity)) {
            throw new IllegalArgumentException(entity + " has no counter; call put in join()");
        }
        return places[entity.index()] - 1;
    }

    /** Returns the entity's counter. */
    public long get(Entity entity) {
        return counters[place(entity)];
    }

    /** Sets the entity's counter, which may be below 0. If it has passed the present check, that stands. */
    public void set(Entity entity, long counter) {
        require(counter, -MAX, MAX, "counter");
        counters[place(entity)] = counter;
    }

    /** Has checks leave the entity out, or visit it again. One left out keeps its counter and place, and costs nothing. */
    public void setSuspended(Entity entity, boolean leftOut) {
        suspended.set(place(entity), leftOut);
    }

    /** Says whether the entity has a pass that it has not used. One that was taken has it until {@link #usePass}. */
    public boolean hasPass(Entity entity) {
        int place = place(entity);
        return holder == entity.index() || IntStream.range(0, passed.length).anyMatch(group -> find(place, group) >= 0);
    }

    /** Uses up the entity's pass, if it has one. Where you ask {@link #hasPass}, call it from {@code acted}. */
    public void usePass(Entity entity) {
        if (holder == entity.index()) {
            holder = GONE;
        } else {
            withdraw(place(entity));
        }
    }

    /** Gives the entity a pass in the present check, to be taken at its place. */
    public void givePass(Entity entity) {
        usePass(entity);
        int place = place(entity);
        int group = groups[place];
        int at = -find(place, group) - 1;
        pass(place, group);
        System.arraycopy(passed[group], at, passed[group], at + 1, passedCounts[group] - 1 - at);
        passed[group][at] = place;
    }

    /** Its group may have changed since it passed. */
    private void withdraw(int place) {
        for (int group = 0; group < passed.length; group++) {
            int at = find(place, group);
            if (at >= 0) {
                System.arraycopy(passed[group], at + 1, passed[group], at, --passedCounts[group] - at);
            }
        }
    }

    private int find(int place, int group) {
        return Arrays.binarySearch(passed[group], takenCounts[group], passedCounts[group], place);
    }

    /**
     * Visits every counter and does one of two things: below the threshold it adds the speed; else it takes off the
     * threshold, and the entity passes.
     */
    public void check(long threshold) {
        require(threshold, 1, MAX, "threshold");
        if (empty > 0) {
            closeGaps();
        }
        if (scratch.length < size) {
            scratch = new int[counters.length];
        }
        int count = 0;
        for (int from = suspended.nextClearBit(0); from < size; ) {
            int skipped = suspended.nextSetBit(from);
            int to = skipped < 0 ? size : skipped;
            count = sweep(from, to, threshold, count);
            from = suspended.nextClearBit(to);
        }
        dropPasses();
        holder = GONE;
        for (int i = 0; i < count; i++) {
            pass(scratch[i], groups[scratch[i]]);
        }
    }

    /** Returns how many checks could go by, up to {@code most}, in which no counter would pass. */
    public long quietChecks(long threshold, long most) {
        long checks = most;
        for (int i = suspended.nextClearBit(0); i < size && checks > 0; i = suspended.nextClearBit(i + 1)) {
            if (indexes[i] != GONE && (counters[i] >= threshold || speeds[i] > 0)) {
                long lacking = threshold - counters[i];
                checks = lacking <= 0 ? 0 : Math.min(checks, (lacking + speeds[i] - 1) / speeds[i]);
            }
        }
        return checks;
    }

    /** Does what so many {@linkplain #quietChecks quiet checks} would, all at once. */
    public void skip(long checks) {
        for (int i = suspended.nextClearBit(0); i < size; i = suspended.nextClearBit(i + 1)) {
            counters[i] += indexes[i] == GONE ? 0 : checks * speeds[i];
        }
    }

    /** Notes the places that pass after those found so far, and returns how many there are then. */
    private int sweep(int from, int to, long threshold, int found) {
        int count = found;
        for (int i = from; i < to; i++) {
            long below = (counters[i] - threshold) >> 63;
            counters[i] += (below & (speeds[i] + threshold)) - threshold;
            scratch[count] = i;
            count += 1 + (int) below;
        }
        return count;
    }

    private void pass(int place, int group) {
        int count = passedCounts[group]++;
        if (count == passed[group].length) {
            passed[group] = Arrays.copyOf(passed[group], Capacity.toHold(count));
        }
        passed[group][count] = place;
    }

    /** Returns the next entity of the group that passed the last check and is still on the clock, or null. */
    public @Nullable Entity take(int group) {
        while (takenCounts[group] < passedCounts[group]) {
            if (size > Lookahead.CROWD && takenCounts[group] % Lookahead.BATCH == 0) {
                coming = coming.length == 0 ? new int[Lookahead.BATCH] : coming;
                prefetch(group);
            }
            int index = indexes[passed[group][takenCounts[group]++]];
            if (index != GONE) {
                holder = index;
                return context.entityAt(index);
            }
        }
        return null;
    }

    /** Returns the entity that {@link #take} would, to tell a tie, and leaves it there. */
    public @Nullable Entity first(int group) {
        for (int i = takenCounts[group]; i < passedCounts[group]; i++) {
            if (indexes[passed[group][i]] != GONE) {
                return context.entityAt(indexes[passed[group][i]]);
            }
        }
        return null;
    }

    /** It pays though the places rise. */
    private void prefetch(int group) {
        int count = 0;
        for (int i = takenCounts[group]; i < passedCounts[group] && count < coming.length; i++) {
            coming[count] = indexes[passed[group][i]];
            count += coming[count] == GONE ? 0 : 1;
        }
        prefetched = Lookahead.fetch(comingEntities, 0, count);
    }

    /** Makes those that passed and have not been taken lose their pass. Each check does so too. */
    public void dropPasses() {
        for (int group = 0; group < passed.length; group++) {
            passedCounts[group] = 0;
            takenCounts[group] = 0;
        }
    }

    @Override
    public void forget(Entity entity) {
        if (contains(entity)) {
            indexes[place(entity)] = GONE;
            places[entity.index()] = 0;
            holder = holder == entity.index() ? GONE : holder;
            empty++;
        }
    }

    private void closeGaps() {
        int kept = 0;
        boolean anySuspended = !suspended.isEmpty();
        for (int i = 0; i < size; i++) {
            if (indexes[i] != GONE) {
                if (anySuspended) {
                    suspended.set(kept, suspended.get(i));
                }
                counters[kept] = counters[i];
                speeds[kept] = speeds[i];
                groups[kept] = groups[i];
                indexes[kept] = indexes[i];
                places[indexes[i]] = ++kept;
            }
        }
        suspended.clear(kept, size);
        size = kept;
        empty = 0;
    }

    @Override
    public void save(SaveWriter out) {
        out.writeCount(size - empty);
        for (int i = 0; i < size; i++) {
            if (indexes[i] != GONE) {
                out.writeEntity(context.entityAt(indexes[i]));
                out.writeLong(groups[i]);
                out.writeLong(speeds[i]);
                out.writeLong(counters[i]);
                out.writeBoolean(suspended.get(i));
                out.writeBoolean(holder == indexes[i]);
            }
        }
        for (int group = 0; group < passed.length; group++) {
            int[] waiting = Arrays.stream(passed[group], takenCounts[group], passedCounts[group])
                    .map(place -> indexes[place])
                    .filter(index -> index != GONE)
                    .toArray();
            out.writeCount(waiting.length);
            for (int index : waiting) {
                out.writeEntity(context.entityAt(index));
            }
        }
    }

    @Override
    public void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            Entity entity = in.readEntity();
            in.require(!contains(entity), "a counter");
            put(entity, (int) in.readLong(0, passed.length - 1L), in.readLong());
            // Just under the threshold, a counter can still gain a whole speed.
            counters[place(entity)] = in.readLong(-MAX, 2 * MAX);
            setSuspended(entity, in.readBoolean());
            holder = in.readBoolean() ? entity.index() : holder;
        }
        for (int group = 0; group < passed.length; group++) {
            for (int left = in.readCount(); left > 0; left--) {
                Entity entity = in.readEntity();
                int place = place(entity);
                in.require(!hasPass(entity) && -find(place, group) - 1 == passedCounts[group], "a counter's pass");
                pass(place, group);
            }
        }
    }

    @Override
    public void copyFrom(Counters original) {
        counters = Arrays.copyOf(original.counters, original.size);
        speeds = Arrays.copyOf(original.speeds, original.size);
        indexes = Arrays.copyOf(original.indexes, original.size);
        groups = Arrays.copyOf(original.groups, original.size);
        places = Arrays.copyOf(original.places, context.indexLimit());
        size = original.size;
        empty = original.empty;
        suspended.or(original.suspended);
        holder = original.holder;
        for (int group = 0; group < passed.length; group++) {
            passed[group] = Arrays.copyOf(original.passed[group], original.passedCounts[group]);
            passedCounts[group] = original.passedCounts[group];
            takenCounts[group] = original.takenCounts[group];
        }
    }
}
