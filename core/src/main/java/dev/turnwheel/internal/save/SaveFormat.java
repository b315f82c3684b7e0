package dev.turnwheel.internal.save;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.BadSaveException;
import dev.turnwheel.Ruleset;
import dev.turnwheel.internal.actors.Extra;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.internal.changes.Effects;
import dev.turnwheel.internal.changes.Spans;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.state.Store;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.state.Values;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.turns.Arrivals;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Plans;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.internal.turns.WhoCanAct;
import dev.turnwheel.internal.turns.WindUps;
import dev.turnwheel.spi.Migration;
import dev.turnwheel.spi.Rulebook;
import dev.turnwheel.spi.State;
import dev.turnwheel.spi.Wait;
import dev.turnwheel.spi.Words;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A save is a heading, the actors, each part of the engine, and then the scheduler's blocks by name. */
public final class SaveFormat {
    private static final List<Extra<?>> EXTRAS =
            List.of(Plans.PLAN, WindUps.WIND_UP, Waits.KEPT, Waits.OWED, Reasons.HISTORY, Arrivals.UNFINISHED);

    private SaveFormat() {}

    public static byte[] write(Engine engine, ToLongFunction<Object> idOf) {
        Roster roster = engine.roster;
        List<Member> members = roster.inOrder();
        ByteWriter out = new ByteWriter(engine, members, idOf);
        out.writeText(engine.book.name());
        out.writeLong(engine.book.version());
        out.writeTraits(engine.options);
        out.writeBoolean(engine.events.explains);
        engine.time.save(out);
        out.writeBoolean(roster.lookup.comparesByEquals());
        out.writeBoolean(roster.visited);
        out.writeLong(roster.firstLife);
        writeMembers(members, out, engine, idOf);
        out.writeLong(roster.joins);
        SavedTimers.write(engine, out);
        engine.turns.save(out);
        Member leaver = leaver(engine);
        if (leaver != null) {
            out.writeAction(Spans.carrying(
                    engine, leaver.slot < 0 ? Target.NOBODY : new Target(leaver.actor, Target.ANY_LIFE)));
            if (engine.events.explains) {
                Reasons.write(out, Reasons.historyOf(leaver));
            }
        }
        if (engine.turns.scheduled.phase != Turn.OVER) {
            engine.events.notes.save(out);
        }
        EXTRAS.forEach(extra -> extra.save(out, members));
        engine.held.save(out);
        engine.thinkers.save(out);
        engine.context.store.save(out);
        return SaveEnvelope.seal(SaveEnvelope.FORMAT, out.written());
    }

    /** The one who has left in the middle of the act that is under way, if anyone. */
    private static @Nullable Member leaver(Engine engine) {
        Turn turn = engine.turns.current();
        return turn.hasBegun() && turn.member.is(Member.GONE) ? turn.member : null;
    }

    private static void writeMembers(List<Member> members, ByteWriter out, Engine engine, ToLongFunction<Object> idOf) {
        Map<Long, Member> byId = new HashMap<>();
        out.writeCount(members.size());
        for (Member member : members) {
            long id = idOf.applyAsLong(member.actor);
            Member other = byId.put(id, member);
            if (id < 0 || other != null) {
                throw new IllegalArgumentException(
                        "Cannot save: " + member + " has the id " + id + (other == null ? "" : ", as " + other + " has")
                                + ". Give each actor on the clock an id of its own, 0 or more.");
            }
            out.writeLong(id);
            out.writeTraits(member.base.traits);
            out.writeLong(member.joinNumber());
            out.writeLong(member.life() - engine.roster.firstLife);
            out.writeLong(member.turns);
            out.writeLong(engine.time.now - member.born());
            out.writeLong(member.flags(Member.SAVED));
            out.writeBoolean(member.is(Member.ASKED) && engine.scheduler.letsOthersGo(member));
            boolean seenAsMoving = member.profile.getsNoTurns && !member.is(Member.UNJOINED);
            out.writeBoolean(seenAsMoving);
            if (seenAsMoving) {
                out.writeTraits(member.traits());
            }
        }
    }

