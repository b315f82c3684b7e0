package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.RulesetFault;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A scheduler talks to its clock through this: {@code return context.turn(entity);}.
 *
 * <p>{@link #derive}, {@link #keep}, {@link #checkOnRestore}, {@link #declareFigures}, {@link #worldTurnEvery},
 * {@link #stopWhen} and {@link #supplyWaits} belong in {@link Ruleset#newScheduler}. Exactly one of the methods that
 * return a {@link Next} ends each {@link Scheduler#next()}. Anywhere else they throw {@link IllegalStateException}.
 */
public final class Context {
    private static final int MAX_FIGURES = 16;

    private final ClockParts parts;
    private final Time time;
    private final Timers timers;
    private final TurnQueue turns;
    private final Membership members;
    private final EventPublisher events;
    private final StepNotes notes;
    private boolean sealed;
    private boolean deciding;
    private @Nullable String idle;
    private @Nullable Action announced;
    private final List<Waits> supplied = new ArrayList<>();

    Context(ClockParts parts) {
        this.parts = parts;
        this.time = parts.time;
        this.timers = parts.timers;
        this.turns = parts.turns;
        this.members = parts.members;
        this.events = parts.events;
        this.notes = parts.events.notes;
    }

    void seal() {
        sealed = true;
    }

    private void settingUp(String call) {
        if (sealed) {
            throw fault("called " + call + " too late: do so while the scheduler is being made");
        }
    }

    private IllegalStateException fault(String what) {
        return new IllegalStateException("Ruleset '" + parts.book + "' " + what);
    }

    private RulesetFault fault(RulesetFault.Kind kind, String what) {
        return new RulesetFault(kind, "Ruleset '" + parts.book + "' " + what);
    }

    /** Has the scheduler name its next step. */
    void decide(Scheduler scheduler) {
        notes.clear();
        deciding = true;
        var unused = scheduler.next();
        if (deciding) {
            throw fault("returned from next() without a step: return context.turn(entity) or the like");
        }
    }

    /** Runs the next alarm for a scheduler that has nothing to do before it. */
    void decideOnAlarm() {
        deciding = true;
        var unused = alarm();
    }

    /** Returns why the scheduler had no step, once; or null if it had one. */
    @Nullable
    String takeIdle() {
        String why = idle;
        idle = null;
        return why;
    }

    /** Returns what the last step announced, once. */
    @Nullable
    Action takeAnnounced() {
        Action action = announced;
        announced = null;
        return action;
    }

    /** Among several blocks, the clock could not tell which holds an entity's turn. */
    @Nullable
    Waits suppliedWaits() {
        return supplied.size() == 1 ? supplied.get(0) : null;
    }

    private void deciding() {
        if (!deciding) {
            throw fault("named a step outside next(), or two steps in one call");
        }
        deciding = false;
    }

    /** Returns the clock's options. */
    public Traits options() {
        return parts.options;
    }

    /**
     * Has stats worked out from traits when those change, and not on each turn. The function must depend on nothing
     * but the traits and options, and return an immutable value. It may throw {@link BadTraitsException}.
     *
     * <pre>{@code
     * Derived<Long> speed = context.derive(traits -> traits.speed(SPEED, 10).floor());
     * long own = speed.of(entity);
     * }</pre>
     */
    public <V> Derived<V> derive(Function<Traits, V> function) {
        settingUp("derive");
        return new Derived<>(turns.scheduled, parts.profiles.derive(function));
    }

    /** Registers state to be saved and forked, and returns it. The name goes into saves, so it must never change. */
    public <S extends State<S>> S keep(String name, S state) {
        settingUp("keep");
        if (!parts.rulesetStates.add(name, state)) {
            throw fault("keeps two states named " + Words.quote(name));
        }
        return state;
    }

    /**
     * Refuses a save as damaged unless this is true once all of it is read. Use it for what each building block would
     * accept alone, such as an entity that is in two queues. It must change nothing.
     */
    public void checkOnRestore(BooleanSupplier isSound) {
        settingUp("checkOnRestore");
        parts.rulesetStates.checkOnRestore(requireNonNull(isSound, "isSound"));
    }

    /**
     * Adds names for the figures that {@link #report} will give, up to 16 in all. They become columns of
     * {@code turnwheel sim}.
     */
    public void declareFigures(String... names) {
        settingUp("declareFigures");
        if (notes.names().size() + names.length > MAX_FIGURES) {
            throw fault("declares more than " + MAX_FIGURES + " figures");
        }
        notes.declare(List.of(names));
    }

    /**
     * Makes a world turn an {@linkplain #alarm alarm} at each multiple of {@code ticks}, in place of
     * {@link #worldTurn}.
     */
    public void worldTurnEvery(long ticks) {
        settingUp("worldTurnEvery");
        time.setWorldPeriod(Span.ticks(ticks).amount());
        timers.findNextAlarm();
    }

    /**
     * Tells the clock which traits you give no turns at all, such as a speed of 0. It can then see that nobody can act,
     * and an effect that would stop the very turns that count it takes them away instead, as one of pace 0 does.
     */
    public void stopWhen(Predicate<Traits> stopped) {
        settingUp("stopWhen");
        parts.profiles.stopWhen(requireNonNull(stopped, "stopped"));
    }

    /** For a building block: supplies {@link Waits}, unless the scheduler has its own or another block does so too. */
    public void supplyWaits(Waits waits) {
        settingUp("supplyWaits");
        supplied.add(requireNonNull(waits, "waits"));
    }

    /** Returns the clock's dice. */
    public Dice dice() {
        return time.dice;
    }

    /** Returns a new list of the entities in order of joining. It takes O(n). */
    public List<Entity> entities() {
        return members.inOrder();
    }

    /** Visits the entities in order of joining, without making a list. */
    public void forEachEntity(Consumer<Entity> visitor) {
        members.forEach(visitor);
    }

    /** Returns the entity that has this {@link Entity#index()}, which must be on the clock. */
    public Entity entityAt(int index) {
        return members.at(index);
    }

    /**
     * Hints that the entities with these indexes are about to act, which changes no result. Among very many entities,
     * fetching a few dozen from memory together is several times faster than waiting for each in its turn.
     */
    public void prefetch(int[] indexes, int count) {
        members.prefetch(indexes, count);
    }

    /** Returns the entity that an action is aimed at, or null if it has no target or that has left. */
    public @Nullable Entity target(Action action) {
        return action.targetId() < 0 ? null : members.withId(action.targetId());
    }

    /** Returns the same as {@link TurnClock#turns}. */
    public long turns(Entity entity) {
        return entity.turns;
    }

    /** Returns the same as {@link TurnClock#age}, in ticks. */
    public long age(Entity entity) {
        return members.age(entity);
    }

    /** Returns the ticks that a stun has left, or {@code Long.MAX_VALUE} unless all that stuns it is timed in ticks. */
    public long stunTicksLeft(Entity entity) {
        long left = entity.profile.still ? Long.MAX_VALUE : 0;
        for (Timer timer : timers.named(entity, Timer.STUN.kind())) {
            if (timer.purpose == Timer.Purpose.STUN) {
                left = Math.max(left, timer.unit == Span.Unit.TICKS ? timer.left() : Long.MAX_VALUE);
            }
        }
        return left;
    }

    /** Returns the time in ticks, which starts at 0. */
    public long now() {
        return time.now();
    }

    /** Returns the ticks since a player last gave a choice. A plan counts as one, given at its first step. */
    public long ticksSinceInput() {
        return turns.ticksSinceInput();
    }

    /** Returns the last tick that this run may reach: {@code Long.MAX_VALUE} except in {@link TurnClock#runUntil}. */
    public long timeLimit() {
        return time.limit();
    }

    /** Moves time on. It cannot go back, nor past 2^62. Run an {@linkplain #alarm alarm} before passing its tick. */
    public void advanceTo(long tick) {
        if (tick < time.now() || tick > Time.END) {
            throw fault(
                    RulesetFault.Kind.MOVED_TIME_BACK,
                    "cannot move time from " + time.now() + " to " + tick + ": it only runs forward, up to 2^62");
        }
        time.advanceTo(tick);
    }

    /** Returns the tick at which a timer or a regular world turn is next due, or {@code Long.MAX_VALUE}. */
    public long nextAlarm() {
        return timers.nextAlarm();
    }

    /** Says whether any timer waits on ticks or world turns, so that time should pass even if nobody can act. */
    public boolean hasTimers() {
        return timers.countOnTime() > 0;
    }

    /** Moves time on to the {@linkplain #nextAlarm next alarm} if that is later, and runs what is then due. */
    public Next alarm() {
        advanceTo(Math.max(time.now(), timers.nextAlarm()));
        if (time.nextWorldTurn() <= time.now()) {
            return worldTurn();
        }
        deciding();
        timers.release();
        return Next.TOLD;
    }

    /** Passes a world turn, and runs the timers that are due in world turns or in ticks. */
    public Next worldTurn() {
        deciding();
        time.passWorldTurn();
        timers.release();
        return Next.TOLD;
    }

    /** Gives an entity a turn: it chooses and acts, and then {@link Scheduler#acted} is called. */
    public Next turn(Entity entity) {
        turns.offer(named(entity), Turn.WHOLE);
        return Next.TOLD;
    }

    /** Has an entity choose without acting. {@link Scheduler#chosen} gets the answer. */
    public Next ask(Entity entity) {
        if (!parts.book.defersActs()) {
            throw fault("asks for a choice apart from its act: declare that with Rulebook.withDeferredActs()");
        }
        turns.offer(named(entity), Turn.CHOICE);
        return Next.TOLD;
    }

    /** Has an entity carry out an action as its turn. Then {@link Scheduler#acted} is called. */
    public Next perform(Entity entity, Action action) {
        return carryOut(entity, action, Turn.ACT);
    }

    /** Has an entity carry out an action on top of its turns. It is not charged, and a stunned entity skips it. */
    public Next performExtra(Entity entity, Action action) {
        return carryOut(entity, action, Turn.EXTRA_ACT);
    }

    private Next carryOut(Entity entity, Action action, int mode) {
        if (action.isPending()) {
            throw fault("had " + entity + " perform Action.PENDING: to let it choose, call turn or ask");
        }
        turns.perform(named(entity), mode, action);
        return Next.TOLD;
    }

    /** Checks that a step may be named now, and for this entity. */
    private Entity named(Entity entity) {
        deciding();
        if (entity.is(Entity.GONE)) {
            throw fault(
                    RulesetFault.Kind.USED_THE_REMOVED,
                    "gave a turn to " + entity + ", which was removed: drop it in leave()");
        }
        return entity;
    }

    /**
     * From {@link Scheduler#acted}: says that the entity's turn goes on, so that its next {@link #turn} is part of the
     * same one. It starts once, and spans count it once. A turn that was lost is over all the same.
     */
    public void continueTurn() {
        if (turns.scheduled.phase == Turn.OVER || deciding) {
            throw fault("called continueTurn outside acted()");
        }
        turns.continueTurn();
    }

    /** Starts an entity's turn and asks nothing yet, so that all in a group have started before any of them chooses. */
    public Next openTurn(Entity entity) {
        turns.perform(named(entity), Turn.OPENING, Action.LOST);
        return Next.TOLD;
    }

    /** Ends an entity's turn with no further act and no call to the scheduler, as when a phase is cut short. */
    public Next closeTurn(Entity entity) {
        turns.perform(named(entity), Turn.CLOSING, Action.LOST);
        return Next.TOLD;
    }

    /** Publishes an {@link Event#ANNOUNCEMENT} with this action, such as that a phase begins. */
    public Next announce(Action what) {
        ActionChecker.checkReal("An announcement", what);
        deciding();
        announced = what;
        return Next.TOLD;
    }

    /**
     * Says that the coming acts of these entities happen at one moment: until each has had its turn, nobody is removed.
     * So the first blow does not prevent the second.
     */
    public void actTogether(List<Entity> entities) {
        entities.forEach(Entity::index);
        parts.held.start(entities);
    }

    /** Says that nobody can act, and why: "every speed is 0". The run returns. */
    public Next idle(String why) {
        deciding();
        idle = requireNonNull(why, "why");
        return Next.TOLD;
    }

    /**
     * Gives a figure for the present step, from {@link Scheduler#next()} or {@link Scheduler#acted}. It allocates
     * nothing.
     */
    public void report(String name, long number) {
        notes.report(name, number);
    }

    /** Gives a figure for the present step as text. */
    public void report(String name, String text) {
        notes.report(name, requireNonNull(text, "text"));
    }

    /** Says whether anyone wants reasons. Build none unless this is true, and let it change no result. */
    public boolean explains() {
        return events.explains();
    }

    /** Gives the reason for the present step, from {@link Scheduler#next()} or {@link Scheduler#acted}. The last
     * one given wins, and null is ignored. */
    public void explain(@Nullable Reason reason) {
        if (reason != null && events.explains()) {
            notes.explain(reason);
        }
    }

    /**
     * Adds to the present step's reason that it was tied with another's, and what decided: "has priority 1" gives "due
     * with wolf, and has priority 1". The last one given wins.
     */
    public void explainTie(long otherId, String why) {
        if (events.explains()) {
            notes.explainTie(otherId, requireNonNull(why, "why"));
        }
    }

    /** Says whether this clock is the copy on which a forecast is played. */
    public boolean isForecast() {
        return events.isForecast();
    }

    /**
     * Says whether this is a forecast on other dice. A ruleset with a generator of its own must then leave it alone.
     */
    public boolean hidesRolls() {
        return events.hidesRolls();
    }

    /**
     * Sharpens a forecast, which by default doubts every step after a draw from the dice. This says that the draws
     * since the last step cannot affect any step before {@code tick}, other than those marked by {@link #doubtStep()}.
     */
    public void doubtFrom(long tick) {
        events.doubtFrom(tick);
    }

    /** Marks the present step of a forecast as one whose place depends on dice. */
    public void doubtStep() {
        notes.doubt();
    }
}
