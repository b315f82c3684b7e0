package dev.turnwheel.internal.turns;

import dev.turnwheel.internal.actors.Extra;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.NoWaits;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import dev.turnwheel.spi.Wait;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Reads when turns come. The scheduler has most waits. The clock keeps those of members who are off the schedule, and
 * the moves that must wait for the end of an act or a turn.
 */
public final class Waits {
    /**
     * What the game has asked of a turn.
     *
     * @param ticks the wait that it is to have, or -1 for the one that it would have
     * @param delay what is added to that
     * @param holds whether the turn under way is to go last
     */
    public record Move(long ticks, long delay, boolean holds) {
        public Move after(@Nullable Move earlier) {
            if (earlier == null || ticks >= 0) {
                return earlier == null ? this : new Move(ticks, 0, earlier.holds);
            }
            long sum = Math.max(-Time.END, Math.min(Time.END, earlier.delay + delay));
            return new Move(earlier.ticks, sum, earlier.holds || holds);
        }

        public boolean movesTime() {
            return ticks >= 0 || delay != 0;
        }

        public Wait applyTo(Wait wait) {
            return (ticks < 0 ? wait : ticks == 0 ? wait.in(0).at(Wait.Position.FIRST) : wait.in(ticks)).plus(delay);
        }
    }

    public static final Extra<Wait> KEPT = new Extra<>(Member.ASLEEP, Waits::write, Waits::read);
    public static final Extra<Move> OWED = new Extra<>(0, Waits::writeMove, Waits::readMove);

    private Waits() {}

    public static void write(SaveWriter out, Wait wait) {
        out.writeLong(wait.ticks());
        out.writeBoolean(wait.isKnown());
        out.writeFraction(wait.fraction());
        out.writeText(wait.position().name());
        out.writeTraits(wait.details());
    }

    public static Wait read(SaveReader in) {
        Wait wait = new Wait(
                in.readLong(-Time.END, Time.END),
                in.readBoolean(),
                in.readFraction(),
                in.readOneOf(Wait.Position.values()),
                in.readTraits());
        boolean isPart =
                wait.fraction().numerator().abs().compareTo(wait.fraction().denominator()) < 0;
        in.require(isPart && !wait.isNever() && (wait.ticks() >= 0 || !wait.isKnown()), "a kept wait");
        return wait;
    }

    private static void writeMove(SaveWriter out, Move move) {
        out.writeLong(move.ticks);
        out.writeLong(move.delay);
        out.writeBoolean(move.holds);
    }

    private static Move readMove(SaveReader in) {
        return new Move(in.readLong(-1, Time.LONGEST_SPAN), in.readLong(-Time.END, Time.END), in.readBoolean());
    }

    /** Whether the scheduler can read and move turns. On an empty clock that makes no difference. */
    public static boolean areKnown(Engine engine) {
        return areKnown(engine, engine.context.anyEntity());
    }

    /** Only a call can tell whether a scheduler has a {@code getWait} of its own. */
    public static boolean areKnown(Engine engine, @Nullable Member member) {
        try {
            if (member != null) {
                var unused = of(engine, member);
            }
            return true;
        } catch (NoWaits.Refused e) {
            return false;
        }
    }

    /** The member's wait. A turn that has come is first in line, and keeps that place wherever it is put back. */
    public static Wait of(Engine engine, Member member) {
        if (member.is(Member.ASLEEP | Member.UNJOINED)) {
            return member.is(Member.ASLEEP) ? KEPT.get(member) : Wait.UNKNOWN;
        }
        Wait wait = engine.scheduler.getWait(member);
        boolean hasCome = engine.turns.isScheduled(member) && engine.turns.scheduled.mode != Turn.OPEN;
        return hasCome || member.is(Member.ARRIVING)
                ? wait.in(0).at(engine.book.defersActs() ? Wait.Position.USUAL : Wait.Position.FIRST)
                : wait;
    }

    public static OptionalLong timeUntil(Engine engine, Member member) {
        Wait wait = of(engine, member);
        Move move = OWED.find(member);
        if (engine.turns.isInRegularAct(member)) {
            return move == null || move.ticks < 0
                    ? OptionalLong.empty()
                    : OptionalLong.of(move.applyTo(wait).ticks());
        }
        return wait.isKnown() && !member.is(Member.SUSPENDED | Member.STOPPED)
                ? OptionalLong.of(wait.ticks())
                : OptionalLong.empty();
    }

    /** Puts a sleeper back on the schedule. */
    public static void giveBack(Engine engine, Member member) {
        Wait wait = KEPT.get(member);
        KEPT.set(member, null);
        engine.roster.noteAwake(member);
        engine.scheduler.setWait(member, wait);
    }

    /** Runs a call to the scheduler with a sleeper's wait put back for it, so that no scheduler has to tell sleepers apart. */
    public static void whileAwake(Engine engine, Member member, Runnable call) {
        if (!member.is(Member.ASLEEP)) {
            call.run();
            return;
        }
        giveBack(engine, member);
        try {
            call.run();
        } finally {
            KEPT.set(member, engine.scheduler.getWait(member));
            engine.scheduler.setWait(member, Wait.NEVER);
        }
    }

    /** Refuses a wait that the member cannot be given. */
    public static void check(Engine engine, Member member, Wait wait) {
        if (wait.ticks() > Time.END - engine.time.now || wait.ticks() < -Time.END) {
            throw new IllegalStateException(
                    "The turn of " + member + " would come after the end of time, at 2^62 ticks; suspend it instead");
        }
        engine.scheduler.checkWait(member, wait);
    }
}
