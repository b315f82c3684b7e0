package dev.turnwheel.spi;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Matches and quotes names as people type them, for error messages that say "did you mean". */
public final class Words {
    private static final int MAX_QUOTE = 60;
    private static final int MAX_LISTED = 14;

    private Words() {}

    /** Lower case, with one hyphen for each run of spaces, underscores and hyphens. */
    public static String normal(String text) {
        String lower = text.strip().toLowerCase(Locale.ROOT);
        StringBuilder normal = new StringBuilder(lower.length());
        boolean inGap = false;
        for (int i = 0; i < lower.length(); i++) {
            char c = lower.charAt(i);
            boolean gap = c == '_' || c == '-' || Character.isSpaceChar(c) || c == '\t';
            if (!gap || !inGap) {
                normal.append(gap ? '-' : c);
            }
            inGap = gap;
        }
        return normal.toString();
    }

    /** Quotes someone's text for a message: cut short, and with nothing that a terminal would obey. */
    public static String quote(String text) {
        boolean cut = text.codePointCount(0, text.length()) > MAX_QUOTE;
        return "'" + printable(cut ? text.substring(0, text.offsetByCodePoints(0, MAX_QUOTE)) + "..." : text) + "'";
    }

    /** Escapes the characters that a terminal would obey. */
    public static String printable(String text) {
        StringBuilder printable = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (isObeyed(c)) {
                for (char half : Character.toChars(c)) {
                    // String.format would bring all of a browser's locale data along.
                    printable.append("\\u").append(Integer.toHexString(0x10000 | half), 1, 5);
                }
            } else {
                printable.appendCodePoint(c);
            }
        });
        return printable.toString();
    }

    /** The two joiners are left, since some scripts and emoji need them. */
    private static boolean isObeyed(int c) {
        int type = Character.getType(c);
        return Character.isISOControl(c)
                || type == Character.SURROGATE
                || c == 0x2028
                || c == 0x2029
                || (type == Character.FORMAT && c != 0x200c && c != 0x200d);
    }

    /** Returns the known word that this one is most likely a misspelling of. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        String typed = normal(word);
        String nearest = null;
        int least = Math.max(1, Math.min(3, tail(typed).length() / 3)) + 1;
        for (String candidate : known) {
            int distance = distance(tail(typed), tail(normal(candidate)));
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Ends a message about an unknown word: with the nearest known one, or else a list. */
    public static String hint(String word, Collection<String> known) {
        Optional<String> nearest = nearest(word, known);
        if (nearest.isPresent()) {
            return "did you mean '" + nearest.get() + "'?";
        }
        if (known.isEmpty()) {
            return "there are none";
        }
        return "use one of " + String.join(", ", List.copyOf(known).subList(0, Math.min(known.size(), MAX_LISTED)))
                + (known.size() > MAX_LISTED ? " or " + (known.size() - MAX_LISTED) + " more" : "");
    }

    private static String tail(String name) {
        String tail = name.substring(name.lastIndexOf('.', name.length() - 2) + 1);
        return tail.substring(0, Math.min(tail.length(), MAX_QUOTE));
    }

    /** Edits between two words, where swapping two neighbours is one edit. */
    public static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
