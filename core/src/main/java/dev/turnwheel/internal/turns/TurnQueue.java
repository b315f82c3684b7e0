package dev.turnwheel.internal.turns;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Profile;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The turns under way: the scheduler's, the extra ones that the game has put ahead of it, and the granted ones that
 * follow it. Each goes through these phases.
 *
 * <pre>
 * OVER -> ASKING -> CHOSEN -> ANNOUNCED -> ACTING -> OVER      a free action goes back to ASKING
 *           |          \__________\______ CANCELLED -> OVER    charged, and not carried out
 *            \______________________________ UNNAMED -> OVER   next() and spend
 * </pre>
 */
public final class TurnQueue {
    public static final int MAX_FREE_ACT_LIMIT = 1_000_000_000;

    public final Turn scheduled;

    /** Free and extra acts in a row, in one tick; and how many of them are a stall. */
    public int unpaid, freeActLimit = 1000;

    /** The tick of the last of them. */
    private long unpaidAt;

    /** The profile that the scheduler's act began with, if that has changed since. */
    public @Nullable Profile began;

    /** The timer that has been handed to the game, whose event is still to come. */
    public @Nullable Timer handedTimer;

    /** The slot of {@link #ending()}, or -1. Each act that is heard sets it, and storing a reference costs far more. */
    private int endingSlot = -1;

    /** Whose turn goes on after its last act, if that was the last act of all; and who had the last turn. */
    public @Nullable Member goingOn, previous;

    /** The scheduler has said, in charging this act, that the turn goes on. */
    public boolean continues;

    /** In a granted turn: the flags of its actor's regular turn, which may be under way too. */
    public int regularTurnFlags;

    private final Roster roster;
    private final Attention attention;
    private @Nullable Turn first, last;

    /** The last of the reactions at the head of the queue, or null if that has to be looked for. */
    private @Nullable Turn lastReaction;

    private @Nullable ArrayDeque<Member> granted;

    TurnQueue(Roster roster, Attention attention) {
        this.roster = roster;
        this.attention = attention;
        this.scheduled = new Turn(roster.world);
    }

    public Turn current() {
        return first == null || scheduled.hasBegun() ? scheduled : first;
    }

    public boolean isActing(Member member) {
        Turn turn = current();
        return (turn.hasBegun() && turn.member == member) || member.is(Member.ARRIVING);
    }

    /** Whether the scheduler has given this member the present step, as its regular turn. */
    public boolean isScheduled(Member member) {
        return scheduled.phase != Turn.OVER
                && scheduled.member == member
                && !scheduled.isExtra()
                && scheduled.mode != Turn.GRANTED;
    }

    public boolean isInRegularAct(Member member) {
        return member.is(Member.ARRIVING) || (isScheduled(member) && scheduled.hasBegun());
    }

    /** Whose turn is under way, if anyone's. */
    public @Nullable Member inTurn() {
        Member member =
                scheduled.phase != Turn.OVER && scheduled.member.is(Member.IN_TURN) ? scheduled.member : goingOn;
        return member == null || member.is(Member.GONE) ? null : member;
    }

    public void offer(Member member, int mode) {
        scheduled.member = member;
        scheduled.mode = mode;
        scheduled.phase = Turn.ASKING;
    }

    public void announce(Turn turn) {
        turn.phase = Turn.ANNOUNCED;
        lastReaction = null;
    }

    public void askAgain(Turn turn) {
        turn.phase = Turn.ASKING;
        began = null;
    }

    /** Takes back the scheduler's step, if it is this member's. A turn that has started does not start again. */
    public void withdraw(Member member) {
        if (isScheduled(member)) {
            end(scheduled);
        }
        goingOn = goingOn == member ? null : goingOn;
    }

    public void end(Turn turn) {
        turn.phase = Turn.OVER;
        began = null;
        if (turn != scheduled) {
            dropEnded();
        }
    }

    /** Extra turns are dropped as they come up, so that a removal need not look for them. */
    private void dropEnded() {
        while (first != null && isVoid(first)) {
            first = first.next;
        }
        last = first == null ? null : last;
        attention.set(Attention.EXTRA, first != null);
        lastReaction = null;
    }

    private static boolean isVoid(Turn turn) {
        return turn.phase == Turn.OVER || (turn.member.is(Member.GONE) && !turn.hasBegun());
    }

