package dev.turnwheel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.event.EventBus;
import dev.turnwheel.event.Subscription;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides who acts when.
 *
 * <pre>{@code
 * TurnClock<Creature> clock = TurnClock.of(Standard.queue(), seed);
 * clock.add(hero, Traits.of(Role.PLAYER));
 * clock.add(bat, Traits.of(Traits.PACE, 300));
 *
 * Stop<Creature> stop = clock.run(game, 1000);
 * if (stop.needsInput()) clock.choose(stop.actor(), readKey());
 * }</pre>
 *
 * <p><b>Actors</b> are your own objects, told apart by identity. Strings, boxed whole numbers, characters and UUIDs are
 * told apart by value, as all are after {@link #compareByEquals()}. An actor that is not on the clock is refused with {@link IllegalArgumentException}, except by
 * {@link #remove} and {@link #contains}. No argument may be null.
 *
 * <p><b>Changes</b> take effect at once, and can be made at any moment, inside a {@link Game} or a listener too. A call
 * that is refused leaves the clock as it was. Traits and actions are refused with {@link BadTraitsException}. If a
 * listener throws, its exception reaches the caller, and the change or step that it heard of stands.
 *
 * <p><b>Threads.</b> A clock never blocks and starts no thread. It is not thread-safe: use it from one thread at a
 * time. A fork shares nothing that changes, and can go to another thread. Driving a clock from inside one of its own
 * steps throws {@link IllegalStateException}.
 *
 * <p>The same ruleset, options, seed and calls give the same game.
 *
 * @param <T> your own class of things that take turns, which needs no interface
 */
public final class TurnClock<T> {
    private static final int MAX_TIMES = 10_000;

    private ClockParts parts;
    /** Calls that may have changed something, and the steps of the parts that a rewind replaced. */
    private long revision;

    private @Nullable Recording recording;

    TurnClock(ClockParts parts) {
        this.parts = parts;
    }

    ClockParts parts() {
        return parts;
    }

    private Entity entity(T actor) {
        return parts.members.of(actor);
    }

    /** Notes a call that is about to change an actor, and returns its entity. */
    private Entity changing(String call, T actor, Object... arguments) {
        return changingEntity(call, entity(actor), arguments);
    }

    private Entity changingEntity(String call, Entity entity, Object... arguments) {
        revision++;
        if (recording != null) {
            recording.note(
                    call, Stream.concat(Stream.of(entity), Stream.of(arguments)).toArray());
        }
        return entity;
    }

    /** Notes a call that is about no actor. */
    private void calling(String call, Object... arguments) {
        if (recording != null) {
            recording.note(call, arguments);
        }
    }

    private Game<Object> watched(Game<T> game) {
        Game<Object> plain = typed(requireNonNull(game, "game"));
        return recording == null ? plain : recording.watch(plain);
    }

    /** The parts hold actors as objects, and only a T is ever added. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <V> V typed(Object value) {
        return (V) value;
    }

    private T actorOf(Entity entity) {
        return typed(entity.actor);
    }

    /** Makes an empty clock at time 0. */
    public static <T> TurnClock<T> of(Ruleset rules, long seed) {
        return of(rules, Traits.NONE, seed);
    }

    /** Makes an empty clock with the ruleset's options, whose names may leave out its namespace. */
    public static <T> TurnClock<T> of(Ruleset rules, Traits options, long seed) {
        return new TurnClock<>(new ClockParts(rules, options, seed, new EventBus(), null));
    }

    /**
     * Makes a clock that goes on exactly as the saved one would have. It has its options, and no listeners.
     *
     * @param actorById gives your object for each id that {@link #add} returned
     * @throws BadSaveException with the cause, if the bytes or an id cannot be used
     */
    public static <T> TurnClock<T> restore(Ruleset rules, byte[] saved, LongFunction<? extends T> actorById) {
        return new TurnClock<>(SaveFormat.read(rules, saved, new EventBus(), requireNonNull(actorById, "actorById")));
    }

    /**
     * Restores a clock like {@link #restore}, but removes each actor for which the function gives null, as for a monster
     * that an update has dropped from the game.
     */
    public static <T> TurnClock<T> restoreWithoutMissing(
            Ruleset rules, byte[] saved, LongFunction<? extends @Nullable T> actorById) {
        requireNonNull(actorById, "actorById");
        List<Object> missing = new ArrayList<>();
        ClockParts parts = SaveFormat.read(rules, saved, new EventBus(), id -> {
            Object actor = actorById.apply(id);
            if (actor == null) {
                actor = new Object();
                missing.add(actor);
            }
            return actor;
        });
        missing.forEach(actor -> parts.lifecycle.removeNow(parts.members.of(actor)));
        return new TurnClock<>(parts);
    }

    /**
     * Has this clock tell actors apart by {@code equals} from now on, as ids that are records or Kotlin's data and value
     * classes need. An actor's hash code must then stay the same while it is on the clock. It is saved.
     */
    public void compareByEquals() {
        parts.members.compareByEquals();
        calling("compare-by-equals");
    }

    /**
     * Adds an actor, which must not be on the clock already, and returns its id. Each clock counts from 1, and this
     * gives no id twice.
     */
    public long add(T actor, Traits traits) {
        long id = parts.members.freeId();
        addWithId(id, actor, traits);
        return id;
    }

    /** Adds an actor under an id of your own, which must be 0 or more and not in use on this clock. */
    public void addWithId(long id, T actor, Traits traits) {
        revision++;
        if (recording != null && parts.members.find(actor) == null) {
            calling("add", id, traits, actor);
        }
        parts.lifecycle.add(id, actor, traits);
    }

    /**
     * Removes an actor with its pending action, plan, timers and effects. Returns false if it was not on the clock. Among
     * acts that a ruleset has {@linkplain Context#actTogether happen together}, it takes effect after the last. Until then, and its
     * {@link Event#REMOVAL}, the actor is on the clock and in its saves.
     */
    public boolean remove(T actor) {
        Entity entity = parts.members.find(actor);
        return entity != null && parts.lifecycle.remove(changingEntity("remove", entity));
    }

    /**
     * Moves an actor to another floor's clock of the same ruleset, with its plan, and its timers and effects at the
     * time that they have left. An act that it is in the middle of takes no time from them, and is charged on neither
     * floor. Moving a player also {@linkplain #halt halts} this clock.
     *
     * <p>Targets go along as they are, and an id that was free there may once have been another's. If actions aim at
     * actors who change floors, give ids that are unique in the game with {@link #addWithId}.
     *
     * @return its id there, which is the same unless another entity there has it
     */
    public long moveTo(T actor, TurnClock<T> floor) {
        return moveTo(actor, floor, Arrival.STARTS_AFRESH);
    }

    /** Moves an actor like {@link #moveTo(Object, TurnClock)}, and says when it next acts. A sleeper stays suspended. */
    public long moveTo(T actor, TurnClock<T> floor, Arrival arrival) {
        long id = parts.lifecycle.checkMove(entity(actor), floor.parts, requireNonNull(arrival, "arrival"));
        floor.revision++;
        if (floor.recording != null) {
            floor.calling("arrive", id, id(actor), arrival, SaveFormat.write(parts));
        }
        parts.lifecycle.move(changing("leave", actor, arrival), floor.parts, id, arrival);
        return id;
    }

    /** Says whether the actor is on this clock. */
    public boolean contains(T actor) {
        return parts.members.find(actor) != null;
    }

    /** Returns the actor's id. */
    public long id(T actor) {
        return entity(actor).id;
    }

    /** Returns the actor with this id, such as an action's target, unless it has left. */
    public Optional<T> actor(long id) {
        return Optional.ofNullable(parts.members.withId(id)).map(this::actorOf);
    }

    /** Returns a copy of the actors, in order of joining. */
    public List<T> actors() {
        return parts.members.inOrder().stream().map(this::actorOf).collect(toUnmodifiableList());
    }

    /** Returns the actor's traits with its effects applied. */
    public Traits traits(T actor) {
        return entity(actor).profile.traits;
    }

    /** Returns the actor's traits without its effects. */
    public Traits baseTraits(T actor) {
        return entity(actor).base.traits;
    }

    /**
     * Returns the actor's speed with its effects, in the ruleset's own units. Where that gives none, it is in percent of
     * normal. One of pace 0 has speed 0.
     */
    public Fraction speed(T actor) {
        Entity entity = entity(actor);
        if (entity.profile.still) {
            return Fraction.ZERO;
        }
        return parts.scheduler instanceof Readings own
                ? own.speed(entity)
                : entity.traits().speed(Traits.PACE, 100);
    }

    /** Returns what the ruleset keeps for the actor, under its keys: {@code state(bat).get(Standard.Gauge.ENERGY, Fraction.ZERO)}. */
    public Traits state(T actor) {
        Entity entity = entity(actor);
        return parts.scheduler instanceof Readings own ? own.state(entity) : Traits.NONE;
    }

    /** Adds or replaces some of the actor's traits, beneath its effects. The ruleset says from when that counts. */
    public void change(T actor, Traits changes) {
        setBaseTraits(actor, baseTraits(actor).with(changes));
    }

    /** Replaces all of the actor's traits, beneath its effects. */
    public void setBaseTraits(T actor, Traits traits) {
        parts.effects.setBase(changing("traits", actor, traits), traits);
    }

    /** Makes adjustments that the ruleset defines, such as setting a counter. Those of other rulesets are ignored. */
    public void adjust(T actor, Traits adjustments) {
        Entity entity = changing("adjust", actor, adjustments);
        try {
            if (parts.checker.checkAdjustments(adjustments)) {
                parts.mover.adjust(entity, adjustments);
            }
        } catch (BadTraitsException e) {
            throw e.about("Cannot adjust " + actor);
        }
    }

    /**
     * Plays until input is needed, an act is unfinished, nobody can act, a guard sees a stall, or {@code budget} acts
     * are done. Free and extra actions count as acts. {@link Game} says what happens if it throws.
     */
    public Stop<T> run(Game<T> game, int budget) {
        if (budget < 0) {
            throw new IllegalArgumentException("A budget is 0 or more acts, not " + budget);
        }
        Game<Object> watched = watched(game);
        calling("run", budget);
        return typed(parts.runs.run(watched, budget, false));
    }

    /**
     * Plays all that is due up to a tick, and leaves {@link #now()} there: to let a floor catch up, or to follow real
     * time. It returns earlier for any cause that {@link #run} does, but never {@link Stop#IDLE}.
     *
     * @throws IllegalStateException if the ruleset has no {@link Waits}
     */
    public Stop<T> runUntil(Game<T> game, long time) {
        Game<Object> watched = watched(game);
        calling("run-until", time);
        return typed(parts.runs.runUntil(watched, time));
    }

    /** Plays on until it has made one call to the game: one choice, one act or one timer. */
    public Stop<T> step(Game<T> game) {
        Game<Object> watched = watched(game);
        calling("step");
        return typed(parts.runs.run(watched, 1, true));
    }

    /**
     * Gives the choice that the clock is waiting for, to any of the {@link Stop#choosers()}. The next run carries it out.
     *
     * @throws IllegalStateException if the clock is not waiting for this actor to choose
     */
    public void choose(T actor, Action action) {
        parts.runs.choose(changing("choose", actor, action), action);
    }

    /** Returns the refusal that {@link #choose} would throw for this action if it were the actor's turn now, if any. */
    public Optional<String> whyNot(T actor, Action action) {
        Entity entity = entity(actor);
        Turn turn = parts.turns.current();
        return parts.actions.whyNot(
                entity, action, turn.phase != Turn.OVER && turn.index == entity.index && turn.isExtra());
    }

    /**
     * Makes the run that is under way return {@link Stop#HALTED} after the present call to the game, as at the hero's
     * death, even if that call leaves its act or choice pending. Outside a run it does nothing.
     */
    public void halt() {
        calling("halt");
        parts.runs.halt();
    }

    /** Says whom the clock is waiting for, if anyone. It changes nothing. */
    public Stop<T> status() {
        return typed(parts.runs.status());
    }

    /**
     * Returns who acts now, for a loop of your own: let it act, and then call {@link #spend}. Until you do, this
     * returns the same actor. Its act has begun, so a plan or a stun given before the spend counts from its next turn.
     * Timers that come due are published as {@link Event#TIMER}.
     *
     * @return null if nobody can act, or a listener halted the clock
     * @throws IllegalStateException if the ruleset {@linkplain Rulebook#defersActs() defers acts}, if a timer is due
     *     and nobody listens, or where a run would have {@linkplain Stop#STALLED stalled} though someone can still act
     */
    public @Nullable T next() {
        if (recording != null) { // Tested here, so that a turn allocates no arguments.
            calling("next");
        }
        Object actor = parts.runs.next();
        return actor == null ? null : typed(actor);
    }

    /**
     * Does what {@link #next()} does, but stops at each timer too. It returns an {@link Event#TIMER} for one that has
     * fired, which needs no spend; or an {@link Event#CHOICE} for the actor who acts now, whose action is {@link Action#PENDING}
     * unless one is {@linkplain #planned() planned}.
     */
    public @Nullable Event<T> nextTurnOrTimer() {
        calling("next-turn-or-timer");
        Event<Object> step = parts.runs.nextTurnOrTimer();
        return step == null ? null : typed(step);
    }

    /**
     * Returns the action that a plan or {@link #actNext(Object, Action)} has set for the actor that {@link #next()}
     * gave.
     */
    public Optional<Action> planned() {
        Turn turn = parts.turns.current();
        return turn.phase == Turn.HANDED && !turn.action.isPending() ? Optional.of(turn.action) : Optional.empty();
    }

    /** Charges the actor that {@link #next()} gave for what it did. If it has left since, nobody is charged. */
    public void spend(Action action) {
        revision++;
        if (recording != null) {
            calling("spend", action);
        }
        parts.runs.spend(action);
    }

    /**
     * Returns the ticks until the actor's next turn: 0 while it is asked. There is none for one who is suspended, has
     * speed 0 or is in an act whose cost is not yet known, nor where the ruleset cannot tell.
     */
    public OptionalLong timeUntil(T actor) {
        return parts.mover.timeUntil(entity(actor));
    }

    /**
     * Makes the actor's next turn come in so many ticks, from 0 to 10^15: to delay, hurry or place it. If it is being
     * asked, or has chosen and not begun, that turn is the one moved. In the middle of a turn, this takes the place of
     * the wait that follows; for a sleeper, of the wait that it has kept.
     *
     * @throws IllegalStateException where the ruleset gives that no meaning, or has no {@link Waits}
     */
    public void reschedule(T actor, long ticksFromNow) {
        parts.mover.reschedule(changing("reschedule", actor, ticksFromNow), ticksFromNow);
    }

    /**
     * Takes the actor off the schedule until {@link #resume}, and keeps its wait. It has no turns, not even lost or extra
     * ones, and is in no forecast. Its timers in ticks and world turns go on. An act that it has begun is finished and
     * charged first.
     *
     * @throws IllegalStateException if the ruleset has no {@link Waits}
     */
    public void suspend(T actor) {
        Entity entity = changing("suspend", actor);
        parts.mover.suspend(entity);
        parts.effects.updateFlags(entity);
    }

    /** Puts a suspended actor back, with the wait that it had left. For any other it does nothing. */
    public void resume(T actor) {
        Entity entity = changing("resume", actor);
        parts.mover.resume(entity);
        parts.effects.updateFlags(entity);
    }

    /** Says whether the actor is suspended. */
    public boolean isSuspended(T actor) {
        return entity(actor).isSuspended();
    }

    /** Returns the time in the ruleset's ticks: auts, checks or rounds. It starts at 0 and never runs back. */
    public long now() {
        return parts.time.now();
    }

    /** Returns how many world turns have passed. */
    public long worldTurns() {
        return parts.time.worldTurns();
    }

    /** Returns how many turns the actor has had on all floors. Lost turns count; free and extra actions do not. */
    public long turns(T actor) {
        return entity(actor).turns;
    }

    /** Returns the ticks that the actor has lived through since it was added, on all floors. */
    public Span age(T actor) {
        return new Span(parts.context.age(entity(actor)), Span.Unit.TICKS);
    }

    /**
     * Sets a timer that fires once, unless its owner is removed first. Its name is the action's kind. Timers that are
     * due together fire in the order in which they were set. Timers that share a name all fire.
     */
    public void after(T owner, Span span, Action action) {
        setTimer(entity(owner), span, action, 1);
    }

    /** Sets a timer like {@link #after(Object, Span, Action)} that fires again after each further span, until it is cancelled. */
    public void every(T owner, Span span, Action action) {
        setTimer(entity(owner), span, action, Timer.EVER);
    }

    /**
     * Sets a timer that fires from 1 to 10,000 times, one span apart: poison that bites three times. The time left
     * under its name is that until the last.
     */
    public void every(T owner, Span span, Action action, int times) {
        if (times < 1 || times > MAX_TIMES || span.amount() > Span.MAX / times) {
            throw new IllegalArgumentException("A timer for " + owner + " fires from 1 to " + MAX_TIMES
                    + " times within the longest span, not " + times + " times " + span);
        }
        setTimer(entity(owner), span, action, times);
    }

    /** Sets a timer of the world's own, which has no owner and calls {@link Game#worldTimer} once. */
    public void after(Span span, Action action) {
        setTimer(parts.members.world, span, action, 1);
    }

    /** Sets a timer of the world's own that fires after each span, until it is cancelled. */
    public void every(Span span, Action action) {
        setTimer(parts.members.world, span, action, Timer.EVER);
    }

    /** Ends the world's timers of this name. Returns false if there were none. */
    public boolean cancelWorldTimer(String name) {
        Entity world = changingEntity("cancel", parts.members.world, requireNonNull(name, "name"));
        List<Timer> ended = new ArrayList<>(parts.timers.named(world, name));
        ended.forEach(parts.timers::cancel);
        return !ended.isEmpty();
    }

    /** Returns what is left of the world's timers, as {@link #timers(Object)} does of an actor's. */
    public Map<String, Span> worldTimers() {
        return Timers.leftByName(parts.timers.of(parts.members.world));
    }

    private void setTimer(Entity owner, Span span, Action action, int times) {
        ActionChecker.checkReal(owner.actor, action);
        changingEntity("timer", owner, requireNonNull(span, "span"), action, times);
        parts.timers.start(parts.timers.make(owner, Timer.Purpose.CALL, action, span, times), span, parts.turns);
    }

    /**
     * Lays traits over the actor's own for a span:
     * {@code effect(hero, "haste", Traits.of(Traits.PACE, 150), Span.turns(5))}. When the last effect of its name ends,
     * {@link Event#EXPIRY} is published.
     *
     * <p>Effects with different names stack in the order given: paces multiply, the ruleset's lists are joined, and any
     * other value is replaced. Of those that share a name only the latest applies, and each keeps its own span. If the
     * ruleset refuses what is left when one ends, the latest of the others expire with it.
     */
    public void effect(T actor, String name, Traits changes, Span span) {
        Action effect = Action.of(name).with(changes);
        parts.effects.start(
                changing("effect", actor, effect, requireNonNull(span, "span")), Timer.Purpose.EFFECT, effect, span);
    }

    /**
     * Ends the owner's timers, effects or {@code "stun"}s of this name, without an event. Returns false if there were
     * none.
     */
    public boolean cancel(T owner, String name) {
        return parts.effects.cancel(changing("cancel", owner, requireNonNull(name, "name")), name, timer -> true);
    }

    /** Returns what is left of the owner's timer, effect or {@code "stun"} of this name, as {@link #timers(Object)} has it. */
    public Optional<Span> timeLeft(T owner, String name) {
        return Optional.ofNullable(
                Timers.leftByName(parts.timers.named(entity(owner), name)).get(name));
    }

    /**
     * Returns what is left of the owner's timers, effects and timed stuns, by name and in the order in which they were
     * set. Where several share a name it gives the longest, or if their units differ the one set last.
     */
    public Map<String, Span> timers(T owner) {
        return Timers.leftByName(parts.timers.of(entity(owner)));
    }

    /**
     * Makes the actor lose each turn that comes in the span, even one that it has chosen an action for. An act that
     * has begun goes on. Its extra actions are skipped, and the steps of its plan that it has not yet chosen wait.
     * The stun is a timer named {@code "stun"}.
     */
    public void stun(T actor, Span span) {
        parts.effects.start(
                changing("stun", actor, requireNonNull(span, "span")), Timer.Purpose.STUN, Timer.STUN, span);
    }

    /** Stuns the actor until {@link #unstun}. */
    public void stun(T actor) {
        parts.effects.start(changing("stun", actor), Timer.Purpose.STUN, Timer.STUN, null);
    }

    /** Ends all of the actor's stuns. Returns false if it had none. */
    public boolean unstun(T actor) {
        return parts.effects.cancel(
                changing("unstun", actor), Timer.STUN.kind(), timer -> timer.purpose == Timer.Purpose.STUN);
    }

    /** Says whether the actor would lose a turn now, through a stun or a pace of 0. */
    public boolean isStunned(T actor) {
        return entity(actor).is(Entity.STUNNED);
    }

    /**
     * Makes these the actor's next choices, one a turn, in place of any earlier plan. It is not asked until they end.
     */
    public void plan(T actor, List<Action> actions) {
        plan(changing("plan", actor, actions.toArray()), actions, 1);
    }

    /** Plans the same action for a number of turns, such as the five of putting on armour. */
    public void plan(T actor, Action action, int turns) {
        if (turns < 1) {
            throw new IllegalArgumentException("A plan for " + actor + " takes at least 1 turn, not " + turns);
        }
        plan(changing("repeat", actor, action, turns), List.of(action), turns);
    }

    private void plan(Entity entity, List<Action> actions, int times) {
        actions.forEach(action -> parts.actions.check(entity, action));
        parts.plans.set(entity, actions, times);
    }

    /** Returns how many steps of the actor's plan have not yet been chosen. */
    public long planLeft(T actor) {
        return parts.plans.left(entity(actor));
    }

    /**
     * Drops the rest of the actor's plan, and says whether there was any. A step already chosen is still carried out,
     * unless it is winding up, under a ruleset that has that.
     */
    public boolean interrupt(T actor) {
        Entity entity = changing("interrupt", actor);
        boolean planned = entity.is(Entity.PLANNED);
        parts.plans.forget(entity);
        boolean begun = parts.turns.isScheduled(entity) && parts.turns.scheduled.isCommitted();
        return (!begun && parts.choices.interrupt(entity)) || planned;
    }

    /**
     * Gives the actor an extra turn before anyone else, even someone who has been asked or has chosen. It takes no
     * time, and leaves the actor's regular turn where it is. Several are taken in the order given.
     */
    public void actNext(T actor) {
        parts.turns.putAhead(changing("act-next", actor), Action.PENDING, false);
    }

    /** Does the same as {@link #actNext(Object)} with the action given, so that the actor is not asked. */
    public void actNext(T actor, Action action) {
        putAhead(changing("act-next", actor, action), action, false);
    }

    /**
     * Gives the actor an extra turn before the act whose {@link Event#ACT_START} has just been published. Its own act
     * has such an event in turn, so a reaction to that goes before both. Reactions to one act go in the order given.
     */
    public void react(T actor) {
        parts.turns.putAhead(changing("react", actor), Action.PENDING, true);
    }

    /** Does the same as {@link #react(Object)} with the action given, so that the actor is not asked. */
    public void react(T actor, Action action) {
        putAhead(changing("react", actor, action), action, true);
    }

    private void putAhead(Entity entity, Action action, boolean reaction) {
        parts.actions.check(entity, action);
        parts.turns.putAhead(entity, action, reaction);
    }

    /**
     * Cancels the act that the actor is about to carry out, as a reaction may. When its moment comes it is charged as
     * chosen, and {@link Event#ACT_CANCELLATION} is published in place of the call to the game. Returns false if there
     * is none. An order that waits for its place in a round is out of reach: to take that away, {@link #stun} its actor.
     */
    public boolean cancelAct(T actor) {
        return parts.turns.cancel(changing("cancel-act", actor));
    }

    /**
     * Sets how many free or extra actions in a row, plus one for each actor, make a run {@link Stop#STALLED}: from 0 to
     * 10^9, and at first 1,000. It is saved.
     */
    public void setFreeActLimit(int acts) {
        if (acts < 0 || acts > TurnQueue.MAX_FREE_ACT_LIMIT) {
            throw new IllegalArgumentException(
                    "The limit of free acts is from 0 to " + TurnQueue.MAX_FREE_ACT_LIMIT + " acts, not " + acts);
        }
        calling("free-act-limit", acts);
        parts.turns.setFreeActLimit(acts);
    }

    /** Starts a forecast, for a turn bar or a "what if". */
    public Forecast<T> forecast() {
        return new Forecast<>(this);
    }

    /**
     * Returns a number that has grown whenever anything may have changed that a forecast or a status line shows. A render
     * loop need ask for those again only then. A run that only finds the clock still waiting leaves it as it is.
     */
    public long revision() {
        return revision + parts.loop.steps();
    }

    /** Returns the coming turns, and each actor's wait, traits, plan, timers and effects, as text. The wording may change. */
    public String describe() {
        return ClockDescription.of(this);
    }

    /** Returns the ruleset's figures for a status line, as label and text in display order. The wording may change. */
    public Map<String, String> gauges() {
        return gather(parts.scheduler::gauges);
    }

    /** Returns the ruleset's figures on one actor, such as its speed in words and numbers. */
    public Map<String, String> gauges(T actor) {
        return gather(gauges -> parts.scheduler.gauges(entity(actor), gauges));
    }

    /** Returns the ruleset's figures on what an action would cost the actor. It changes nothing. */
    public Map<String, String> preview(T actor, Action action) {
        Entity entity = entity(actor);
        parts.actions.check(entity, action);
        return action.cost() == 0
                ? Map.of("Cost", "free")
                : gather(gauges -> parts.scheduler.preview(entity, action, gauges));
    }

    private static Map<String, String> gather(Consumer<Map<String, String>> source) {
        Map<String, String> gauges = new LinkedHashMap<>();
        source.accept(gauges);
        return Collections.unmodifiableMap(gauges);
    }

    /** Calls the listener with each later event of one kind, by the rules of {@link EventBus}. */
    public Subscription on(Event.Kind kind, Consumer<? super Event<T>> listener) {
        return on(kind, 0, listener);
    }

    /** Does the same with a priority other than 0. Higher ones hear first, and equal ones in order of subscription. */
    public Subscription on(Event.Kind kind, int priority, Consumer<? super Event<T>> listener) {
        return kind.subscribe(events(), priority, listener);
    }

    /**
     * Returns the bus on which the clock publishes. Events that your game posts there keep their order with the
     * clock's.
     */
    public EventBus events() {
        return parts.events.bus;
    }

    /**
     * Sets whether steps carry a {@link Reason}. It is off at first, when reasons cost nothing, and is saved. It
     * changes no result.
     */
    public void keepReasons(boolean keep) {
        revision++;
        calling("keep-reasons", keep);
        parts.events.keepReasons(keep);
    }

    /** Returns the names of the {@linkplain Event#figures() figures} that the ruleset reports. */
    public List<String> figureNames() {
        return parts.events.notes.names();
    }

    /** Returns the ruleset. */
    public Ruleset rules() {
        return parts.rules;
    }

    /** Returns the options that were given, under their full names. */
    public Traits options() {
        return parts.options;
    }

    /**
     * Returns the whole state as bytes, to be stored with your own. Actors are saved as their ids. Every later release
     * restores them.
     *
     * @throws IllegalStateException inside an act or a timer, whose work would be done twice or lost on loading
     */
    public byte[] save() {
        parts.runs.checkBetweenSteps("save");
        return SaveFormat.write(parts);
    }

    /**
     * Returns an independent copy with the same actors and dice, and no listeners. It is refused where {@link #save}
     * is.
     */
    public TurnClock<T> fork() {
        parts.runs.checkBetweenSteps("fork");
        return new TurnClock<>(parts.fork(new EventBus(), null));
    }

    /** Returns a {@link #fork()} for a copy of your world, whose actors the function gives by id. */
    public TurnClock<T> fork(LongFunction<? extends T> actorById) {
        parts.runs.checkBetweenSteps("fork");
        return new TurnClock<>(parts.fork(new EventBus(), requireNonNull(actorById, "actorById")));
    }

    /**
     * Takes the whole state of another clock of this ruleset, such as a {@link #fork()} from before the last move: undo.
     * The listeners stay, and hear nothing of it. The other clock is left as it is, and can be gone back to again.
     *
     * @throws IllegalStateException while this clock is being run, or where the other could not be forked
     */
    public void rewind(TurnClock<T> earlier) {
        if (!earlier.parts.book.name().equals(parts.book.name())) {
            throw new IllegalArgumentException("Cannot rewind a clock of " + parts.book + " to one of "
                    + earlier.parts.book + "; pass a fork of this one");
        }
        parts.runs.checkNotRunning("rewind");
        earlier.parts.runs.checkBetweenSteps("rewind");
        revision = revision() + 1;
        if (recording != null) {
            calling("rewind", earlier.save());
        }
        EventPublisher.Tap tap = parts.events.tap();
        ClockParts copy = earlier.parts.fork(events(), null);
        parts.events.close();
        parts = copy;
        parts.events.tap(tap);
    }

    /**
     * Starts to record all that the game tells this clock from now on, in place of any earlier recording.
     *
     * @throws IllegalStateException while the clock is being run
     */
    public Recording record() {
        parts.runs.checkNotRunning("record");
        if (recording != null) {
            recording.stop();
        }
        recording = new Recording(this);
        parts.events.tap(recording.tap());
        return recording;
    }

    void stopRecording() {
        parts.runs.checkNotRunning("Recording.stop");
        recording = null;
        parts.events.tap(null);
    }
}
