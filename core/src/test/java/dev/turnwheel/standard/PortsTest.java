package dev.turnwheel.standard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.standard.Standard.Gauge;
import dev.turnwheel.standard.Standard.Queue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/**
 * The ports of docs/porting.md keep the order of the loops that they replace, while actors come, go and change speed.
 * The loops are written here from their rules. Their speeds and durations are powers of two, at which a double is exact.
 */
class PortsTest {
    private static final int TURNS = 400;
    private static final Comparator<Actor> FIRST_QUEUED = Comparator.comparingInt(unused -> 0);

    static final class Actor {
        final int number;
        int speed;
        /** The loop's own figure for it: a time, or energy. */
        double value;

        Actor(int number, int speed) {
            this.number = number;
            this.speed = speed;
        }
    }

    interface Loop {
        void add(Actor actor);

        void remove(Actor actor);

        default void speedChanged(Actor actor) {}

        Actor next();

        void spend(Actor actor, int cost);
    }

    private static List<Integer> play(Loop loop, long seed) {
        Dice dice = Dice.seeded(seed);
        List<Actor> living = new ArrayList<>();
        List<Integer> order = new ArrayList<>();
        for (int born = 0; order.size() < TURNS; ) {
            Actor actor = living.size() < 3 ? null : loop.next();
            if (actor == null || dice.chance(1, 12)) {
                living.add(new Actor(born++, 25 << dice.below(5)));
                loop.add(living.get(living.size() - 1));
            }
            if (actor != null) {
                order.add(actor.number);
                Actor other = living.get(dice.below(living.size()));
                if (other != actor && living.size() > 3 && dice.chance(1, 10)) {
                    living.remove(other);
                    loop.remove(other);
                } else if (dice.chance(1, 6)) {
                    actor.speed = 25 << dice.below(5);
                    loop.speedChanged(actor);
                }
                loop.spend(actor, 50 << dice.below(3));
            }
        }
        return order;
    }

    private static Loop port(Ruleset rules, Traits options, Function<Actor, Traits> traits, boolean charges) {
        TurnClock<Actor> clock = TurnClock.of(rules, options, 1);
        return new Loop() {
            @Override
            public void add(Actor actor) {
                clock.add(actor, traits.apply(actor));
            }

            @Override
            public void remove(Actor actor) {
                clock.remove(actor);
            }

            @Override
            public void speedChanged(Actor actor) {
                clock.change(actor, traits.apply(actor));
            }

            @Override
            public Actor next() {
                return clock.next();
            }

            @Override
            public void spend(Actor actor, int cost) {
                clock.spend(Action.of("act").withCost(charges ? cost : 100));
            }
        };
    }

    /** The least time goes first, then as the comparator says, and then whoever was queued first. */
    private static Loop timeQueue(
            Function<Actor, Double> firstWait, BiFunction<Actor, Integer, Double> wait, Comparator<Actor> ties) {
        List<Actor> queue = new ArrayList<>();
        return new Loop() {
            double now;

            @Override
            public void add(Actor actor) {
                actor.value = now + firstWait.apply(actor);
                queue.add(actor);
            }

            @Override
            public void remove(Actor actor) {
                queue.remove(actor);
            }

            @Override
            public Actor next() {
                queue.sort(
                        Comparator.<Actor>comparingDouble(actor -> actor.value).thenComparing(ties));
                now = queue.get(0).value;
                return queue.remove(0);
            }

            @Override
            public void spend(Actor actor, int cost) {
                actor.value = now + wait.apply(actor, cost);
                queue.add(actor);
            }
        };
    }

    private static void assertSameOrder(Supplier<Loop> before, Supplier<Loop> after) {
        for (long seed = 0; seed < 20; seed++) {
            assertThat(play(after.get(), seed)).as("seed %d", seed).isEqualTo(play(before.get(), seed));
        }
    }

    @Test
    void aSimpleSchedulerIsAQueueOfEqualSpeeds() {
        assertSameOrder(
                () -> timeQueue(actor -> 0.0, (actor, cost) -> 0.0, FIRST_QUEUED),
                () -> port(Standard.queue(), Traits.NONE, actor -> Traits.NONE, false));
    }

    @Test
    void aSpeedSchedulerIsAQueueWithItsSpeeds() {
        assertSameOrder(
                () -> timeQueue(actor -> 100.0 / actor.speed, (actor, cost) -> 100.0 / actor.speed, FIRST_QUEUED),
                () -> port(Standard.queue(), Traits.NONE, actor -> Traits.of(Queue.SPEED, actor.speed), false));
    }

    @Test
    void anActionSchedulerIsAQueueWhoseCostsAreItsDurations() {
        assertSameOrder(
                () -> timeQueue(actor -> actor.number % 3.0, (actor, cost) -> cost / 100.0, FIRST_QUEUED),
                () -> port(
                        Standard.queue(),
                        Traits.NONE,
                        actor -> Traits.of(Queue.FIRST_TURN, actor.number % 3 * 100),
                        true));
    }

    @Test
    void aFloatTimeQueueWithPrioritiesIsAQueueWhoseNewcomersActAtOnce() {
        assertSameOrder(
                () -> timeQueue(
                        actor -> 0.0,
                        (actor, cost) -> (double) cost / actor.speed,
                        Comparator.comparingInt(actor -> -(actor.number % 4))),
                () -> port(
                        Standard.queue(),
                        Traits.NONE,
                        actor -> Traits.of(Queue.SPEED, actor.speed)
                                .with(Queue.PRIORITY, actor.number % 4)
                                .with(Queue.FIRST_TURN, 0),
                        true));
    }

    @Test
    void anEnergyLoopIsAGaugeInOrderOfJoining() {
        assertSameOrder(
                EnergyLoop::new,
                () -> port(
                        Standard.gauge(),
                        Traits.of(Gauge.ORDER, "joined"),
                        actor -> Traits.of(Gauge.SPEED, actor.speed),
                        true));
    }

    /** At each tick all gain their speed. Then each in the list acts for as long as it has 100. */
    private static final class EnergyLoop implements Loop {
        private final List<Actor> all = new ArrayList<>();

        @Override
        public void add(Actor actor) {
            all.add(actor);
        }

        @Override
        public void remove(Actor actor) {
            all.remove(actor);
        }

        @Override
        public Actor next() {
            while (all.stream().noneMatch(actor -> actor.value >= 100)) {
                all.forEach(actor -> actor.value += actor.speed);
            }
            return all.stream().filter(actor -> actor.value >= 100).findFirst().orElseThrow();
        }

        @Override
        public void spend(Actor actor, int cost) {
            actor.value -= cost;
        }
    }
}
