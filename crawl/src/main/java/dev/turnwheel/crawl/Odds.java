package dev.turnwheel.crawl;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import dev.turnwheel.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** The exact distribution of one delay. It runs the formula once for each way in which its roundings can fall. */
final class Odds {
    private final TreeMap<Long, Fraction> chances = new TreeMap<>();
    /** The causes that the formula marks, and the mean delay at each. Every run marks the same ones. */
    private final List<String> causes = new ArrayList<>();

    private final List<Fraction> means = new ArrayList<>();

    Odds(Stats stats, Action action) {
        this(rolls -> Delays.of(stats, action, rolls));
    }

    Odds(ToLongFunction<Rolls> formula) {
        List<Boolean> path = new ArrayList<>();
        do {
            Run run = new Run(path);
            chances.merge(formula.applyAsLong(run), run.chance, Fraction::plus);
            for (int i = 0; i < run.marks.size(); i++) {
                means.set(i, means.get(i).plus(run.chance.times(Fraction.of(run.marks.get(i)))));
            }
        } while (advance(path));
    }

    /** Counts on in binary: the last rounding that fell down now falls up, and those after it are open again. */
    private static boolean advance(List<Boolean> path) {
        int last = path.lastIndexOf(false);
        if (last >= 0) {
            path.subList(last, path.size()).clear();
            path.add(true);
        }
        return last >= 0;
    }

    /** Each possible delay, rising, with its chance. */
    SortedMap<Long, Fraction> chances() {
        return chances;
    }

    Fraction mean() {
        return means.get(means.size() - 1);
    }

    /** Each term is what one cause does to the mean, so the terms add up to the exact mean. */
    Reason explain(long delay) {
        Reason reason = Reason.of(means.get(0), causes.get(0));
        for (int i = 1; i < means.size(); i++) {
            reason = reason.plus(means.get(i).minus(means.get(i - 1)), causes.get(i));
        }
        if (chances.size() == 1) {
            return reason;
        }
        String percent =
                requireNonNull(chances.get(delay)).times(Fraction.of(100)).toDecimal(1);
        return reason.giving(Fraction.of(delay), "rounded to " + delay + " (" + percent + "%)");
    }

    private final class Run implements Rolls {
        private final List<Boolean> path;
        private final List<Long> marks = new ArrayList<>();
        private Fraction chance = Fraction.ONE;
        private int depth;

        Run(List<Boolean> path) {
            this.path = path;
        }

        @Override
        public long round(long numerator, long denominator) {
            long floor = Math.floorDiv(numerator, denominator);
            long rest = Math.floorMod(numerator, denominator);
            if (rest == 0) {
                return floor;
            }
            if (depth == path.size()) {
                path.add(false);
            }
            boolean up = path.get(depth++);
            chance = chance.times(Fraction.of(up ? rest : denominator - rest, denominator));
            return up ? floor + 1 : floor;
        }

        @Override
        public long mark(String cause, long delay) {
            if (marks.size() == causes.size()) {
                causes.add(cause);
                means.add(Fraction.ZERO);
            }
            marks.add(delay);
            return delay;
        }
    }
}
