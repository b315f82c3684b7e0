package dev.turnwheel.internal.turns;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Reason;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.NoWaits;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.actors.Profiles;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.internal.events.Publisher;
import dev.turnwheel.internal.events.StepNotes;
import dev.turnwheel.internal.state.RulesetFault;
import dev.turnwheel.internal.state.Store;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Derived;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.Migration;
import dev.turnwheel.spi.Next;
import dev.turnwheel.spi.Rounds;
import dev.turnwheel.spi.Schedule;
import dev.turnwheel.spi.Scheduler;
import dev.turnwheel.spi.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The clock as a scheduler sees it. */
public final class SchedulerContext extends Context implements Next {
    private static final int OUTSIDE = 0, DECIDING = 1, DECIDED = 2;

    /** Where {@link #keep} puts state. */
    public Store store = new Store();

    /** All that the scheduler has asked to have checked in a restored clock. */
    public @Nullable BooleanSupplier isSound;

    /** The scheduler's rounds, if it has them. They hear when a turn ends. */
    public @Nullable Schedule rounds;

    public boolean stopsAtLimit;

    // What the last step was, if it was no turn.
    public @Nullable Halt stop;

    public @Nullable Action announced;

    public boolean passedWorldTurn, passedOnlyTime;

    private final Engine engine;
    private final Time time;
    private final Roster roster;
    private final TurnQueue turns;
    private final Publisher events;

    public final Profiles profiles;

    /** Its one timeline. Among several, none can be told to hold the turns. */
    private @Nullable Schedule timeline;

    private boolean sealed;

    /** Whether {@code Scheduler.next} is under way, and whether it has named its step. */
    private int stage = OUTSIDE;

    SchedulerContext(Engine engine) {
        this.engine = engine;
        this.profiles = new Profiles(engine.checker);
        this.time = engine.time;
        this.roster = engine.roster;
        this.turns = engine.turns;
        this.events = engine.events;
    }

    /** Ends the setting up, and returns the block that holds the turns.  */
    Schedule seal() {
        sealed = true;
        return rounds != null ? rounds : timeline != null ? timeline : NoWaits.INSTANCE;
    }

    /** What a fork need not check again. */
    void checkSetUp() {
        if (store.byName().size() < store.size()) {
            throw fault(
                    "keeps two states under one name; it has " + store.byName().keySet());
        }
    }

    /** Lets the scheduler make the blocks of an older version, which go into the given store and not its own. */
    public Migration migration(int savedVersion, Store old) {
        Store own = store;
        Schedule ownRounds = rounds;
        boolean ownStopsAtLimit = stopsAtLimit;
        store = old;
        sealed = false;
        try {
            return engine.scheduler.migration(savedVersion);
        } finally {
            store = own;
            rounds = ownRounds;
            stopsAtLimit = ownStopsAtLimit;
            sealed = true;
        }
    }

    public @Nullable Member anyEntity() {
        for (int slot = 0; slot < roster.slotLimit(); slot++) {
            Member member = roster.orNull(slot);
            if (member != null && !member.is(Member.UNJOINED)) {
                return member;
            }
        }
        return null;
    }

    private IllegalStateException fault(String what) {
        return new IllegalStateException("Ruleset '" + engine.book + "' " + what);
    }

    private RulesetFault fault(RulesetFault.Kind kind, String what) {
        return new RulesetFault(kind, "Ruleset '" + engine.book + "' " + what);
    }

    // Setting up

    private void settingUp(String call) {
        if (sealed) {
            throw fault("called " + call + " too late: do so while the scheduler is being made");
        }
    }

    @Override
    public Traits options() {
        return engine.options;
    }

    @Override
    public <V> Derived<V> derive(Function<Traits, V> function) {
        settingUp("derive");
        return new DerivedValue<>(turns, profiles.derive(function));
    }

    private static final class DerivedValue<V> extends Derived<V> {
        private final TurnQueue turns;
        private final int index;

        DerivedValue(TurnQueue turns, int index) {
            this.turns = turns;
            this.index = index;
        }

        @Override
        public V of(Entity entity) {
            return in(((Member) entity).profile);
        }

        @Override
        public V asActBegan(Entity entity) {
            Profile began = turns.began;
            return began == null || turns.scheduled.member != entity ? of(entity) : in(began);
        }

        @SuppressWarnings("unchecked") // The function at this index made it.
        private V in(Profile profile) {
            return (V) profile.derived[index];
        }
    }

    @Override
    public <S extends State<S>> S keep(String name, S state) {
        settingUp("keep");
        store.add(name, state);
        if (state instanceof Rounds block) {
            rounds = block;
        } else if (state instanceof Schedule block) {
            timeline = timeline == null ? block : NoWaits.INSTANCE;
        }
        return state;
    }

    @Override
    public void checkOnRestore(BooleanSupplier test) {
        settingUp("checkOnRestore");
        requireNonNull(test, "isSound");
        BooleanSupplier earlier = isSound;
        isSound = earlier == null ? test : () -> earlier.getAsBoolean() && test.getAsBoolean();
    }

