package dev.turnwheel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Adds, changes, moves and removes entities. Each call checks all that can be refused before it changes anything. */
final class Lives<T> {
    private final Engine<T> engine;
    private final Roster roster;
    private final Alarms alarms;

    Lives(Engine<T> engine) {
        this.engine = engine;
        this.roster = engine.roster;
        this.alarms = engine.alarms;
    }

    long add(long id, T actor, Traits traits) {
        Entity entity = enter(id, actor, admit(id, actor, traits));
        join(entity);
        engine.herald.tell(Event.JOIN, entity, Event.JOIN.label);
        return id;
    }

    private Profile admit(long id, T actor, Traits traits) {
        Entity twin = roster.of(requireNonNull(actor, "actor"));
        if (twin != null) {
            throw new IllegalArgumentException("Cannot add " + actor + ": it is already on this clock, with id "
                    + twin.id + ". To alter its traits, call change.");
        }
        Entity holder = roster.withId(id);
        if (id < 0 || holder != null) {
            throw new IllegalArgumentException("Cannot add " + actor + " with id " + id + ": "
                    + (holder == null ? "an id is 0 or more" : holder.actor + " has that id"));
        }
        if (roster.size() == Roster.MAX_ENTITIES) {
            throw new IllegalStateException(
                    "Cannot add " + actor + ": a clock holds at most " + Roster.MAX_ENTITIES + " entities");
        }
        try {
            Profile profile = engine.profile(traits);
            engine.scheduler.checkTraits(null, profile.seen);
            return profile;
        } catch (BadTraitsException e) {
            throw e.about("Cannot add " + actor);
        }
    }

    private Entity enter(long id, T actor, Profile profile) {
        Entity entity = roster.add(id, actor, profile);
        entity.born = alarms.now;
        return entity;
    }

    private void join(Entity entity) {
        roster.recount(entity);
        try {
            engine.scheduler.join(entity);
        } catch (RuntimeException e) {
            erase(entity);
            throw e;
        }
    }

    void remove(Entity entity) {
        engine.scheduler.leave(entity);
        erase(entity);
        engine.herald.tell(Event.REMOVAL, entity, Event.REMOVAL.label);
    }

    private void erase(Entity entity) {
        for (State<?> state : engine.states.values()) {
            state.forget(entity);
        }
        alarms.cancelAll(entity);
        engine.agenda.forget(entity);
        roster.remove(entity);
    }

    long move(Entity entity, Lives<T> to) {
        T actor = engine.actor(entity);
        if (to == this || !to.engine.book.name().equals(engine.book.name())) {
            throw new IllegalArgumentException("Cannot move " + actor + ": it needs another clock of the same ruleset, "
                    + engine.book + ", and this one is " + (to == this ? "its own" : to.engine.book));
        }
        long id = to.roster.withId(entity.id) == null ? entity.id : to.roster.freeId();
        Entity arrival = to.enter(id, actor, to.admit(id, actor, entity.profile.traits));
        // An act that ends on another floor is charged nowhere, but it was a turn.
        boolean inTurn =
                engine.agenda.isActing(entity) && !engine.agenda.current().isExtra();
        arrival.turns = entity.turns + (inTurn ? 1 : 0);
        arrival.born -= alarms.now - entity.born;
        if (entity.belongings != null) {
            arrival.belongings().base = entity.belongings.base;
            arrival.belongings().copyPlanFrom(entity.belongings);
            for (Timer timer : entity.belongings.timers) {
                to.alarms.set(timer.copyFor(arrival), alarms.left(timer));
            }
        }
        to.join(arrival);
        to.engine.scheduler.arrive(arrival, engine.scheduler.luggage(entity));
        if (arrival.role() == Role.PLAYER) {
            to.engine.agenda.lastInput = to.alarms.now;
        }
        engine.scheduler.leave(entity);
        erase(entity);
        try {
            engine.herald.tell(Event.DEPARTURE, entity, Event.DEPARTURE.label);
        } finally {
            to.engine.herald.tell(Event.JOIN, arrival, Event.JOIN.label);
        }
        return id;
    }

