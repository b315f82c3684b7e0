package dev.turnwheel.internal.recording;

import dev.turnwheel.internal.commands.CommandText;
import dev.turnwheel.spi.Words;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Goes through the text of a recording, and holds one line at a time as words. */
final class Lines {
    private static final int MAX_LENGTH = 16_000_000;
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** The words of the line, which are none at the end of the text. */
    List<String> words = List.of();

    /** The number of the call to the game that the line was made in, or 0. */
    long within;

    int number;

    /** How many lines have been left behind. */
    int passed;

    /** The first fault found. It has to pass through the clock, whose own refusals a replay goes on after. */
    @Nullable
    IllegalArgumentException fault;

    private final String text;
    private int nextLineAt;

    Lines(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("Cannot replay over 16 million characters; record a shorter stretch");
        }
        this.text = (text + "\n").replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
        advance();
    }

    String verb() {
        return words.isEmpty() ? "" : words.get(0);
    }

    /** Passes over empty lines, and the fences that a bug report puts around the text. */
    void advance() {
        passed++;
        String line = "";
        while (line.isEmpty() && nextLineAt < text.length()) {
            int end = text.indexOf('\n', nextLineAt);
            line = text.substring(nextLineAt, end).replace('\u00a0', ' ').strip();
            line = line.startsWith("```") ? "" : line;
            nextLineAt = end + 1;
            number++;
        }
        words = line.isEmpty() ? List.of() : Arrays.asList(SPACES.split(line, CommandText.MAX_ITEMS + 1));
        if (words.size() > CommandText.MAX_ITEMS) {
            throw fail(number, "it has over " + CommandText.MAX_ITEMS + " words");
        }
        String first = words.size() > 1 && verb().endsWith(":") ? verb() : "";
        try {
            within = first.isEmpty() ? 0 : CommandText.number(first.substring(0, first.length() - 1));
        } catch (IllegalArgumentException e) {
            throw damaged(e);
        }
        words = words.subList(first.isEmpty() ? 0 : 1, words.size());
    }

    /** Gives this line's number to what reading its words threw. */
    IllegalArgumentException damaged(RuntimeException e) {
        return fail(
                number,
                e instanceof IndexOutOfBoundsException
                        ? "it is cut short"
                        : Words.printable(String.valueOf(e.getMessage())));
    }

    IllegalArgumentException fail(int line, String what) {
        if (fault == null) {
            fault = new IllegalArgumentException("Cannot replay line " + line + " of the recording: " + what);
        }
        return fault;
    }
}
