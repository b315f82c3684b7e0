package dev.turnwheel.internal.actors;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Key;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Rulebook;
import dev.turnwheel.spi.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks traits against the keys that a rulebook declares, and reports all faults together. */
public final class TraitChecker {
    private final Rulebook book;
    private final String namespace;
    private final List<Key<?>> actorKeys;
    /** The last that were found sound. An action is checked when it is planned, chosen and done, and effects recur. */
    private Traits lastAction = Traits.NONE, lastActor = Traits.NONE;

    public TraitChecker(Rulebook book) {
        this.book = book;
        this.namespace = book.name() + ".";
        this.actorKeys = new ArrayList<>(List.of(Traits.ROLE, Traits.PACE, Traits.BOOST));
        this.actorKeys.addAll(book.actorKeys());
    }

    /** Returns the ruleset's own options under their full names. A name with no namespace is taken to be its own. */
    public Traits options(Traits given) {
        Map<String, String> full = new LinkedHashMap<>();
        Map<String, String> slips = new LinkedHashMap<>();
        given.toMap().forEach((name, text) -> {
            String fullName = name.contains(".") ? name : namespace + name;
            checkSpelling(fullName, book.options(), slips);
            if ((fullName.startsWith(namespace) || slips.containsKey(fullName)) && full.put(fullName, text) != null) {
                throw new BadTraitsException(
                        "", Map.of(fullName, "option " + Words.quote(fullName) + " is given twice; keep one"));
            }
        });
        Traits options = Traits.of(full);
        check(options, book.options(), "option");
        return options;
    }

    public void checkActor(Traits traits) {
        if (!traits.equals(lastActor)) {
            check(traits, actorKeys, "key");
            lastActor = traits;
        }
    }

    public void checkAction(Traits traits) {
        if (!traits.isEmpty() && !traits.equals(lastAction)) {
            check(traits, book.actionKeys(), "action key");
            lastAction = traits;
        }
    }

    /** Checks them, and says whether any is meant for this ruleset. */
    public boolean checkAdjustments(Traits traits) {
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
            } else {
                checkSpelling(name, keys, problems);
            }
        }
        if (!problems.isEmpty()) {
            throw new BadTraitsException("", problems);
        }
    }

    public Rulebook book() {
        return book;
    }

    /** The key for actors that has this name, if the ruleset reads one. */
    public @Nullable Key<?> actorKey(String name) {
        return find(actorKeys, name);
    }

    /** Refuses a key that would be the ruleset's but for one slip in its namespace. Any other is the game's own. */
    private void checkSpelling(String name, List<Key<?>> keys, Map<String, String> problems) {
        int dot = name.indexOf('.');
        Key<?> meant = find(keys, namespace + name.substring(dot + 1));
        if (meant != null && dot <= namespace.length() && Words.distance(name.substring(0, dot), book.name()) == 1) {
            problems.put(name, "no ruleset reads " + Words.quote(name) + "; did you mean '" + meant + "'?");
        }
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
