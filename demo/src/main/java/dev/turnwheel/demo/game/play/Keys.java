package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.map.Direction;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.Spot;
import java.util.Optional;

/**
 * Keys as numbers: a character's own, or one of these. Arrows and the number pad arrive as the pad's digits, and with
 * Shift as capital letters. A click arrives as its {@link Spot}.
 */
public final class Keys {
    /** The input has ended. */
    public static final int END = -1;

    /** No key came in the time allowed. */
    public static final int NONE = -2;

    /** Text was pasted, and none of it is to be taken as keys. */
    public static final int PASTE = -3;

    /** A sequence that means nothing here, such as a function key. */
    public static final int UNKNOWN = 0;

    public static final int CTRL_C = 3;
    public static final int CTRL_L = 12;
    public static final int CTRL_P = 16;
    public static final int ESCAPE = 27;
    public static final int TAB = '\t';
    public static final int ENTER = '\r';
    public static final int BACKSPACE = 127;

    private static final int MOUSE = 1 << 30;
    private static final int CLICK = 1 << 29;
    private static final int POINTING = 1 << 28;
    private static final int COLUMNS = 1 << 12;

    private Keys() {}

    /** Returns the key for the mouse at a place on the screen, which {@link #resolve} gives its meaning. */
    public static int mouse(int x, int y, boolean click) {
        return MOUSE | (click ? CLICK : 0) | (Math.min(y, COLUMNS - 1) * COLUMNS + Math.min(x, COLUMNS - 1));
    }

    /** Turns the mouse's key into what it points at or clicks in a frame. Any other key stays as it is. */
    public static int resolve(int key, Frame frame) {
        if (key < MOUSE) {
            return key;
        }
        int spot = frame.spot(key % COLUMNS, key / COLUMNS % COLUMNS);
        return (key & CLICK) != 0 && spot != Spot.NOTHING ? spot : POINTING | spot;
    }

    /** Says whether it is only the mouse that has moved. */
    public static boolean isPointing(int key) {
        return key >= POINTING;
    }

    /** Returns the spot that the mouse has moved to. */
    static int pointedAt(int key) {
        return key - POINTING;
    }

    static Optional<Direction> direction(int key) {
        return Optional.ofNullable(
                switch (key) {
                    case 'h', '4' -> Direction.WEST;
                    case 'l', '6' -> Direction.EAST;
                    case 'k', '8' -> Direction.NORTH;
                    case 'j', '2' -> Direction.SOUTH;
                    case 'y', '7' -> Direction.NORTH_WEST;
                    case 'u', '9' -> Direction.NORTH_EAST;
                    case 'b', '1' -> Direction.SOUTH_WEST;
                    case 'n', '3' -> Direction.SOUTH_EAST;
                    default -> null;
                });
    }

    /** Returns the direction of a key that was pressed with Shift. */
    static Optional<Direction> run(int key) {
        return key >= 'A' && key <= 'Z' ? direction(key - 'A' + 'a') : Optional.empty();
    }
}
