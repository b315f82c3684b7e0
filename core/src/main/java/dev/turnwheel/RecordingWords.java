package dev.turnwheel;

import static java.util.stream.Collectors.toUnmodifiableList;

import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The arguments of a {@link Recording}'s lines, each as one word of plain ASCII: an action is
 * {@code attack:150@2{game.way=north}}, and a span {@code 3:turns}. Users' text is encoded as in a URL.
 */
final class RecordingWords {
    /** The most words in a line, and traits in a word. */
    static final int MAX_ITEMS = 100_000;

    private static final Pattern ACTION = Pattern.compile("([^:@{]+)(?::(\\d+))?(?:@(\\d+))?(\\{.*)?");
    private static final Pattern SPAN = Pattern.compile("(\\d+):([^@]+)(?:@(\\d+))?");

    private RecordingWords() {}

    static String write(Object value) {
        if (value instanceof Entity entity) {
            return Long.toString(entity.id);
        }
        if (value instanceof byte[] saved) {
            return Base64.getEncoder().encodeToString(saved);
        }
        if (value instanceof Span span) {
            return span.amount() + ":" + write(span.unit()) + (span.actorId < 0 ? "" : "@" + span.actorId);
        }
        if (value instanceof Traits traits) {
            return traits.toMap().entrySet().stream()
                    .map(trait -> write(trait.getKey()) + "=" + write(trait.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof Action action) {
            return write(action.kind())
                    + (action.cost() == 100 ? "" : ":" + action.cost())
                    + (action.targetId() < 0 ? "" : "@" + action.targetId())
                    + (action.traits().isEmpty() ? "" : write(action.traits()));
        }
        return coded(value.toString(), true);
    }

    @SuppressWarnings("JdkObsolete") // Android 5 has only the forms that name the charset.
    private static String coded(String text, boolean encoding) {
        try {
            return encoding ? URLEncoder.encode(text, "UTF-8") : URLDecoder.decode(text, "UTF-8");
        } catch (UnsupportedEncodingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String text(String word) {
        return coded(word, false);
    }

    static long number(String word) {
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw refusal(word, "a whole number");
        }
    }

    static int count(String word) {
        long number = number(word);
        require(number == (int) number, word, "a number of 32 bits");
        return (int) number;
    }

    static byte[] save(String word) {
        return Base64.getDecoder().decode(word);
    }

    static Traits traits(String word) {
        require(word.startsWith("{") && word.endsWith("}"), word, "traits");
        Map<String, String> texts = new HashMap<>();
        for (String trait : word.length() == 2
                ? new String[0]
                : word.substring(1, word.length() - 1).split(",", MAX_ITEMS)) {
            String[] parts = trait.split("=", 3);
            require(parts.length == 2, word, "traits");
            texts.put(text(parts[0]), text(parts[1]));
        }
        return Traits.of(texts);
    }

    static Action action(String word) {
        Matcher parts = ACTION.matcher(word);
        require(parts.matches(), word, "an action");
        String kind = text(parts.group(1));
        if (kind.equals(Action.PENDING.kind()) || kind.equals(Action.LOST.kind())) {
            return kind.equals(Action.LOST.kind()) ? Action.LOST : Action.PENDING;
        }
        Action action = Action.of(kind)
                .withCost(parts.group(2) == null ? 100 : count(parts.group(2)))
                .with(parts.group(4) == null ? Traits.NONE : traits(parts.group(4)));
        return parts.group(3) == null ? action : action.at(number(parts.group(3)));
    }

    static Span span(String word) {
        Matcher parts = SPAN.matcher(word);
        require(parts.matches() && number(parts.group(1)) <= Span.MAX, word, "a span");
        return new Span(
                number(parts.group(1)),
                oneOf(Span.Unit.ALL, parts.group(2)),
                parts.group(3) == null ? -1 : number(parts.group(3)));
    }

    static <V> V oneOf(List<V> values, String word) {
        List<String> names = values.stream().map(RecordingWords::write).collect(toUnmodifiableList());
        if (!names.contains(word)) {
            throw refusal(word, "known; " + Words.hint(word, names));
        }
        return values.get(names.indexOf(word));
    }

    private static void require(boolean condition, String word, String what) {
        if (!condition) {
            throw refusal(word, what);
        }
    }

    private static IllegalArgumentException refusal(String word, String what) {
        return new IllegalArgumentException(Words.quote(word) + " is not " + what);
    }
}
