package dev.turnwheel.spi;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Next;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.Scheduler;
import dev.turnwheel.Waits;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Use this where everyone chooses, the choices are put in order, and then they are carried out.
 *
 * <pre>{@code
 * rounds = Rounds.in(context, "round", this::order);
 *
 * public Next next() { return rounds.next(); }
 * public void chosen(Entity entity, Action action) { rounds.record(entity, action); }
 *
 * private void order() {
 *     for (Entry entry : rounds.entries()) entry.place(0, speed.of(entry.entity()));
 *     rounds.sort();
 * }
 * }</pre>
 *
 * <p>A round is one tick, and ends with a world turn, at which timers run. One who leaves loses its entries, and a
 * newcomer chooses in the next round. The rulebook must declare
 * {@linkplain dev.turnwheel.Rulebook#withDeferredActs deferred acts}. It supplies the scheduler's {@link #waits()}.
 */
public final class Rounds {
    private static final List<String> STAGES = List.of("over", "choosing", "acting", "starting again");
    private static final int OVER = 0;
    private static final int CHOOSING = 1;
    private static final int ACTING = 2;
    private static final int STARTING_AGAIN = 3;

    private final Context context;
    private final Consumer<Consumer<Entity>> rollCall;
    private final Runnable order;
    private final Entries entries;
    private final Consumer<Entity> call = this::call;
    private final Choosers choosers = new Choosers();
    private final Absences absences;
    private final Waits waits = new OwnWaits();
    private int stage;
    /** Latecomers are having their turns in a round whose world turn has passed. */
    private boolean overtime;

    private int current = -1;

    private Rounds(Context context, Consumer<Consumer<Entity>> rollCall, Runnable order) {
        this.context = context;
        this.rollCall = rollCall;
        this.order = order;
        this.entries = new Entries(context);
        this.absences = new Absences(context);
    }

    /**
     * Makes rounds in which everyone is asked in order of joining, which the clock keeps under the name.
     *
     * @param order called once all have chosen, to arrange the {@link #entries()}
     */
    public static Rounds in(Context context, String name, Runnable order) {
        return in(context, name, context::forEachEntity, order);
    }

    /** Does the same with a roll call, which at the start of each round passes on who is to be asked, in order. */
    public static Rounds in(Context context, String name, Consumer<Consumer<Entity>> rollCall, Runnable order) {
        Rounds rounds = new Rounds(context, rollCall, order);
        context.supplyWaits(rounds.waits);
        return new BlockState<>(rounds, rounds::save, rounds::restore, rounds::copyFrom, rounds::forget)
                .in(context, name);
    }

    /** Returns the next step: a question, an entry, or the world turn that ends the round. */
    public Next next() {
        current = -1;
        if (stage == OVER && !choosers.isEmpty()) {
            stage = CHOOSING;
            overtime = true;
        } else if (stage == OVER || stage == STARTING_AGAIN) {
            if (nextRound() > context.timeLimit()) {
                return context.idle("the run ends before the next round");
            }
            context.advanceTo(nextRound());
            abandon();
            stage = CHOOSING;
            rollCall.accept(call);
        }
        if (stage == CHOOSING) {
            if (!choosers.isEmpty()) {
                return context.ask(context.entityAt(choosers.take()));
            }
            stage = ACTING;
            order.run();
            if (stage != ACTING) {
                return next();
            }
        }
        return entries.isEmpty() ? afterLastEntry() : perform(entries.take());
    }

    private Next afterLastEntry() {
        if (!choosers.isEmpty()) {
            stage = CHOOSING;
            return next();
        }
        stage = OVER;
        if (overtime) {
            overtime = false;
            return next();
        }
        return context.worldTurn();
    }

    /**
     * Returns the {@link Waits} that it supplies, for a scheduler that has its own and passes calls on. One who is
     * suspended, or moved to a later round before its act, loses its entries. One who is moved into a round that is in
     * order already chooses after the last entry, and the choices of such latecomers are put in order by themselves.
     */
    public Waits waits() {
        return waits;
    }

    private void withdraw(Entity entity) {
        choosers.remove(entity.index());
        entries.cancel(entity.index(), entry -> true);
    }

    private void forget(Entity entity) {
        withdraw(entity);
        absences.forget(entity);
        if (current >= 0 && entries.numbered(current).index == entity.index()) {
            current = -1;
        }
    }

    private void call(Entity entity) {
        if (!absences.sitsOut(entity, context.now())) {
            choosers.add(entity.index());
        }
    }

    private Next perform(Entry entry) {
        current = entry.number;
        context.explain(entry.reason);
        if (entry.doubted) {
            context.doubtStep();
        }
        return entry.extra
                ? context.performExtra(entry.entity(), entry.action)
                : context.perform(entry.entity(), entry.action);
    }

    /** Enters a choice, from {@link Scheduler#chosen}. A lost turn gets no entry. */
    public void record(Entity entity, Action action) {
        if (stage == CHOOSING && !action.isLost()) {
            entries.append(entity.index(), action, false);
        }
    }

    /**
     * Adds an entry at the end that comes on top of the entity's choice, and is not charged.
     *
     * @throws IllegalStateException between rounds, which is where timers run
     */
    public Entry addExtra(Entity entity, Action action) {
        if (!isChoosing() && !isActing()) {
            throw new IllegalStateException("No round is under way for an extra entry of " + entity
                    + "; keep it in a Column, and add it when the next round is put in order");
        }
        return entries.append(entity.index(), action, true);
    }

    /**
     * Returns the entries still to come, first to last; before they are arranged, in order of choosing. Reorder the
     * list or remove from it at will, in mid-round too. Ask again in each call to the scheduler.
     */
    public List<Entry> entries() {
        return entries;
    }

    /**
     * Takes out those of one entity's entries to come that pass the test, and says whether there were any. Unlike a
     * search of {@link #entries()}, its cost does not grow with the round.
     */
    public boolean cancel(Entity entity, Predicate<? super Entry> which) {
        return entries.cancel(entity.index(), entry -> entry.listed > 0 && which.test(entry));
    }

    /** Sorts the entries to come by rising bracket and then falling speed. Ties keep their order. It takes O(n). */
    public void sort() {
        entries.sortByPlace();
    }

    /** Says whether a round has begun, and its choices have not yet been arranged. */
    public boolean isChoosing() {
        return stage == CHOOSING;
    }

    /** Returns the tick of the round that will start next, which is this one again after {@link #abandon()}. */
    public long nextRound() {
        return context.now() + (stage == STARTING_AGAIN ? 0 : 1);
    }

    /** Says whether the choices have been arranged, and the round has not ended. */
    public boolean isActing() {
        return stage == ACTING;
    }

    /**
     * Returns the entry that the last {@link #next()} gave, to report its figures at once. It is null after any other
     * step, once its entity has left, and in a restored or forked clock: so it can be null in {@link Scheduler#acted}.
     */
    public @Nullable Entry current() {
        return current < 0 ? null : entries.numbered(current);
    }

    /**
     * Drops what is left of a round that is under way, and has the next step start it again. It keeps its tick and its
     * one world turn, so timers stay on time.
     */
    public void abandon() {
        stage = stage == OVER || overtime ? OVER : STARTING_AGAIN;
        overtime = false;
        choosers.clear();
        entries.reset();
    }

    private void save(SaveWriter out) {
        out.writeText(STAGES.get(stage));
        int[] waiting = choosers.toArray();
        out.writeCount(waiting.length);
        for (int index : waiting) {
            out.writeEntity(context.entityAt(index));
        }
        out.writeCount(entries.size());
        for (Entry entry : entries) {
            out.writeEntity(entry.entity());
            out.writeAction(entry.action);
            out.writeBoolean(entry.extra);
            out.writeLong(entry.bracket);
            out.writeLong(entry.speed);
            out.writeReason(entry.reason);
        }
        out.writeBoolean(overtime);
        absences.save(out);
    }

    private void restore(SaveReader in, int format) {
        stage = STAGES.indexOf(in.readText());
        in.require(stage >= 0, "the stage of a round");
        for (int count = in.readCount(); count > 0; count--) {
            choosers.add(in.readEntity().index());
        }
        for (int count = in.readCount(); count > 0; count--) {
            Entry entry = entries.append(in.readEntity().index(), in.readAction(), in.readBoolean());
            in.require(!entry.action.isPending(), "an entry of a round");
            entry.place((int) in.readLong(Integer.MIN_VALUE, Integer.MAX_VALUE), in.readLong()).reason =
                    in.readReason();
        }
        if (format > 1) {
            overtime = in.readBoolean();
            absences.restore(in);
        }
    }

    private void copyFrom(Rounds original) {
        stage = original.stage;
        overtime = original.overtime;
        choosers.copyFrom(original.choosers);
        entries.copyFrom(original.entries);
        absences.copyFrom(original.absences);
    }

    private final class OwnWaits implements Waits {
        private boolean isInRound(Entity entity) {
            return choosers.contains(entity.index()) || entries.hasChoiceOf(entity.index());
        }

        @Override
        public OptionalLong timeUntil(Entity entity) {
            return OptionalLong.of(isInRound(entity) ? 0 : absences.firstRound(entity, nextRound()) - context.now());
        }

        @Override
        public void reschedule(Entity entity, long ticks) {
            absences.returnIn(entity, context.now() + ticks);
            if (ticks > 0 && isInRound(entity)) {
                withdraw(entity);
            } else if (ticks == 0 && !isInRound(entity) && stage != STARTING_AGAIN) {
                choosers.add(entity.index());
            }
        }

        @Override
        public void suspend(Entity entity) {
            withdraw(entity);
        }
    }
}