    /** Queues an extra act, or with a pending action an extra turn. */
    public void putAhead(Member member, Action action, boolean isReaction) {
        Turn turn = new Turn(member);
        turn.isReaction = isReaction;
        turn.mode = action.isPending() ? Turn.EXTRA_TURN : Turn.EXTRA_ACT;
        turn.phase = action.isPending() ? Turn.ASKING : Turn.CHOSEN;
        turn.action = action;
        if (!isReaction) {
            append(turn);
            return;
        }
        Turn earlier = lastReaction;
        for (Turn other = earlier == null ? first : earlier.next;
                other != null && (isVoid(other) || (other.isReaction && other.phase <= Turn.CHOSEN));
                other = other.next) {
            earlier = other;
        }
        insert(turn, earlier);
        lastReaction = turn;
    }

    public void append(Turn turn) {
        insert(turn, last);
    }

    private void insert(Turn turn, @Nullable Turn earlier) {
        turn.member.set(Member.HAS_EXTRA, true);
        attention.set(Attention.EXTRA, true);
        if (earlier == null) {
            turn.next = first;
            first = turn;
        } else {
            turn.next = earlier.next;
            earlier.next = turn;
        }
        last = turn.next == null ? turn : last;
    }

    /** Whether an act is about to start, and none is under way. */
    public boolean isOpenToReactions() {
        Turn turn = current();
        boolean holdsAnAct = turn.mode <= Turn.PERFORM || turn.isExtra();
        return holdsAnAct && !turn.hasBegun() && (turn.isReaction || turn.hasAction());
    }

    /** Cancels the member's act that was announced last, or else the one that it has chosen for a turn. */
    public boolean cancel(Member member) {
        Turn turn = findAhead(member, other -> other.phase == Turn.ANNOUNCED);
        boolean waiting = scheduled.phase == Turn.CHOSEN || scheduled.phase == Turn.ANNOUNCED;
        if (turn == null
                && waiting
                && scheduled.member == member
                && (scheduled.mode <= Turn.PERFORM || scheduled.isExtra())) {
            turn = scheduled;
        } else if (turn == null) {
            turn = findAhead(member, other -> other.phase == Turn.CHOSEN && other.mode == Turn.EXTRA_TURN);
        }
        if (turn != null) {
            turn.phase = Turn.CANCELLED;
            lastReaction = null;
            return true;
        }
        boolean ordered = member.is(Member.ORDERED) && !member.is(Member.ORDER_CANCELLED);
        member.set(Member.ORDER_CANCELLED, member.is(Member.ORDERED));
        return ordered;
    }

    private @Nullable Turn findAhead(Member member, Predicate<Turn> wanted) {
        Turn turn = member.is(Member.HAS_EXTRA) ? first : null;
        while (turn != null && !(turn.member == member && wanted.test(turn))) {
            turn = turn.next;
        }
        return turn;
    }

    public void grant(Member member) {
        granted = granted == null ? new ArrayDeque<>() : granted;
        granted.add(member);
        attention.set(Attention.GRANTED, true);
    }

    public long grantsOf(Member member) {
        return granted == null ? 0 : granted.stream().filter(member::equals).count();
    }

    /** Makes the first granted turn the current one, unless another turn is still going on. */
    public boolean beginGranted() {
        if (goingOn != null) {
            return false;
        }
        Member member = requireNonNull(granted).remove();
        attention.set(Attention.GRANTED, !granted.isEmpty());
        if (!member.is(Member.GONE | Member.SUSPENDED | Member.STOPPED)) {
            regularTurnFlags = member.flags(Member.IN_TURN | Member.MID_TURN);
            member.set(regularTurnFlags, false);
            offer(member, Turn.GRANTED);
        }
        return true;
    }

    public void countUnpaid(long now) {
        unpaid = now == unpaidAt ? unpaid + 1 : 1;
        unpaidAt = now;
    }

    public boolean isStalled() {
        return unpaid > freeActLimit && unpaid - freeActLimit > roster.size();
    }

    /** A turn whose act has begun stays, since the game still owes its {@code spend}. */
    public void forget(Member member) {
        if (scheduled.member == member && !scheduled.hasBegun()) {
            end(scheduled);
            scheduled.member = roster.world;
        }
        goingOn = goingOn == member ? null : goingOn;
        previous = previous == member ? null : previous;
        if (endingSlot == member.slot) {
            oweTurnEnd(null);
        }
        if (granted != null && granted.removeIf(member::equals)) {
            attention.set(Attention.GRANTED, !granted.isEmpty());
        }

        if (member.is(Member.HAS_EXTRA)) {
            dropEnded();
        }
    }

