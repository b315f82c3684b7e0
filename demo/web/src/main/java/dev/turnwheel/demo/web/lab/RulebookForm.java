package dev.turnwheel.demo.web.lab;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Key;
import dev.turnwheel.Rulebook;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.analysis.Analyst;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes a ruleset's keys as fields. It learns what a key takes by offering it values, so a new key needs no change. */
final class RulebookForm {
    /** A slider goes no further, though a typed value may. */
    private static final int REACH = 100_000;

    private RulebookForm() {}

    static Map<String, Object> of(Ruleset rules) {
        Rulebook book = rules.rulebook();
        List<Key<?>> actorKeys = new ArrayList<>(List.of(Traits.ROLE, Traits.PACE, Traits.BOOST));
        actorKeys.addAll(book.actorKeys());
        return Map.of(
                "name", book.name(),
                "description", book.description(),
                "policies", book.policies(),
                "kinds", book.actionKinds(),
                "analyzes",
                        rules instanceof Analyst analyst && !analyst.tables().isEmpty(),
                "options", fields(book.options()),
                "actor", fields(actorKeys),
                "action", fields(book.actionKeys()),
                "adjust", fields(book.adjustments()));
    }

    private static List<Map<String, Object>> fields(List<Key<?>> keys) {
        return keys.stream().map(RulebookForm::field).toList();
    }

    static Map<String, Object> field(Key<?> key) {
        Map<String, Object> field = new HashMap<>(Map.of(
                "name", key.name().substring(key.name().indexOf('.') + 1),
                "fullName", key.name(),
                "help", key.help(),
                "accepts", key.accepts(),
                "examples", key.examples()));
        String sample = key.examples().isEmpty() ? "" : key.examples().get(0);
        if (read(key, sample) instanceof List) {
            field.put("type", "list");
        } else if (key.examples().isEmpty() || read(key, "anything else") != null) {
            field.put("type", "text");
        } else if (sample.matches("-?\\d{1,9}") && read(key, sample + ".0") != null) {
            int inside = Integer.parseInt(sample);
            field.put("type", "number");
            field.put("least", bound(key, inside, Math.min(inside, -REACH) - 1));
            field.put("most", bound(key, inside, Math.max(inside, REACH) + 1));
            field.put("whole", read(key, sample + ".5") == null);
        } else {
            field.put("type", "choice");
        }
        return field;
    }

    /** Returns the last number that the key takes on the way from one that it does to one that is out of reach. */
    private static int bound(Key<?> key, int inside, int outside) {
        int good = inside;
        int bad = outside;
        while (Math.abs(bad - good) > 1) {
            int middle = (good + bad) / 2;
            if (read(key, Integer.toString(middle)) != null) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return good;
    }

    private static @Nullable Object read(Key<?> key, String text) {
        try {
            return key.parse(text);
        } catch (BadTraitsException refused) {
            return null;
        }
    }
}
