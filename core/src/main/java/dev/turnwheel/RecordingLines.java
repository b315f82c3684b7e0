package dev.turnwheel;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Goes through the text of a {@link Recording}, and holds one line at a time as words. */
final class RecordingLines {
    private static final int MAX_LENGTH = 16_000_000;
    private static final Pattern SPACES = Pattern.compile(" +");

    /** A fault of the text, which passes through the calls whose own refusals are played over. */
    static final class Damaged extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        private Damaged(String message) {
            super(message);
        }
    }

    private final String text;
    private int nextLineAt;
    private int number;
    private long within;
    private List<String> words = List.of();

    RecordingLines(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("Cannot replay over 16 million characters; record a shorter stretch");
        }
        this.text = text.replace("\uFEFF", "");
        advance();
    }

    /** The words of the line, which are none at the end of the text. */
    List<String> words() {
        return words;
    }

    /** The number of the call to the game that the line was made in, or 0. */
    long within() {
        return within;
    }

    int number() {
        return number;
    }

    /** Passes over empty lines, and the fences that a bug report puts around the text. */
    void advance() {
        String line = "";
        while (line.isEmpty() && nextLineAt <= text.length()) {
            int end = text.indexOf('\n', nextLineAt);
            end = end < 0 ? text.length() : end;
            line = text.substring(nextLineAt, end).strip();
            line = line.startsWith("```") ? "" : line;
            nextLineAt = end + 1;
            number++;
        }
        words = line.isEmpty() ? List.of() : Arrays.asList(SPACES.split(line, RecordingWords.MAX_ITEMS + 1));
        if (words.size() > RecordingWords.MAX_ITEMS) {
            throw damaged("it has over " + RecordingWords.MAX_ITEMS + " words");
        }
        String first = words.size() > 1 && words.get(0).endsWith(":") ? words.get(0) : "";
        within = first.isEmpty() ? 0 : read(() -> RecordingWords.number(first.substring(0, first.length() - 1)));
        words = words.subList(first.isEmpty() ? 0 : 1, words.size());
    }

    /** Runs a parser of this line's words, and gives its refusal the line's number. */
    <V> V read(Supplier<V> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            throw damaged(Words.printable(String.valueOf(e.getMessage())));
        } catch (IndexOutOfBoundsException e) {
            throw damaged("it is cut short");
        }
    }

    Damaged damaged(String what) {
        return damaged(number, what);
    }

    static Damaged damaged(int line, String what) {
        return new Damaged("Cannot replay line " + line + " of the recording: " + what);
    }
}
