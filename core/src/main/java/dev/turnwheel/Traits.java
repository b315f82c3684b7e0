package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.spi.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Describes an entity to whichever ruleset is loaded. It also holds a ruleset's options and an action's details.
 *
 * <pre>{@code
 * Traits hero = Traits.of(Role.PLAYER).with(Crawl.WEAPON, Weapon.DAGGER);
 * Traits bat = Traits.of(Map.of("pace", "300", "etrian.agi", "45"));
 * }</pre>
 *
 * <p>Every ruleset reads the neutral keys {@link #ROLE}, {@link #PACE} and {@link #BOOST}. It also reads the keys in
 * its own namespace, refuses those there that it does not know, and leaves other namespaces alone. Traits are
 * immutable and can be shared. Two are equal if they hold the same text under the same names.
 */
public final class Traits {
    private static final Key<Fraction> EXACT_BOOST = Key.ofFraction("boost", 1, 100_000, "");
    private static final Fraction BOOST_STEPS = Fraction.of(10_000);

    /** Whose side it is on. The default is enemy. */
    public static final Key<Role> ROLE =
            Key.ofChoice("role", List.of(Role.values()), "Whose side it is on (default enemy)");
    /**
     * Speed in percent of normal, by default 100. It is a hint, which a ruleset's own speed key overrides. At 0 the
     * entity loses every turn, whatever its other keys. In an effect, any other pace acts as a {@link #BOOST}.
     */
    public static final Key<Integer> PACE = Key.ofInt(
            "pace", 0, 100_000, "Speed in percent of normal, unless a key of the ruleset gives it; 0 never acts");
    /**
     * A percentage applied on top of the speed, whichever key gave that. The boosts of effects multiply. Reading this
     * key rounds their product to a whole percent; {@link #speed} uses it as it is.
     */
    public static final Key<Integer> BOOST = Key.of(
                    "boost",
                    EXACT_BOOST.accepts(),
                    text -> (int)
                            EXACT_BOOST.parse(text).plus(Fraction.of(1, 2)).floor(),
                    String::valueOf,
                    "Percent applied on top of the speed, whichever key gave it (default 100)")
            .withExamples(EXACT_BOOST.examples().toArray(new String[0]));

    /** No traits: an enemy of normal pace. */
    public static final Traits NONE = new Traits(new Trait[0]);

    private static final Comparator<Trait> BY_NAME = Comparator.comparing(Trait::name);

    /** The key and value, where known, spare a typed caller the parsing. */
    private record Trait(
            String name,
            String text,
            @Nullable Key<?> key,
            @Nullable Object value) {}

    private final Trait[] sorted;
    private final int hash;

    private Traits(Trait[] sorted) {
        this.sorted = sorted;
        int sum = 0;
        for (Trait trait : sorted) {
            sum = (sum * 31 + trait.name.hashCode()) * 31 + trait.text.hashCode();
        }
        this.hash = sum;
    }

    /**
     * Makes traits from names and text, as a data file has them. The values are checked when a clock gets them.
     *
     * @throws BadTraitsException if two names differ only in case, spaces or underscores
     */
    public static Traits of(Map<String, String> texts) {
        Trait[] traits = new Trait[texts.size()];
        int count = 0;
        for (Map.Entry<String, String> entry : texts.entrySet()) {
            traits[count++] = new Trait(
                    Words.normal(entry.getKey()), requireNonNull(entry.getValue(), entry.getKey()), null, null);
        }
        Arrays.sort(traits, BY_NAME);
        for (int i = 1; i < count; i++) {
            String name = traits[i].name;
            if (name.equals(traits[i - 1].name)) {
                throw new BadTraitsException("", Map.of(name, Words.quote(name) + " is given twice; keep one"));
            }
        }
        return new Traits(traits);
    }

    /** Makes traits that hold only a role. */
    public static Traits of(Role role) {
        return of(ROLE, role);
    }

    /** Makes traits that hold one value, as {@link #with(Key, Object)} would. */
    public static <V> Traits of(Key<V> key, V value) {
        return NONE.with(key, value);
    }

    /**
     * Returns these traits with one value added or replaced. A value outside the key's limits is refused when a clock
     * gets it, where the error can name the actor; or, for a key that the ruleset does not declare, when it is read.
     */
    public <V> Traits with(Key<V> key, V value) {
        String text = key.format(value);
        try {
            return put(new Trait(key.name(), text, key, key.parse(text)));
        } catch (BadTraitsException e) {
            return put(new Trait(key.name(), text, null, null));
        }
    }

    /** Returns these traits with all of {@code changes} added or replaced. */
    public Traits with(Traits changes) {
        if (isEmpty()) {
            return changes;
        }
        Traits merged = this;
        for (Trait trait : changes.sorted) {
            merged = merged.put(trait);
        }
        return merged;
    }

    /** Returns these traits without the key. */
    public Traits without(Key<?> key) {
        Trait unwanted = trait(key.name());
        if (unwanted == null) {
            return this;
        }
        List<Trait> others = new ArrayList<>(Arrays.asList(sorted));
        others.remove(Arrays.binarySearch(sorted, unwanted, BY_NAME));
        return new Traits(others.toArray(new Trait[0]));
    }

    private Traits put(Trait trait) {
        int at = Arrays.binarySearch(sorted, trait, BY_NAME);
        Trait[] next = Arrays.copyOf(sorted, at >= 0 ? sorted.length : sorted.length + 1);
        if (at < 0) {
            at = -at - 1;
            System.arraycopy(sorted, at, next, at + 1, sorted.length - at);
        }
        next[at] = trait;
        return new Traits(next);
    }

    /** Says whether the key has a value here. */
    public boolean has(Key<?> key) {
        return trait(key.name()) != null;
    }

    /**
     * Returns the key's value, or {@code fallback} if it has none.
     *
     * @throws BadTraitsException if the text held is not one that the key accepts
     */
    public <V> V get(Key<V> key, V fallback) {
        Trait trait = trait(key.name());
        return trait == null ? fallback : value(trait, key);
    }

    /** Returns the key's value if it has one, and throws as {@link #get} does. */
    public <V> Optional<V> find(Key<V> key) {
        Trait trait = trait(key.name());
        return trait == null ? Optional.empty() : Optional.of(value(trait, key));
    }

    @SuppressWarnings("unchecked") // The value was made by this very key.
    private static <V> V value(Trait trait, Key<V> key) {
        return trait.key == key && trait.value != null ? (V) trait.value : key.parse(trait.text);
    }

    private @Nullable Trait trait(String name) {
        for (Trait trait : sorted) {
            if (trait.name.equals(name)) {
                return trait;
            }
        }
        return null;
    }

    /**
     * Works out a speed for a ruleset: its own numeric key if that is set, or else {@code normal} scaled by the pace;
     * and then scaled by the boost, which counts to four decimal places. The result can lie outside the key's limits.
     */
    public Fraction speed(Key<?> own, long normal) {
        Trait given = trait(own.name());
        Fraction base = given != null
                ? Fraction.parse(given.text)
                : Fraction.of(normal).times(Fraction.of(get(PACE, 100), 100));
        return find(EXACT_BOOST)
                .map(boost -> base.times(Fraction.of(boost.times(BOOST_STEPS).floor(), 1_000_000)))
                .orElse(base);
    }

    /** Says whether these hold nothing. */
    public boolean isEmpty() {
        return sorted.length == 0;
    }

    /** Returns a copy of the names and texts in order of name, which {@link #of(Map)} reads back. */
    public Map<String, String> toMap() {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Trait trait : sorted) {
            texts.put(trait.name, trait.text);
        }
        return texts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (this == other) {
            return true;
        }
        if (!(other instanceof Traits that) || hash != that.hash || sorted.length != that.sorted.length) {
            return false;
        }
        for (int i = 0; i < sorted.length; i++) {
            if (!sorted[i].name.equals(that.sorted[i].name) || !sorted[i].text.equals(that.sorted[i].text)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return toMap().toString();
    }
}
