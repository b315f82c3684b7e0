package dev.turnwheel.internal.turns;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Dice;
import dev.turnwheel.Reason;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Step;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.actors.MemberSet;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.internal.actors.TraitChecker;
import dev.turnwheel.internal.events.Listeners;
import dev.turnwheel.internal.events.Publisher;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.state.Values;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.timers.Timers;
import dev.turnwheel.spi.Rulebook;
import dev.turnwheel.spi.Scheduler;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that one clock holds. The rules that change it are functions, with no state that a fork or a save could miss. */
public final class Engine {
    public final Values values;
    public final Attention attention = new Attention();
    public final Time time;
    public final Roster roster;
    public final Timers timers;
    public final Publisher events;
    public final TurnQueue turns;
    public final HeldRemovals held = new HeldRemovals(attention);

    /** In real time, those who have been asked and are let wait, in the order in which they were ready. */
    public final MemberSet thinkers = new MemberSet();

    /** How many will act again if the game does not step in and no timer fires; and how many are players. */
    int able, players;

    // The ruleset's side, which a rewind makes anew.
    public Ruleset rules;
    public Rulebook book;
    public TraitChecker checker;
    public Traits options;
    public SchedulerContext context;
    public Scheduler scheduler;

    // The rest belongs to the call under way or to the last one, and is in no copy.

    /** Grows with each step and change. */
    public long revision;

    /** The revision, for as long as the scheduler's turn is plain. */
    public long plainAt = -1;

    /** The game is inside an act or a timer, so its world is half changed. */
    public boolean midStep;

    public final StallGuard guard = new StallGuard();

    /** Why the loop last stopped; and whom it last waited for, since a render loop asks that on every frame. */
    public Halt stop = Halt.READY, lastAwaited = Halt.READY;

    /** The one step that {@code advance} fills in, once that has been called. */
    public @Nullable Step<Object> step;

    /** Where the member whose act is under way here has gone. */
    public Arrivals.@Nullable Link link;

    /** What the scheduler has said outside {@code next()}, which is about a wait that it is setting. */
    @Nullable
    Reason reasonOfWait;

    public static Engine of(Values values, Ruleset rules, Traits options, long seed) {
        TraitChecker checker = new TraitChecker(rules.rulebook());
        Engine engine = new Engine(values, rules, checker, checker.options(options), seed);
        engine.context.checkSetUp();
        engine.roster.firstLife = Dice.seeded(~seed).nextLong() >>> 16;
        return engine;
    }

    /** For the contract check and the tests, which drive a clock by its public calls and look inside. */
    public static Engine behind(TurnClock<?> clock) {
        return (Engine) ((Listeners) clock.events()).owner;
    }

    private Engine(Values values, Ruleset rules, TraitChecker checker, Traits options, long seed) {
        this.values = values;
        time = new Time(seed);
        roster = new Roster(values);
        timers = new Timers(time, roster, attention);
        events = new Publisher(this, time, timers, attention);
        turns = new TurnQueue(roster, attention);
        makeScheduler(rules, checker, options);
    }

    private void makeScheduler(Ruleset ruleset, TraitChecker keys, Traits given) {
        rules = ruleset;
        checker = keys;
        book = keys.book();
        options = given;
        time.worldPeriod = 0;
        events.notes.declare();
        context = new SchedulerContext(this);
        scheduler = requireNonNull(ruleset.newScheduler(context), "newScheduler returned null");
        roster.schedule = context.seal();
        roster.store = context.store;
        timers.findNextAlarm();
    }

    public Profile profileOf(Traits traits) {
        return context.profiles.of(traits);
    }

    public Engine fork() {
        return fork(null);
    }

    public Engine fork(@Nullable UnaryOperator<Object> actorFor) {
        Engine fork = new Engine(values, rules, checker, options, 0);
        fork.copyFrom(this, actorFor);
        return fork;
    }

    /** A scheduler may keep caches in plain fields, so it is made anew. All else is filled in where it stands. */
    public void rewind(Engine earlier) {
        if (earlier != this) {
            time.now = 0;
            makeScheduler(earlier.rules, earlier.checker, earlier.options);
            copyFrom(earlier, null);
        }
    }

    private void copyFrom(Engine original, @Nullable UnaryOperator<Object> actorFor) {
        time.copyFrom(original.time, values);
        roster.copyFrom(original.roster, actorFor);
        timers.copyFrom(original.timers);
        events.explain(original.events.explains);
        events.notes.copyFrom(original.events.notes, roster);
        turns.copyFrom(original.turns);
        held.copyFrom(original.held, roster);
        thinkers.copyFrom(original.thinkers, roster);
        context.store.copyFrom(original.context.store);
        able = original.able;
        players = original.players;
        link = null;
        attention.set(Attention.HALTED, false);
        attention.set(Attention.NOBODY_ABLE, able == 0);
        attention.set(Attention.ARRIVING, original.attention.has(Attention.ARRIVING));
    }
}
