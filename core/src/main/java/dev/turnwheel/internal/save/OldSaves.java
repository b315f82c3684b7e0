package dev.turnwheel.internal.save;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.internal.state.Values;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Plans;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.TurnQueue;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.internal.turns.WindUps;
import dev.turnwheel.spi.Lineup;
import dev.turnwheel.spi.Migration;
import dev.turnwheel.spi.ResumedRound;
import dev.turnwheel.spi.State;
import dev.turnwheel.spi.Wait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the clock saves of formats 1 and 2. Each method reads one part, and they stand in the order of the parts. With
 * {@link OldReader} and {@link OldBlocks}, this is the description of those formats.
 */
final class OldSaves {
    private static final String[] PURPOSES = {"timer", "effect", "stun"};
    private static final Timer.Purpose[] NEW_PURPOSES = {Timer.Purpose.CALL, Timer.Purpose.EFFECT, Timer.Purpose.STUN};
    private static final String[] UNITS = {
        "turns", "world turns", "ticks", "turns taken or lost", "turn starts", "turn ends", "open"
    };
    private static final Span.Unit[] NEW_UNITS = {
        Span.Unit.TURNS,
        Span.Unit.WORLD_TURNS,
        Span.Unit.TICKS,
        Span.Unit.TURNS_TAKEN_OR_LOST,
        Span.Unit.TURN_STARTS,
        Span.Unit.TURN_ENDS,
        Span.Unit.FOREVER
    };
    private static final String[] MODES = {"turn", "choice", "act", "opening", "closing", "extra turn", "extra act"};
    private static final Integer[] NEW_MODES = {
        Turn.TURN, Turn.ASK, Turn.PERFORM, Turn.OPEN, Turn.CLOSE, Turn.EXTRA_TURN, Turn.EXTRA_ACT
    };
    private static final String[] PHASES = {"asking", "chosen", "imminent", "cancelled", "acting", "handed"};
    private static final Integer[] NEW_PHASES = {
        Turn.ASKING, Turn.CHOSEN, Turn.ANNOUNCED, Turn.CANCELLED, Turn.ACTING, Turn.UNNAMED
    };

    /** @param place in the line of those that are due, from 1; or 0 */
    private record OldTimer(Timer timer, long distance, long place) {}

    private final OldReader in;
    private final Engine engine;

    private OldSaves(OldReader in) {
        this.in = in;
        this.engine = in.engine();
    }

