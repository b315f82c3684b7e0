package dev.turnwheel.internal.loop;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.changes.TurnMover;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.spi.Wait;
import java.util.ArrayList;
import java.util.List;

/** What a run with a time limit needs: holding the scheduler to the limit, and players who think while others act. */
final class RealTime {
    private RealTime() {}

    /** Refuses a time limit that the scheduler neither minds nor can be held to. */
    static void checkTimeLimit(Engine engine) {
        if (engine.context.stopsAtLimit) {
            return;
        }
        Member anyone = engine.context.anyEntity();
        if (anyone != null) {
            var unused = engine.scheduler.getWait(anyone);
        } else if (engine.time.worldPeriod == 0 && engine.timers.countOnTime() > 0) {
            throw new IllegalStateException("With nobody on it, this clock cannot tell when the world turns of "
                    + engine.book + " come, and timers are waiting. Its scheduler has to call worldTurnEvery or"
                    + " stopsAtTimeLimit; until then, call advance() or run.");
        }
    }

    /** For a scheduler that does not mind the limit: if nothing is due by then, takes the ticks off everyone's wait. */
    static boolean skipToTimeLimit(Engine engine) {
        Time time = engine.time;
        if (engine.context.stopsAtLimit) {
            return false;
        }
        List<Member> awake = new ArrayList<>();
        engine.roster.forEachAwake(awake::add);
        List<Wait> waits =
                awake.stream().map(member -> Waits.of(engine, member)).collect(toUnmodifiableList());
        long ticks = time.limit - time.now;
        if (engine.time.nextAlarm <= time.limit
                || waits.stream().anyMatch(wait -> wait.isKnown() && wait.ticks() <= ticks)) {
            return false;
        }
        engine.revision += ticks > 0 ? 1 : 0;
        time.now = time.limit;
        for (int i = 0; i < awake.size(); i++) {
            Wait left = waits.get(i).plus(-ticks);
            if (Waits.of(engine, awake.get(i)).ticks() != left.ticks()) {
                engine.scheduler.setWait(awake.get(i), left);
            }
        }
        return true;
    }

    static boolean letsOthersGo(Engine engine, Turn turn) {
        return engine.attention.has(Attention.LIMITED)
                && turn.mode == Turn.TURN
                && engine.scheduler.letsOthersGo(turn.member);
    }

    /** Puts those who are thinking back on the schedule. Unless {@code stayAsked}, they will be asked again. */
    static void recallThinkers(Engine engine, boolean stayAsked) {
        while (!engine.thinkers.isEmpty()) {
            Member member = engine.thinkers.first();
            TurnMover.setThinking(engine, member, false);
            member.set(Member.ASKED, stayAsked && member.is(Member.ASKED));
        }
    }
}
