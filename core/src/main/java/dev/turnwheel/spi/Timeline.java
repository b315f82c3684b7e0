package dev.turnwheel.spi;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Next;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.internal.TimingWheel;

/**
 * Use this where each entity waits some ticks for its next turn.
 *
 * <pre>{@code
 * public void join(Entity entity) { timeline.put(entity, 0); }
 * public Next next() { return timeline.next(); }
 * public void acted(Entity entity, Action action) { timeline.put(entity, delay(entity, action)); }
 * }</pre>
 *
 * <p>Within one tick timers and the world turn come first, then lower ranks, then whoever was put there first. Putting,
 * moving, removing and taking cost O(1), and allocate nothing.
 */
public final class Timeline {
    private static final int RANKS = 4;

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
        return new BlockState<>(
                        timeline,
                        timeline::save,
                        timeline::restore,
                        other -> timeline.wheel.copyFrom(other.wheel),
                        timeline::remove)
                .in(context, name);
    }

    /** Makes the entity due in {@code wait} ticks, 0 or more, at rank 0. If it was waiting already, it is moved. */
    public void put(Entity entity, long wait) {
        put(entity, wait, 0);
    }

    /** Does the same at a rank from 0 to 3. */
    public void put(Entity entity, long wait, int rank) {
        if (wait < 0 || rank < 0 || rank >= RANKS) {
            throw new IllegalArgumentException(
                    entity + " needs a wait of 0 or more and a rank from 0 to 3, not " + wait + " and " + rank);
        }
        wheel.put(entity.index(), Math.addExact(context.now(), wait), 0, rank);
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
        long alarm = context.nextAlarm();
        int index = wheel.take(alarm - 1);
        if (index != TimingWheel.NONE) {
            if (wheel.size() > Lookahead.CROWD && --fetched <= 0) {
                fetched = wheel.peek(coming);
                context.prefetch(coming, fetched);
            }
            context.advanceTo(Math.max(context.now(), wheel.cursor()));
            return context.turn(context.entityAt(index));
        }
        boolean waiting = wheel.size() > 0 || (context.hasTimers() && alarm != Long.MAX_VALUE);
        return waiting ? context.alarm() : context.idle("nobody is due to act");
    }

    private void save(SaveWriter out) {
        out.writeCount(wheel.size());
        for (int index : wheel.inOrder()) {
            out.writeEntity(context.entityAt(index));
            out.writeLong(wheel.due(index) - context.now());
            out.writeLong(wheel.rank(index));
        }
    }

    private void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            int index = in.readEntity().index();
            long wait = in.readLong(-context.now(), Long.MAX_VALUE - context.now());
            wheel.put(index, context.now() + wait, 0, (int) in.readLong(0, RANKS - 1));
        }
    }
}