    static Engine read(Values values, Ruleset rules, OldReader in, @Nullable Supplier<Object> standIn) {
        Engine engine = SaveFormat.readHeading(values, rules, in);
        OldSaves save = new OldSaves(in);
        save.readTime();
        save.readMembersAndPlans(standIn);
        List<OldTimer> timers = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            timers.add(save.readTimer());
        }
        save.readMovedTurns();
        save.readTurns();
        save.setTimers(timers);
        save.readActsTogether();
        save.readScheduler();
        SaveFormat.check(engine, in);
        return engine;
    }

    private <V> V read(String[] names, V[] meanings) {
        return meanings[Arrays.asList(names).indexOf(in.readOneOf(names))];
    }

    private Profile readProfile() {
        return engine.profileOf(in.oldTraits().ofActor(in.readTraits()));
    }

    private void readTime() {
        engine.events.explain(in.readBoolean());
        engine.values.copyDice(
                Dice.restore(new long[] {in.readLong(), in.readLong(), in.readLong(), in.readLong()}),
                engine.time.dice);
        engine.time.now = in.readLong(0, Time.END);
        engine.time.setWorldTurns(in.readLong(0, Time.END));
    }

    private void readMembersAndPlans(@Nullable Supplier<Object> standIn) {
        if (in.readBooleanSince2()) {
            engine.roster.lookup.compareByEquals();
        }
        var unusedNextId = in.readLong(1, Time.END);
        int count = in.readCount();
        in.require(count <= Roster.MOST, "the number of actors");
        List<Runnable> plans = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            long id = in.readLong(0, Long.MAX_VALUE);
            in.require(!in.byId.containsKey(id), "an actor's id");
            Object actor = SaveFormat.actorFor(id, in, standIn);
            Profile base = readProfile();
            long turns = in.readLong(0, Time.END);
            Member member = engine.roster.add(actor, base, engine.time.now - in.readLong(0, Time.END));
            member.turns = turns;
            in.byId.put(id, member);
            in.members.add(member);
            if (in.format == 1) {
                plans.add(readPlan(member));
            }
        }
        for (int left = in.readCountSince2(); left > 0; left--) {
            plans.add(readPlan(in.readEntity()));
        }
        plans.forEach(Runnable::run);
    }

    /** A plan is one action many times, or many actions once. It is set when all its targets have been read. */
    private Runnable readPlan(Member member) {
        List<OldReader.Unaimed> steps = new ArrayList<>();
        int count = in.readCount();
        int times = 1;
        while (steps.size() < count) {
            OldReader.Unaimed step = in.readChoice();
            in.require(!step.action().isPending() && !step.action().isLost(), "a plan");
            steps.add(step);
            times = (int) in.readLong(1, count == 1 ? Integer.MAX_VALUE : 1);
        }
        List<Action> actions = new ArrayList<>();
        Plans.Plan plan = new Plans.Plan(actions, times, 0, in.format == 1 || in.readBoolean());
        return () -> {
            steps.forEach(step -> actions.add(in.aim(step)));
            if (count > 0) {
                Plans.PLAN.set(member, plan);
            }
        };
    }

    private OldTimer readTimer() {
        Member owner = in.readOwner();
        Timer.Purpose purpose = read(PURPOSES, NEW_PURPOSES);
        OldTraits old = in.oldTraits();
        Action action = in.aim(in.readUnaimed(purpose == Timer.Purpose.CALL ? old::ofTimer : old::ofEffect));
        Timer timer = new Timer(owner, purpose, action, read(UNITS, NEW_UNITS));
        timer.period = in.readLong(0, Time.LONGEST_SPAN);
        long distance = in.readLong(-Time.END, Time.END + Time.LONGEST_SPAN);
        if (in.format == 1 && !timer.countsTurns()) { // It has the count at which the timer is due.
            distance -= timer.unit == Span.Unit.TICKS ? engine.time.now : engine.time.worldTurns();
        }
        timer.skipsThisTurn = in.readBoolean();
        long place = in.readLong(0, Integer.MAX_VALUE);
        timer.times = in.format > 1 ? (int) in.readLong(0, Integer.MAX_VALUE) : timer.period == 0 ? 1 : Timer.EVER;
        timer.counted = in.format > 1 ? in.readOwner() : owner;
        SavedTimers.check(timer, distance, in);
        in.require(
                distance <= Time.LONGEST_SPAN + (timer.unit == Span.Unit.TURN_ENDS ? 1 : 0)
                        && (place > 0 || distance > 0 || !timer.countsTurns()),
                "a timer's span");
        return new OldTimer(timer, distance, place);
    }

    private void readMovedTurns() {
        for (int left = in.readCountSince2(); left > 0; left--) {
            Member member = in.readEntity();
            in.require(!member.is(Member.MOVED), "a kept wait");
            member.set(Member.MOVED, true);
            long move = in.readLong(-1, Time.LONGEST_SPAN);
            if (move >= 0) {
                Waits.OWED.set(member, new Waits.Move(move, 0, false));
            }
            member.set(Member.SUSPENDED, in.readBoolean());
            if (in.readBoolean()) {
                long ticks = in.readLong(-1, Time.END - engine.time.now);
                in.require(member.is(Member.SUSPENDED), "a kept wait");
                Waits.KEPT.set(member, OldWaits.with(ticks < 0 ? Wait.UNKNOWN : Wait.of(ticks), in.readTraits()));
            }
        }
    }

    private void readTurns() {
        TurnQueue turns = engine.turns;
        engine.time.lastInput = in.readLong(0, engine.time.now);
        turns.unpaid = (int) in.readLong(0, Integer.MAX_VALUE - 1);
        if (in.readBoolean()) { // An actor has left between next() and spend.
            Turn owed = new Turn(engine.roster.someoneGone());
            owed.mode = Turn.EXTRA_TURN;
            owed.phase = Turn.UNNAMED;
            turns.append(owed);
        }
        if (in.readBoolean()) {
            readTurn(turns.scheduled);
            Profile began = in.readBoolean() ? readProfile() : null;
            turns.began = began == null || began.getsNoTurns ? null : began;
            readNotes();
        }
        for (int left = in.readCount(); left > 0; left--) {
            Turn turn = readTurn(new Turn(engine.roster.world));
            in.require(turn.isExtra() && (turns.current() == turns.scheduled || !turn.hasBegun()), "an extra action");
            turns.append(turn);
        }
        if (in.format > 1) {
            turns.freeActLimit = (int) in.readLong(0, TurnQueue.MAX_FREE_ACT_LIMIT);
        }
        for (int left = in.readCountSince2(); left > 0; left--) {
            Member member = in.readEntity();
            member.set(Member.IN_TURN | (in.readBoolean() ? Member.MID_TURN : 0), true);
            if (member.is(Member.MID_TURN) && !member.is(Member.SUSPENDED) && turns.goingOn != turns.scheduled.member) {
                turns.goingOn = member;
            }
        }
        // A turn used to end with its choice, where the act came later; and format 1 had no starts of turns.
        Turn turn = turns.scheduled;
        if (turn.phase != Turn.OVER
                && (turn.mode == Turn.PERFORM ? engine.book.defersActs() : in.format == 1 && turn.mode <= Turn.ASK)) {
            turn.member.set(Member.IN_TURN, true);
        }
    }

    private Turn readTurn(Turn turn) {
        turn.member = in.readEntity();
        turn.mode = read(MODES, NEW_MODES);
        turn.phase = read(PHASES, NEW_PHASES);
        turn.action = in.readAction();
        turn.isReaction = in.readBooleanSince2();
        if (turn.phase == Turn.UNNAMED && !turn.action.isPending()) {
            turn.phase = Turn.ACTING;
        }
        if (turn.mode == Turn.OPEN || turn.mode == Turn.CLOSE) {
            turn.action = Action.END_TURN;
        } else if (turn.mode == Turn.PERFORM && turn.action.isLost()) {
            turn.mode = Turn.CLOSE;
        } else if (turn.mode != Turn.PERFORM && turn.action.windUp().isPresent()) {
            turn.action = turn.action.withWindUp(Span.ticks(0));
        }
        turn.check(in);
        return turn;
    }

    private void readNotes() {
        engine.events.notes.restoreFigures(in);
        if (in.readBooleanSince2()) {
            Member other = in.byId.get(in.readLong());
            engine.events.notes.explainTie(other == null ? "one who has left" : other, in.readText());
        }
    }

    /** What a timer counts depends on the turns under way, and each actor's traits on the timers. */
    private void setTimers(List<OldTimer> timers) {
        Map<Long, Timer> line = new TreeMap<>();
        for (OldTimer old : timers) {
            Timer timer = old.timer;
            boolean isStun = timer.purpose == Timer.Purpose.STUN;
            timer.takesTurns = timer.countsTurns()
                    && timer.counted == timer.owner
                    && (isStun || (timer.purpose == Timer.Purpose.EFFECT && timer.action.get(Traits.PACE, 100) == 0));
            // A stun used to count only lost turns, and so had no need of this.
            timer.skipsThisTurn |= isStun
                    && timer.unit == Span.Unit.TURNS
                    && (engine.turns.isActing(timer.owner) || timer.owner.is(Member.MID_TURN));
            engine.timers.add(timer, old.distance);
            in.require(old.place == 0 || line.put(old.place, timer) == null, "the order of timers");
        }
        engine.timers.restoreLine(new ArrayList<>(line.values()));
        in.members.forEach(member -> member.profile = OldWaits.profileOf(engine, member));
    }

    private void readActsTogether() {
        if (in.format > 1) {
            engine.held.restore(in);
        }
    }

    private void readScheduler() {
        SaveFormat.finishRestoring(engine);
        Map<String, State<?>> states = engine.context.store.byName();
        Migration migration = SaveFormat.migration(engine, in, states);
        new OldBlocks(in).read(states);
        in.require(in.isAtEnd() && (states.isEmpty() || migration != null), "the end");
        if (migration != null) {
            migration.run();
        }
        for (Member member : in.members) {
            Action chosen = migration == null ? null : migration.chosenBy(member);
            if (chosen != null) {
                noteChoice(member, chosen);
            }
            // These formats do not say whether a player has been here.
            engine.roster.visited |= member.is(Member.PLAYER) && (member.turns > 0 || member.is(Member.IN_TURN));
        }
        engine.roster.visited |= engine.time.lastInput > 0;
        OldWaits.keep(engine, migration);
    }

    private void noteChoice(Member member, Action chosen) {
        in.require(engine.book.defersActs() || chosen.windUp().isPresent(), "a wind-up");
        member.set(Member.IN_TURN, true);
        if (engine.roster.schedule instanceof Lineup lineup) { // It had gone on to the next place.
            new ResumedRound(lineup).call(member, lineup.placeOf(member));
        }
        if (engine.book.defersActs()) {
            member.set(Member.ORDERED, !engine.turns.isScheduled(member) || engine.turns.scheduled.mode == Turn.ASK);
        } else {
            WindUps.WIND_UP.set(member, new WindUps.WindUp(chosen, 0));
        }
    }
}
