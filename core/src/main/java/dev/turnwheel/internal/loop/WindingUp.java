package dev.turnwheel.internal.loop;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.changes.TurnMover;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Reasons;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.internal.turns.WindUps;
import dev.turnwheel.spi.Wait;
import org.jspecify.annotations.Nullable;

/** Spends the turns or the ticks of a wind-up, as {@link WindUps} describes them. */
final class WindingUp {
    private WindingUp() {}

    static void begin(Engine engine, Turn turn, Action action) {
        Member member = turn.member;
        long amount = action.windUp().orElseThrow().amount();
        boolean regular = turn.mode <= Turn.ASK;
        boolean inTicks = WindUps.isInTicks(action);
        keep(member, action, inTicks ? 0 : turn.isExtra() ? amount : amount - 1);
        boolean turnEnded = false;
        if (turn.isExtra() || (regular && inTicks)) {
            Wait wait = regular ? Waits.of(engine, member).in(amount) : null;
            engine.turns.end(turn);
            if (wait != null) {
                TurnMover.setNow(engine, member, wait);
            }
            TurnOutcomes.afterFreeAct(engine, member);
        } else {
            turnEnded = TurnOutcomes.charge(engine, turn, Action.END_TURN, true);
        }
        if (!regular && inTicks) {
            TurnMover.owe(engine, member, new Waits.Move(amount, 0, false));
        }
        Reasons.noteWindUp(engine, member, action);
        try {
            engine.turns.oweTurnEnd(turnEnded ? member : null);
            engine.events.publish(Event.CHOICE, member, action, null);
            if (member.is(Member.WINDING_UP) && !member.is(Member.GONE)) {
                engine.events.publish(Event.WIND_UP, member, action, null);
            }
        } finally {
            TurnOutcomes.finish(engine, member, turnEnded);
        }
    }

    /**
     * Returns the action if this turn is to hold it, and otherwise spends the turn. A granted turn brings one that is
     * in ticks or ordered no nearer.
     */
    static @Nullable Action takeTurn(Engine engine, Turn turn) {
        Member member = turn.member;
        Action action = WindUps.WIND_UP.get(member).action();
        long left = WindUps.WIND_UP.get(member).turnsLeft();
        if (left <= 0 && !(turn.mode == Turn.GRANTED && (WindUps.isInTicks(action) || WindUps.isOrdered(member)))) {
            keep(member, action, turn.mode == Turn.ASK ? WindUps.ORDERED : 0);
            return action;
        }
        keep(member, action, left > 0 ? left - 1 : left);
        boolean turnEnded = TurnOutcomes.charge(engine, turn, Action.END_TURN, true);
        Reasons.noteWindUp(engine, member, action);
        TurnOutcomes.finish(engine, member, turnEnded);
        return null;
    }

    private static void keep(Member member, Action action, long turnsLeft) {
        WindUps.WIND_UP.set(member, new WindUps.WindUp(action, turnsLeft));
    }
}
