package dev.turnwheel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.event.EventBus;
import dev.turnwheel.event.Subscription;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.changes.Effects;
import dev.turnwheel.internal.changes.Lifecycle;
import dev.turnwheel.internal.changes.Spans;
import dev.turnwheel.internal.changes.TurnMover;
import dev.turnwheel.internal.commands.Command;
import dev.turnwheel.internal.commands.Recorder;
import dev.turnwheel.internal.commands.Verb;
import dev.turnwheel.internal.loop.Answers;
import dev.turnwheel.internal.loop.Choosers;
import dev.turnwheel.internal.loop.ClockDescription;
import dev.turnwheel.internal.loop.Drivers;
import dev.turnwheel.internal.loop.Stairs;
import dev.turnwheel.internal.save.SaveFormat;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.ActionChecks;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Plans;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.TurnQueue;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.internal.turns.WindUps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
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
 * <table>
 *   <caption>The calls, by task</caption>
 *   <tr><td>Actors<td>{@link #add}, {@link #remove}, {@link #change}, {@link #moveTo}
 *   <tr><td>The loop<td>{@link #advance}, {@link #choose}, {@link #spend}; or the drivers {@link #run}, {@link #next}
 *   <tr><td>Things that last<td>{@link #effect}, {@link #stun}, {@link #after}, {@link #every}, {@link #extend}, {@link #cancel}
 *   <tr><td>Moving turns<td>{@link #delay}, {@link #reschedule}, {@link #holdTurn}, {@link #suspend}
 *   <tr><td>More turns and acts<td>{@link #grantTurn}, {@link #actNext}, {@link #react}, {@link #plan}
 *   <tr><td>Showing<td>{@link #forecast}, {@link #timeUntil}, {@link #on}, {@link #describe}
 *   <tr><td>Saving and undo<td>{@link #save}, {@link #restore}, {@link #fork}, {@link #rewind}
 * </table>
 *
 * <p><b>Actors</b> are your own objects, told apart by identity. Strings, boxed whole numbers, characters and UUIDs are
 * told apart by value, as all are after {@link #compareByEquals()}. An actor that is not on the clock is refused with
 * {@link IllegalArgumentException}, except by {@link #remove} and {@link #contains}. No argument may be null.
 *
 * <p><b>Changes</b> can be made at any moment, inside a {@link Game} or a listener too. A call that is refused leaves
 * the clock as it was. If a listener throws, its exception reaches the caller, and what it heard of stands.
 *
 * <p><b>Threads.</b> A clock never blocks and starts no thread. Use it from one thread at a time. A fork shares nothing
 * that changes, and can go to another thread.
 *
 * <p>The same ruleset, options, seed and calls give the same game.
 *
 * @param <T> your own class of things that take turns, which needs no interface
 */
public final class TurnClock<T> {
    private static final int MAX_TIMES = 10_000;

    final Engine engine;

    /** Hears each call while the clock is being recorded. */
    @Nullable
    Recorder recorder;

    TurnClock(Engine engine) {
        this.engine = engine;
    }

    /** Makes an empty clock. */
    public static <T> TurnClock<T> of(Ruleset rules, long seed) {
        return of(rules, Traits.NONE, seed);
    }

    /** Makes an empty clock with the ruleset's options, whose names may leave out its namespace. */
    public static <T> TurnClock<T> of(Ruleset rules, Traits options, long seed) {
        return new TurnClock<>(Engine.of(PrivateParts.INSTANCE, rules, options, seed));
    }

    // ---------------------------------------------------------------- Actors

    /** Adds an actor, which must not be on the clock already. */
    public void add(T actor, Traits traits) {
        changing(Verb.ADD, actor, traits);
        Lifecycle.add(engine, actor, traits);
    }

    /**
     * Removes an actor with its action, plan, timers and effects, and returns false if it was not on the clock. If it
     * was the last player, the run stops. Among acts that happen together, the actor stays until the last of them is
     * over, and {@link Event#REMOVAL} tells when.
     *
     * @throws IllegalArgumentException if the clock has only another object that is equal to it
     */
    public boolean remove(T actor) {
        Member member = engine.roster.lookup.find(actor);
        if (member == null) {
            engine.roster.lookup.refuseCopy(actor);
            return false;
        }
        changing(Verb.REMOVE, actor);
        return Lifecycle.remove(engine, member);
    }

    /** Says whether the actor is on this clock. */
    public boolean contains(T actor) {
        return engine.roster.lookup.find(actor) != null;
    }

    /** Returns a copy of the actors, in order of joining. */
    public List<T> actors() {
        return engine.roster.inOrder().stream().map(this::actorOf).collect(toUnmodifiableList());
    }

    /** Returns the actor that an action is aimed at. It is empty if there is none, or that is not on this clock. */
    public Optional<T> target(Action action) {
        return Optional.ofNullable(engine.roster.lookup.resolve(action.target)).map(this::actorOf);
    }

    /**
     * Has this clock tell actors apart by {@code equals} from now on, as ids that are records or Kotlin's data and
     * value classes need. An actor's hash code must then stay the same while it is on the clock. It is saved.
     */
    public void compareByEquals() {
        changing(Verb.COMPARE_BY_EQUALS);
        engine.roster.lookup.compareByEquals();
    }

    /** Adds or replaces some of the actor's traits, beneath its effects. A pace or boost that would do nothing is refused. */
    public void change(T actor, Traits changes) {
        Member member = changingActor(Verb.CHANGE, actor, changes);
        Effects.checkChange(engine, member, changes);
        Effects.setBase(engine, member, member.base.traits.with(changes));
    }

    /** Replaces all of the actor's traits, beneath its effects. */
    public void setBaseTraits(T actor, Traits traits) {
        Effects.setBase(engine, changingActor(Verb.TRAITS, actor, traits), traits);
    }

    /** Returns the actor's traits with its effects applied. */
    public Traits traits(T actor) {
        return member(actor).profile.traits;
    }

    /** Returns the actor's traits without its effects. */
    public Traits baseTraits(T actor) {
        return member(actor).base.traits;
    }

    /** Returns the actor's speed with its effects, in the ruleset's own units, or else in percent of normal. */
    public Fraction speed(T actor) {
        Member member = member(actor);
        return member.profile.losesTurns || member.profile.getsNoTurns ? Fraction.ZERO : engine.scheduler.speed(member);
    }

    /** Returns what the ruleset keeps for the actor, under its keys, such as {@code Standard.Gauge.ENERGY}. */
    public Traits state(T actor) {
        Member member = member(actor);
        return member.is(Member.UNJOINED) ? Traits.NONE : engine.scheduler.state(member);
    }

    /** Returns what the ruleset keeps for the whole clock, such as {@code Standard.Phases.SIDE}. */
    public Traits state() {
        return engine.scheduler.state();
    }

    /** Sets values that the ruleset keeps for the actor, such as a counter. Those of other rulesets are ignored. */
    public void adjust(T actor, Traits adjustments) {
        Effects.adjust(engine, changingActor(Verb.ADJUST, actor, adjustments), adjustments);
    }

    /** Gives the ruleset a command for the whole clock, such as {@code Standard.Phases.END}. */
    public void adjust(Traits adjustments) {
        changing(Verb.ADJUST_CLOCK, adjustments);
        Effects.adjust(engine, engine.roster.world, adjustments);
    }

    /**
     * Moves an actor to another floor's clock of the same ruleset, with its wait, plan, wind-up, timers and effects. A
     * player goes first on a floor where none has had a turn. Moving a player {@linkplain #halt halts} this clock.
     *
     * <p>If it moves in its own act, end that act as usual: the new floor charges it.
     */
    public void moveTo(T actor, TurnClock<T> floor) {
        moveTo(actor, floor, Arrival.STARTS_AFRESH);
    }

    /** Moves an actor like {@link #moveTo(Object, TurnClock)}, and says whether a player may get a head start. */
    public void moveTo(T actor, TurnClock<T> floor, Arrival arrival) {
        Stairs.check(engine, member(actor), floor.engine, requireNonNull(arrival, "arrival"));
        floor.engine.revision++;
        if (floor.recorder != null) {
            floor.recorder.noteArrival(actor, engine, arrival);
        }
        Stairs.move(engine, changingActor(Verb.LEAVE, actor, arrival), floor.engine, arrival);
    }

    // ---------------------------------------------------------------- The loop

    /**
     * Moves on to the next thing that the game must do, and returns it. Answer {@link Step.Kind#CHOOSE} with {@link
     * #choose} and {@link Step.Kind#ACT} with {@link #spend}. Until you do, this returns the same step, which is how
     * the clock waits for input or an animation.
     */
    public Step<T> advance() {
        return typed(
                recorder == null
                        ? Drivers.advance(engine, Long.MAX_VALUE)
                        : recorded(() -> Drivers.advance(engine, Long.MAX_VALUE), Verb.ADVANCE));
    }

    /** Does the same, and goes no further than a tick. Once all up to that is done, it stops with {@link Stop#READY}. */
    public Step<T> advanceUntil(long tick) {
        checkTick(tick);
        return typed(
                recorder == null
                        ? Drivers.advance(engine, tick)
                        : recorded(() -> Drivers.advance(engine, tick), Verb.ADVANCE_UNTIL, tick));
    }

    /**
     * Gives the action of any of the {@link Step#choosers()}. Where all choose before anyone acts, it also replaces an
     * action that waits for its place. {@link #whyNot} tells in advance what it would refuse.
     */
    public void choose(T actor, Action action) {
        Member asked = engine.turns.current().member;
        Member member = asked.actor == actor && !asked.is(Member.GONE) ? asked : member(actor);
        if (recorder != null) {
            recorder.note(Command.of(Verb.CHOOSE, actor, action));
        }
        Answers.choose(engine, member, action);
    }

    /** Returns why {@link #choose} would refuse this action now, if it would. */
    public Optional<Refusal> whyNot(T actor, Action action) {
        return Optional.ofNullable(Choosers.whyNot(engine, member(actor), action));
    }

    /** Ends the act under way, and charges its actor for what really happened. If that was removed, nobody is charged. */
    public void spend(Action done) {
        if (recorder != null) {
            recorder.note(Command.of(Verb.SPEND, done));
        }
        Drivers.spend(engine, done);
    }

    /**
     * Answers each step with a call to the game, until that needs input, leaves an act unfinished or has done {@code
     * budget} acts, or the clock stops. Free and extra actions count as acts.
     */
    public Stop<T> run(Game<T> game, int budget) {
        if (budget < 0) {
            throw new IllegalArgumentException("A budget is 0 or more acts, not " + budget);
        }
        Game<Object> watched = watched(game);
        return typed(
                recorder == null
                        ? Drivers.run(engine, watched, budget, Long.MAX_VALUE)
                        : recorded(() -> Drivers.run(engine, watched, budget, Long.MAX_VALUE), Verb.RUN, budget));
    }

    /**
     * Runs all that is due up to a tick, and leaves {@link #now()} there: to let a floor catch up, or to follow real
     * time. It returns earlier for any cause that {@link #run} does, but never {@link Stop#IDLE}.
     */
    public Stop<T> runUntil(Game<T> game, long tick) {
        checkTick(tick);
        Game<Object> watched = watched(game);
        return typed(
                recorder == null
                        ? Drivers.run(engine, watched, 0, tick)
                        : recorded(() -> Drivers.run(engine, watched, 0, tick), Verb.RUN_UNTIL, tick));
    }

    /**
     * Returns who acts now, for the shortest loop: let it act, and then call {@link #spend}. Until you do, this returns
     * the same actor. All between the two calls is the act. Timers go to the listeners of {@link Event#TIMER}.
     *
     * @return null if the clock has stopped, as when nobody can act
     * @throws IllegalStateException where the loop needs {@link #advance}: if all choose before anyone acts, or a timer
     *     is due that has no listener. Also where a run would have {@linkplain Stop#STALLED stalled}
     */
    public @Nullable T next() {
        Object actor = recorder == null
                ? Drivers.next(engine)
                : recorded(() -> Optional.ofNullable(Drivers.next(engine)), Verb.NEXT)
                        .orElse(null);
        return actor == null ? null : typed(actor);
    }

    /** Makes the run under way return {@link Stop#HALTED} after the present call to the game, or the next {@link #advance} stop. */
    public void halt() {
        if (recorder != null) {
            recorder.note(Command.of(Verb.HALT));
        }
        engine.attention.set(Attention.HALTED, true);
    }

    /** Says whom the clock is waiting for, if anyone. It changes nothing. */
    public Stop<T> status() {
        return typed(Choosers.status(engine));
    }

    /** Returns the time in the ruleset's ticks. It never runs back. */
    public long now() {
        return engine.time.now;
    }

    /** Returns how many world turns have passed. */
    public long worldTurns() {
        return engine.time.worldTurns();
    }

    /** Returns how many turns the actor has had on all floors. Lost turns count; free and extra actions do not. */
    public long turns(T actor) {
        return member(actor).turns;
    }

    /** Returns the ticks that the actor has lived through since it was added, on all floors. */
    public Span age(T actor) {
        return new Span(engine.time.now - member(actor).born(), Span.Unit.TICKS, null);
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
        changing(Verb.FREE_ACT_LIMIT, acts);
        engine.turns.freeActLimit = acts;
    }

    // ---------------------------------------------------------------- Things that last

    /**
     * Lays traits over the actor's own for a span: {@code effect(hero, "haste", Traits.of(Traits.BOOST, 150),
     * Span.turns(5))}. When the last effect of its name ends, {@link Event#EXPIRY} is published.
     *
     * <p>Effects with different names stack: boosts multiply, the ruleset's lists are joined, and of any other value the
     * latest applies. Effects with one name do not: the boost furthest from normal applies, with the latest one's other
     * values, and each keeps its own span.
     */
    public void effect(T actor, String name, Traits changes, Span span) {
        Action effect = Action.of(name).with(changes);
        Effects.start(engine, changingActor(Verb.EFFECT, actor, effect, span), Timer.Purpose.EFFECT, effect, span);
    }

    /**
     * Makes the actor lose each turn that comes in the span, even one that it has chosen an action for. An act that has
     * begun goes on. Its extra actions are skipped, and its plan and wind-up wait. The stun's name is {@code "stun"}.
     */
    public void stun(T actor, Span span) {
        Effects.start(engine, changingActor(Verb.STUN, actor, span), Timer.Purpose.STUN, Timer.STUN, span);
    }

    /** Stuns the actor {@linkplain Span#forever() forever}, which is until {@link #unstun}. */
    public void stun(T actor) {
        stun(actor, Span.forever());
    }

    /** Ends all of the actor's stuns. Returns false if it had none. */
    public boolean unstun(T actor) {
        return Effects.cancel(
                engine,
                changingActor(Verb.UNSTUN, actor),
                Timer.STUN.kind(),
                timer -> timer.purpose == Timer.Purpose.STUN);
    }

    /** Says whether the actor would lose a turn now, through a stun or a pace of 0. */
    public boolean isStunned(T actor) {
        return member(actor).isStunned();
    }

    /**
     * Sets a timer that fires once, and ends with its owner. Its name is the action's kind. Timers that are due together
     * fire in the order in which they were set, and timers that share a name all fire.
     */
    public void after(T owner, Span span, Action action) {
        Spans.setTimer(engine, changingActor(Verb.TIMER, owner, span, action, 1), span, action, 1);
    }

    /** Sets a timer like {@link #after(Object, Span, Action)} that fires after each span, until it is cancelled. */
    public void every(T owner, Span span, Action action) {
        Spans.setTimer(engine, changingActor(Verb.TIMER, owner, span, action, Timer.EVER), span, action, Timer.EVER);
    }

    /** Sets a timer that fires from 1 to 10,000 times, one span apart. Its time left is that until the last. */
    public void every(T owner, Span span, Action action, int times) {
        if (times < 1 || times > MAX_TIMES || span.amount() > Time.LONGEST_SPAN / times) {
            throw new IllegalArgumentException("A timer for " + owner + " fires from 1 to " + MAX_TIMES
                    + " times within the longest span, not " + times + " times " + span);
        }
        Spans.setTimer(engine, changingActor(Verb.TIMER, owner, span, action, times), span, action, times);
    }

    /** Sets a timer of the world's own, which has no owner and fires once. */
    public void after(Span span, Action action) {
        changing(Verb.WORLD_TIMER, span, action, 1);
        Spans.setTimer(engine, engine.roster.world, span, action, 1);
    }

    /** Sets a timer of the world's own that fires after each span, until it is cancelled. */
    public void every(Span span, Action action) {
        changing(Verb.WORLD_TIMER, span, action, Timer.EVER);
        Spans.setTimer(engine, engine.roster.world, span, action, Timer.EVER);
    }

    /**
     * Makes the owner's timers, effects or stuns of this name last longer. The span must count what they count. Returns
     * false if there were none.
     */
    public boolean extend(T owner, String name, Span more) {
        return Spans.extend(engine, changingActor(Verb.EXTEND, owner, name, more), name, more);
    }

    /** Ends the owner's timers, effects or stuns of this name, without an event. Returns false if there were none. */
    public boolean cancel(T owner, String name) {
        return Effects.cancel(engine, changingActor(Verb.CANCEL, owner, name), name, timer -> true);
    }

    /** Ends the world's timers of this name. Returns false if there were none. */
    public boolean cancelWorldTimer(String name) {
        changing(Verb.CANCEL_WORLD_TIMER, name);
        return Effects.cancel(engine, engine.roster.world, name, timer -> true);
    }

    /** Returns what is left of the owner's timer, effect or stun of this name, as {@link #timers(Object)} has it. */
    public Optional<Span> timeLeft(T owner, String name) {
        return Optional.ofNullable(Spans.leftByName(engine, engine.timers.named(member(owner), name))
                .get(name));
    }

    /**
     * Returns what is left of the owner's timers, effects and stuns, by name and in the order in which they were set.
     * Where several share a name it gives the longest, or if their units differ the one set last.
     */
    public Map<String, Span> timers(T owner) {
        return Spans.leftByName(engine, engine.timers.of(member(owner)));
    }

    /** Returns the same of the world's timers. */
    public Map<String, Span> worldTimers() {
        return Spans.leftByName(engine, engine.timers.of(engine.roster.world));
    }

    // ---------------------------------------------------------------- Moving turns

    /**
     * Returns the ticks until the actor's next turn: 0 while it is asked. It is empty for one who is suspended or has
     * speed 0, and where the wait depends on an act that is not over.
     */
    public OptionalLong timeUntil(T actor) {
        return Waits.timeUntil(engine, member(actor));
    }

    /**
     * Puts the actor's next turn off by exactly so many ticks, or below 0 brings it forward. If it is being asked, that
     * turn is the one moved. Once it has begun to act, it is the wait that follows its turn.
     */
    public void delay(T actor, long ticks) {
        checkTicks(actor, ticks, -Time.LONGEST_SPAN);
        TurnMover.move(engine, changingActor(Verb.DELAY, actor, ticks), new Waits.Move(-1, ticks, false));
    }

    /** Like {@link #delay}, but makes the turn come in exactly so many ticks. At 0 the actor is next, whatever the ties. In a round in which it has acted, use {@link #grantTurn}. */
    public void reschedule(T actor, long ticksFromNow) {
        checkTicks(actor, ticksFromNow, 0);
        TurnMover.move(
                engine, changingActor(Verb.RESCHEDULE, actor, ticksFromNow), new Waits.Move(ticksFromNow, 0, false));
    }

    /**
     * Has an actor whose turn is under way take the rest of it after all the others who are due now: in rounds, at the
     * end of the round or phase. To bring it back sooner, {@link #reschedule} it to 0.
     */
    public void holdTurn(T actor) {
        TurnMover.move(engine, changingActor(Verb.HOLD_TURN, actor), new Waits.Move(-1, 0, true));
    }

    /**
     * Takes the actor off the schedule until {@link #resume}, and keeps its wait. It has no turns, and is in no
     * forecast. Its timers in ticks and world turns go on. An act that it has begun is finished and charged first.
     */
    public void suspend(T actor) {
        TurnMover.suspend(engine, changingActor(Verb.SUSPEND, actor), true);
    }

    /** Puts a suspended actor back, with the wait that it had left. Any other stays as it is. */
    public void resume(T actor) {
        TurnMover.suspend(engine, changingActor(Verb.RESUME, actor), false);
    }

    /** Says whether the actor is suspended. */
    public boolean isSuspended(T actor) {
        return member(actor).is(Member.SUSPENDED);
    }

    // ---------------------------------------------------------------- More turns and acts

    /**
     * Gives the actor a whole further turn, with its start, its points and its end, as soon as the turn under way is
     * over. Its regular turn stays where it is. Under {@code phases}, a unit of the side in play can be chosen again, for as long as it is in that phase.
     */
    public void grantTurn(T actor) {
        Member member = changingActor(Verb.GRANT_TURN, actor);
        if (member.is(Member.SUSPENDED | Member.STOPPED)) {
            throw new IllegalStateException(
                    actor + " is suspended or has speed 0, and so takes no turns; resume it or change its speed first");
        }
        if (!engine.scheduler.schedulesGrantedTurn(member)) {
            engine.turns.grant(member);
        }
    }

    /**
     * Gives the actor an extra action before anyone else, even someone who has been asked or has chosen. It takes no
     * time, and is no turn. Several are taken in the order given.
     */
    public void actNext(T actor) {
        putAhead(Verb.ACT_NEXT, actor, null);
    }

    /** Does the same as {@link #actNext(Object)} with the action given, so that the actor is not asked. */
    public void actNext(T actor, Action action) {
        putAhead(Verb.ACT_NEXT, actor, requireNonNull(action, "action"));
    }

    /**
     * From a listener to {@link Event#ACT_START}: gives the actor an extra action before the act that is about to start.
     * That has such an event in turn, so a reaction to it goes before both. Reactions to one act go in the order given.
     */
    public void react(T actor) {
        putAhead(Verb.REACT, actor, null);
    }

    /** Does the same as {@link #react(Object)} with the action given, so that the actor is not asked. */
    public void react(T actor, Action action) {
        putAhead(Verb.REACT, actor, requireNonNull(action, "action"));
    }

    private void putAhead(Verb verb, T actor, @Nullable Action action) {
        Member member = changingActor(verb, actor, action == null ? Action.PENDING : action);
        if (verb == Verb.REACT && !engine.turns.isOpenToReactions()) {
            throw new IllegalStateException(
                    actor + " cannot react, since no act is about to start. Call react from a listener"
                            + " to ACT_START, in a loop of advance() or run(); for an act after this one, call actNext.");
        }
        if (action != null && action.windUp().isPresent()) {
            throw new IllegalArgumentException(
                    "An extra action of " + actor + " is carried out at once, so it cannot wind up; plan it instead");
        }
        engine.turns.putAhead(
                member,
                action == null ? Action.PENDING : ActionChecks.checked(engine, member, action),
                verb == Verb.REACT);
    }

    /**
     * Cancels the act that the actor has chosen and not begun, as a reaction may. When its moment comes it is charged
     * as chosen, and {@link Event#ACT_CANCELLATION} takes its place. Returns false if there is none.
     */
    public boolean cancelAct(T actor) {
        return engine.turns.cancel(changingActor(Verb.CANCEL_ACT, actor));
    }

    /**
     * Makes these the actor's next choices, in place of any earlier plan. A step that its turn has no points left for
     * waits for the next turn. If that has too few as well, the plan is dropped and the actor is asked.
     */
    public void plan(T actor, List<Action> actions) {
        Plans.set(engine, changingActor(Verb.PLAN, actor, actions), actions, 1);
    }

    /** Plans the same action a number of times, such as the five turns of putting on armour. */
    public void plan(T actor, Action action, int turns) {
        if (turns < 1) {
            throw new IllegalArgumentException("A plan for " + actor + " takes at least 1 turn, not " + turns);
        }
        Plans.set(engine, changingActor(Verb.REPEAT, actor, action, turns), List.of(action), turns);
    }

    /** Returns how many steps of the actor's plan have not yet been chosen. */
    public long planLeft(T actor) {
        return Plans.left(member(actor));
    }

    /** Returns the action that the actor is {@linkplain Action#withWindUp winding up}, until that act is over. */
    public Optional<Action> windingUp(T actor) {
        return Optional.ofNullable(WindUps.of(member(actor)));
    }

    /** Drops the rest of the actor's plan, and its wind-up with {@link Event#ACT_CANCELLATION}. Says whether it had either. After a wind-up in ticks the actor chooses again at once, and after one in turns at its next turn. */
    public boolean interrupt(T actor) {
        Member member = changingActor(Verb.INTERRUPT, actor);
        boolean planned = Plans.drop(member);
        return TurnMover.interruptWindUp(engine, member) || planned;
    }

    // ---------------------------------------------------------------- Showing

    /** Starts a forecast, for a turn bar or a "what if". */
    public Forecast<T> forecast() {
        return new Forecast<>(this);
    }

    /** Returns a number that grows whenever a forecast or a status line may have changed. Waiting for input leaves it. */
    public long revision() {
        return engine.revision;
    }

    /** Returns the ruleset's figures for a status line, as label and text in display order. The wording may change. */
    public Map<String, String> gauges() {
        return gather(engine.scheduler::gauges);
    }

    /** Returns the ruleset's figures on one actor, such as its speed in words and numbers. */
    public Map<String, String> gauges(T actor) {
        Member member = member(actor);
        return member.profile.getsNoTurns
                ? Map.of("Speed", "0")
                : gather(gauges -> engine.scheduler.gauges(member, gauges));
    }

    /** Returns the ruleset's figures on what an action would cost the actor. */
    public Map<String, String> preview(T actor, Action action) {
        Member member = member(actor);
        ActionChecks.checkDetails(engine, member, action);
        if (action.cost() == 0 || member.profile.getsNoTurns) {
            return action.cost() == 0 ? Map.of("Cost", "free") : Map.of();
        }
        return gather(gauges -> engine.scheduler.preview(member, action, gauges));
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
        return engine.events.listeners().subscribe(kind, priority, listener);
    }

    /** Returns the bus on which the clock publishes. Events that your game posts there keep their order with the clock's. */
    public EventBus events() {
        return engine.events.listeners();
    }

    /** Sets whether steps carry a {@link Reason}. It is off at first, is saved, and changes no result. */
    public void keepReasons(boolean keep) {
        changing(Verb.KEEP_REASONS, keep);
        Reasons.keep(engine, keep);
    }

    /** Returns the names of the {@linkplain Event#figures() figures} that the ruleset reports. */
    public List<String> figureNames() {
        return engine.events.notes.names();
    }

    /** Returns the coming turns, and each actor's wait, traits, plan, timers and effects, as text. The wording may change. */
    public String describe() {
        return ClockDescription.of(engine, typed(this));
    }

    /** Returns the ruleset. */
    public Ruleset rules() {
        return engine.rules;
    }

    /** Returns the options that were given, under their full names. */
    public Traits options() {
        return engine.options;
    }

    // ---------------------------------------------------------------- Saving and undo

    /**
     * Returns the whole state as bytes, to be stored with your own. Every later release restores them.
     *
     * @param idOf gives each actor on the clock a different number, 0 or more: a field, or its place in your list. It
     *     is also asked about a target that has left. If you no longer know that one, give -1 or throw
     * @throws IllegalStateException inside {@link Game#act} or a timer, whose work would be done twice or lost
     */
    public byte[] save(ToLongFunction<? super T> idOf) {
        requireNonNull(idOf, "idOf");
        Drivers.checkBetweenSteps(engine, "save");
        return SaveFormat.write(engine, actor -> idOf.applyAsLong(TurnClock.<T>typed(actor)));
    }

    /**
     * Makes a clock that goes on exactly as the saved one would have. It has its options, and no listeners.
     *
     * @param actorById gives your object for each id that {@link #save} was given
     * @throws BadSaveException with the cause, if the bytes or an id cannot be used
     */
    public static <T> TurnClock<T> restore(Ruleset rules, byte[] saved, LongFunction<? extends T> actorById) {
        return new TurnClock<>(
                SaveFormat.read(PrivateParts.INSTANCE, rules, saved, requireNonNull(actorById, "actorById"), null));
    }

    /** Restores a clock like {@link #restore}, and removes each actor for which the function gives null. */
    public static <T> TurnClock<T> restoreWithoutMissing(
            Ruleset rules, byte[] saved, LongFunction<? extends @Nullable T> actorById) {
        List<Object> missing = new ArrayList<>();
        Engine engine =
                SaveFormat.read(PrivateParts.INSTANCE, rules, saved, requireNonNull(actorById, "actorById"), () -> {
                    missing.add(new Object());
                    return missing.get(missing.size() - 1);
                });
        missing.forEach(actor -> Lifecycle.removeNow(engine, engine.roster.of(actor)));
        engine.attention.set(Attention.HALTED, false);
        return new TurnClock<>(engine);
    }

    /** Returns an independent copy with the same actors and dice, and no listeners. It is refused where {@link #save} is. */
    public TurnClock<T> fork() {
        Drivers.checkBetweenSteps(engine, "fork");
        return new TurnClock<>(engine.fork());
    }

    /** Returns a {@link #fork()} for a copy of your world. The function gives each actor's copy. */
    public TurnClock<T> fork(Function<? super T, ? extends T> copyOf) {
        requireNonNull(copyOf, "copyOf");
        Drivers.checkBetweenSteps(engine, "fork");
        return new TurnClock<>(engine.fork(actor -> requireNonNull(
                copyOf.apply(TurnClock.<T>typed(actor)), () -> "Cannot fork: the game has no copy of " + actor)));
    }

    /** Replaces the clock's dice. Do this to a fork, so that an AI or a preview which plays on it learns no real roll. */
    public void reseed(long seed) {
        changing(Verb.RESEED, seed);
        engine.time.dice.copyFrom(Dice.seeded(seed));
        engine.time.reseeded = true;
    }

    /**
     * Takes the whole state of another clock of this ruleset, such as a {@link #fork()} from before the last move: undo.
     * The listeners stay, and hear nothing of it. The other clock is left as it is, and can be gone back to again.
     *
     * @throws IllegalStateException while this clock is being run, or where the other could not be forked
     */
    public void rewind(TurnClock<T> earlier) {
        if (!earlier.engine.book.name().equals(engine.book.name())) {
            throw new IllegalArgumentException("Cannot rewind a clock of " + engine.book + " to one of "
                    + earlier.engine.book + "; pass a fork of this one");
        }
        Drivers.checkNotDriving(engine, "rewind");
        Drivers.checkBetweenSteps(earlier.engine, "rewind");
        engine.revision++;
        if (recorder != null) {
            recorder.noteRewind(earlier.engine);
        }
        engine.rewind(earlier.engine);
    }

    /**
     * Starts to record all that the game tells this clock from now on, in place of any earlier recording.
     *
     * @throws IllegalStateException while the clock is being run
     */
    public Recording record() {
        Drivers.checkNotDriving(engine, "record");
        if (recorder != null) {
            recorder.stop();
        }
        return new Recording(this);
    }

    // ---------------------------------------------------------------- What the calls share

    private Member member(T actor) {
        return engine.roster.of(actor);
    }

    private T actorOf(Member member) {
        return typed(member.actor);
    }

    /** The engine holds actors as objects, and only a T is ever added. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <V> V typed(Object value) {
        return (V) value;
    }

    /** Notes a call that is about to change the clock. */
    private void changing(Verb verb, Object... arguments) {
        for (Object argument : arguments) {
            requireNonNull(argument, "No argument may be null");
        }
        engine.revision++;
        if (recorder != null) {
            recorder.note(Command.of(verb, arguments));
        }
    }

    /** Does the same for a call whose first argument is an actor on the clock, and returns its member. */
    private Member changingActor(Verb verb, Object... arguments) {
        Member member = engine.roster.of(arguments[0]);
        changing(verb, arguments);
        return member;
    }

    private <V> V recorded(Supplier<V> drive, Verb verb, Object... arguments) {
        Recorder listening = requireNonNull(recorder);
        listening.note(Command.of(verb, arguments));
        try {
            return drive.get();
        } finally {
            listening.returned();
        }
    }

    private Game<Object> watched(Game<T> game) {
        Game<Object> plain = typed(requireNonNull(game, "game"));
        return recorder == null ? plain : recorder.watch(plain);
    }

    private void checkTick(long tick) {
        if (tick < now() || tick > Time.END) {
            throw new IllegalArgumentException("Cannot run until tick " + tick + ": it is " + now()
                    + " now, and time only runs forward, up to 2^62");
        }
    }

    private static void checkTicks(Object actor, long ticks, long least) {
        if (ticks < least || ticks > Time.LONGEST_SPAN) {
            throw new IllegalArgumentException("The turn of " + actor + " can be moved by " + least + " to "
                    + Time.LONGEST_SPAN + " ticks, not " + ticks);
        }
    }
}