    void setBaseTraits(Entity entity, Traits base) {
        Profile profile = vet(entity, base, null);
        if (entity.belongings != null) {
            entity.belongings.base = base;
        }
        wear(entity, profile);
    }

    /** Starts a callback, an effect or a stun. With no span it lasts until it is cancelled. */
    void start(Entity owner, Timer.Type type, Action action, @Nullable Span span, boolean repeats) {
        if (span != null && span.amount() == 0) {
            throw new IllegalArgumentException(
                    "A timer for " + owner.actor + " needs a span of at least 1, not " + span);
        }
        long amount = span == null ? 0 : span.amount();
        Timer timer = new Timer(owner, type, action, span == null ? null : span.unit(), repeats ? amount : 0);
        Profile profile = type == Timer.Type.EFFECT ? vet(owner, owner.baseTraits(), timer) : owner.profile;
        timer.fresh = engine.agenda.isActing(owner);
        alarms.set(timer, amount);
        wear(owner, profile);
    }

    boolean cancel(Entity owner, Predicate<Timer> which) {
        List<Timer> ended = owner.belongings == null
                ? List.of()
                : owner.belongings.timers.stream().filter(which).collect(toUnmodifiableList());
        ended.forEach(alarms::cancel);
        if (!ended.isEmpty()) {
            refresh(owner, new ArrayList<>());
        }
        return !ended.isEmpty();
    }

    /** Ends an effect or a stun whose time has come. */
    void expire(Timer timer) {
        alarms.cancel(timer);
        refresh(timer.owner, new ArrayList<>(List.of(timer)));
    }

    /**
     * Works out the entity's traits again, and publishes what has expired. An effect that made sense only on top of one
     * that has ended expires too: the latest first, until the rest are sound.
     */
    private void refresh(Entity entity, List<Timer> expired) {
        List<Timer> timers = entity.belongings().timers;
        Profile profile;
        try {
            profile = engine.profile(withEffects(entity, entity.baseTraits(), null));
        } catch (BadTraitsException e) {
            Timer latest = timers.stream()
                    .filter(timer -> timer.type == Timer.Type.EFFECT)
                    .reduce((earlier, later) -> later)
                    .orElseThrow(() -> e);
            alarms.cancel(latest);
            expired.removeIf(latest::isNamesakeOf);
            expired.add(latest);
            refresh(entity, expired);
            return;
        }
        wear(entity, profile);
        for (Timer timer : expired) {
            if (!entity.gone && timers.stream().noneMatch(timer::isNamesakeOf)) {
                engine.herald.tellEnded(timer);
            }
        }
    }

    private Profile vet(Entity entity, Traits base, @Nullable Timer added) {
        try {
            var unused = engine.profile(base); // It must stand on its own when the effects end.
            if (added != null) {
                engine.vocabulary.checkActor(added.action.traits());
            }
            Profile profile = engine.profile(withEffects(entity, base, added));
            engine.scheduler.checkTraits(entity, profile.seen);
            return profile;
        } catch (BadTraitsException e) {
            throw e.about("Cannot change " + entity.actor);
        }
    }

    /** Of several effects with one name, only the latest applies. */
    Traits withEffects(Entity entity, Traits base, @Nullable Timer added) {
        if (entity.belongings == null && added == null) {
            return base;
        }
        List<Timer> timers = new ArrayList<>(entity.belongings == null ? List.of() : entity.belongings.timers);
        if (added != null) {
            timers.add(added);
        }
        Map<String, Traits> latest = new LinkedHashMap<>();
        for (Timer timer : timers) {
            if (timer.type == Timer.Type.EFFECT) {
                latest.remove(timer.name());
                latest.put(timer.name(), timer.action.traits());
            }
        }
        Traits traits = base;
        for (Traits effect : latest.values()) {
            traits = engine.vocabulary.stack(traits, effect);
        }
        return traits;
    }

    private void wear(Entity entity, Profile profile) {
        Profile before = entity.profile;
        if (!profile.traits.equals(before.traits)) {
            Turn main = engine.agenda.main;
            if (main.hasBegun() && main.index == entity.index && main.began == null) {
                main.began = before;
            }
            entity.profile = profile;
            engine.scheduler.changed(entity, before.seen);
        }
        roster.recount(entity);
    }
}
