package dev.turnwheel.demo.cli.terminal;

import dev.turnwheel.demo.game.play.Keys;
import java.io.IOException;

/** Turns what a terminal sends into {@link Keys}. */
final class KeyDecoder {
    private static final int SEQUENCE_MILLIS = 40;
    private static final int LONGEST_SEQUENCE = 32;
    private static final int PASTE_MILLIS = 2000;
    private static final String PASTE_END = "\u001b[201~";
    private static final String PAD = "12346789";
    private static final String RUNS = "BJNHLYKU";

    // The bits of a mouse report's first number.
    private static final int BUTTONS = 3;
    private static final int MOTION = 32;
    private static final int WHEEL = 64;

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
        String[] numbers = parameters.toString().split(";", -1);
        if (numbers[0].startsWith("<")) {
            return mouse(parameters.substring(1), last);
        }
        if (last == '~' && numbers[0].equals("200")) {
            return skipPaste(source);
        }
        int key = last == '~' ? numbered(numbers[0]) : lettered(last);
        boolean shifted = numbers.length == 2 && numbers[1].equals("2") && PAD.indexOf(key) >= 0;
        return shifted ? RUNS.charAt(PAD.indexOf(key)) : key;
    }

    /** Only a press of the left button is a click. All else that the mouse does is pointing. */
    private static int mouse(String report, int last) {
        if (!report.matches("\\d{1,3};\\d{1,4};\\d{1,4}")) {
            return Keys.UNKNOWN;
        }
        String[] numbers = report.split(";", -1);
        boolean click = last == 'M' && (Integer.parseInt(numbers[0]) & (BUTTONS | MOTION | WHEEL)) == 0;
        return Keys.mouse(
                Math.max(0, Integer.parseInt(numbers[1]) - 1), Math.max(0, Integer.parseInt(numbers[2]) - 1), click);
    }

    private static int skipPaste(Source source) throws IOException {
        for (int matched = 0; matched < PASTE_END.length(); ) {
            int next = source.read(PASTE_MILLIS);
            if (next < 0) {
                break;
            }
            matched = next == PASTE_END.charAt(matched) ? matched + 1 : next == Keys.ESCAPE ? 1 : 0;
        }
        return Keys.PASTE;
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
