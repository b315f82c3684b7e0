package dev.turnwheel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Each entity's base traits, the effects over them and its stuns. An effect or a stun is a timer, so this saves
 * nothing: it works out what follows from them. Each call checks all that can be refused before it changes anything.
 */
final class Effects implements State<Effects> {
    private final Membership members;
    private final Profiles profiles;
    private final TraitChecker checker;
    private final Timers timers;
    private final TurnQueue turns;
    private final EventPublisher events;
    private final Scheduler scheduler;
    private final ByEntity<EffectStack> stacks = new ByEntity<>();
    private final TurnMover mover;
    private final Attention attention;
    /** How many will act again if the game does not step in and no timer runs. */
    private int able;

    Effects(ClockParts parts) {
        this.members = parts.members;
        this.profiles = parts.profiles;
        this.checker = parts.checker;
        this.timers = parts.timers;
        this.turns = parts.turns;
        this.events = parts.events;
        this.scheduler = parts.scheduler;
        this.mover = parts.mover;
        this.attention = parts.attention;
    }

    boolean canAnyoneAct() {
        return able > 0;
    }

    private EffectStack stackOf(Entity entity) {
        return stacks.obtain(entity, EffectStack::new);
    }

    /** Takes in a newcomer, which has these timers already. */
    void welcome(Entity entity, List<Timer> own) {
        own.forEach(this::track);
        entity.profile = overNewBase(entity, entity.base);
        updateFlags(entity);
    }

    private void track(Timer timer) {
        if (timer.purpose != Timer.Purpose.CALL) {
            stackOf(timer.owner).tally(timer, 1);
        }
        if (timer.purpose == Timer.Purpose.EFFECT && timer.equals(latest(timer))) {
            stackOf(timer.owner).replace(null, timer);
        }
    }

    /** The last that was set of the owner's effects, or stuns, of this one's name. */
    private @Nullable Timer latest(Timer like) {
        for (Timer timer : timers.named(like.owner, like.name()).descendingSet()) {
            if (timer.purpose == like.purpose) {
                return timer;
            }
        }
        return null;
    }

    void setBase(Entity entity, Traits traits) {
        Profile profile;
        try {
            profile = vetBase(entity, traits);
        } catch (BadTraitsException e) {
            noteNewBase(entity); // Its layers may have been laid over the one that was refused.
            throw e.about("Cannot change " + entity.actor);
        }
        entity.base = profiles.of(traits);
        wear(entity, profile);
    }

    private Profile vetBase(Entity entity, Traits traits) {
        Profile profile = overNewBase(entity, profiles.of(traits)); // It must stand on its own when the effects end.
        scheduler.checkTraits(entity, profile.seen);
        return profile;
    }

    private void noteNewBase(Entity entity) {
        EffectStack stack = stacks.find(entity);
        if (stack != null) {
            stack.changedAt(Long.MIN_VALUE);
        }
    }

    private Profile overNewBase(Entity entity, Profile base) {
        noteNewBase(entity);
        EffectStack stack = stacks.find(entity);
        return stack == null ? base : over(base, stack);
    }

    private Profile withEffects(Entity entity) {
        return over(entity.base, stackOf(entity));
    }

    /** One who is to lose turns must be given them, so the scheduler is not shown that an effect has stopped it. */
    private Profile over(Profile base, EffectStack stack) {
        Profile profile = profiles.of(stack.over(base.traits, checker));
        return profile.stopped && profile.still && stack.thaws() ? profiles.seenAs(profile, base.traits) : profile;
    }

    /** Starts an effect or a stun. With no span it lasts until it is cancelled. */
    void start(Entity owner, Timer.Purpose purpose, Action action, @Nullable Span span) {
        if (purpose == Timer.Purpose.EFFECT) {
            checkKeys(owner, action);
        }
        Timer timer = timers.make(owner, purpose, action, span, 1);
        if (purpose == Timer.Purpose.EFFECT && timer.countsOwnTurns() && stops(owner, action)) {
            // It would stop the very turns that count it, so it takes them away as a pace of 0 does.
            timer = timers.make(owner, purpose, action.with(Traits.PACE, 0), span, 1);
        }
        stackOf(owner).tally(timer, 1);
        Profile profile = purpose == Timer.Purpose.EFFECT ? lay(timer) : owner.profile;
        timers.start(timer, span, turns);
        dropOutlasted(timer);
        try {
            wear(owner, profile);
        } finally { // A listener that throws on the change of traits must not keep this from the others.
            if (!owner.is(Entity.GONE)) {
                events.publish(Event.EFFECT_START, owner, action);
            }
        }
    }

    private void checkKeys(Entity entity, Action effect) {
        try {
            checker.checkActor(effect.traits());
        } catch (BadTraitsException e) {
            throw e.about("Cannot change " + entity.actor);
        }
    }

    private boolean stops(Entity entity, Action effect) {
        try {
            return !entity.base.stopped && profiles.of(checker.stack(entity.base.traits, effect.traits())).stopped;
        } catch (BadTraitsException e) {
            return false; // It may be sound on top of other effects, and if not it is refused there.
        }
    }

