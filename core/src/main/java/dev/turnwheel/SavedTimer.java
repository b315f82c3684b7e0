package dev.turnwheel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One timer as a save holds it, not yet set.
 *
 * @param place its place in the line of those that are due, from 1; or 0 if it is not due
 */
record SavedTimer(Timer timer, long distance, boolean fresh, long place) {
    private static final String OPEN = "open";
    private static final List<Timer.Purpose> PURPOSES = List.of(Timer.Purpose.values());
    private static final List<Span.@Nullable Unit> UNITS = unitsOrOpen();

    private static List<Span.@Nullable Unit> unitsOrOpen() {
        List<Span.@Nullable Unit> units = new ArrayList<>(Span.Unit.ALL);
        units.add(null);
        return Collections.unmodifiableList(units);
    }

    static void write(SaveWriter out, Timer timer, int place) {
        out.writeEntity(timer.owner);
        out.writeText(timer.purpose.word);
        out.writeAction(timer.action);
        out.writeText(word(timer.unit));
        out.writeLong(timer.period);
        out.writeLong(timer.distance());
        out.writeBoolean(timer.fresh);
        out.writeLong(place);
        out.writeLong(timer.times);
        out.writeEntity(timer.counted);
    }

    static SavedTimer read(SaveReader in, long serial, Time time, Entity world) {
        Entity owner = in.readOwner();
        Timer.Purpose purpose = in.readOneOf(PURPOSES, each -> each.word);
        Action action = in.readRealAction();
        Span.Unit unit = in.readOneOf(UNITS, SavedTimer::word);
        Timer timer = new Timer(owner, purpose, action, unit, in.readLong(0, Span.MAX), serial);
        long distance = in.readLong(-Time.END, Time.END + Span.MAX);
        if (in.format == 1) {
            distance -= unit == Span.Unit.TICKS ? time.now() : unit == Span.Unit.WORLD_TURNS ? time.worldTurns() : 0;
        }
        SavedTimer saved = new SavedTimer(timer, distance, in.readBoolean(), in.readLong(0, Integer.MAX_VALUE));
        timer.times = in.format > 1 ? (int) in.readLong(0, Integer.MAX_VALUE) : timer.period == 0 ? 1 : Timer.EVER;
        timer.counted = in.format > 1 ? in.readOwner() : owner;
        saved.check(in, world);
        return saved;
    }

    private void check(SaveReader in, Entity world) {
        boolean mayCountAnother = timer.unit == Span.Unit.TURN_STARTS || timer.unit == Span.Unit.TURN_ENDS;
        in.require(mayCountAnother || timer.counted == timer.owner, "whose turns a timer counts");
        in.require(!timer.countsTurns() || timer.counted != world, "whose turns a timer counts");
        in.require(timer.purpose == Timer.Purpose.CALL || timer.owner != world, "an effect's owner");
        in.require(
                distance <= Span.MAX + (timer.unit == Span.Unit.TURN_ENDS ? 1 : 0)
                        && (place > 0 || !timer.countsTurns() || distance > 0),
                "a timer's span");
        in.require(timer.times == 1 || (timer.period > 0 && timer.times <= Span.MAX / timer.period), "a timer's span");
    }

    private static String word(Span.@Nullable Unit unit) {
        return unit == null ? OPEN : unit.toString();
    }
}
