package dev.turnwheel.benchmarks;

import dev.turnwheel.event.EventBus;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Posting one event to three listeners. */
@State(Scope.Thread)
public class Posting {
    /** The event. */
    public record Hit(int damage) {}

    /** A listener that all three buses can call. */
    public static class Tally {
        long total;

        @com.google.common.eventbus.Subscribe
        @com.google.common.eventbus.AllowConcurrentEvents
        @org.greenrobot.eventbus.Subscribe
        public void hear(Hit hit) {
            total += hit.damage;
        }
    }

    private final Hit hit = new Hit(3);
    private final EventBus bus = new EventBus();
    private final com.google.common.eventbus.EventBus guava = new com.google.common.eventbus.EventBus();
    private final org.greenrobot.eventbus.EventBus greenrobot =
            org.greenrobot.eventbus.EventBus.builder().build();

    @Setup
    public void subscribe() {
        List<Tally> tallies = List.of(new Tally(), new Tally(), new Tally());
        // Three lambdas are three classes, as in a game, so the call cannot be inlined as one.
        bus.subscribe(Hit.class, tallies.get(0)::hear);
        bus.subscribe(Hit.class, tallies.get(1)::hear);
        bus.subscribe(Hit.class, tallies.get(2)::hear);
        tallies.forEach(guava::register);
        tallies.forEach(greenrobot::register);
    }

    @Benchmark
    public void post() {
        bus.post(hit);
    }

    @Benchmark
    public boolean isHeard() {
        return bus.isHeard(Hit.class);
    }

    @Benchmark
    public void rivalGuava() {
        guava.post(hit);
    }

    @Benchmark
    public void rivalGreenrobot() {
        greenrobot.post(hit);
    }
}
