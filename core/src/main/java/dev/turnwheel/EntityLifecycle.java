package dev.turnwheel;

import java.util.List;

/** Adds, moves and removes entities, which concerns every part. It checks all that can be refused first. */
final class EntityLifecycle {
    private final ClockParts parts;

    EntityLifecycle(ClockParts parts) {
        this.parts = parts;
    }

    long add(long id, Object actor, Traits traits) {
        Profile profile = admit(id, actor, traits);
        Entity entity = parts.members.add(id, actor, profile, 0, 0);
        parts.effects.welcome(entity, List.of(), profile);
        join(entity);
        parts.events.publish(Event.JOIN, entity, Event.JOIN.label);
        return id;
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

    void remove(Entity entity) {
        leave(entity);
        parts.events.publish(Event.REMOVAL, entity, Event.REMOVAL.label);
    }

    private void leave(Entity entity) {
        parts.scheduler.leave(entity);
        parts.forget(entity);
    }

    long move(Entity entity, ClockParts to) {
        if (to == parts || !to.book.name().equals(parts.book.name())) {
            throw new IllegalArgumentException("Cannot move " + entity.actor + ": it needs another clock of the same"
                    + " ruleset, " + parts.book + ", and this one is " + (to == parts ? "its own" : to.book));
        }
        long id = to.members.withId(entity.id) == null ? entity.id : to.members.freeId();
        Profile profile = to.lifecycle.admit(id, entity.actor, entity.profile.traits);
        // An act that ends on another floor is charged nowhere, but it was a turn.
        boolean inTurn = parts.turns.isActing(entity) && !parts.turns.current().isExtra();
        Entity arrival = to.members.add(
                id,
                entity.actor,
                to.profiles.of(entity.base.traits),
                parts.context.age(entity),
                entity.turns + (inTurn ? 1 : 0));
        to.plans.adopt(arrival, parts.plans, entity);
        to.timers.adopt(arrival, parts.timers.of(entity));
        to.effects.welcome(arrival, to.timers.of(arrival), profile);
        to.lifecycle.join(arrival);
        to.scheduler.arrive(arrival, parts.scheduler.luggage(entity));
        if (arrival.is(Entity.PLAYER)) {
            to.turns.noteInput();
            parts.loop.halt();
        }
        leave(entity);
        try {
            parts.events.publish(Event.DEPARTURE, entity, Event.DEPARTURE.label);
        } finally {
            to.events.publish(Event.JOIN, arrival, Event.JOIN.label);
        }
        return id;
    }
}
