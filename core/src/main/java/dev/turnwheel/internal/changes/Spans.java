package dev.turnwheel.internal.changes;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Span;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.ActionChecks;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.spi.Wait;
import dev.turnwheel.spi.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns spans into timers, and keeps those that count another actor's turns right when the two are parted. */
public final class Spans {
    private static final Action CARRIER = Action.of("span");

    private Spans() {}

    public static void setTimer(Engine engine, Member owner, Span span, Action action, int times) {
        ActionChecks.checkReal(owner, action);
        if (span.unit() == Span.Unit.FOREVER
                || (times != 1 && (span.amount() == 0 || span.unit() == Span.Unit.THIS_TURN))) {
            throw new IllegalArgumentException(
                    "A timer for " + owner + " cannot " + (times == 1 ? "wait " : "repeat every ") + span
                            + "; give it a span that ends, and that is longer than 0");
        }
        Timer timer = make(engine, owner, Timer.Purpose.CALL, engine.roster.lookup.bind(action), span);
        timer.times = times;
        timer.period = times == 1 ? 0 : span.amount();
        start(engine, timer, span);
    }

    /** Makes a timer that is not yet set, or refuses the span. */
    static Timer make(Engine engine, Member owner, Timer.Purpose purpose, Action action, Span span) {
        Member inTurn = engine.turns.inTurn();
        if (span.unit() == Span.Unit.THIS_TURN) {
            Timer timer = new Timer(owner, purpose, action, inTurn == null ? Span.Unit.TICKS : Span.Unit.TURN_ENDS);
            timer.counted = inTurn == null ? owner : inTurn;
            return timer;
        }
        Timer timer = new Timer(owner, purpose, action, span.unit());
        Target actor = engine.values.actorOf(span);
        Member counted = actor == null ? owner : engine.roster.lookup.resolve(actor);
        if (counted == null || (timer.countsTurns() && (counted == engine.roster.world || span.amount() == 0))) {
            throw new IllegalArgumentException("A timer for " + owner + " cannot last " + span + ": "
                    + (counted == null
                            ? "that actor is not on this clock"
                            : span.amount() == 0 ? "it needs at least 1" : "count in world turns or ticks"));
        }
        timer.counted = counted;
        return timer;
    }

    static void start(Engine engine, Timer timer, Span span) {
        boolean countsOwnActs = timer.unit == Span.Unit.TURNS || timer.unit == Span.Unit.TURNS_TAKEN_OR_LOST;
        timer.skipsThisTurn = countsOwnActs && (engine.turns.isActing(timer.owner) || timer.owner.is(Member.MID_TURN));
        boolean thisTurn = span.unit() == Span.Unit.THIS_TURN;
        engine.timers.add(
                timer,
                thisTurn
                        ? (timer.countsTurns() ? 1 : 0)
                        : span.amount() + turnUnderWay(engine, timer.unit, timer.counted));
        if (timer.counted != timer.owner
                && timer.times == 1
                && timer.counted.is(Member.SUSPENDED | Member.STOPPED)
                && timer.counted.is(Member.ASLEEP | Member.UNJOINED)) {
            part(engine, timer);
        }
    }

    public static boolean extend(Engine engine, Member owner, String name, Span more) {
        List<Timer> timers = engine.timers.named(owner, name);
        for (Timer timer : timers) {
            Span left = left(engine, timer);
            boolean countsOwn = timer.counted == owner && timer.parted == null && engine.values.actorOf(more) == null;
            if (!countsOwn
                    || left.unit() != more.unit()
                    || left.unit() == Span.Unit.FOREVER
                    || left.amount() + more.amount() > Time.LONGEST_SPAN) {
                throw new IllegalArgumentException("Cannot extend " + Words.quote(name) + " of " + owner
                        + ", which lasts " + left + ", by " + more + ". Give an amount of the same unit, up to "
                        + Time.LONGEST_SPAN + " in all; or cancel it and set it anew.");
            }
        }
        timers.forEach(timer -> engine.timers.putOff(timer, more.amount()));
        return !timers.isEmpty();
    }

    /** The end of a turn that is under way is not that of the next. One that waits for its place in a round is to come. */
    private static int turnUnderWay(Engine engine, Span.Unit unit, Member counted) {
        boolean isToCome =
                engine.book.defersActs() && !engine.turns.isScheduled(counted) && !engine.turns.isActing(counted);
        return unit == Span.Unit.TURN_ENDS && counted.is(Member.IN_TURN) && !isToCome ? 1 : 0;
    }

