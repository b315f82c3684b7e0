package dev.turnwheel.internal.events;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Fraction;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one step, as they stood, but for the first one's number. Few listeners read them, so they are put into
 * words only on request.
 *
 * @param forms two bits for each name, which say in what form it was reported
 */
@SuppressWarnings("ArrayRecordComponent") // They are copies, and nobody compares figures in this form.
record Figures(
        String[] names,
        long forms,
        long[] numbers,
        @Nullable String[] texts) {
    static final int BITS = 2;
    static final long WHOLE = 1, THOUSANDTHS = 2, TEXT = 3, FORM = 3;
    static final Figures NONE = new Figures(new String[0], 0, new long[0], new String[0]);

    Map<String, String> toMap(long first) {
        Map<String, String> figures = new LinkedHashMap<>();
        for (int i = 0; i < names.length; i++) {
            long form = (forms >> (i * BITS)) & FORM;
            if (form == TEXT) {
                figures.put(names[i], requireNonNull(texts[i]));
            } else if (form != 0) {
                long number = i == 0 ? first : numbers[i];
                figures.put(
                        names[i],
                        form == WHOLE
                                ? Long.toString(number)
                                : Fraction.of(number, 1000).toDecimal(3));
            }
        }
        return Collections.unmodifiableMap(figures);
    }
}
