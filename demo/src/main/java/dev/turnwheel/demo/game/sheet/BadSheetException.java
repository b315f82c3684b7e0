package dev.turnwheel.demo.game.sheet;

/** Says what is wrong with a sheet, and on which line. */
public final class BadSheetException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    BadSheetException(int line, String problem) {
        super(line > 0 ? "line " + line + ": " + problem : problem);
    }
}
