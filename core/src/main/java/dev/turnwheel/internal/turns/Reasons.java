package dev.turnwheel.internal.turns;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Reason;
import dev.turnwheel.internal.actors.Extra;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.events.StepNotes;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says why a turn came when it did. While the clock keeps reasons, it remembers for each actor how its wait was worked
 * out, and what has moved it since.
 */
public final class Reasons {
    /** The first note, and the latest of the others. */
    private static final int MOST_NOTES = 8;

    /** How a wait was worked out; and in the notes what it follows, and then each thing that has moved it. */
    public record History(@Nullable Reason waitReason, List<String> notes) {}

    public static final Extra<History> HISTORY = new Extra<>(0, Reasons::write, Reasons::read);

    private Reasons() {}

    public static void write(SaveWriter out, History history) {
        out.writeReason(history.waitReason);
        out.writeCount(history.notes.size());
        history.notes.forEach(out::writeText);
    }

    public static History read(SaveReader in) {
        Reason reason = in.readReason();
        List<String> notes = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            notes.add(in.readText());
        }
        return new History(reason, notes);
    }

    public static void keep(Engine engine, boolean keep) {
        if (engine.events.explains && !keep) {
            engine.roster.forEach(0, member -> HISTORY.set(member, null));
            engine.turns.previous = null;
        }
        engine.events.explain(keep);
    }

    public static @Nullable Reason saying(Engine engine, @Nullable String words) {
        return engine.events.explains ? Reason.saying(String.valueOf(words)) : null;
    }

    public static void noteJoin(Engine engine, Member member) {
        start(engine, member, "its first turn");
    }

    public static void noteAct(Engine engine, Member member, Action done, int mode) {
        if (mode != Turn.GRANTED) {
            start(engine, member, "after " + (done.isLost() ? "a lost turn" : done.kind()) + " at " + engine.time.now);
            engine.turns.previous = member;
        }
        engine.reasonOfWait = null;
    }

    /** The turn that was charged for it, if there was one, is no act of the game's. */
    public static void noteWindUp(Engine engine, Member member, Action action) {
        if (engine.events.explains) {
            engine.reasonOfWait = WindUps.isInTicks(action) ? null : historyOf(member).waitReason;
            start(
                    engine,
                    member,
                    "after winding up " + action.kind() + " for "
                            + action.windUp().orElseThrow());
        }
    }

    private static void start(Engine engine, Member member, String note) {
        HISTORY.set(member, new History(engine.reasonOfWait, List.of(note)));
        engine.reasonOfWait = null;
    }

    public static void noteMove(Engine engine, Member member, Waits.Move move) {
        long now = engine.time.now;
        if (engine.events.explains && move.ticks() >= 0) {
            note(
                    engine,
                    member,
                    (move.ticks() == 0 ? "named next at " : "put " + move.ticks() + " ticks after ") + now);
        }
        if (engine.events.explains && move.delay() != 0) {
            String how = move.delay() > 0 ? "delayed by " : "hurried by ";
            note(engine, member, how + Math.abs(move.delay()) + " at " + now);
        }
    }

    public static void note(Engine engine, Member member, String words) {
        if (engine.events.explains) {
            History history = historyOf(member);
            List<String> notes = new ArrayList<>(history.notes);
            notes.add(words);
            if (notes.size() > MOST_NOTES) {
                notes.remove(1);
            }
            HISTORY.set(member, new History(history.waitReason, notes));
        }
        engine.reasonOfWait = null;
    }

    public static History historyOf(Member member) {
        History history = HISTORY.find(member);
        boolean first = member.turns == 0 && !member.is(Member.MID_TURN);
        return history != null
                ? history
                : new History(null, List.of(first ? "its first turn" : "its place in the order"));
    }

    /** Ask before the turn is charged. */
    public static Reason ofTurn(Engine engine, Turn turn, boolean paid) {
        StepNotes notes = engine.events.notes;
        if (turn.mode == Turn.GRANTED && paid) {
            return Reason.saying("a turn that the game granted");
        }
        if (!paid && !(turn == engine.turns.scheduled && turn.isExtra())) {
            return Reason.saying(turn.isExtra() ? "put ahead by the game, and not charged" : "a free action");
        }
        History history = historyOf(turn.member);
        Reason reason = notes.reason() != null ? notes.reason() : paid ? history.waitReason : null;
        reason = reason == null ? Reason.saying(paid ? "" : "an extra action by the rules") : reason;
        for (String note : paid ? history.notes : List.<String>of()) {
            reason = reason.noting(note);
        }
        String tie = notes.tie();
        return tie == null ? reason : reason.noting(tie);
    }

    public static @Nullable Reason ofWorld(Engine engine, Event.Kind kind) {
        Reason given = engine.events.notes.reason();
        return given != null || kind == Event.ANNOUNCEMENT || !engine.events.explains
                ? given
                : Reason.saying("world turn " + engine.time.worldTurns());
    }

    public static @Nullable Reason ofEnd(Engine engine, Timer timer) {
        return engine.events.explains ? Reason.saying("its span in " + timer.unit + " ran out") : null;
    }
}
