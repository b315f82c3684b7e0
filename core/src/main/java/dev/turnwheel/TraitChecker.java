package dev.turnwheel;

import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks traits against the keys that a rulebook declares, and reports all faults together. */
final class TraitChecker {
    private final Rulebook book;
    private final String namespace;
    private final List<Key<?>> actorKeys;
    /** The details last found sound. An action is checked when it is planned, chosen and done. */
    private Traits lastAction = Traits.NONE;

    TraitChecker(Rulebook book) {
        this.book = book;
        this.namespace = book.name() + ".";
        this.actorKeys = new ArrayList<>(List.of(Traits.ROLE, Traits.PACE, Traits.BOOST));
        this.actorKeys.addAll(book.actorKeys());
    }

    /** Returns the ruleset's own options under their full names. A name with no namespace is taken to be its own. */
    Traits options(Traits given) {
        Map<String, String> full = new LinkedHashMap<>();
        given.toMap().forEach((name, text) -> {
            String fullName = name.contains(".") ? name : namespace + name;
            if (fullName.startsWith(namespace) && full.put(fullName, text) != null) {
                throw new BadTraitsException(
                        "", Map.of(fullName, "option " + Words.quote(fullName) + " is given twice; keep one"));
            }
        });
        Traits options = Traits.of(full);
        check(options, book.options(), "option");
        return options;
    }

    void checkActor(Traits traits) {
        check(traits, actorKeys, "key");
    }

    void checkAction(Traits traits) {
        if (!traits.equals(lastAction)) {
            check(traits, book.actionKeys(), "action key");
            lastAction = traits;
        }
    }

    /** Checks them, and says whether any is meant for this ruleset. */
    boolean checkAdjustments(Traits traits) {
        check(traits, book.adjustments(), "adjustment");
        return book.adjustments().stream().anyMatch(traits::has);
    }

    private void check(Traits traits, List<Key<?>> keys, String noun) {
        Map<String, String> problems = new LinkedHashMap<>();
        for (String name : traits.toMap().keySet()) {
            Key<?> key = find(keys, name);
            if (key != null) {
                try {
                    var unused = traits.find(key);
                } catch (BadTraitsException e) {
                    problems.putAll(e.problems());
                }
            } else if (name.startsWith(namespace) || !name.contains(".")) {
                String hint = Words.hint(name, keys.stream().map(Key::name).collect(toUnmodifiableList()));
                if (!name.contains(".") && !hint.endsWith("?")) {
                    hint += ", or give a key of your own a namespace, such as " + Words.quote("game." + name);
                }
                problems.put(name, book.name() + " has no " + noun + " " + Words.quote(name) + "; " + hint);
            }
        }
        if (!problems.isEmpty()) {
            throw new BadTraitsException("", problems);
        }
    }

    /** Lays an effect over traits. Its pace becomes a boost, so that it tells on a ruleset's own speed key too. */
    Traits stack(Traits under, Traits effect) {
        Traits stacked = under;
        for (Map.Entry<String, String> change : effect.toMap().entrySet()) {
            String text = change.getValue();
            boolean boosts = change.getKey().equals(Traits.PACE.name()) && Traits.PACE.parse(text) != 0;
            Key<?> key = boosts ? Traits.BOOST : find(actorKeys, change.getKey());
            String name = key == null ? change.getKey() : key.name();
            String below = stacked.text(name);
            stacked = stacked.withText(name, key == null || below == null ? text : key.stack(below, text));
        }
        return stacked;
    }

    private static @Nullable Key<?> find(List<Key<?>> keys, String name) {
        for (Key<?> key : keys) {
            if (key.name().equals(name)) {
                return key;
            }
        }
        return null;
    }
}
