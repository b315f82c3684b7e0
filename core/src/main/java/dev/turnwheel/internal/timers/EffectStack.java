package dev.turnwheel.internal.timers;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Fraction;
import dev.turnwheel.Traits;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Lays one actor's effects over its traits. It keeps them key by key, so that an effect's start or end costs what that
 * effect holds, however many others there are.
 */
final class EffectStack {
    private static final Fraction HUNDRED = Fraction.of(100);
    private static final Fraction MOST_BOOST = Fraction.of(100_000);
    private static final BigInteger BOOST_STEPS = BigInteger.valueOf(10_000);

    /** A product with a logarithm beyond this need not be worked out, which takes long among many effects. */
    private static final double FAR_PAST_THE_LIMITS = 20;

    /** What applies of the effects of one name: the latest one's traits, and the strongest one's factor on speed. */
    private record Applied(long number, Map<String, String> texts, Fraction factor) {}

    private final Map<String, Applied> byName = new HashMap<>();

    /** For each key, its texts by the number of their effect. */
    private final Map<String, NavigableMap<Long, String>> byKey = new HashMap<>();

    /** How many names give each factor. */
    private final Map<Fraction, Integer> factors = new HashMap<>();

    /** In an effect a pace acts as a boost, so that it counts on top of a ruleset's own speed key too. */
    static Fraction factorOf(Timer effect) {
        return effect.action.traits().speed(Traits.PACE, 100).dividedBy(HUNDRED);
    }

    /** Whether one factor is further from normal than the other. Of a half and a double, the half is. */
    static boolean isStronger(Fraction one, Fraction other) {
        int order = slowing(one).compareTo(slowing(other));
        return order != 0 ? order < 0 : one.compareTo(other) < 0;
    }

    private static Fraction slowing(Fraction factor) {
        return factor.compareTo(Fraction.ONE) > 0 ? Fraction.ONE.dividedBy(factor) : factor;
    }

    void update(String name, List<Timer> namesakes) {
        Applied old = byName.remove(name);
        if (old != null) {
            old.texts.keySet().forEach(key -> requireNonNull(byKey.get(key)).remove(old.number));
            old.texts.keySet().forEach(key -> byKey.remove(key, Map.of()));
            factors.merge(old.factor, -1, (count, less) -> count == 1 ? null : count + less);
        }
        Timer latest = null;
        Fraction strongest = Fraction.ONE;
        for (Timer timer : namesakes) {
            if (timer.purpose == Timer.Purpose.EFFECT) {
                latest = timer;
                Fraction factor = factorOf(timer);
                strongest = isStronger(factor, strongest) ? factor : strongest;
            }
        }
        if (latest != null) {
            Map<String, String> texts = latest.action
                    .traits()
                    .without(Traits.PACE)
                    .without(Traits.BOOST)
                    .toMap();
            Applied applied = new Applied(latest.number(), texts, strongest);
            byName.put(name, applied);
            texts.forEach((key, text) ->
                    byKey.computeIfAbsent(key, unused -> new TreeMap<>()).put(applied.number, text));
            factors.merge(strongest, 1, Integer::sum);
        }
    }

    Traits over(Traits base, Predicate<String> isList) {
        Map<String, String> texts = base.toMap();
        byKey.forEach((key, layers) -> {
            if (isList.test(key)) {
                texts.merge(key, String.join(", ", layers.values()), (under, over) -> under + ", " + over);
            } else {
                texts.put(key, layers.lastEntry().getValue());
            }
        });
        if (factors.containsKey(Fraction.ZERO)) {
            texts.put(Traits.PACE.name(), "0");
        }
        if (factors.keySet().stream().anyMatch(factor -> factor.signum() > 0 && !factor.equals(Fraction.ONE))) {
            texts.put(Traits.BOOST.name(), boost(Fraction.parse(texts.getOrDefault(Traits.BOOST.name(), "100"))));
        }
        return Traits.of(texts);
    }

    private static double logOf(Fraction factor) {
        return Math.log(factor.numerator().doubleValue() / factor.denominator().doubleValue());
    }

    /** The product is cut and held to the key's limits once, at the end, so the order of the effects plays no part. */
    private String boost(Fraction own) {
        double logarithm = logOf(own);
        for (Map.Entry<Fraction, Integer> factor : factors.entrySet()) {
            logarithm += factor.getKey().signum() > 0 ? factor.getValue() * logOf(factor.getKey()) : 0;
        }
        if (Math.abs(logarithm) > FAR_PAST_THE_LIMITS) {
            return (logarithm < 0 ? Fraction.ONE : MOST_BOOST).toString();
        }
        BigInteger over = own.numerator().multiply(BOOST_STEPS);
        BigInteger under = own.denominator();
        for (Map.Entry<Fraction, Integer> factor : factors.entrySet()) {
            if (factor.getKey().signum() > 0) {
                over = over.multiply(factor.getKey().numerator().pow(factor.getValue()));
                under = under.multiply(factor.getKey().denominator().pow(factor.getValue()));
            }
        }
        Fraction product = Fraction.of(over.divide(under), BOOST_STEPS);
        return (product.compareTo(Fraction.ONE) < 0
                        ? Fraction.ONE
                        : product.compareTo(MOST_BOOST) > 0 ? MOST_BOOST : product)
                .toDecimal(4);
    }
}
