package dev.turnwheel.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Plays the case of one seed on both sides, and shrinks it if they part. */
final class Simulation {
    static final int OPS_A_CASE = 200;
    /** Results, calls and events are compared after each operation, and the answers to all queries after this many. */
    private static final int STRIDE = 10;

    /** Shrinking plays a case hundreds of times, which a mutation run would pay for each mutant that it kills. */
    private static final boolean SHRINKS = !Boolean.getBoolean("simulation.no-shrinking");

    record Parting(int at, String real, String model) {}

    private final Variant variant;
    private final long seed;
    private final boolean modelled;

    /** @param modelled whether the other side is the model, or a {@linkplain Twins twin} */
    Simulation(Variant variant, long seed, boolean modelled) {
        this.modelled = modelled;
        this.variant = variant;
        this.seed = seed;
    }

    /** Returns the report of a failure, if there is one. */
    Optional<String> run() {
        List<Op> ops = new OpMaker(variant, seed).make(OPS_A_CASE);
        if (play(ops, STRIDE) == null) {
            return Optional.empty();
        }
        if (!SHRINKS) {
            return Optional.of(variant + " parts at seed " + seed);
        }
        ops = shrink(ops.subList(0, play(ops, 1).at + 1));
        Parting parting = play(ops, 1);
        String other = modelled ? "model" : "twin";
        return Optional.of(
                variant + " parts from its " + other + " at seed " + seed + " (run it again with -Dsimulation.seed="
                        + seed + " -Dsimulation.ops=" + OPS_A_CASE + "). Shrunk, the case is:\n"
                        + ops.stream().map(op -> "  " + op + "\n").collect(Collectors.joining())
                        + "The clock: " + parting.real + "\nThe " + other + ": " + parting.model);
    }

    private List<Op> shrink(List<Op> failing) {
        List<Op> ops = failing;
        for (int before = ops.size() + 1; ops.size() < before; ) {
            before = ops.size();
            for (int size : List.of(16, 4, 3, 2, 1)) {
                for (int end = ops.size(); end >= size; end = Math.min(end - 1, ops.size())) {
                    List<Op> fewer = new ArrayList<>(ops);
                    fewer.subList(end - size, end).clear();
                    ops = play(fewer, fewer.size()) == null ? ops : fewer;
                }
            }
        }
        return ops;
    }

    private Parting play(List<Op> ops, int stride) {
        if (!modelled) {
            return new Twins(variant, seed).play(ops, stride);
        }
        Side real = new RealSide(variant, seed, clock -> {});
        Side model = new ModelSide(variant, seed);
        for (int i = 0; i < ops.size(); i++) {
            model.play(ops.get(i), (i + 1) % stride == 0);
            try {
                real.play(ops.get(i), (i + 1) % stride == 0);
            } catch (RuntimeException e) {
                real.trace.add(e + " at "
                        + List.of(e.getStackTrace()).subList(0, Math.min(4, e.getStackTrace().length)));
            }
            if (!real.trace.equals(model.trace)) {
                return new Parting(i, real.trace.toString(), model.trace.toString());
            }
        }
        return null;
    }
}
