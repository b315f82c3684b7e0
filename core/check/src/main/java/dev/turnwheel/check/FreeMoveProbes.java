package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.Event;
import dev.turnwheel.Fraction;
import dev.turnwheel.Step;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.spi.Wait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Sees on forks that sleep and stairs shorten no wait, and that doing either again and again gains no turns. */
final class FreeMoveProbes extends Observer {
    private static final int ACTS = 24, STEPS = 200, OTHER_DICE = 2;
    private static final Action MOVE = Action.of("move");
    private static final Fraction ROUNDING = Fraction.of(1, 1_000_000);

    @Override
    void betweenLines(Floor floor) {
        GuardedRuleset rules = floor.player.rules;
        for (String actor : floor.clock.actors()) {
            long wait = Floor.timeUntil(floor.clock, actor);
            if (wait <= 0 || WaitProbes.isInTurn(floor.clock, actor)) {
                continue;
            }
            tried = true;
            TurnClock<String> asleep = floor.clock.fork();
            asleep.suspend(actor);
            List<Event<String>> changes = new ArrayList<>();
            asleep.on(Event.TRAITS_CHANGE, changes::add);
            if (rules.within(20, new PlainGame(asleep)::playOneAct) && changes.isEmpty() && asleep.contains(actor)) {
                asleep.resume(actor);
                require(actor, floor.clock, asleep, "being suspended until tick " + asleep.now());
            }
            TurnClock<String> below = emptyFloor(floor);
            if (rules.accepts(() -> floor.clock.fork().moveTo(actor, below, Arrival.KEEPS_WAIT))) {
                require(actor, floor.clock, below, "moveTo with KEEPS_WAIT");
            }
        }
    }

    private static TurnClock<String> emptyFloor(Floor floor) {
        return TurnClock.of(floor.player.rules, floor.clock.options(), 0);
    }

    /** The wait may have become one that the ruleset cannot tell, as where it depends on a player. */
    private static void require(String actor, TurnClock<String> before, TurnClock<String> after, String how) {
        Fraction had = exactWait(before, actor);
        Fraction has = exactWait(after, actor);
        if (Floor.timeUntil(after, actor) >= 0 && had.minus(has).compareTo(ROUNDING) > 0) {
            throw new Breach(
                    Promise.NO_FREE_MOVES,
                    actor + " had " + had.toDecimal(2) + " ticks to wait, and after " + how + " it had "
                            + has.toDecimal(2));
        }
    }

    /** In whole ticks, the same wait depends on the part of a tick that it starts from. */
    private static Fraction exactWait(TurnClock<String> clock, String actor) {
        Engine engine = Engine.behind(clock);
        Wait wait = Waits.of(engine, engine.roster.of(actor));
        return Fraction.of(wait.ticks()).plus(wait.fraction());
    }

    @Override
    void ended(Floor floor) {
        for (String actor : floor.clock.actors()) {
            TurnClock<String> below = emptyFloor(floor);
            long plain = floor.clock.isSuspended(actor) ? -1 : actsOf(floor, 0, actor, false, clock -> {});
            for (boolean inAct : plain < 0 ? List.<Boolean>of() : List.of(false, true)) {
                compare(floor, actor, plain, inAct, "suspended and resumed", clock -> {
                    clock.suspend(actor);
                    clock.resume(actor);
                });
                compare(floor, actor, plain, inAct, "taken down the stairs and back", clock -> {
                    clock.moveTo(actor, below, Arrival.KEEPS_WAIT);
                    below.moveTo(actor, clock, Arrival.KEEPS_WAIT);
                });
            }
        }
    }

    /** One rare roll can make the difference, so a gain has to show with other dice too. */
    private static void compare(
            Floor floor, String actor, long plain, boolean inAct, String how, Consumer<TurnClock<String>> meddle) {
        long acts = actsOf(floor, 0, actor, inAct, meddle);
        boolean gains = isGain(plain, acts);
        for (int seed = 1; gains && seed <= OTHER_DICE; seed++) {
            gains = isGain(actsOf(floor, seed, actor, false, clock -> {}), actsOf(floor, seed, actor, inAct, meddle));
        }
        if (gains) {
            throw new Breach(
                    Promise.NO_FREE_MOVES,
                    actor + " had " + plain + " of the next " + ACTS + " acts, but " + acts + " if it was " + how
                            + (inAct ? " in each" : " after each"));
        }
    }

    /** The margin allows for ties that go another way, and for dice that are drawn in another order. */
    private static boolean isGain(long plain, long acts) {
        return plain >= 0 && 2 * acts > 3 * plain + 6;
    }

    /** Everyone moves for as long as it may, at seed 0 with the game's own dice. Returns -1 if the game could not be played so. */
    private static long actsOf(Floor floor, int seed, String actor, boolean inAct, Consumer<TurnClock<String>> meddle) {
        TurnClock<String> clock = floor.clock.fork();
        if (seed != 0) {
            clock.reseed(seed);
        }
        GuardedRuleset rules = floor.player.rules;
        List<String> order = new ArrayList<>();
        rules.within(STEPS, () -> {
            for (boolean goesOn = true; goesOn && order.size() < ACTS; ) {
                Step<String> step = Loop.step(clock::advance);
                goesOn = step.kind() != Step.Kind.STOP;
                if (step.kind() == Step.Kind.CHOOSE) {
                    clock.choose(step.actor(), PlainGame.allowed(clock, step.actor(), MOVE));
                } else if (step.kind() == Step.Kind.ACT) {
                    order.add(step.actor());
                    BooleanSupplier meddled = () -> clock.contains(actor) && rules.accepts(() -> meddle.accept(clock));
                    goesOn = !inAct || meddled.getAsBoolean();
                    clock.spend(step.action());
                    goesOn &= inAct || meddled.getAsBoolean();
                }
            }
        });
        return order.size() < ACTS ? -1 : Collections.frequency(order, actor);
    }
}
