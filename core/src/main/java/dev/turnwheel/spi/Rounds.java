package dev.turnwheel.spi;

import dev.turnwheel.Action;
import dev.turnwheel.Key;
import dev.turnwheel.Role;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Use this where everyone has a turn in each round. A round is one tick, and ends with a world turn, at which timers
 * run. It sees to newcomers, sleepers, moved and held turns, and stairs.
 *
 * <p>For "each round, in an order that I compute":
 *
 * <pre>{@code
 * Rounds rounds = Rounds.inOrder(context, "round", entity -> -speed.of(entity));
 *
 * public void join(Entity entity) {}
 * public Next next() { return rounds.next(); }
 * public void acted(Entity entity, Action action) {}
 * }</pre>
 *
 * <p>For "all choose, and then all act", the rulebook declares {@linkplain Rulebook#withDeferredActs deferred acts}:
 *
 * <pre>{@code
 * rounds = Rounds.in(context, "round", this::order);
 *
 * public void chosen(Entity entity, Action action) { rounds.record(entity, action); }
 *
 * private void order() {
 *     for (Entry entry : rounds.entries()) entry.place(0, speed.of(entry.entity()));
 *     rounds.sort();
 * }
 * }</pre>
 *
 * <p>{@link PhasedRounds} splits a round into phases.
 */
public class Rounds implements State<Rounds>, Schedule {
    /** The place of an entity that has no turn in this round. */
    public static final long SITS_OUT = Long.MAX_VALUE;

    static final Key<Long> PLACE = Key.ofLong("round.place", Long.MIN_VALUE, Long.MAX_VALUE, "Its place in the round");
    private static final Key<Long> JOINED =
            Key.ofLong("round.joined", 0, Long.MAX_VALUE, "What settles a tie of places");
    private static final Key<Long> ROUND = Key.ofLong("round.of", -1, Long.MAX_VALUE, "The round of that place");
    private static final Key<Boolean> OWED =
            Key.ofFlag("round.owed", "A round was under way, and its turn was to come");

    /** In overtime a round has had its world turn, and goes on for those who bring a turn in it from elsewhere. */
    enum Stage {
        BETWEEN_ROUNDS,
        PLAYING,
        OVERTIME
    }

    final Context context;

    /** Those whose turn is in a later round; those still to be called in this one, by place; and those called. */
    final Timeline later;

    final Ranking line, called;

    /** Those whom the game has named next, and those who hold their turns. */
    final Ranking named, held;

    final LongColumn places;
    Stage stage = Stage.BETWEEN_ROUNDS;

    /** The furthest place that this round has come to. */
    long reached = Long.MIN_VALUE;

    /** The round of each one's last turn, plus one. */
    final LongColumn lastTurn;

    /** The round in which a player has a head start. */
    private final LongCell headStartIn;

    private final ToLongFunction<Entity> placeOf;
    final @Nullable Orders orders;

    Rounds(Context context, String name, ToLongFunction<Entity> placeOf, @Nullable Runnable arrange) {
        this.context = context;
        this.placeOf = placeOf;
        this.orders = arrange == null ? null : new Orders(context, arrange);
        this.later = Timeline.in(context, name + "/later");
        this.line = Ranking.in(context, name + "/line", Comparator.naturalOrder());
        this.called = Ranking.in(context, name + "/called");
        this.named = Ranking.in(context, name + "/named");
        this.held = Ranking.in(context, name + "/held");
        this.headStartIn = LongCell.in(context, name + "/head start", 0);
        this.places = LongColumn.in(context, name + "/places");
        this.lastTurn = LongColumn.in(context, name + "/last turn");
    }

    /**
     * Makes rounds in which one entity after another takes its turn, which the clock keeps under the name. A newcomer
     * acts in this round if its place is still to come.
     *
     * @param place asked for each entity as it joins and as a round starts. The lower goes first, and of equals
     *     whoever joined first. It may roll the context's dice, or give {@link #SITS_OUT}
     */
    public static Rounds inOrder(Context context, String name, ToLongFunction<Entity> place) {
        return context.keep(name, new Rounds(context, name, place, null));
    }

    /**
     * Makes rounds in which everyone is asked in order of joining, and the choices are then carried out. A newcomer
     * chooses in the next round.
     *
     * @param order arranges the {@link #entries()} once all have chosen, and again after a late or changed choice
     */
    public static Rounds in(Context context, String name, Runnable order) {
        return in(context, name, entity -> 0, order);
    }

    /** Does the same, and asks in order of a place like that of {@link #inOrder}. */
    public static Rounds in(Context context, String name, ToLongFunction<Entity> askingPlace, Runnable order) {
        return context.keep(name, new Rounds(context, name, askingPlace, order));
    }

    // Steps

    /** Returns the next step: a turn, a question, an entry, or the world turn that ends the round. */
    public final Next next() {
        return next(null);
    }

    /** Does the same with a step of your own in place of {@link Context#turn}, such as {@link Context#loseTurn}. */
    public final Next next(@Nullable Function<Entity, Next> turn) {
        if (orders != null) {
            orders.current = null;
        }
        while (true) {
            Next step = stage == Stage.BETWEEN_ROUNDS ? startRound() : null;
            step = step != null ? step : orders == null ? nextTurn(turn) : nextChoiceOrAct(orders);
            if (step != null) {
                return step;
            }
            boolean overtime = stage == Stage.OVERTIME;
            stage = Stage.BETWEEN_ROUNDS;
            reached = Long.MIN_VALUE;
            if (!overtime) {
                return context.worldTurn();
            }
        }
    }

    /** Returns null once a round has started, or else the step that comes first. */
    private @Nullable Next startRound() {
        long now = context.now();
        if (line.first() != null
                || called.first() != null
                || (orders == null ? held.first() != null : orders.hasAny())) {
            stage = Stage.OVERTIME;
            return null;
        }
        if (context.nextAlarm() <= now) {
            return context.alarm();
        }
        long quiet = context.skippableWorldTurns(1);
        boolean isEmpty =
                later.isEmpty() && !context.hasTimers() && context.timeLimit() == Long.MAX_VALUE && !mayPause();
        if (quiet == 0 || isEmpty) {
            return context.idle(isEmpty ? "nobody is in the round" : "the run ends before the next round");
        }
        if (skipsEmptyRounds() && later.firstBy(now + 1) == null) {
            Entity first = later.firstBy(now + quiet);
            return context.skipWorldTurns(first == null ? quiet : later.waitOf(first) - 1, 1);
        }
        context.advanceTo(now + 1);
        stage = Stage.PLAYING;
        for (Entity entity = later.takeDue(); entity != null; entity = later.takeDue()) {
            if (!enter(entity, false)) {
                later.put(entity, 1);
            }
        }
        return null;
    }

    boolean skipsEmptyRounds() {
        return true;
    }

    /** Returns null when the round is through. */
    @Nullable
    Next nextTurn(@Nullable Function<Entity, Next> turn) {
        Entity entity = called.first();
        if (entity == null) {
            entity = upcoming();
            if (entity == null) {
                return null;
            }
            reached = named.contains(entity)
                    ? reached
                    : Math.max(reached, held.contains(entity) ? SITS_OUT : places.get(entity));
            call(entity);
        }
        return give(entity, turn);
    }

    final Next give(Entity entity, @Nullable Function<Entity, Next> turn) {
        return turn == null ? context.turn(entity) : turn.apply(entity);
    }

    final void call(Entity entity) {
        line.remove(entity);
        held.remove(entity);
        called.put(entity, 0);
    }

    private @Nullable Next nextChoiceOrAct(Orders chosen) {
        Entity entity = line.take();
        if (entity != null) {
            called.put(entity, 0);
            return context.openTurn(entity);
        }
        entity = called.first();
        return entity != null ? context.ask(entity) : chosen.performNext(named, held);
    }

    /** Returns the entity that will be called next in this round, or null. */
    public @Nullable Entity upcoming() {
        Entity entity = named.first();
        if (entity != null && (line.contains(entity) || held.contains(entity))) {
            return entity;
        }
        return line.first() != null ? line.first() : held.first();
    }

    /** Returns the place that the entity has in this round, or last had. */
    public final long placeOf(Entity entity) {
        return places.get(entity);
    }

    /** Says whether the entity has a turn in this round that is not over. */
    public final boolean isDue(Entity entity) {
        return line.contains(entity)
                || called.contains(entity)
                || (orders == null ? held.contains(entity) : orders.of(entity) != null);
    }

    /** Asks for the entity's place again. If its turn in this round is still to come, that moves there. */
    public final void reorder(Entity entity) {
        if (line.contains(entity)) {
            line.remove(entity);
            if (!enter(entity, false)) {
                later.put(entity, 1);
            }
        } else if (!isDue(entity)) {
            places.set(entity, placeOf.applyAsLong(entity));
        }
    }

    // Who is in the round

    /** Puts the entity into this round, unless it has no turn left in it. */
    boolean enter(Entity entity, boolean namedNext) {
        long place = hasHadTurn(entity) ? SITS_OUT : placeOf.applyAsLong(entity);
        if (place != SITS_OUT) {
            lineUp(entity, place);
        }
        return place != SITS_OUT;
    }

    final void lineUp(Entity entity, long place) {
        places.set(entity, place);
        line.put(entity, ~place);
    }

    /** Says whether a turn of the entity has ended in this round. */
    public final boolean hasHadTurn(Entity entity) {
        return lastTurn.get(entity) == context.now() + 1;
    }

    final void takeOut(Entity entity) {
        later.remove(entity);
        line.remove(entity);
        called.remove(entity);
        named.remove(entity);
        held.remove(entity);
    }

    @Override
    public void joined(Entity entity) {
        takeOut(entity);
        long place = orders == null ? placeOf.applyAsLong(entity) : 0;
        places.set(entity, place);
        if (orders == null && stage != Stage.BETWEEN_ROUNDS && place >= reached && place != SITS_OUT) {
            lineUp(entity, place);
        } else {
            later.put(entity, 1);
        }
    }

    @Override
    public void turnEnded(Entity entity) {
        takeOut(entity);
        if (orders != null) {
            orders.dropOrder(entity);
        }
        lastTurn.set(entity, context.now() + 1);
        later.put(entity, 1);
    }

    // Waits

    @Override
    public Wait getWait(Entity entity) {
        boolean due = isDue(entity);
        Wait wait = due ? Wait.of(0) : later.contains(entity) ? Wait.of(later.waitOf(entity)) : Wait.UNKNOWN;
        return wait.with(OWED, due || entity.isInTurn())
                .with(ROUND, due ? context.now() : -1L)
                .with(PLACE, places.get(entity))
                .with(JOINED, entity.joinNumber())
                .at(
                        named.contains(entity)
                                ? Wait.Position.FIRST
                                : held.contains(entity) ? Wait.Position.LAST : Wait.Position.USUAL);
    }

    @Override
    public final void checkWait(Entity entity, Wait wait) {
        if (wait.position() == Wait.Position.FIRST
                && stage != Stage.BETWEEN_ROUNDS
                && !isDue(entity)
                && !hasTurnLeft(entity)) {
            throw new IllegalStateException(
                    entity + " has had its turn in this round; to give it one more, call grantTurn");
        }
    }

    @Override
    public final Wait headStart() {
        return Wait.of(0).at(orders == null ? Wait.Position.FIRST : Wait.Position.USUAL);
    }

    boolean hasTurnLeft(Entity entity) {
        return !hasHadTurn(entity);
    }

    /** A wait of 0 is a turn in this round, for one who has not had that. Between rounds it has to have been owed. */
    @Override
    public final void setWait(Entity entity, Wait wait) {
        boolean now = wait.isKnown() && wait.ticks() == 0;
        boolean first = wait.position() == Wait.Position.FIRST;
        if (now) {
            recallTurnsHad(entity, wait);
        }
        if (!now || !isDue(entity)) {
            takeOut(entity);
            if (orders != null && !now) {
                orders.cancel(entity, entry -> true);
            }
            if (wait.isKnown() && !(now && isOpenTo(entity, wait) && comeBack(entity, wait))) {
                later.put(entity, Math.max(1, wait.ticks()));
            }
        }
        if (first && !named.contains(entity)) {
            named.put(entity, -context.now() - (isDue(entity) ? 0 : 1));
        } else if (wait.position() == Wait.Position.LAST && isDue(entity)) {
            hold(entity);
        }
    }

    /** Nobody goes on with the last round ahead of a player's head start in the next. */
    private boolean isOpenTo(Entity entity, Wait wait) {
        if (stage != Stage.BETWEEN_ROUNDS) {
            return true;
        }
        if (wait.details().get(OWED, false)) {
            return headStartIn.get() <= context.now() || entity.hasActedInTurn();
        }
        if (entity.role() == Role.PLAYER) {
            headStartIn.set(context.now() + 1);
            for (Entity owed : line.entities()) {
                if (!owed.hasActedInTurn()) {
                    line.remove(owed);
                    later.put(owed, 1);
                }
            }
        }
        return false;
    }

    /** One who wakes in the round in which it fell asleep has the place that it had, which may have been rolled. */
    boolean comeBack(Entity entity, Wait wait) {
        boolean keepsPlace = wait.details().get(ROUND, -1L) == context.now()
                && wait.details().get(JOINED, -1L) == entity.joinNumber()
                && wait.details().get(PLACE, SITS_OUT) == places.get(entity)
                && places.get(entity) != SITS_OUT
                && !hasHadTurn(entity);
        if (keepsPlace) {
            lineUp(entity, places.get(entity));
            return true;
        }
        return enter(entity, wait.position() == Wait.Position.FIRST);
    }

    /** Where a round gives several turns, one who comes back into it must not have again those that it had. */
    void recallTurnsHad(Entity entity, Wait wait) {}

    void hold(Entity entity) {
        named.remove(entity);
        if (orders == null) {
            line.remove(entity);
            called.remove(entity);
        }
        held.put(entity, 0);
    }

    @Override
    public boolean hasReached(Wait wait, boolean turnEnd, Entity next) {
        if (orders != null) {
            return !turnEnd;
        }
        int order = Long.compare(reached, wait.details().get(PLACE, SITS_OUT));
        boolean joinedLater = next.joinNumber() > wait.details().get(JOINED, 0L);
        return order > 0 || (order == 0 && !named.contains(next) && joinedLater);
    }

    /** Where all choose first, those of one role choose together, and may change their minds until the acts begin. */
    @Override
    public Collection<Entity> choosers(Entity member) {
        if (orders == null || !isDue(member)) {
            return List.of();
        }
        return new Group(context, entity -> entity.role() == member.role() && isDue(entity));
    }

    // Where all choose first

    private Orders orders() {
        if (orders == null) {
            throw new IllegalStateException("These rounds have no entries; for those, make them with Rounds.in");
        }
        return orders;
    }

    /** Enters a choice from {@link Scheduler#chosen}, in place of any earlier one. A lost turn gets no entry. */
    public final void record(Entity entity, Action action) {
        if (isDue(entity)) {
            line.remove(entity);
            called.remove(entity);
            later.put(entity, 1);
            orders().dropOrder(entity);
            if (!action.isLost()) {
                orders().add(entity, action, false);
                rearrange();
            }
        }
    }

    /**
     * Adds an entry at the end that comes on top of the entity's choice, and is not charged.
     *
     * @throws IllegalStateException between rounds, which is where timers run
     */
    public final Entry addExtra(Entity entity, Action action) {
        if (stage == Stage.BETWEEN_ROUNDS) {
            throw new IllegalStateException("No round is under way for an extra entry of " + entity
                    + "; keep it in a Column, and add it when the next round is put in order");
        }
        return orders().add(entity, action, true);
    }

    /**
     * Returns the entries still to come, first to last. Reorder the list or remove from it at will, in mid-round too.
     * Ask again in each call to the scheduler, and after {@link #cancel}.
     */
    public final List<Entry> entries() {
        return orders().toCome();
    }

    /** Returns the entry of the entity's choice, if that is still to come. */
    public final @Nullable Entry entryOf(Entity entity) {
        return orders().of(entity);
    }

    /** Takes out those of one entity's entries to come that pass the test. Its cost does not grow with the round. */
    public final boolean cancel(Entity entity, Predicate<? super Entry> which) {
        return orders().cancel(entity, which);
    }

    /** Sorts the entries to come by rising bracket and then falling speed. Ties keep their order. */
    public final void sort() {
        sortBy(entry -> ~entry.speed());
        sortBy(Entry::bracket);
    }

    /** Sorts the entries to come by a rising key. Ties keep their order, so the last sort counts most. */
    public final void sortBy(ToLongFunction<Entry> key) {
        orders().sortBy(key);
    }

    /** Has the entries arranged again before the next act. */
    public final void rearrange() {
        orders().isArranged = false;
    }

    /** Says whether a round has begun, and none of its acts has. */
    public final boolean isChoosing() {
        return stage != Stage.BETWEEN_ROUNDS && !isActing();
    }

    /** Says whether the choices have been arranged, and the round has not ended. */
    public final boolean isActing() {
        return orders().isActing;
    }

    /**
     * Returns the entry that the last {@link #next()} gave, to report its figures at once. It is null after any other
     * step, and in a restored or forked clock: so it can be null in {@link Scheduler#acted}.
     */
    public final @Nullable Entry current() {
        return orders().current;
    }

    /** Returns the first of the entries to come, to tell a tie; or null. */
    public final @Nullable Entry following() {
        return orders().first();
    }

    // State

    @Override
    public void save(SaveWriter out) {
        out.writeText(stage.name());
        out.writeLong(reached);
        if (orders != null) {
            orders.save(out);
        }
    }

    @Override
    public void restore(SaveReader in) {
        stage = in.readOneOf(Stage.values());
        reached = in.readLong();
        if (orders != null) {
            orders.restore(in);
        }
    }

    @Override
    public void copyFrom(Rounds original) {
        stage = original.stage;
        reached = original.reached;
        if (orders != null) {
            orders.copyFrom(original.orders());
        }
    }

    @Override
    public final void forget(Entity entity) {
        if (orders != null) {
            orders.forget(entity);
        }
    }
}
