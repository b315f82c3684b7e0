package dev.turnwheel.benchmarks;

import dev.turnwheel.TurnClock;
import dev.turnwheel.etrian.Etrian;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A whole hd round of 1,000 units: choose, roll, sort, act. */
public class EtrianRound {
    private static final int UNITS = 1000;

    @State(Scope.Thread)
    public static class Clock {
        @Param({"one", Walk.ALL})
        public String loaded = "";

        final Walk game = new Walk();
        final TurnClock<Creature> clock = Walk.clock(Etrian.rules(), Creature.crowd(UNITS));

        @Setup
        public void load() {
            Walk.load(loaded);
        }
    }

    @State(Scope.Thread)
    public static class Rival {
        final List<Creature> crowd = Creature.crowd(UNITS);
        long generator = 1;
    }

    private record Command(Creature unit, int speed) {}

    @Benchmark
    public Object run(Clock state) {
        return state.clock.run(state.game, UNITS);
    }

    @Benchmark
    public Object rivalSort(Rival state) {
        List<Command> round = new ArrayList<>(UNITS);
        for (Creature unit : state.crowd) {
            state.generator = (state.generator * 1_103_515_245 + 12_345) & 0xffff_ffffL;
            int roll = (int) (((state.generator >>> 16) * 5) >>> 16);
            round.add(new Command(unit, Math.max(1, Math.min(32_767, 2000 + unit.speed + roll))));
        }
        round.sort((a, b) -> Integer.compare(b.speed, a.speed));
        round.forEach(command -> command.unit.acts++);
        return round;
    }
}