    private Profile lay(Timer effect) {
        Timer hidden = latest(effect);
        stackOf(effect.owner).replace(hidden, effect);
        try {
            Profile profile = withEffects(effect.owner);
            scheduler.checkTraits(effect.owner, profile.seen);
            return profile;
        } catch (RuntimeException e) {
            stackOf(effect.owner).replace(effect, hidden);
            stackOf(effect.owner).tally(effect, -1);
            throw e instanceof BadTraitsException bad ? bad.about("Cannot change " + effect.owner.actor) : e;
        }
    }

    /** An earlier copy that ends no later than this one can never apply again. */
    private void dropOutlasted(Timer timer) {
        NavigableSet<Timer> namesakes = timers.named(timer.owner, timer.name());
        for (Timer old = namesakes.lower(timer); old != null; old = namesakes.lower(old)) {
            if (old.purpose == timer.purpose
                    && old.unit == timer.unit
                    && Objects.equals(old.countdown, timer.countdown)) {
                if (old.distance() + (old.fresh && !timer.fresh ? 1 : 0) > timer.distance()) {
                    return;
                }
                timers.cancel(old);
                stackOf(timer.owner).tally(old, -1);
            }
        }
    }

    /** Ends those of the owner's timers, effects and stuns of this name that pass the test, without an event. */
    boolean cancel(Entity owner, String name, Predicate<Timer> which) {
        List<Timer> ended = timers.named(owner, name).stream().filter(which).collect(toUnmodifiableList());
        ended.forEach(this::end);
        if (!ended.isEmpty()) {
            refresh(owner, new ArrayList<>());
        }
        return !ended.isEmpty();
    }

    /** Ends an effect or a stun whose time has come. */
    void expire(Timer timer) {
        end(timer);
        refresh(timer.owner, new ArrayList<>(List.of(timer)));
    }

    private void end(Timer timer) {
        boolean applied = timer.purpose == Timer.Purpose.EFFECT && timer.equals(latest(timer));
        timers.cancel(timer);
        if (timer.purpose != Timer.Purpose.CALL) {
            stackOf(timer.owner).tally(timer, -1);
        }
        if (applied) {
            stackOf(timer.owner).replace(timer, latest(timer));
        }
    }

    /**
     * Works out the entity's traits again, and publishes what has expired. An effect that made sense only on top of one
     * that has ended expires too: the latest first, until the rest are sound.
     */
    private void refresh(Entity entity, List<Timer> expired) {
        Profile profile = null;
        while (profile == null) {
            try {
                profile = withEffects(entity);
            } catch (BadTraitsException e) {
                Timer latest = requireNonNull(stackOf(entity).latest(), e.getMessage());
                end(latest);
                expired.removeIf(
                        timer -> timer.purpose == latest.purpose && timer.name().equals(latest.name()));
                expired.add(latest);
            }
        }
        if (stackOf(entity).isEmpty()) {
            stacks.remove(entity);
        }
        try {
            wear(entity, profile);
        } finally {
            for (Timer timer : expired) {
                if (!entity.is(Entity.GONE) && latest(timer) == null) {
                    events.publishEnd(timer);
                }
            }
        }
    }

    private void wear(Entity entity, Profile profile) {
        Profile before = entity.profile;
        boolean changed = !profile.traits.equals(before.traits);
        if (changed || !profile.seen.equals(before.seen)) {
            turns.noteChange(entity, before);
            entity.profile = profile;
            scheduler.changed(entity, before.seen);
            mover.noteChange(entity);
        }
        updateFlags(entity);
        if (changed) {
            events.publish(Event.TRAITS_CHANGE, entity, Event.TRAITS_CHANGE.label);
        }
    }

    void updateFlags(Entity entity) {
        EffectStack stack = stacks.find(entity);
        boolean still = entity.profile.still;
        boolean thaws = stack == null ? !still : !stack.isStunnedForGood() && (!still || stack.thaws());
        entity.set(Entity.PLAYER, entity.role() == Role.PLAYER);
        entity.set(Entity.STUNNED, still || (stack != null && stack.isStunned()));
        setAble(entity, thaws && !entity.profile.stopped && !entity.is(Entity.SUSPENDED));
    }

    private void setAble(Entity entity, boolean isAble) {
        able += (isAble ? 1 : 0) - (entity.is(Entity.ABLE) ? 1 : 0);
        entity.set(Entity.ABLE, isAble);
        attention.set(Attention.NOBODY_ABLE, able == 0);
    }

    @Override
    public void forget(Entity entity) {
        stacks.remove(entity);
        setAble(entity, false);
    }

    @Override
    public void save(SaveWriter out) {}

    @Override
    public void restore(SaveReader in) {
        timers.all().forEach(this::track);
        members.forEach(entity -> welcome(entity, List.of()));
    }

    @Override
    public void copyFrom(Effects original) {
        timers.all().forEach(this::track);
        able = original.able;
        attention.set(Attention.NOBODY_ABLE, able == 0);
    }
}
