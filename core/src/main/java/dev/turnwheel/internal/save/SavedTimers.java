package dev.turnwheel.internal.save;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Span;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.changes.Spans;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.timers.Timers;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.spi.SaveWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes and reads the timers, effects and stuns of a clock. */
final class SavedTimers {
    /** The timer that the game is handling, whose owner may have left since. */
    private static final int NONE = 0, OF_AN_OWNER = 1, OF_A_LEAVER = 2;

    private SavedTimers() {}

    static void write(Engine engine, SaveWriter out) {
        Timers timers = engine.timers;
        Map<Timer, Integer> places = new HashMap<>();
        List<Timer> all = timers.all();
        out.writeCount(all.size());
        for (Timer timer : all) {
            places.put(timer, places.size());
            writeHead(timer, out);
            out.writeEntity(timer.counted);
            out.writeLong(timer.period);
            out.writeLong(timer.times);
            out.writeBoolean(timer.takesTurns);
            out.writeBoolean(timer.skipsThisTurn);
            Timer.Parted parted = timer.parted;
            out.writeBoolean(parted != null);
            if (parted != null) {
                out.writeAction(Spans.carrying(engine, parted.actor()));
                out.writeBoolean(parted.unit() == Span.Unit.TURN_ENDS);
                Waits.write(out, parted.waitLeft());
            }
            out.writeLong(timers.distance(timer));
        }
        out.writeCount(timers.due().size());
        timers.due().forEach(timer -> out.writeLong(requireNonNull(places.get(timer))));
        Timer handed = engine.turns.handedTimer;
        int whose = handed == null ? NONE : handed.owner.is(Member.GONE) ? OF_A_LEAVER : OF_AN_OWNER;
        out.writeLong(whose);
        if (whose == OF_AN_OWNER) {
            writeHead(requireNonNull(handed), out);
        } else if (whose == OF_A_LEAVER) {
            out.writeAction(Spans.carrying(engine, new Target(requireNonNull(handed).owner.actor, Target.ANY_LIFE)));
            out.writeAction(handed.action);
            out.writeText(handed.unit.toString());
        }
    }

    private static void writeHead(Timer timer, SaveWriter out) {
        out.writeEntity(timer.owner);
        out.writeText(timer.purpose.name());
        out.writeAction(timer.action);
        out.writeText(timer.unit.toString());
    }

    private static Timer readHead(ByteReader in) {
        return new Timer(
                in.readOwner(),
                in.readOneOf(Timer.Purpose.values()),
                in.readUncheckedAction(),
                in.readOneOf(Span.Unit.values()));
    }

    static void read(Engine engine, ByteReader in) {
        List<Timer> all = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            Timer timer = readHead(in);
            timer.counted = in.readOwner();
            timer.period = in.readLong(0, Time.LONGEST_SPAN);
            timer.times = (int) in.readLong(0, Integer.MAX_VALUE);
            timer.takesTurns = in.readBoolean();
            timer.skipsThisTurn = in.readBoolean();
            if (in.readBoolean()) {
                Target actor =
                        requireNonNull(engine.values.targetOf(in.readUncheckedAction()), "whose turns a timer counts");
                timer.parted = new Timer.Parted(
                        actor, in.readBoolean() ? Span.Unit.TURN_ENDS : Span.Unit.TURN_STARTS, Waits.read(in));
            }
            long distance = in.readLong(-Time.END, Time.END);
            check(timer, distance, in);
            engine.timers.add(timer, distance);
            all.add(timer);
        }
        List<Timer> due = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            due.add(all.get((int) in.readLong(0, all.size() - 1L)));
        }
        engine.timers.restoreLine(due);
        long whose = in.readLong(NONE, OF_A_LEAVER);
        engine.turns.handTimer(whose == NONE ? null : whose == OF_AN_OWNER ? readHead(in) : readLeavers(engine, in));
    }

    /** Its event is dropped if the game no longer knows who that was. */
    private static @Nullable Timer readLeavers(Engine engine, ByteReader in) {
        Target owner = requireNonNull(engine.values.targetOf(in.readUncheckedAction()), "a timer's owner");
        Timer timer = new Timer(
                engine.roster.someoneGone(owner.actor()),
                Timer.Purpose.CALL,
                in.readUncheckedAction(),
                in.readOneOf(Span.Unit.values()));
        return Target.NOBODY.equals(owner) ? null : timer;
    }

    static void check(Timer timer, long distance, ByteReader in) {
        Member world = in.engine().roster.world;
        boolean mayCountAnother = timer.unit == Span.Unit.TURN_STARTS || timer.unit == Span.Unit.TURN_ENDS;
        boolean isCall = timer.purpose == Timer.Purpose.CALL;
        in.require(!timer.action.isPending() && !timer.action.isLost(), "an action");
        in.require(mayCountAnother || timer.counted == timer.owner, "whose turns a timer counts");
        in.require(
                !timer.countsTurns() || (timer.counted != world && timer.parted == null), "whose turns a timer counts");
        in.require(isCall || timer.owner != world, "an effect's owner");
        in.require(distance <= Time.END - in.engine().time.now || distance <= Time.LONGEST_SPAN + 1, "a timer's span");
        in.require(timer.unit != Span.Unit.THIS_TURN && !(isCall && timer.unit == Span.Unit.FOREVER), "a timer's span");
        in.require(
                timer.times == 1 || (timer.period > 0 && timer.times <= Time.LONGEST_SPAN / timer.period),
                "a timer's span");
    }
}