    public void handTimer(@Nullable Timer timer) {
        handedTimer = timer;
        attention.set(Attention.EVENT_OWED, timer != null || endingSlot >= 0);
    }

    /** Whose turn is over while its last act is being published. A copy made meanwhile publishes the turn's end. */
    public @Nullable Member ending() {
        return endingSlot < 0 ? null : roster.at(endingSlot);
    }

    public void oweTurnEnd(@Nullable Member member) {
        endingSlot = member == null || member.is(Member.GONE) ? -1 : member.slot;
        attention.set(Attention.EVENT_OWED, endingSlot >= 0 || handedTimer != null);
    }

    private List<Turn> ahead() {
        List<Turn> turns = new ArrayList<>();
        for (Turn turn = first; turn != null; turn = turn.next) {
            if (!isVoid(turn)) {
                turns.add(turn);
            }
        }
        return turns;
    }

    public void save(SaveWriter out) {
        out.writeLong(unpaid);
        out.writeLong(unpaid == 0 ? 0 : unpaidAt);
        out.writeLong(freeActLimit);
        out.writeBoolean(scheduled.phase != Turn.OVER);
        if (scheduled.phase != Turn.OVER) {
            scheduled.save(out);
            out.writeLong(scheduled.mode == Turn.GRANTED ? regularTurnFlags : 0);
            out.writeBoolean(began != null);
            if (began != null) {
                out.writeTraits(began.schedulerView);
            }
        }
        out.writeCount(ahead().size());
        ahead().forEach(turn -> turn.save(out));
        for (Stream<@Nullable Member> members : List.of(
                granted == null ? Stream.<@Nullable Member>empty() : granted.stream(),
                Stream.of(goingOn),
                Stream.of(previous),
                Stream.of(ending()))) {
            List<Member> present = members.filter(member -> member != null && !member.is(Member.GONE))
                    .collect(toUnmodifiableList());
            out.writeCount(present.size());
            present.forEach(out::writeEntity);
        }
    }

    public void restore(SaveReader in, Function<Traits, Profile> profiles) {
        unpaid = (int) in.readLong(0, Integer.MAX_VALUE - 1);
        unpaidAt = in.readLong();
        freeActLimit = (int) in.readLong(0, MAX_FREE_ACT_LIMIT);
        if (in.readBoolean()) {
            scheduled.restore(in, roster);
            regularTurnFlags = (int) in.readLong(0, Member.IN_TURN | Member.MID_TURN);
            began = in.readBoolean() ? profiles.apply(in.readTraits()) : null;
        }
        for (int left = in.readCount(); left > 0; left--) {
            Turn turn = new Turn(roster.world);
            turn.restore(in, roster);
            in.require(turn.isExtra() && (first == null || !turn.hasBegun()), "an extra action");
            append(turn);
        }
        for (int left = in.readCount(); left > 0; left--) {
            grant((Member) in.readEntity());
        }
        goingOn = in.readBoolean() ? (Member) in.readEntity() : null;
        previous = in.readBoolean() ? (Member) in.readEntity() : null;
        oweTurnEnd(in.readBoolean() ? (Member) in.readEntity() : null);
    }

    void copyFrom(TurnQueue original) {
        scheduled.copyFrom(original.scheduled, roster);
        unpaid = original.unpaid;
        unpaidAt = original.unpaidAt;
        freeActLimit = original.freeActLimit;
        began = original.began;
        regularTurnFlags = original.regularTurnFlags;
        goingOn = original.goingOn == null ? null : roster.counterpart(original.goingOn);
        previous = original.previous == null ? null : roster.counterpart(original.previous);
        endingSlot = original.endingSlot;
        first = null;
        dropEnded();
        if (original.first != null) {
            original.ahead().forEach(turn -> append(new Turn(roster.world).copyFrom(turn, roster)));
        }
        granted = null;
        attention.set(Attention.GRANTED, false);
        if (original.granted != null) {
            original.granted.forEach(member -> grant(roster.counterpart(member)));
        }
        Timer handed = original.handedTimer;
        handTimer(
                handed == null ? null : handed.copyFor(roster.counterpart(handed.owner), roster.world, handed.action));
    }
}