    /** The member is leaving: the timers of others can no longer count its turns. */
    public static void partFrom(Engine engine, Member member) {
        engine.timers.countingFor(member).forEach(each -> part(engine, each));
    }

    /** The member is falling asleep. A timer that repeats with its turns waits for them. */
    public static void partFromSleeper(Engine engine, Member member) {
        engine.timers.countingFor(member).stream()
                .filter(timer -> timer.times == 1)
                .forEach(each -> part(engine, each));
    }

    /** Has a timer end when the turn that it waits for would have come, or else with the next world turn. */
    public static void part(Engine engine, Timer timer) {
        Member counted = timer.counted;
        Wait wait = Waits.areKnown(engine, counted) ? Waits.of(engine, counted) : Wait.UNKNOWN;
        if (counted.is(Member.IN_TURN) && timer.unit == Span.Unit.TURN_ENDS && engine.timers.distance(timer) <= 1) {
            wait = wait.isKnown() ? wait : Wait.of(0);
            if (wait.ticks() == 0 && !counted.is(Member.ORDERED)) {
                engine.timers.makeDue(timer);
            }
        } else if (counted.is(Member.IN_TURN)) {
            // The turn that it waits for comes after this one, whose cost is unknown. In rounds that plays no part.
            wait = engine.context.rounds == null ? Wait.UNKNOWN : wait.in(wait.ticks() + 1);
        }
        Timer.Parted from = new Timer.Parted(engine.roster.lookup.targetFor(counted), timer.unit, wait);

        engine.timers.recount(
                timer,
                wait.isKnown() ? Span.Unit.TICKS : Span.Unit.WORLD_TURNS,
                timer.owner,
                from,
                wait.isKnown() ? wait.ticks() : 1);
    }

    /** Has the parted timers count turns again, where their actor is back on the schedule. */
    public static void reunite(Engine engine) {
        for (Timer timer : engine.timers.parted()) {
            Timer.Parted from = requireNonNull(timer.parted);
            Member counted = engine.roster.lookup.resolve(from.actor());
            if (counted != null && !counted.is(Member.ASLEEP | Member.UNJOINED)) {
                engine.timers.recount(
                        timer, from.unit(), counted, null, 1 + turnUnderWay(engine, from.unit(), counted));
            }
        }
    }

    /** Lines up the parted timers whose place in this tick has come, and says whether there were any. */
    public static boolean endThoseReached(Engine engine, Member next) {
        boolean any = false;
        for (Timer timer : engine.timers.parted()) {
            Timer.Parted from = requireNonNull(timer.parted);
            if (timer.unit == Span.Unit.TICKS
                    && engine.timers.distance(timer) <= 0
                    && engine.roster.schedule.hasReached(from.waitLeft(), from.unit() == Span.Unit.TURN_ENDS, next)) {
                engine.timers.makeDue(timer);
                any = true;
            }
        }
        return any;
    }

    /** What is left of them by name: the longest, or if their units differ the one set last. */
    public static Map<String, Span> leftByName(Engine engine, List<Timer> timers) {
        Map<String, Span> spans = new LinkedHashMap<>();
        for (Timer timer : timers) {
            spans.merge(
                    timer.name(),
                    left(engine, timer),
                    (older, newer) -> outlasts(engine, older, newer) ? older : newer);
        }
        return Collections.unmodifiableMap(spans);
    }

    private static boolean outlasts(Engine engine, Span older, Span newer) {
        return older.unit() == Span.Unit.FOREVER
                || (older.unit() == newer.unit()
                        && Target.isSameActor(engine.values.actorOf(older), engine.values.actorOf(newer))
                        && older.amount() > newer.amount());
    }

    /** What is left until it fires for the last time, or for the next if there is no last. */
    public static Span left(Engine engine, Timer timer) {
        if (timer.unit == Span.Unit.FOREVER) {
            return Span.forever();
        }
        long later = timer.parted != null ? 0 : Math.max(0, timer.times - 1) * timer.period;
        Target actor = timer.counted == timer.owner ? null : new Target(timer.counted.actor, timer.counted.life());
        return engine.values.span(Math.max(0, engine.timers.distance(timer) + later), timer.unit, actor);
    }

    /** A target travels through saves and between floors inside an action. */
    public static Action carrying(Engine engine, Target target) {
        return engine.values.aim(CARRIER, target);
    }
}
