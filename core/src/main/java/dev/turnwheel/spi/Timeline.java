package dev.turnwheel.spi;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Next;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.Waits;
import dev.turnwheel.internal.TimingWheel;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Use this where each entity waits some ticks for its next turn.
 *
 * <pre>{@code
 * public void join(Entity entity) { timeline.put(entity, 0); }
 * public Next next() { return timeline.next(); }
 * public void acted(Entity entity, Action action) { timeline.put(entity, delay(entity, action)); }
 * }</pre>
 *
 * <p>Within one tick timers and the world turn come first, then lower ranks, then whoever was put
 * there first. Putting, moving, removing and taking cost O(1) and allocate nothing, but a tick whose entities were not
 * put in order has to be sorted. It supplies the scheduler's {@link dev.turnwheel.Waits}, under
 * which a turn that is moved or resumed has the ranks at which its entity was last put.
 */
public final class Timeline {

    private final Context context;
    private final TimingWheel wheel = new TimingWheel();
    private final int[] coming = new int[Lookahead.BATCH];
    private int fetched;

    private Timeline(Context context) {
        this.context = context;
    }

    /** Makes an empty timeline that the clock keeps under the name. */
    public static Timeline in(Context context, String name) {
        Timeline timeline = new Timeline(context);
        context.supplyWaits(timeline.new OwnWaits());
        return new BlockState<>(
                        timeline,
                        timeline::save,
                        timeline::restore,
                        other -> timeline.wheel.copyFrom(other.wheel),
                        timeline::forget)
                .in(context, name);
    }

    /** Makes the entity due in {@code wait} ticks, 0 or more, at rank 0. If it was waiting already, it is moved. */
    public void put(Entity entity, long wait) {
        put(entity, wait, 0);
    }

    /** Does the same at any rank. */
    public void put(Entity entity, long wait, int rank) {
        putRanked(entity, wait, 0, rank);
    }

    /** Does the same with a first rank, which tells before the other: the part of a tick, say, or a speed. */
    public void putRanked(Entity entity, long wait, long firstRank, int rank) {
        if (wait < 0) {
            throw new IllegalArgumentException(entity + " needs a wait of 0 or more, not " + wait);
        }
        wheel.put(entity.index(), Math.addExact(context.now(), wait), firstRank, rank);
    }

    /** Takes the entity off the timeline, and says whether it was on it. */
    public boolean remove(Entity entity) {
        return wheel.remove(entity.index());
    }

    /** Says whether the entity is waiting. The one whose turn it is, is not. */
    public boolean contains(Entity entity) {
        return wheel.contains(entity.index());
    }

    /** Returns the ticks until an entity that is waiting is due: under 0 if something else has moved time past that. */
    public long waitOf(Entity entity) {
        if (!contains(entity)) {
            throw new IllegalArgumentException(entity + " is not waiting on the timeline; ask contains() first");
        }
        return wheel.due(entity.index()) - context.now();
    }

    /**
     * Moves time on to whatever is due first, and returns that step: an alarm, or a turn for an entity that it takes
     * off.
     */
    public Next next() {
        Entity entity = take();
        return entity == null ? alarmOrIdle() : context.turn(entity);
    }

    /**
     * Moves time on to the entity that is due first, and takes it off. It returns null if an alarm or the end of the run
     * comes before that, or nobody waits: return {@link #alarmOrIdle()} then.
     */
    public @Nullable Entity take() {
        int index = wheel.take(Math.min(context.nextAlarm() - 1, context.timeLimit()));
        if (index == TimingWheel.NONE) {
            return null;
        }
        if (wheel.size() > Lookahead.CROWD && --fetched <= 0) {
            fetched = wheel.peek(coming);
            context.prefetch(coming, fetched);
        }
        context.advanceTo(Math.max(context.now(), wheel.cursor()));
        if (context.explains()) {
            explainTie(index);
        }
        return context.entityAt(index);
    }

    private void explainTie(int index) {
        Entity other = firstDue();
        if (other != null && wheel.key(other.index()) == wheel.key(index)) {
            context.explainTie(
                    other.id(), wheel.rank(other.index()) == wheel.rank(index) ? "was queued first" : "ranks higher");
        }
    }

    /** Returns the step to take when {@link #take()} gives nobody: the next alarm, or that there is nothing to do. */
    public Next alarmOrIdle() {
        long alarm = context.nextAlarm();
        boolean waiting = wheel.size() > 0 || (context.hasTimers() && alarm != Long.MAX_VALUE);
        return waiting && alarm <= context.timeLimit() ? context.alarm() : context.idle("nobody is due to act");
    }

    /** Returns the first of those who are due by now, and leaves it on; or null. It moves no time and minds no alarm. */
    public @Nullable Entity firstDue() {
        int index = wheel.first(context.now());
        return index == TimingWheel.NONE ? null : context.entityAt(index);
    }

    private void forget(Entity entity) {
        wheel.keepOut(entity.index(), 0, 0);
    }

    private void save(SaveWriter out) {
        out.writeCount(wheel.size());
        for (int index : wheel.inOrder()) {
            out.writeEntity(context.entityAt(index));
            out.writeLong(wheel.due(index) - context.now());
            out.writeLong(wheel.rank(index));
            out.writeLong(wheel.key(index));
        }
        List<Entity> off = new ArrayList<>(context.entities());
        off.removeIf(entity -> contains(entity) || (wheel.key(entity.index()) | wheel.rank(entity.index())) == 0);
        out.writeCount(off.size());
        for (Entity entity : off) {
            out.writeEntity(entity);
            out.writeLong(wheel.key(entity.index()));
            out.writeLong(wheel.rank(entity.index()));
        }
    }

    private void restore(SaveReader in, int format) {
        for (int left = in.readCount(); left > 0; left--) {
            int index = in.readEntity().index();
            long wait = in.readLong(-context.now(), Long.MAX_VALUE - context.now());
            int rank = (int) in.readLong(Integer.MIN_VALUE, Integer.MAX_VALUE);
            wheel.put(index, context.now() + wait, format == 1 ? 0 : in.readLong(), rank);
        }
        for (int left = format == 1 ? 0 : in.readCount(); left > 0; left--) {
            wheel.keepOut(
                    in.readEntity().index(), in.readLong(), (int) in.readLong(Integer.MIN_VALUE, Integer.MAX_VALUE));
        }
    }

    private final class OwnWaits implements Waits {
        @Override
        public OptionalLong timeUntil(Entity entity) {
            return contains(entity) ? OptionalLong.of(Math.max(0, waitOf(entity))) : OptionalLong.empty();
        }

        @Override
        public void reschedule(Entity entity, long ticks) {
            putRanked(entity, ticks, wheel.key(entity.index()), wheel.rank(entity.index()));
        }

        @Override
        public void suspend(Entity entity) {
            remove(entity);
        }
    }
}
