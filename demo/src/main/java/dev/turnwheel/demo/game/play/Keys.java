package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.map.Direction;
import java.io.IOException;
import java.util.Optional;

/** Keys as numbers: a character's own, or one of these. Arrows and the number pad arrive as the pad's digits. */
final class Keys {
    /** The input has ended. */
    static final int END = -1;
    /** No key came in the time allowed. */
    static final int NONE = -2;
    /** A sequence that means nothing here, such as a function key. */
    static final int UNKNOWN = 0;

    static final int CTRL_C = 3;
    static final int CTRL_L = 12;
    static final int CTRL_P = 16;
    static final int ESCAPE = 27;
    static final int TAB = '\t';
    static final int ENTER = '\r';

    private static final int SEQUENCE_MILLIS = 40;
    private static final int LONGEST_SEQUENCE = 32;

    /** Gives characters, or {@link #NONE} or {@link #END}. */
    interface Source {
        int read(int millis) throws IOException;

        /** Returns the next character without taking it. */
        int peek(int millis) throws IOException;
    }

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

    /** Reads one key. A whole escape sequence is consumed, so that its letters are never taken for commands. */
    static int read(Source source, int millis) throws IOException {
        int first = source.read(millis);
        if (first != ESCAPE) {
            return first == '\n' ? ENTER : first;
        }
        int kind = source.peek(SEQUENCE_MILLIS);
        if (kind != '[' && kind != 'O') {
            return ESCAPE;
        }
        source.read(SEQUENCE_MILLIS);
        StringBuilder parameters = new StringBuilder();
        int last = source.read(SEQUENCE_MILLIS);
        // The Linux console sends its function keys with a second bracket.
        while (((last >= ' ' && last < '@') || last == '[') && parameters.length() < LONGEST_SEQUENCE) {
            parameters.append((char) last);
            last = source.read(SEQUENCE_MILLIS);
        }
        if (parameters.indexOf("[") >= 0) {
            return UNKNOWN;
        }
        if (kind == 'O' && last >= 'q' && last <= 'y') {
            return '1' + last - 'q';
        }
        return last == '~' ? numbered(parameters.toString()) : lettered(last);
    }

    private static int lettered(int last) {
        int index = last < 0 ? -1 : "ABCDHFEG".indexOf(last);
        return index < 0 ? UNKNOWN : "82647155".charAt(index);
    }

    private static int numbered(String number) {
        return switch (number) {
            case "1", "7" -> '7';
            case "4", "8" -> '1';
            case "5" -> '9';
            case "6" -> '3';
            default -> UNKNOWN;
        };
    }
}
