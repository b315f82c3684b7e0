package dev.turnwheel.demo.cli.terminal;

import dev.turnwheel.demo.game.play.Keys;
import java.io.IOException;

/** Turns what a terminal sends into {@link Keys}. */
final class KeyDecoder {
    private static final int SEQUENCE_MILLIS = 40;
    private static final int LONGEST_SEQUENCE = 32;

    /** Gives characters, or {@link Keys#NONE} or {@link Keys#END}. */
    interface Source {
        int read(int millis) throws IOException;

        /** Returns the next character without taking it. */
        int peek(int millis) throws IOException;
    }

    private KeyDecoder() {}

    /** Reads one key. A whole escape sequence is consumed, so that its letters are never taken for commands. */
    static int read(Source source, int millis) throws IOException {
        int first = source.read(millis);
        if (first != Keys.ESCAPE) {
            return first == '\n' ? Keys.ENTER : first;
        }
        int kind = source.peek(SEQUENCE_MILLIS);
        if (kind != '[' && kind != 'O') {
            return Keys.ESCAPE;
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
            return Keys.UNKNOWN;
        }
        if (kind == 'O' && last >= 'q' && last <= 'y') {
            return '1' + last - 'q';
        }
        return last == '~' ? numbered(parameters.toString()) : lettered(last);
    }

    private static int lettered(int last) {
        int index = last < 0 ? -1 : "ABCDHFEG".indexOf(last);
        return index < 0 ? Keys.UNKNOWN : "82647155".charAt(index);
    }

    private static int numbered(String number) {
        return switch (number) {
            case "1", "7" -> '7';
            case "4", "8" -> '1';
            case "5" -> '9';
            case "6" -> '3';
            default -> Keys.UNKNOWN;
        };
    }
}
