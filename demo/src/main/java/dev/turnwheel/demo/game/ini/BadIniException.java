package dev.turnwheel.demo.game.ini;

/** Says what is wrong with an INI text, and on which line. */
public final class BadIniException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    BadIniException(int line, String problem) {
        super(line > 0 ? "line " + line + ": " + problem : problem);
    }
}
