package dev.turnwheel.demo.game.content;

import dev.turnwheel.Traits;
import dev.turnwheel.demo.game.ini.Section;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The traits that a piece of content hands to the clock, for every ruleset at once. In an INI text they are the keys that
 * start with {@code clock.}.
 */
public record Stats(Map<String, String> texts) {
    public static final Stats NONE = new Stats(Map.of());

    static Stats read(Section section, String prefix) {
        return new Stats(Collections.unmodifiableMap(section.under(prefix)));
    }

    /**
     * Lays other stats over these. A value that starts with a sign is relative: {@code +5} and {@code -5} add to a
     * number if there is one, leaving at least 1, and {@code +boots} adds to a list. Any other value replaces what was
     * there.
     */
    public Stats plus(Stats over) {
        Map<String, String> sum = new LinkedHashMap<>(texts);
        over.texts.forEach((key, text) -> sum.compute(key, (unused, under) -> combine(under, text)));
        return new Stats(sum);
    }

    private static @Nullable String combine(@Nullable String under, String over) {
        if (!over.startsWith("+") && !over.startsWith("-")) {
            return over;
        }
        if (Character.isDigit(over.charAt(1))) {
            return under == null
                    ? null
                    : Integer.toString(Math.max(1, Integer.parseInt(under) + Integer.parseInt(over)));
        }
        return under == null ? over.substring(1) : under + ", " + over.substring(1);
    }

    public Traits traits() {
        return Traits.of(texts);
    }
}
