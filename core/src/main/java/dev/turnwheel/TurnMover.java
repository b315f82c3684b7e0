package dev.turnwheel;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Reads and moves turns through the ruleset's {@link Waits}. It keeps the waits of those who are suspended, and the
 * moves that must wait for the end of a turn.
 */
final class TurnMover implements State<TurnMover> {
    /** A wait that is off the schedule. */
    record Wait(OptionalLong ticks, Traits luggage) {}

    private final Rulebook book;
    private final Membership members;
    private final TurnQueue turns;
    private final HeldRemovals held;
    private final Scheduler scheduler;
    private final @Nullable Waits waits;
    private final ByEntity<Wait> kept = new ByEntity<>();
    private final ByEntity<Long> moves = new ByEntity<>();
    private int count;

    TurnMover(ClockParts parts) {
        this.book = parts.book;
        this.members = parts.members;
        this.turns = parts.turns;
        this.held = parts.held;
        this.scheduler = parts.scheduler;
        this.waits = scheduler instanceof Waits own ? own : parts.context.suppliedWaits();
    }

    Waits require(String call) {
        if (waits == null) {
            throw new IllegalStateException("Ruleset '" + book + "' does not support " + call + ". Its scheduler has to"
                    + " implement dev.turnwheel.Waits, or be built on one Timeline, Lineup or Rounds.");
        }
        return waits;
    }

    OptionalLong timeUntil(Entity entity) {
        if (waits == null || entity.is(Entity.SUSPENDED)) {
            return OptionalLong.empty();
        }
        if (!turns.isScheduled(entity)) {
            return waits.timeUntil(entity);
        }
        Long move = moves.find(entity);
        return !turns.scheduled.hasBegun()
                ? OptionalLong.of(0)
                : move == null ? OptionalLong.empty() : OptionalLong.of(move);
    }

    /** Whether the ruleset has a turn coming for the entity, or gives no way to ask. */
    boolean mayBeDue(Entity entity) {
        return waits == null || timeUntil(entity).isPresent();
    }

    void reschedule(Entity entity, long ticks) {
        if (ticks < 0 || ticks > Span.MAX) {
            throw new IllegalArgumentException(
                    "The turn of " + entity.actor + " can come in 0 to " + Span.MAX + " ticks, not " + ticks);
        }
        if (entity.profile.stopped) {
            throw new IllegalStateException(
                    entity.actor + " has speed 0, and so no turn to move; change its speed first");
        }
        require("reschedule").checkReschedule(entity, ticks);
        moves.remove(entity);
        moves.obtain(entity, () -> ticks);
        mark(entity);
        settle(entity);
    }

    void suspend(Entity entity) {
        require("suspend");
        entity.set(Entity.SUSPENDED, true);
        settle(entity);
    }

    void resume(Entity entity) {
        Wait wait = kept.find(entity);
        entity.set(Entity.SUSPENDED, false);
        kept.remove(entity);
        if (wait != null) {
            require("resume").resume(entity, wait.ticks, wait.luggage);
        }
        settle(entity);
    }

    /** Does what is owed to the entity's turn, unless that has to end first. It is called again after each act. */
    void settle(Entity entity) {
        boolean acting = turns.isScheduled(entity) && turns.scheduled.hasBegun();
        if (!acting && kept.find(entity) == null) {
            Long move = moves.find(entity);
            boolean committed =
                    entity.is(Entity.MID_TURN) || (turns.isScheduled(entity) && turns.scheduled.isCommitted());
            if (move != null && !committed) {
                moves.remove(entity);
                if (!entity.profile.stopped) {
                    turns.withdraw(entity);
                    require("reschedule").reschedule(entity, move);
                    if (move > 0) {
                        held.strikeOff(entity);
                    }
                }
            }
            if (entity.is(Entity.SUSPENDED)) {
                Wait wait = waitOf(entity);
                kept.obtain(entity, () -> wait);
                turns.withdraw(entity);
                require("suspend").suspend(entity);
                held.strikeOff(entity);
            }
        }
        mark(entity);
    }

