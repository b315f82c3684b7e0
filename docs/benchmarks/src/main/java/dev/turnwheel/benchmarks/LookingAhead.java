package dev.turnwheel.benchmarks;

import dev.turnwheel.TurnClock;
import dev.turnwheel.achra.Achra;
import dev.turnwheel.crawl.Crawl;
import dev.turnwheel.etrian.Etrian;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A forecast of 12 steps among 50 actors. */
@State(Scope.Thread)
public class LookingAhead {
    @Param({"achra", "etrian", "crawl"})
    public String ruleset = "";

    private TurnClock<Creature> clock = Walk.clock(Crawl.rules(), List.of());

    @Setup
    public void fill() {
        Walk.load(Walk.ALL);
        clock = Walk.clock(
                Map.of("achra", Achra.rules(), "etrian", Etrian.rules()).getOrDefault(ruleset, Crawl.rules()),
                Creature.crowd(50));
        // Under Etrian this ends a round, so that the forecast has a whole one to put in order.
        clock.run(new Walk(), 500);
        // A forecast runs much code once each, which takes longer to compile than the warm-up allows.
        for (int i = 0; i < 60_000; i++) {
            var unused = forecast();
        }
    }

    @Benchmark
    public Object forecast() {
        return clock.forecast().steps(12);
    }
}
