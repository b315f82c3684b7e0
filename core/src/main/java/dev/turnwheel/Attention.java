package dev.turnwheel;

/**
 * One word that says whether anything on the clock keeps the next turn from being a plain one. Each bit has one writer,
 * which clears it again.
 */
final class Attention {
    /** {@link TimerLine}: a timer is due. */
    static final int TIMER_DUE = 1;
    /** {@link TurnQueue}: a turn has been put ahead; the traits of the one who acts have changed. */
    static final int TURN_AHEAD = 1 << 1, CHANGED_IN_ACT = 1 << 2;
    /** {@link RunControl}: the game has asked the run to stop. */
    static final int HALTED = 1 << 3;
    /** {@link Effects}: nobody will act again unless the game steps in or a timer runs. */
    static final int NOBODY_ABLE = 1 << 4;

    /** {@link EventPublisher}: someone listens to what comes before each act. */
    static final int WATCHED = 1 << 5;

    /** {@link HeldRemovals}: acts that happen together are under way. */
    static final int TOGETHER = 1 << 6;

    private int bits = NOBODY_ABLE;

    boolean isNeeded() {
        return bits != 0;
    }

    boolean has(int bit) {
        return (bits & bit) != 0;
    }

    void set(int bit, boolean on) {
        bits = on ? bits | bit : bits & ~bit;
    }
}
