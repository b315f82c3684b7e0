package dev.turnwheel.simulation;

import dev.turnwheel.TurnClock;
import java.util.Arrays;
import java.util.List;

/**
 * Plays a case with no model. One clock is watched for its {@link Promises}. Its
 * twin has only the case's own listeners, and is saved and restored or forked before each operation.
 */
final class Twins {
    private static final List<String> REFUSALS =
            List.of("IllegalArgumentException", "IllegalStateException", "BadTraitsException");

    private final Promises promises = new Promises();
    private final RealSide watched;
    private final RealSide copied;

    Twins(Variant variant, long seed) {
        watched = new RealSide(variant, seed, promises::watch);
        copied = new RealSide(variant, seed, clock -> {});
    }

    Simulation.Parting play(List<Op> ops, int stride) {
        for (int i = 0; i < ops.size(); i++) {
            try {
                play(ops.get(i), i % 2 == 0);
                if ((i + 1) % stride == 0) {
                    watched.floors.forEach(promises::checkFuture);
                }
            } catch (RuntimeException e) {
                promises.broken.add(
                        e + " at " + Arrays.stream(e.getStackTrace()).limit(4).toList());
            }
            if (!promises.broken.isEmpty() || !watched.trace.equals(copied.trace)) {
                return new Simulation.Parting(i, promises.broken + " " + watched.trace, copied.trace.toString());
            }
        }
        return null;
    }

    private void play(Op op, boolean byFork) {
        List<TurnClock<String>> clocks = List.copyOf(watched.floors);
        List<Long> revisions = clocks.stream().map(TurnClock::revision).toList();
        List<View> shown = List.of(watched.view(0), watched.view(1));
        List<byte[]> saves = clocks.stream().map(TurnClock::save).toList();
        for (int floor = 0; floor < 2; floor++) {
            TurnClock<String> twin = copied.floors.get(floor);
            byte[] saved = twin.save();
            promises.require(Arrays.equals(saved, saves.get(floor)), "twins save alike");
            copied.replace(
                    floor,
                    byFork
                            ? twin.fork()
                            : TurnClock.restore(
                                    twin.rules(), saved, id -> twin.actor(id).orElseThrow()));
        }
        watched.play(op, true);
        copied.play(op, true);
        promises.require(!watched.trace.contains("RulesetFault"), "the ruleset keeps to the protocol");
        int results = watched.trace.size() - 2;
        for (int floor = 0; floor < 2; floor++) {
            TurnClock<String> clock = watched.floors.get(floor);
            promises.require(
                    clock != clocks.get(floor)
                            || clock.revision() > revisions.get(floor)
                            || watched.trace.get(results + floor).equals(shown.get(floor)),
                    "the revision grows with each change");
            promises.require(
                    !REFUSALS.contains(String.valueOf(watched.trace.get(0)))
                            || op.drives()
                            || Arrays.equals(clock.save(), saves.get(floor)),
                    "a refusal changes nothing");
        }
    }
}
