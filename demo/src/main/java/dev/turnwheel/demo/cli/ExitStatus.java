package dev.turnwheel.demo.cli;

/** What a command tells its caller. */
final class ExitStatus {
    static final int OK = 0;

    /** A check failed, a run stalled, or the program itself went wrong. */
    static final int FAILED = 1;

    /** An argument or a file was refused. */
    static final int BAD_INPUT = 2;

    private ExitStatus() {}
}