    /**
     * Reads a save of any format.
     *
     * @param actorById also asked for targets that are not on the clock, for which it may give null or throw
     * @param standIn if not null, gives an actor where the game has none
     */
    public static Engine read(
            Values values, Ruleset rules, byte[] saved, LongFunction<?> actorById, @Nullable Supplier<Object> standIn) {
        ByteBuffer contents = SaveEnvelope.open(saved);
        try {
            int format = SaveEnvelope.format(saved);
            if (format < SaveEnvelope.FORMAT) {
                return OldSaves.read(values, rules, new OldReader(contents, format, actorById), standIn);
            }
            ByteReader in = new ByteReader(contents, actorById);
            Engine engine = readHeading(values, rules, in);
            readEngine(engine, in, standIn);
            readScheduler(engine, in);
            check(engine, in);
            return engine;
        } catch (BadSaveException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new BadSaveException("the save is damaged, or does not fit this ruleset: " + e.getMessage(), e);
        }
    }

    static Engine readHeading(Values values, Ruleset rules, ByteReader in) {
        Rulebook book = rules.rulebook();
        String name = in.readText();
        if (!name.equals(book.name())) {
            throw new BadSaveException(
                    "the save is from ruleset " + Words.quote(name) + ", not '" + book + "'; pass that ruleset");
        }
        in.version = (int) in.readLong(1, Integer.MAX_VALUE);
        if (in.version > book.version()) {
            throw new BadSaveException("the save is from a newer version of " + book + " (" + in.version
                    + ", and this is " + book.version() + "); upgrade the ruleset");
        }
        Engine engine = Engine.of(values, rules, in.readOptions(name), 0);
        in.engine = engine;
        return engine;
    }

    private static void readEngine(Engine engine, ByteReader in, @Nullable Supplier<Object> standIn) {
        Roster roster = engine.roster;
        engine.events.explain(in.readBoolean());
        engine.time.restore(in, engine.values);
        if (in.readBoolean()) {
            roster.lookup.compareByEquals();
        }
        roster.visited = in.readBoolean();
        roster.firstLife = in.readLong();
        Map<Member, Profile> seenAs = new HashMap<>();
        int count = in.readCount();
        in.require(count <= Roster.MOST, "the number of actors");
        for (int i = 0; i < count; i++) {
            Object actor = actorFor(in.readLong(0, Long.MAX_VALUE), in, standIn);
            Profile base = engine.profileOf(in.readTraits());
            roster.joins = in.readLong(roster.joins + 1, Time.END) - 1;
            long life = roster.firstLife + in.readLong();
            long turns = in.readLong(0, Time.END);
            Member member = roster.add(actor, base, engine.time.now - in.readLong(0, Time.END), life);
            member.turns = turns;
            member.set((int) in.readLong(0, Member.SAVED), true);
            member.set(Member.ASKED, in.readBoolean());
            if (in.readBoolean()) {
                seenAs.put(member, engine.profileOf(in.readTraits()));
            }
            in.members.add(member);
        }
        roster.joins = in.readLong(roster.joins, Time.END);
        SavedTimers.read(engine, in);
        for (Member member : in.members) {
            Profile profile = Effects.withEffects(engine, member, member.base);
            Profile moving = seenAs.get(member);
            in.require(
                    profile.getsNoTurns == (moving != null || member.is(Member.UNJOINED))
                            && (moving == null || !moving.getsNoTurns),
                    "an actor's speed");
            member.profile = moving == null ? profile : profile.seenAs(moving);
        }
        engine.turns.restore(in, engine::profileOf);
        Turn turn = engine.turns.scheduled;
        in.require(engine.turns.began == null || !engine.turns.began.getsNoTurns, "an actor's speed");
        in.require(turn.phase == Turn.OVER || !turn.member.is(Member.UNJOINED), "a turn");
        Target leaver = leaver(engine) == null ? null : engine.values.targetOf(in.readUncheckedAction());

        if (leaver != null && !Target.NOBODY.equals(leaver)) {
            engine.turns.current().member = roster.someoneGone(leaver.actor());
        }
        if (leaver != null && engine.events.explains) {
            Reasons.HISTORY.set(engine.turns.current().member, Reasons.read(in));
        }
        if (engine.turns.scheduled.phase != Turn.OVER) {
            engine.events.notes.restore(in);
        }
        EXTRAS.forEach(extra -> extra.restore(in));
        engine.held.restore(in);
        engine.thinkers.restore(in);
        finishRestoring(engine);
    }

