package dev.turnwheel.benchmarks;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs everything; or the {@code ratios}; or with {@code growth} the works whose names contain the words that follow; or with JMH's own arguments, those benchmarks alone. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws RunnerException, CommandLineOptionException {
        String part = args.length == 0 ? "all" : args[0];
        if (part.equals("all") || part.equals("ratios")) {
            new Ratios().print();
        }
        if (!part.equals("growth") && !part.equals("ratios")) {
            CommandLineOptions given = new CommandLineOptions(args);
            new Runner(new OptionsBuilder()
                            .parent(given)
                            .mode(Mode.AverageTime)
                            .timeUnit(TimeUnit.NANOSECONDS)
                            .forks(given.getForkCount().orElse(1))
                            .warmupIterations(given.getWarmupIterations().orElse(4))
                            .warmupTime(TimeValue.milliseconds(500))
                            .measurementIterations(
                                    given.getMeasurementIterations().orElse(6))
                            .measurementTime(TimeValue.milliseconds(400))
                            .addProfiler(GCProfiler.class)
                            .build())
                    .run();
        }
        if (part.equals("all") || part.equals("growth")) {
            Growth.print(Arrays.stream(args).skip(1).toList());
        }
    }
}
