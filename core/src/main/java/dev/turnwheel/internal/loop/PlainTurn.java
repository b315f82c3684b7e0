package dev.turnwheel.internal.loop;

import dev.turnwheel.Action;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.turns.ActionChecks;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.TurnQueue;

/**
 * The guards that let a turn skip the stages which would find nothing to do. A turn is plain if it chooses and acts at
 * once, and nothing waits for it or listens; it stays plain until the game changes the clock. Each method either moves
 * the {@link Turn} on and says true, or leaves that to the stages. None holds a rule of its own.
 */
final class PlainTurn {
    private static final int HARMLESS_FLAGS = Member.ABLE | Member.AIMED_AT | Member.HAS_EXTRA | Member.LISTED;
    private static final int BEFORE_THE_ACT = ~(Attention.LIMITED | Attention.ACTS_HEARD);

    private PlainTurn() {}

    /** Starts the turn that the scheduler has just given. */
    static boolean begins(Engine engine, Turn turn) {
        Member member = turn.member;
        if (turn.phase == Turn.OVER
                || engine.attention.has(BEFORE_THE_ACT)
                || (turn.mode | member.flags(~HARMLESS_FLAGS) | engine.turns.unpaid) != 0) {
            return false;
        }
        member.set(Member.IN_TURN, true);
        engine.guard.reset();
        engine.plainAt = ++engine.revision;
        return true;
    }

    /** Takes its choice, and begins the act. */
    static boolean chooses(Engine engine, Turn turn, Action action) {
        if (engine.plainAt != engine.revision
                || engine.attention.has(BEFORE_THE_ACT)
                || !engine.values.isPlain(action)) {
            return false;
        }
        ActionChecks.checkChoice(engine, turn.member, action);
        turn.choose(action);
        turn.phase = Turn.ACTING;
        engine.plainAt = ++engine.revision;
        return true;
    }

    /** Charges its act, which has begun. */
    static boolean spends(Engine engine, Turn turn, Action done) {
        if (engine.plainAt != engine.revision
                || engine.attention.has(~Attention.LIMITED)
                || engine.context.rounds != null
                || !engine.values.isPlain(done)) {
            return false;
        }
        Member member = turn.member;
        TurnQueue turns = engine.turns;
        if (turn.phase == Turn.UNNAMED) {
            ActionChecks.checkChoice(engine, member, done);
        }
        engine.revision++;
        turns.continues = false;
        engine.scheduler.acted(member, done);
        turn.phase = Turn.OVER;
        if (turns.continues || turns.goingOn != null) {
            TurnOutcomes.afterCharge(engine, Turn.TURN, member, turns.continues, true);
        } else {
            member.set(Member.IN_TURN | Member.ASKED, false);
            member.turns++;
        }
        return true;
    }
}