    @Override
    public void declareFigures(String... names) {
        settingUp("declareFigures");
        if (names.length > 0) {
            events.notes.declare(names);
        }
        if (events.notes.count() > StepNotes.MOST_FIGURES) {
            throw fault("declares more than " + StepNotes.MOST_FIGURES + " figures");
        }
    }

    @Override
    public void worldTurnEvery(long ticks) {
        settingUp("worldTurnEvery");
        if (ticks < 1 || ticks > Time.LONGEST_SPAN) {
            throw new IllegalArgumentException(
                    "A world turn takes from 1 to " + Time.LONGEST_SPAN + " ticks, not " + ticks);
        }
        time.worldPeriod = ticks;
    }

    @Override
    public void stopWhen(Predicate<Traits> stopped) {
        settingUp("stopWhen");
        profiles.stopWhen(requireNonNull(stopped, "stopped"));
    }

    @Override
    public void stopsAtTimeLimit() {
        settingUp("stopsAtTimeLimit");
        stopsAtLimit = true;
    }

    // Entities

    @Override
    public List<Entity> entities() {
        List<Entity> all = new ArrayList<>(roster.size());
        forEachEntity(all::add);
        return all;
    }

    @Override
    public void forEachEntity(Consumer<Entity> visitor) {
        roster.forEach(Member.UNJOINED, visitor);
    }

    @Override
    public void forEachAwake(Consumer<Entity> visitor) {
        roster.forEachAwake(visitor);
    }

    @Override
    public void whileAwake(Entity entity, Runnable change) {
        Waits.whileAwake(engine, (Member) entity, change);
    }

    @Override
    public Entity entityAt(int index) {
        return roster.at(index);
    }

    @Override
    public int indexLimit() {
        return roster.slotLimit();
    }

    @Override
    public @Nullable Entity target(Action action) {
        Member target = roster.lookup.resolve(engine.values.targetOf(action));
        return target == null || target.is(Member.UNJOINED) ? null : target;
    }

    @Override
    public Action aim(Action action, Entity target) {
        return engine.values.aim(action, roster.lookup.targetFor((Member) target));
    }

    @Override
    public boolean isActing(Entity entity) {
        return turns.isScheduled((Member) entity) && turns.scheduled.hasBegun();
    }

    @Override
    public long turns(Entity entity) {
        return ((Member) entity).turns;
    }

    @Override
    public long age(Entity entity) {
        return time.now - ((Member) entity).born();
    }

    @Override
    public long stunTicksLeft(Entity entity) {
        Member member = (Member) entity;
        long left = member.profile.losesTurns || member.profile.getsNoTurns ? Long.MAX_VALUE : 0;
        for (Timer timer : engine.timers.named(member, Timer.STUN.kind())) {
            if (timer.purpose == Timer.Purpose.STUN) {
                left = Math.max(left, timer.unit == Span.Unit.TICKS ? engine.timers.distance(timer) : Long.MAX_VALUE);
            }
        }
        return left;
    }

    // Time and dice

    @Override
    public long now() {
        return time.now;
    }

    @Override
    public void advanceTo(long tick) {
        if (tick < time.now || tick > Time.END) {
            throw cannotMoveTime(tick);
        }
        time.now = tick;
    }

    private RulesetFault cannotMoveTime(long tick) {
        return fault(
                RulesetFault.Kind.MOVED_TIME_BACK,
                "cannot move time from " + time.now + " to " + tick + ": it only runs forward, up to 2^62");
    }

    @Override
    public long nextAlarm() {
        return time.nextAlarm;
    }

    @Override
    public boolean hasTimers() {
        return engine.timers.countOnTime() > 0;
    }

    @Override
    public long timeLimit() {
        return time.limit;
    }

    @Override
    public long skippableWorldTurns(long ticksEach) {
        long ticks = Math.min(Time.END, Math.min(time.limit, time.nextAlarm)) - time.now;
        return Math.max(0, Math.min(ticks / ticksEach, engine.timers.quietWorldTurns()));
    }

    @Override
    public long ticksSinceInput() {
        return time.now - time.lastInput;
    }

    @Override
    public Dice dice() {
        return time.dice;
    }

    @Override
    public boolean hidesRolls() {
        return time.reseeded;
    }

    // Steps

    public void decide(Scheduler scheduler) {
        events.notes.clear();
        stage = DECIDING;
        var unused = scheduler.next();
        boolean hasDecided = stage == DECIDED;
        stage = OUTSIDE;
        if (!hasDecided) {
            throw fault("returned from next() without a step: return context.turn(entity) or the like");
        }
    }

    /** Runs the next alarm for a scheduler that has nothing to do before it. */
    public void decideOnAlarm() {
        stage = DECIDING;
        var unused = alarm();
        stage = OUTSIDE;
    }

    private void decided() {
        if (stage != DECIDING) {
            throw fault("named a step outside next(), or two steps in one call");
        }
        stage = DECIDED;
    }