    /** Works out the flags and counts that follow from a save's state. Each member's profile is set already. */
    static void finishRestoring(Engine engine) {
        engine.roster.forEach(0, member -> {
            boolean isToSleep = !member.is(Member.ASLEEP | Member.UNJOINED)
                    && (member.is(Member.SUSPENDED) || member.profile.getsNoTurns);
            member.set(Member.MOVED, isToSleep || Waits.OWED.has(member));
            member.set(Member.THINKING, engine.thinkers.contains(member));
            if (member.is(Member.ARRIVING)) {
                engine.attention.set(Attention.ARRIVING, true);
            }
            WhoCanAct.update(engine, member);
        });
        engine.timers.findNextAlarm();
    }

    /** Asks the game for the object behind an id, and refuses an answer that cannot be used. */
    static Object actorFor(long id, ByteReader in, @Nullable Supplier<Object> standIn) {
        Object actor;
        try {
            actor = in.actorById.apply(id);
        } catch (RuntimeException e) {
            throw new BadSaveException("the game could not resolve id " + id + ": " + e, e);
        }
        if (actor == null && standIn == null) {
            throw new BadSaveException("the game has no actor for id " + id + "; store every actor with its id");
        }
        if (actor != null && in.engine().roster.lookup.find(actor) != null) {
            throw new BadSaveException("the game gave the same actor, " + actor + ", for id " + id + " and another");
        }
        return actor != null ? actor : requireNonNull(standIn).get();
    }

    private static void readScheduler(Engine engine, ByteReader in) {
        Map<String, State<?>> states = engine.context.store.byName();
        Migration migration = migration(engine, in, states);
        in.isForScheduler = true;
        in.require((Store.restore(in, states).isEmpty() || migration != null) && in.isAtEnd(), "the end");
        if (migration != null) {
            migration.run();
            for (Member sleeper : sleepers(engine)) {
                Wait wait = migration.upgrade(sleeper, Waits.KEPT.get(sleeper));
                engine.scheduler.setWait(sleeper, Wait.NEVER);
                Waits.KEPT.set(sleeper, wait.isNever() ? Wait.of(0) : wait);
            }
        }
    }

    /** If the ruleset's state is of an older version, adds the blocks of that to the states, and returns its migration. */
    static @Nullable Migration migration(Engine engine, ByteReader in, Map<String, State<?>> states) {
        if (in.version == engine.book.version()) {
            return null;
        }
        Store old = new Store();
        Migration migration = engine.context.migration(in.version, old);
        states.putAll(old.byName());
        return migration;
    }

    private static List<Member> sleepers(Engine engine) {
        List<Member> sleepers = engine.roster.inOrder();
        sleepers.removeIf(member -> !member.is(Member.ASLEEP));
        return sleepers;
    }

    /** Refuses a state that could not be played on. */
    static void check(Engine engine, ByteReader in) {
        List<Member> sleepers = sleepers(engine);
        BooleanSupplier isSound = engine.context.isSound;
        in.require(isSound == null || isSound.getAsBoolean(), "the ruleset's state");
        // Only the scheduler can read a wait's details, so each is tried on a copy.
        Engine trial = sleepers.isEmpty() && !engine.attention.has(Attention.PARTED) ? engine : engine.fork();
        for (Member sleeper : sleepers) {
            in.require(!sleeper.is(Member.UNJOINED), "a kept wait");
            Wait kept = Waits.KEPT.get(sleeper);
            trial.scheduler.setWait(trial.roster.counterpart(sleeper), kept);
            tryAsEndOfSpan(trial, kept);
        }
        engine.timers
                .parted()
                .forEach(timer ->
                        tryAsEndOfSpan(trial, requireNonNull(timer.parted).waitLeft()));
    }

    private static void tryAsEndOfSpan(Engine trial, Wait wait) {
        if (trial.roster.size() > 0) {
            var unused = trial.roster.schedule.hasReached(wait, false, trial.roster.at(0));
        }
    }
}
