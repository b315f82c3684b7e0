package dev.turnwheel.spi;

import dev.turnwheel.Key;
import java.util.ArrayList;
import java.util.List;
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
 * <p>Within one tick timers and the world turn come first, then lower ranks, then whoever was put there first. Putting,
 * moving, removing and taking allocate nothing, and cost O(1); or O(log n) for a wait that is far longer than most. A
 * tick whose entities were not put in order is sorted once. A turn that the game moves keeps the ranks at which its entity was last put.
 */
public final class Timeline implements State<Timeline>, Schedule {
    private static final Key<Long> FIRST_RANK = Key.ofLong("timeline.first-rank", Long.MIN_VALUE, Long.MAX_VALUE, "");
    private static final Key<Integer> RANK = Key.ofInt("timeline.rank", Integer.MIN_VALUE, Integer.MAX_VALUE, "");

    private final Context context;
    private final DueQueue queue = new DueQueue();

    private Timeline(Context context) {
        this.context = context;
    }

    /** Makes an empty timeline that the clock keeps under the name. */
    public static Timeline in(Context context, String name) {
        context.stopsAtTimeLimit();
        return context.keep(name, new Timeline(context));
    }

    /** Makes the entity due in {@code wait} ticks, 0 or more, at rank 0. If it was waiting already, it is moved. */
    public void put(Entity entity, long wait) {
        putRanked(entity, wait, 0, 0);
    }

    /** Does the same at any rank. */
    public void put(Entity entity, long wait, int rank) {
        putRanked(entity, wait, 0, rank);
    }

    /** Does the same with a first rank, which is compared before the other: the part of a tick, say, or a speed. */
    public void putRanked(Entity entity, long wait, long firstRank, int rank) {
        if (wait < 0) {
            throw new IllegalArgumentException(entity + " needs a wait of 0 or more, not " + wait);
        }
        queue.put(entity, Math.addExact(context.now(), wait), firstRank, rank);
    }

    /** Takes the entity off the timeline, and says whether it was on it. */
    public boolean remove(Entity entity) {
        return queue.remove(entity.index());
    }

    /** Says whether the entity is waiting. The one whose turn it is, is not. */
    public boolean contains(Entity entity) {
        Appointment own = queue.find(entity.index());
        return own != null && own.state != Appointment.OUT;
    }

    /** Returns the ticks until an entity that is waiting is due: under 0 if something else has moved time past that. */
    public long waitOf(Entity entity) {
        if (!contains(entity)) {
            throw new IllegalArgumentException(entity + " is not waiting on the timeline; ask contains() first");
        }
        return queue.at(entity.index()).due - context.now();
    }

    /** Moves time on to whatever is due first, and returns that step: an alarm, or a turn for an entity that it takes off. */
    public Next next() {
        Entity entity = take();
        return entity == null ? alarmOrIdle() : context.turn(entity);
    }

    /**
     * Moves time on to the entity that is due first, and takes it off. It returns null if an alarm or the end of the
     * run comes before that, or nobody waits: return {@link #alarmOrIdle()} then.
     */
    public @Nullable Entity take() {
        Appointment taken = queue.first(Math.min(context.nextAlarm() - 1, context.timeLimit()), true);
        if (taken == null) {
            return null;
        }
        if (taken.due >= context.now()) {
            context.advanceTo(taken.due);
        }
        if (context.explains()) {
            explainTie(taken);
        }
        return taken.entity();
    }

    private void explainTie(Appointment taken) {
        Appointment other = queue.first(context.now(), false);
        if (other != null && other.key == taken.key) {
            context.explainTie(other.entity(), other.rank == taken.rank ? "was queued first" : "ranks higher");
        }
    }

    /** Returns the step to take when {@link #take()} gives nobody: the next alarm, or that there is nothing to do. */
    public Next alarmOrIdle() {
        long alarm = context.nextAlarm();
        boolean waiting = queue.size > 0 || context.hasTimers();
        return waiting && alarm != Long.MAX_VALUE && alarm <= context.timeLimit()
                ? context.alarm()
                : context.idle("nobody is due to act");
    }

    /** Returns the first of those who are due by now, and leaves it on; or null. It moves no time and minds no alarm. */
    public @Nullable Entity firstDue() {
        return firstBy(context.now());
    }

    /** Returns a new list of those who are waiting, first to last. */
    public List<Entity> entities() {
        List<Entity> entities = new ArrayList<>();
        queue.inOrder().forEach(own -> entities.add(own.entity()));
        return entities;
    }

    boolean isEmpty() {
        return queue.size == 0;
    }

    /** Takes off the first of those who are due by now, or returns null. */
    @Nullable
    Entity takeDue() {
        Appointment first = queue.first(context.now(), true);
        return first == null ? null : first.entity();
    }

    /** Returns the first of those who are due by the tick, and leaves it on; or null. */
    @Nullable
    Entity firstBy(long tick) {
        Appointment first = queue.first(tick, false);
        return first == null ? null : first.entity();
    }

    @Override
    public Wait getWait(Entity entity) {
        Wait wait = contains(entity) ? Wait.of(waitOf(entity)) : Wait.UNKNOWN;
        Appointment own = queue.find(entity.index());
        long firstRank = own == null ? 0 : own.key;
        int rank = own == null ? 0 : own.rank;
        if (firstRank == Long.MIN_VALUE || firstRank == Long.MAX_VALUE) {
            return wait.at(firstRank < 0 ? Wait.Position.FIRST : Wait.Position.LAST);
        }
        return (firstRank | rank) == 0 ? wait : wait.with(FIRST_RANK, firstRank).with(RANK, rank);
    }

    @Override
    public void setWait(Entity entity, Wait wait) {
        if (!wait.isKnown()) {
            remove(entity);
        } else if (wait.position() == Wait.Position.USUAL) {
            putRanked(
                    entity,
                    wait.ticks(),
                    wait.details().get(FIRST_RANK, 0L),
                    wait.details().get(RANK, 0));
        } else {
            putRanked(
                    entity, wait.ticks(), wait.position() == Wait.Position.FIRST ? Long.MIN_VALUE : Long.MAX_VALUE, 0);
        }
    }

    @Override
    public void save(SaveWriter out) {
        out.writeCount(queue.size);
        for (Appointment own : queue.inOrder()) {
            out.writeEntity(own.entity());
            out.writeLong(own.due - context.now());
            out.writeLong(own.rank);
            out.writeLong(own.key);
        }
        List<Entity> off = context.entities();
        off.removeIf(entity -> {
            Appointment own = queue.find(entity.index());
            return own == null || own.state != Appointment.OUT || (own.key | own.rank) == 0;
        });
        out.writeCount(off.size());
        for (Entity entity : off) {
            out.writeEntity(entity);
            out.writeLong(queue.at(entity.index()).key);
            out.writeLong(queue.at(entity.index()).rank);
        }
    }

    @Override
    public void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            Entity entity = in.readEntity();
            long wait = in.readLong(-context.now(), Long.MAX_VALUE - context.now());
            int rank = (int) in.readLong(Integer.MIN_VALUE, Integer.MAX_VALUE);
            queue.put(entity, context.now() + wait, in.readLong(), rank);
        }
        for (int left = in.readCount(); left > 0; left--) {
            Appointment own = queue.release(in.readEntity());
            own.key = in.readLong();
            own.rank = (int) in.readLong(Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
    }

    @Override
    public void copyFrom(Timeline original) {
        queue.copyFrom(original.queue, context);
    }

    @Override
    public void forget(Entity entity) {
        queue.forget(entity.index());
    }
}
