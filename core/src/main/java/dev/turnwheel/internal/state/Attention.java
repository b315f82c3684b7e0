package dev.turnwheel.internal.state;

/** One word that says whether the loop has anything to see to before the turn under way. Each bit says who sets it. */
public final class Attention {
    /** Timers: one is due. */
    public static final int TIMER_DUE = 1;

    /** TurnQueue: the event of a timer that was handed to the game, or of the end of a turn, is still to come. */
    public static final int EVENT_OWED = 1 << 1;

    /** The game has asked the clock to stop, or its player has left. Drivers: the run has a time limit. */
    public static final int HALTED = 1 << 2, LIMITED = 1 << 3;

    /** WhoCanAct: nobody will act again unless the game steps in or a timer fires. */
    public static final int NOBODY_ABLE = 1 << 4;

    /** HeldRemovals: acts that happen together are under way. */
    public static final int TOGETHER = 1 << 5;

    /** TurnQueue: a granted turn is waiting. */
    public static final int GRANTED = 1 << 6;

    /** Stairs: someone has arrived in the middle of an act, which is still to be charged. */
    public static final int ARRIVING = 1 << 7;

    /** The bits above call for a step of their own. Those below only keep a turn from being plain. */
    public static final int URGENT = (1 << 8) - 1;

    /** TurnQueue: an extra action is waiting. */
    public static final int EXTRA = 1 << 8;

    /** Publisher: someone listens to the start of a turn, a choice or the start of an act. */
    public static final int WATCHED = 1 << 9;

    /** Publisher: someone listens to acts or the ends of turns, or the clock keeps reasons. */
    public static final int ACTS_HEARD = 1 << 10;

    /** Timers: one waits for the place in a tick at which someone who has left would have had a turn. */
    public static final int PARTED = 1 << 11;

    /** Whether a call that drives the clock is under way. */
    public boolean driving;

    private int bits = NOBODY_ABLE;

    public boolean has(int bit) {
        return (bits & bit) != 0;
    }

    public void set(int bit, boolean on) {
        bits = on ? bits | bit : bits & ~bit;
    }
}
