package dev.turnwheel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the scheduler has said about its present step: figures, a reason, and how far the dice put it in doubt. */
final class Notes {
    List<String> declared = List.of();
    private String[] names = new String[0];
    private @Nullable String firstName;
    private long[] numbers = new long[0];
    private @Nullable String[] texts = new String[0];
    /** One bit for each figure that has a number, and one for each that has a text. */
    private int numbered;

    private int worded;

    @Nullable
    Reason reason;

    boolean doubtsStep;
    /** Steps from this tick on depend on dice that a forecast has rolled. */
    long doubtsFrom = Long.MAX_VALUE;

    void declare(List<String> more) {
        declared = Stream.concat(declared.stream(), more.stream()).distinct().collect(toUnmodifiableList());
        names = declared.toArray(String[]::new);
        firstName = names.length == 0 ? null : names[0];
        numbers = new long[names.length];
        texts = new String[names.length];
    }

    void clear() {
        numbered = 0;
        worded = 0;
        doubtsStep = false;
        if (reason != null) {
            reason = null;
        }
    }

    void put(String name, long number) {
        int at = indexOf(name);
        numbers[at] = number;
        numbered |= 1 << at;
    }

    void put(String name, String text) {
        int at = indexOf(name);
        texts[at] = text;
        worded |= 1 << at;
    }

    @SuppressWarnings("ReferenceEquality") // Names are nearly always the same literal.
    private int indexOf(String name) {
        return name == firstName ? 0 : search(name);
    }

    private int search(String name) {
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) {
                return i;
            }
        }
        throw new IllegalArgumentException(
                "Figure " + Words.quote(name) + " was not declared; pass it to Context.declareFigures");
    }

    Map<String, String> figures() {
        if ((numbered | worded) == 0) {
            return Map.of();
        }
        Map<String, String> figures = new LinkedHashMap<>();
        for (int i = 0; i < names.length; i++) {
            if ((worded >> i & 1) != 0) {
                figures.put(names[i], requireNonNull(texts[i]));
            } else if ((numbered >> i & 1) != 0) {
                figures.put(names[i], Long.toString(numbers[i]));
            }
        }
        return Collections.unmodifiableMap(figures);
    }

    void copyFrom(Notes original) {
        original.figures().forEach(this::put);
        reason = original.reason;
    }
}
