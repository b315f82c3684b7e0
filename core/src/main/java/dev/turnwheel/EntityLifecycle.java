package dev.turnwheel;

import java.util.List;
import java.util.OptionalLong;

/** Adds, moves and removes entities, which concerns every part. It checks all that can be refused first. */
final class EntityLifecycle {
    private final ClockParts parts;

    EntityLifecycle(ClockParts parts) {
        this.parts = parts;
    }

    void add(long id, Object actor, Traits traits) {
        Profile profile = admit(id, actor, traits);
        Entity entity = parts.members.add(id, actor, profile, 0, 0);
        parts.effects.welcome(entity, List.of());
        join(entity);
        parts.events.publish(Event.JOIN, entity, Event.JOIN.label);
    }

    private Profile admit(long id, Object actor, Traits traits) {
        parts.members.checkRoomFor(id, actor);
        try {
            Profile profile = parts.profiles.of(traits);
            parts.scheduler.checkTraits(null, profile.seen);
            return profile;
        } catch (BadTraitsException e) {
            throw e.about("Cannot add " + actor);
        }
    }

    private void join(Entity entity) {
        try {
            parts.scheduler.join(entity);
        } catch (RuntimeException e) {
            parts.forget(entity);
            throw e;
        }
    }

    /** Says whether the entity had not been removed already, as it has if that is waiting for acts that go together. */
    boolean remove(Entity entity) {
        if (parts.held.isHolding() || parts.held.isHeld(entity)) {
            return parts.held.hold(entity);
        }
        removeNow(entity);
        return true;
    }

    void removeNow(Entity entity) {
        leave(entity);
        parts.events.publish(Event.REMOVAL, entity, Event.REMOVAL.label);
    }

    private void leave(Entity entity) {
        parts.timers.countingFor(entity).forEach(this::detach);
        parts.scheduler.leave(entity);
        parts.forget(entity);
    }

    /** A timer that counts the turns of one whom it is parted from ends when that one's turn would have come. */
    private void detach(Timer timer) {
        OptionalLong ticks = parts.mover.timeUntil(timer.counted);
        if (ticks.isPresent() && parts.book.defersActs() && timer.unit == Span.Unit.TURN_STARTS) {
            // Turns start as a round begins, and timers run as one ends.
            ticks = OptionalLong.of(Math.max(0, ticks.getAsLong() - 1));
        } else if (parts.turns.isInTurn(timer.counted)
                && (timer.unit == Span.Unit.TURN_STARTS || timer.distance() > 1)) {
            ticks = OptionalLong.empty(); // The turn that it waits for comes after this one, whose cost is unknown.
        }
        parts.timers.detach(timer, ticks);
    }

    /** Refuses a move that cannot be made, and returns the id that the entity will have there. */
    long checkMove(Entity entity, ClockParts to, Arrival how) {
        if (to == parts || !to.book.name().equals(parts.book.name())) {
            throw new IllegalArgumentException("Cannot move " + entity.actor + ": it needs another clock of the same"
                    + " ruleset, " + parts.book + ", and this one is " + (to == parts ? "its own" : to.book));
        }
        if (how == Arrival.KEEPS_WAIT || entity.is(Entity.SUSPENDED)) {
            parts.mover.require("Arrival.KEEPS_WAIT");
            to.mover.require("Arrival.KEEPS_WAIT");
        }
        long id = to.members.withId(entity.id) == null ? entity.id : to.members.freeId();
        var unused = to.lifecycle.admit(id, entity.actor, entity.profile.traits);
        unused = to.profiles.of(entity.base.traits);
        return id;
    }

    void move(Entity entity, ClockParts to, long id, Arrival how) {
        Profile base = to.profiles.of(entity.base.traits);
        // An act that ends on another floor is a turn, even where it is charged nowhere.
        boolean inTurn = parts.turns.isActing(entity) && !parts.turns.current().isExtra();
        TurnMover.Wait wait = null;
        if (how == Arrival.KEEPS_WAIT) {
            if (inTurn) {
                parts.outcomes.chargeEarly(entity);
            }
            inTurn = false;
            wait = parts.mover.waitOf(entity);
        }
        Entity arrival =
                to.members.add(id, entity.actor, base, parts.members.age(entity), entity.turns + (inTurn ? 1 : 0));
        List<Timer> brought = parts.timers.of(entity);
        brought.stream().filter(timer -> timer.counted != entity).forEach(this::detach);
        to.plans.adopt(arrival, parts.plans, entity);
        boolean keepsTurn = wait != null;
        to.timers.adopt(
                arrival, brought, keepsTurn && entity.is(Entity.MID_TURN), !keepsTurn && parts.turns.isInTurn(entity));
        to.effects.welcome(arrival, to.timers.of(arrival));
        to.lifecycle.join(arrival);
        to.mover.arrive(arrival, wait, parts.mover, entity);
        to.effects.updateFlags(arrival);
        if (arrival.is(Entity.PLAYER)) {
            to.turns.noteInput();
            parts.runs.halt();
        }
        if (parts.held.isHeld(entity)) {
            var unusedNews = to.held.hold(arrival); // The stairs do not save one who has been removed.
        }
        leave(entity);
        try {
            parts.events.publish(Event.DEPARTURE, entity, Event.DEPARTURE.label);
        } finally {
            to.events.publish(Event.JOIN, arrival, Event.JOIN.label);
        }
    }
}
