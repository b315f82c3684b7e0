package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The whole state of one clock. {@link Driver} moves it on, and {@link Lives} changes who is in it. */
final class Engine<T> {
    private static final int PROFILES_KEPT = 4096;

    final Ruleset rules;
    final Rulebook book;
    final Vocabulary vocabulary;
    final Traits options;
    final Dice dice;
    final Roster roster = new Roster();
    final Alarms alarms = new Alarms();
    final Agenda agenda = new Agenda();
    final Notes notes = new Notes();
    final Herald<T> herald = new Herald<>(this);
    final List<Function<Traits, ?>> derivations = new ArrayList<>();
    final Map<String, State<?>> states = new TreeMap<>();
    final Context context;
    final Scheduler scheduler;
    boolean explaining;
    boolean forecasting;
    /** This is a forecast that must not reveal the rolls to come. */
    boolean guessing;

    private final Map<Traits, Profile> profiles = new HashMap<>();
    private Action lastChecked = Action.PENDING;

    private Engine(Ruleset rules, Rulebook book, Vocabulary vocabulary, Traits options, Dice dice) {
        this.rules = rules;
        this.book = book;
        this.vocabulary = vocabulary;
        this.options = options;
        this.dice = dice;
        this.context = new Context(this);
        this.scheduler = requireNonNull(rules.newScheduler(context), "newScheduler returned null");
        context.seal();
    }

    static <T> Engine<T> of(Ruleset rules, Traits options, Dice dice) {
        Rulebook book = rules.rulebook();
        Vocabulary vocabulary = new Vocabulary(book);
        return new Engine<>(rules, book, vocabulary, vocabulary.options(options), dice);
    }

    @SuppressWarnings("unchecked") // Only a T is ever added.
    T actor(Entity entity) {
        return (T) entity.actor;
    }

    Entity entity(T actor) {
        Entity entity = roster.of(requireNonNull(actor, "actor"));
        if (entity == null) {
            throw new IllegalArgumentException(
                    actor + " is not on this clock: it was never added, or has been removed or moved");
        }
        return entity;
    }

    /** Checks the traits and works out their stats, once for all the entities that have the same. */
    Profile profile(Traits traits) {
        Profile profile = profiles.get(traits);
        if (profile == null) {
            vocabulary.checkActor(traits);
            profile = new Profile(traits, derivations);
            if (profiles.size() == PROFILES_KEPT) {
                profiles.clear();
            }
            profiles.put(traits, profile);
        }
        return profile;
    }

    private void checkDetails(Entity entity, Action action) {
        try {
            if (!action.traits().equals(lastChecked.traits())) {
                vocabulary.checkAction(action.traits());
                lastChecked = action;
            }
            scheduler.checkAction(entity, action);
        } catch (BadTraitsException e) {
            throw e.about(entity.actor + " cannot " + action.kind());
        }
    }

    /** Refuses an action that is not a real one, or that this entity cannot take under this ruleset. */
    void checkGiven(Entity entity, Action action) {
        if (!action.isPlain()) {
            checkReal(entity, action);
            checkDetails(entity, action);
        }
    }

    static void checkReal(Entity entity, Action action) {
        if (action.isPending() || action.isLost()) {
            throw new IllegalArgumentException(
                    entity.actor + " needs a real action here, such as Action.of(\"wait\"), not " + action);
        }
    }

    /** Replaces the entity's plan with each of the actions, so many times over. */
    void plan(Entity entity, List<Action> actions, int times) {
        actions.forEach(action -> checkGiven(entity, action));
        Belongings belongings = entity.belongings();
        belongings.dropPlan();
        actions.forEach(action -> belongings.plan.add(new Belongings.Stretch(action, times)));
    }

    Engine<T> fork(@Nullable LongFunction<? extends T> actorById) {
        Engine<T> fork = new Engine<>(rules, book, vocabulary, options, Dice.restore(dice.state()));
        fork.dice.set(dice.state()); // The new scheduler may have drawn from them.
        fork.dice.drawn = false;
        fork.explaining = explaining;
        fork.alarms.setTime(alarms.now, alarms.worldTurns);
        fork.roster.copyFrom(roster, actorById);
        copyBelongingsTo(fork);
        fork.agenda.copyFrom(agenda);
        fork.notes.copyFrom(notes);
        states.forEach((name, state) -> copy(state, requireNonNull(fork.states.get(name), name)));
        return fork;
    }

    private void copyBelongingsTo(Engine<T> fork) {
        List<Entity> owners = roster.withBelongings();
        for (Entity owner : owners) {
            Belongings copy = fork.roster.at(owner.index).belongings();
            copy.base = owner.baseTraits();
            copy.copyPlanFrom(owner.belongings());
        }
        Map<Timer, Timer> ringing = new HashMap<>();
        for (Timer timer : Alarms.of(owners)) {
            Timer copy = timer.copyFor(fork.roster.at(timer.owner.index));
            copy.due = timer.due;
            copy.fresh = timer.fresh;
            copy.ringing = timer.ringing;
            fork.alarms.reinstate(copy);
            if (timer.ringing) {
                ringing.put(timer, copy);
            }
        }
        alarms.ringing().forEach(timer -> fork.alarms.ring(requireNonNull(ringing.get(timer))));
    }

    @SuppressWarnings("unchecked") // The same ruleset made both under the same name.
    private static <S extends State<S>> void copy(State<?> original, State<S> fresh) {
        fresh.copyFrom((S) original);
    }
}
