package dev.turnwheel;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one step, as they stood. Few listeners read them, so they are put into words only on request.
 *
 * @param numbered a bit for each name that has a number
 * @param first the first name's number, which most often is the only one
 * @param numbers each name's number; null if no other has one
 * @param texts for each name, a text that stands in place of its number; null if none has one
 */
@SuppressWarnings("ArrayRecordComponent") // They are copies, and nobody compares figures in this form.
record Figures(
        List<String> names,
        int numbered,
        long first,
        long @Nullable [] numbers,
        @Nullable String @Nullable [] texts) {
    static final Figures NONE = new Figures(List.of(), 0, 0, null, null);

    Map<String, String> toMap() {
        Map<String, String> figures = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String text = texts == null ? null : texts[i];
            if (text != null || (numbered >> i & 1) != 0) {
                figures.put(names.get(i), text != null ? text : Long.toString(numbers == null ? first : numbers[i]));
            }
        }
        return Collections.unmodifiableMap(figures);
    }
}
