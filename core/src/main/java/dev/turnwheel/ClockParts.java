package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.event.EventBus;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Wires the parts of one clock together. Each owns its state, and saves, forks and clears it as a {@link State}: to add
 * one, make it here and put it into {@link #states}.
 */
final class ClockParts {
    final Ruleset rules;
    final Rulebook book;
    final Traits options;
    final TraitChecker checker;
    final Profiles profiles;

    final Attention attention = new Attention();
    final Time time;
    final EventPublisher events;
    final Membership members;
    final Plans plans;
    final Timers timers;
    final TurnQueue turns;
    final HeldRemovals held;
    final RulesetStates rulesetStates;
    final Context context;
    final Scheduler scheduler;
    final Choices choices;
    final TurnMover mover;
    final Effects effects;

    final ActionChecker actions;
    final EntityLifecycle lifecycle;
    final TurnOutcomes outcomes;
    final TurnLoop loop;
    final RunControl runs;

    /** In the order of a save, where each may use those before it. */
    final List<State<?>> states;

    /**
     * Makes an empty clock.
     *
     * @param actorById gives the actors, if it is about to be restored or forked for another world
     */
    ClockParts(Ruleset rules, Traits givenOptions, long seed, EventBus bus, @Nullable LongFunction<?> actorById) {
        this.rules = rules;
        book = rules.rulebook();
        checker = new TraitChecker(book);
        options = checker.options(givenOptions);
        profiles = new Profiles(checker);
        time = new Time(Dice.seeded(seed));
        members = new Membership(profiles, time, actorById);
        events = new EventPublisher(bus, time, members, attention);
        plans = new Plans(members, checker);
        timers = new Timers(members, time, attention);
        turns = new TurnQueue(members, profiles, time, events.notes, attention);
        held = new HeldRemovals(members, attention);
        rulesetStates = new RulesetStates(book);
        context = new Context(this);
        scheduler = requireNonNull(rules.newScheduler(context), "newScheduler returned null");
        context.seal();
        choices = scheduler instanceof Choices own ? own : new Choices() {};
        mover = new TurnMover(this);
        effects = new Effects(this);
        actions = new ActionChecker(checker, scheduler, choices);
        lifecycle = new EntityLifecycle(this);
        outcomes = new TurnOutcomes(this);
        loop = new TurnLoop(this);
        runs = new RunControl(this);
        states = List.of(events, time, members, plans, timers, mover, effects, turns, held, rulesetStates);
    }

    /** Drops all trace of an entity. The ruleset's states may still look it up. */
    void forget(Entity entity) {
        rulesetStates.forget(entity);
        for (int i = 0; i < states.size(); i++) {
            if (states.get(i) != rulesetStates) {
                states.get(i).forget(entity);
            }
        }
        loop.forget();
    }

    ClockParts fork(EventBus bus, @Nullable LongFunction<?> actorById) {
        if (members.isSparse() && actorById == null) {
            // A save holds only those who are left, and restoring it numbers them afresh.
            return SaveFormat.read(rules, SaveFormat.write(this), bus, id -> requireNonNull(members.withId(id)).actor);
        }
        ClockParts fork = new ClockParts(rules, options, 0, bus, actorById);
        for (int i = 0; i < states.size(); i++) {
            copy(states.get(i), fork.states.get(i));
        }
        return fork;
    }

    @SuppressWarnings("unchecked") // The same code made both.
    static <S extends State<S>> void copy(State<?> original, State<S> fresh) {
        fresh.copyFrom((S) original);
    }
}
