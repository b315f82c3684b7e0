package dev.turnwheel.demo.tools.input;

import dev.turnwheel.Key;
import dev.turnwheel.demo.text.Printable;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Matches words as people type them, the way that a {@link Key} does. */
public final class Spelling {
    private static final Pattern GAP = Pattern.compile("[-_\\t\\p{Z}]+");
    private static final int MOST_LISTED = 14;
    private static final int MOST_CANDIDATES = 1000;

    private Spelling() {}

    /** Returns the word in lower case, with one hyphen for each run of spaces and underscores. */
    public static String normal(String word) {
        return GAP.matcher(word.strip().toLowerCase(Locale.ROOT)).replaceAll("-");
    }

    /** Returns the known word that this one is most likely meant as. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        String[] candidates = known.stream().limit(MOST_CANDIDATES).toArray(String[]::new);
        return Key.ofText("word", "").withExamples(candidates).nearest(word);
    }

    /** Ends a message about an unknown word: with the nearest known one, or else a list. */
    public static String hint(String word, Collection<String> known) {
        return nearest(word, known).map(near -> "did you mean '" + near + "'?").orElseGet(() -> listed(known));
    }

    /** Returns the choice that the word names, or refuses it. The lead is such as "there is no format". */
    public static <V> V choose(String lead, String word, Collection<V> choices) {
        List<String> names = choices.stream().map(Object::toString).toList();
        return choices.stream()
                .filter(choice -> normal(choice.toString()).equals(normal(word)))
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException(lead + " " + Printable.quoted(word) + "; " + hint(word, names)));
    }

    private static String listed(Collection<String> known) {
        String first = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        String rest = known.size() > MOST_LISTED ? " or " + (known.size() - MOST_LISTED) + " more" : "";
        return known.isEmpty() ? "there are none" : "use one of " + first + rest;
    }
}
