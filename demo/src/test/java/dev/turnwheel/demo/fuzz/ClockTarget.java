package dev.turnwheel.demo.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnwheel.Action;
import dev.turnwheel.BadSaveException;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.analysis.Member;
import dev.turnwheel.demo.tools.file.ScenarioFile;
import dev.turnwheel.demo.tools.plugin.Catalog;
import dev.turnwheel.demo.tools.scenario.Scenario;
import dev.turnwheel.demo.tools.scenario.ScenarioReader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.zip.CRC32;

/**
 * Restores a clock save, and plays on from it. The length and the checksum are put right first, or no altered input
 * would get past them.
 */
final class ClockTarget implements Target {
    private static final int LENGTH_AT = 8;
    private static final int LEAST_BYTES = 16;
    private static final int STEPS = 40;
    private static final int WORLD_TURNS = 1000;
    private static final Action ATTACK = Action.of("attack");

    private final Catalog catalog;

    ClockTarget(Catalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public List<byte[]> seeds() {
        ScenarioReader reader = new ScenarioReader(catalog, Scenario.Overrides.NONE, false);
        List<byte[]> seeds = new ArrayList<>(Samples.ofLibraries(".clock"));
        for (byte[] file : Samples.scenarios()) {
            Scenario scenario = ScenarioFile.read("seed", new String(file, UTF_8), reader);
            List<Member> members = scenario.members();
            TurnClock<Long> clock = TurnClock.of(scenario.rules(), scenario.options(), scenario.seed());
            members.forEach(member -> clock.addWithId(member.id(), member.id(), member.traits()));
            Game<Long> game = choosing(id -> members.get((int) id - 1).actions().get(0));
            seeds.add(clock.save());
            clock.every(1L, Span.turns(2), Action.of("poison"));
            clock.after(1L, Span.ticks(30), Action.of("fuse"));
            clock.effect(1L, "haste", Traits.of(Traits.PACE, 150), Span.worldTurns(2));
            for (int step = 1; step <= 12; step++) {
                clock.step(game);
                if (step % 4 == 0) {
                    clock.plan(1L, ATTACK, 3);
                    clock.stun((long) members.size(), Span.turns(1));
                    clock.actNext(1L);
                    seeds.add(clock.save());
                }
            }
        }
        return seeds;
    }

    @Override
    public boolean accepts(byte[] input) {
        byte[] sealed = seal(input);
        for (Ruleset rules : catalog.rulesets().values()) {
            TurnClock<Long> clock;
            try {
                clock = TurnClock.restore(rules, sealed, Long::valueOf);
            } catch (BadSaveException e) {
                continue;
            }
            use(clock);
            return true;
        }
        return false;
    }

    /** Reads all that a game could, and plays on: a copy as it is, and the clock with everyone woken and moved. */
    static void use(TurnClock<Long> clock) {
        clock.gauges();
        clock.describe();
        play(clock.fork());
        for (Long actor : clock.actors()) {
            clock.gauges(actor);
            try {
                clock.resume(actor);
            } catch (BadTraitsException e) {
                return; // Only the ruleset can read a kept wait, so a bad one is refused on waking.
            }
            try {
                clock.reschedule(actor, 1);
            } catch (IllegalStateException e) {
                // It has no turn that can be moved.
            }
        }
        clock.keepReasons(true);
        play(clock);
        TurnClock.restore(clock.rules(), clock.save(), Long::valueOf);
    }

    /** A ruleset judges a step of a plan again when its time comes. Nothing else may be refused this late. */
    private static void play(TurnClock<Long> clock) {
        // A wait may be billions of ticks long, through which the clock would go for seconds before it gave up.
        long lastWorldTurn = clock.worldTurns() + WORLD_TURNS;
        clock.on(Event.WORLD_TURN, event -> {
            if (clock.worldTurns() >= lastWorldTurn) {
                clock.halt();
            }
        });
        for (int step = 0; step < STEPS; step++) {
            long planned = plannedSteps(clock);
            try {
                if (clock.step(choosing(id -> clock.whyNot(id, ATTACK).isEmpty() ? ATTACK : Action.END_TURN))
                                .cause()
                        == Stop.STALLED) {
                    return; // That is a result too, and each further step would only take as long again.
                }
            } catch (BadTraitsException e) {
                if (plannedSteps(clock) == planned) {
                    throw e;
                }
            }
        }
    }

    private static long plannedSteps(TurnClock<Long> clock) {
        return clock.actors().stream().mapToLong(clock::planLeft).sum();
    }

    private static byte[] seal(byte[] input) {
        if (input.length < LEAST_BYTES) {
            return input;
        }
        int end = input.length - Integer.BYTES;
        ByteBuffer sealed = ByteBuffer.wrap(input.clone()).putInt(LENGTH_AT, input.length);
        CRC32 crc = new CRC32();
        crc.update(sealed.array(), 0, end);
        return sealed.putInt(end, (int) crc.getValue()).array();
    }

    private static Game<Long> choosing(LongFunction<Action> choice) {
        return new Game<>() {
            @Override
            public Action choose(Long actor) {
                return choice.apply(actor);
            }

            @Override
            public Action act(Long actor, Action chosen) {
                return chosen;
            }

            @Override
            public void timer(Long owner, Action action) {}

            @Override
            public void worldTimer(Action action) {}
        };
    }
}
