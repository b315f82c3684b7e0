package dev.turnwheel.demo.tools.input;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Key;
import java.text.Normalizer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Matches words as people type them, the way that a {@link Key} does. */
public final class Spelling {
    private static final Pattern GAP = Pattern.compile("[-_\\t\\p{Z}]+");
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_CANDIDATES = 1000;

    private Spelling() {}

    /** Returns the word in lower case, with composed accents and one hyphen for each run of spaces and underscores. */
    public static String normal(String word) {
        return folded(Normalizer.normalize(word, Normalizer.Form.NFC));
    }

    private static String folded(String word) {
        return GAP.matcher(word.strip().toLowerCase(Locale.ROOT)).replaceAll("-");
    }

    /** Quotes a word for a message, cut short. */
    public static String quote(String word) {
        boolean tooLong = word.codePointCount(0, word.length()) > LONGEST_QUOTE;
        return "'" + (tooLong ? word.substring(0, word.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : word) + "'";
    }

    /** Ends a message about an unknown word: with the nearest known one, or else a list. */
    public static String hint(String word, Collection<String> known) {
        // A choice key does the search, so that these hints read like the engine's own.
        Map<String, String> distinct = new LinkedHashMap<>();
        known.stream().limit(MOST_CANDIDATES).forEach(name -> distinct.putIfAbsent(folded(name), name));
        Key<String> choice = Key.ofChoice("it", List.copyOf(distinct.values()), "");
        try {
            return "did you mean '" + choice.parse(word.replace(';', ',')) + "'?";
        } catch (BadTraitsException e) {
            String message = String.valueOf(e.getMessage());
            return message.substring(message.indexOf(';') + 1).strip();
        }
    }

    /** Says whether {@link #hint} would name a single word. */
    public static boolean isNear(String word, Collection<String> known) {
        return hint(word, known).startsWith("did you mean");
    }
}
