package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.map.Direction;
import java.util.Optional;

/** Keys as numbers: a character's own, or one of these. Arrows and the number pad arrive as the pad's digits. */
public final class Keys {
    /** The input has ended. */
    public static final int END = -1;
    /** No key came in the time allowed. */
    public static final int NONE = -2;
    /** A sequence that means nothing here, such as a function key. */
    public static final int UNKNOWN = 0;

    public static final int CTRL_C = 3;
    public static final int CTRL_L = 12;
    public static final int CTRL_P = 16;
    public static final int ESCAPE = 27;
    public static final int TAB = '\t';
    public static final int ENTER = '\r';

    private Keys() {}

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
}