    private Next offer(Entity entity, int mode) {
        decided();
        Member member = (Member) entity;
        if (member.is(Member.GONE)) {
            throw fault(
                    RulesetFault.Kind.USED_THE_REMOVED,
                    "gave a turn to " + entity + ", which was removed: drop it in leave()");
        }
        turns.offer(member, mode);
        return this;
    }

    private Next offer(Entity entity, int mode, Action action) {
        if (action.isPending()) {
            throw fault("had " + entity + " perform Action.PENDING: to let it choose, call turn or ask");
        }
        var unused = offer(entity, mode);
        turns.scheduled.choose(action);
        return this;
    }

    @Override
    public Next turn(Entity entity) {
        return offer(entity, Turn.TURN);
    }

    @Override
    public Next loseTurn(Entity entity) {
        return offer(entity, Turn.LOSE, Action.LOST);
    }

    @Override
    public Next ask(Entity entity) {
        if (!engine.book.defersActs()) {
            throw fault("asks for a choice apart from its act: declare that with Rulebook.withDeferredActs()");
        }
        return offer(entity, Turn.ASK);
    }

    @Override
    public Next perform(Entity entity, Action action) {
        var unused = offer(entity, action.isLost() ? Turn.CLOSE : Turn.PERFORM, action);
        Member member = (Member) entity;
        turns.scheduled.phase = member.is(Member.ORDER_CANCELLED) ? Turn.CANCELLED : Turn.CHOSEN;
        member.set(Member.ORDERED | Member.ORDER_CANCELLED, false);
        return this;
    }

    @Override
    public Next performExtra(Entity entity, Action action) {
        return offer(entity, Turn.EXTRA_ACT, action);
    }

    @Override
    public Next openTurn(Entity entity) {
        return offer(entity, Turn.OPEN, Action.END_TURN);
    }

    @Override
    public Next closeTurn(Entity entity) {
        return offer(entity, Turn.CLOSE, Action.END_TURN);
    }

    private Next noTurn(@Nullable Halt why, @Nullable Action announcement, boolean worldTurn, boolean onlyTime) {
        decided();
        stop = why;
        announced = announcement;
        passedWorldTurn = worldTurn;
        passedOnlyTime = onlyTime;
        return this;
    }

    @Override
    public Next announce(Action what) {
        ActionChecks.checkReal("An announcement", what);
        return noTurn(null, what, false, false);
    }

    @Override
    public Next alarm() {
        if (time.nextAlarm == Long.MAX_VALUE) {
            return idle("nobody is due to act");
        }
        advanceTo(Math.max(time.now, time.nextAlarm));
        return pass(time.isWorldTurnDue() ? 1 : 0, true);
    }

    @Override
    public Next worldTurn() {
        return pass(1, false);
    }

    @Override
    public Next skipWorldTurns(long count, long ticksEach) {
        if (count < 1 || count > skippableWorldTurns(ticksEach)) {
            throw fault("cannot skip " + count + " world turns: ask skippableWorldTurns first");
        }
        advanceTo(time.now + count * ticksEach);
        return pass(count, true);
    }

    private Next pass(long worldTurns, boolean onlyTime) {
        var unused = noTurn(null, null, worldTurns > 0, onlyTime);
        engine.timers.release(worldTurns);
        return this;
    }

    @Override
    public Next idle(String why) {
        return noTurn(new Halt(Stop.IDLE, requireNonNull(why, "why")), null, false, false);
    }

    @Override
    public Next pause(String why) {
        return noTurn(new Halt(Stop.PAUSED, requireNonNull(why, "why")), null, false, false);
    }

    @Override
    public void continueTurn() {
        if (stage != OUTSIDE) {
            throw fault("called continueTurn outside acted()");
        }
        turns.continues = true;
    }

    @Override
    public void actTogether(List<Entity> entities) {
        engine.held.start(entities);
    }

    // Showing what the rules do

    @Override
    public void report(String name, long number) {
        events.notes.report(name, number);
    }

    @Override
    public void report(String name, String text) {
        events.notes.report(name, requireNonNull(text, "text"));
    }

    @Override
    public void reportThousandths(String name, long thousandths) {
        events.notes.reportThousandths(name, thousandths);
    }

    @Override
    public boolean explains() {
        return events.explains;
    }

    @Override
    public void explain(@Nullable Reason reason) {
        if (reason != null && events.explains) {
            if (stage != OUTSIDE) {
                events.notes.explain(reason);
            } else {
                engine.reasonOfWait = reason;
            }
        }
    }

    @Override
    public void explainTie(Entity other, String why) {
        if (events.explains) {
            events.notes.explainTie(other, requireNonNull(why, "why"));
        }
    }

    @Override
    public void explainTieWithLast(Entity entity, String why) {
        if (turns.previous != null && turns.previous != entity) {
            explainTie(turns.previous, why);
        }
    }

    @Override
    public boolean isForecast() {
        return events.isForecast();
    }

    @Override
    public void doubtFrom(long tick) {
        events.doubtFrom(tick);
    }

    @Override
    public void doubtStep() {
        events.notes.doubt();
    }
}
