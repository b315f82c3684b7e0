package dev.turnwheel.internal.save;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Reason;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.spi.Counters;
import dev.turnwheel.spi.Entry;
import dev.turnwheel.spi.Lineup;
import dev.turnwheel.spi.ResumedRound;
import dev.turnwheel.spi.Rounds;
import dev.turnwheel.spi.State;
import dev.turnwheel.spi.Timeline;
import dev.turnwheel.spi.Wait;
import dev.turnwheel.spi.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a ruleset's state from formats 1 and 2, in which four of the building blocks had other layouts. */
final class OldBlocks {
    private static final String OVER = "over", ACTING = "acting", STARTING_AGAIN = "starting again";
    private static final String[] STAGES = {OVER, "choosing", ACTING, STARTING_AGAIN};

    private record OldEntry(
            Member member,
            Action action,
            boolean isExtra,
            int bracket,
            long speed,
            @Nullable Reason reason) {}

    private final OldReader in;
    private final Engine engine;

    /** Finding a place in a round may need the other blocks, so these run once all are read. */
    private final List<Runnable> last = new ArrayList<>();

    OldBlocks(OldReader in) {
        this.in = in;
        this.engine = in.engine();
    }

    /** Reads into the states of these names, and leaves in the map those that the save does not have. */
    void read(Map<String, State<?>> states) {
        for (int left = in.readCount(); left > 0; left--) {
            String name = in.readText();
            State<?> state = states.remove(name);
            in.require(state != null, "the part " + Words.quote(name));
            if (state instanceof Rounds rounds) {
                states.keySet().removeIf(part -> part.startsWith(name + "/"));
                if (rounds instanceof Lineup lineup) {
                    readLineup(lineup);
                } else {
                    readRounds(rounds);
                }
            } else if (in.format == 1 && state instanceof Timeline timeline) {
                readFirstTimeline(timeline);
            } else {
                in.lacksFlags = in.format == 1 && state instanceof Counters;
                requireNonNull(state).restore(in);
                in.lacksFlags = false;
            }
        }
        last.forEach(Runnable::run);
    }

    private void readFirstTimeline(Timeline timeline) {
        for (int left = in.readCount(); left > 0; left--) {
            timeline.put(in.readEntity(), Math.max(0, in.readLong(-engine.time.now, Time.END)), readInt());
        }
    }

    private int readInt() {
        return (int) in.readLong(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private List<Member> readMembers(int count) {
        List<Member> members = new ArrayList<>();
        while (members.size() < count) {
            members.add(in.readEntity());
        }
        return members;
    }

    /** Puts off the turns that were moved to a later round, and returns whose they are. */
    private boolean[] readAbsences(Rounds rounds) {
        boolean[] away = new boolean[engine.roster.slotLimit()];
        for (int left = in.readCountSince2(); left > 0; left--) {
            Member member = in.readEntity();
            rounds.setWait(member, Wait.of(in.readLong(engine.time.now + 1, Time.END) - engine.time.now));
            away[member.slot] = true;
        }
        in.members.forEach(member -> away[member.slot] |= member.isSuspended());
        return away;
    }

    private void readLineup(Lineup lineup) {
        List<Member> order = readMembers(in.readCount());
        order.forEach(member -> lineup.putBefore(member, null));
        in.require(lineup.entities().size() == order.size(), "a lineup");
        int passed = (int) in.readLong(-1, order.size());
        List<Member> latecomers = readMembers(in.readCountSince2());
        boolean[] away = readAbsences(lineup);
        ResumedRound round = new ResumedRound(lineup);
        if (passed >= 0) {
            round.start(passed == 0 ? Long.MIN_VALUE : passed, false);
        }
        for (int i = 0; i < order.size(); i++) {
            Member member = order.get(i);
            if (engine.turns.isScheduled(member)) {
                round.call(member, i + 1L);
            } else if (passed >= 0 && i >= passed && !away[member.slot]) {
                round.lineUp(member, i + 1L);
            } else if (i < passed && !away[member.slot] && member.born() < engine.time.now) {
                round.markDone(member, i + 1L);
            }
        }
        for (Member member : latecomers) {
            round.lineUp(member, lineup.placeOf(member));
            lineup.setWait(member, Wait.of(0).at(Wait.Position.FIRST));
        }
    }

    private void readRounds(Rounds rounds) {
        String stage = in.readOneOf(STAGES);
        List<Member> unasked = readMembers(in.readCount());
        List<OldEntry> entries = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            entries.add(new OldEntry(
                    in.readEntity(), in.readAction(), in.readBoolean(), readInt(), in.readLong(), in.readReason()));
        }
        boolean overtime = in.readBooleanSince2();
        in.members.forEach(member -> rounds.setWait(member, Wait.of(1)));
        boolean[] away = readAbsences(rounds);
        ResumedRound round = new ResumedRound(rounds);
        if (!stage.equals(OVER)) {
            round.start(Long.MIN_VALUE, overtime);
        }
        Turn turn = engine.turns.scheduled;
        if (turn.phase != Turn.OVER && turn.mode == Turn.ASK) {
            round.call(turn.member, 0);
        }
        for (int i = 0; i < unasked.size(); i++) {
            round.lineUp(unasked.get(i), i);
        }
        entries.forEach(entry -> enter(entry, rounds, round, stage.equals(ACTING)));
        for (Member member : in.members) {
            if (away[member.slot] || rounds.isDue(member) || stage.equals(OVER)) {
                continue;
            }
            if (stage.equals(STARTING_AGAIN)) {
                last.add(() -> rounds.setWait(member, Wait.of(0)));
            } else if (member.born() < engine.time.now) {
                round.markDone(member, 0);
            }
        }
        if (stage.equals(ACTING)) {
            round.beginActs();
        }
    }

    private void enter(OldEntry old, Rounds rounds, ResumedRound round, boolean isPlaced) {
        in.require(!old.action.isPending(), "an entry of a round");
        Entry entry = old.isExtra ? rounds.addExtra(old.member, old.action) : round.record(old.member, old.action);
        entry.explain(old.reason);
        if (isPlaced || old.isExtra) {
            entry.place(old.bracket, old.speed);
        }
        if (!old.isExtra) {
            old.member.set(Member.IN_TURN | Member.ORDERED, true);
        }
    }
}
