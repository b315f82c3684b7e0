package dev.turnwheel.benchmarks;

import java.util.List;
import java.util.Locale;

/** A few timings of work that is too long or too far outside this JVM for JMH. */
record Sample(double median, double least, double most) {
    static Sample of(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return new Sample(sorted.get(sorted.size() / 2), sorted.get(0), sorted.get(sorted.size() - 1));
    }

    @Override
    public String toString() {
        String figure = median < 20 ? "%.1f" : "%.0f";
        return String.format(Locale.ROOT, figure + " (" + figure + "-" + figure + ")", median, least, most);
    }
}