    /** The wait of an entity that is not in the middle of an act, or whose act is free. */
    Wait waitOf(Entity entity) {
        Wait wait = kept.find(entity);
        if (wait != null) {
            return wait;
        }
        OptionalLong ticks = turns.isScheduled(entity)
                ? OptionalLong.of(0)
                : require("KEEPS_WAIT").timeUntil(entity);
        return new Wait(ticks, scheduler.luggage(entity));
    }

    /** Follows the join of an entity that has come from another clock, with its wait or without. */
    void arrive(Entity entity, @Nullable Wait wait, TurnMover there, Entity counterpart) {
        if (wait == null || !(scheduler instanceof Waits)) {
            scheduler.arrive(entity, wait == null ? there.scheduler.luggage(counterpart) : wait.luggage);
        }
        Long move = there.moves.find(counterpart);
        if (wait != null) {
            require("KEEPS_WAIT").arriveWaiting(entity, wait.ticks, wait.luggage);
            turns.adopt(entity, counterpart);
            if (move != null) {
                moves.obtain(entity, () -> move);
            }
        }
        entity.set(Entity.SUSPENDED, counterpart.is(Entity.SUSPENDED));
        settle(entity);
    }

    /** An adjustment may alter a sleeper's wait, so that is put back for it and then taken off again. */
    void adjust(Entity entity, Traits adjustments) {
        Wait before = kept.find(entity);
        if (before == null) {
            scheduler.adjust(entity, adjustments);
            return;
        }
        require("resume").resume(entity, before.ticks, before.luggage);
        try {
            scheduler.adjust(entity, adjustments);
            kept.remove(entity);
            Wait after = waitOf(entity);
            kept.obtain(entity, () -> after);
        } finally {
            noteChange(entity);
        }
    }

    /** A ruleset may put an entity back on its schedule when its traits change. */
    void noteChange(Entity entity) {
        if (kept.find(entity) != null) {
            require("suspend").suspend(entity);
        }
    }

    private void mark(Entity entity) {
        boolean moved = entity.is(Entity.SUSPENDED) || moves.find(entity) != null;
        count += (moved ? 1 : 0) - (entity.is(Entity.MOVED) ? 1 : 0);
        entity.set(Entity.MOVED, moved);
    }

    private List<Entity> moved() {
        return count == 0 ? List.of() : members.allThatAre(Entity.MOVED);
    }

    @Override
    public void forget(Entity entity) {
        count -= entity.is(Entity.MOVED) ? 1 : 0;
        kept.remove(entity);
        moves.remove(entity);
    }

    @Override
    public void save(SaveWriter out) {
        out.writeCount(count);
        for (Entity entity : moved()) {
            Long move = moves.find(entity);
            Wait wait = kept.find(entity);
            out.writeEntity(entity);
            out.writeLong(move == null ? -1 : move);
            out.writeBoolean(entity.is(Entity.SUSPENDED));
            out.writeBoolean(wait != null);
            if (wait != null) {
                out.writeLong(wait.ticks.orElse(-1));
                out.writeTraits(wait.luggage);
            }
        }
    }

    @Override
    public void restore(SaveReader in) {
        for (int left = in.format == 1 ? 0 : in.readCount(); left > 0; left--) {
            Entity entity = in.readEntity();
            in.require(!entity.is(Entity.MOVED), "a kept wait");
            long move = in.readLong(-1, Span.MAX);
            if (move >= 0) {
                moves.obtain(entity, () -> move);
            }
            entity.set(Entity.SUSPENDED, in.readBoolean());
            if (in.readBoolean()) {
                long ticks = in.readLong(-1, Time.END);
                kept.obtain(
                        entity,
                        () -> new Wait(ticks < 0 ? OptionalLong.empty() : OptionalLong.of(ticks), in.readTraits()));
            }
            in.require(waits != null && (entity.is(Entity.SUSPENDED) || kept.find(entity) == null), "a kept wait");
            mark(entity);
        }
    }

    @Override
    public void copyFrom(TurnMover original) {
        kept.copyFrom(original.kept);
        moves.copyFrom(original.moves);
        count = original.count;
    }
}
