package dev.turnwheel.benchmarks;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.crawl.Crawl;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A Crawl turn on a floor of 200 with one listener to acts. A sixth are poisoned on each world turn. Another sixth are
 * hasted for 20 of their turns, and again every 30 world turns.
 */
@State(Scope.Thread)
@OperationsPerInvocation(RealFloor.TURNS)
public class RealFloor {
    static final int TURNS = 1000;
    private static final int ACTORS = 200;
    private static final int HASTE_TURNS = 20;
    private static final int HASTE_EVERY = 30;
    private static final Action POISON = Action.of("poison");
    private static final Action QUAFF = Action.of("quaff");
    private static final Traits HASTE = Traits.of(Traits.BOOST, 150);

    private final List<Creature> crowd = Creature.crowd(ACTORS);
    private final TurnClock<Creature> clock = Walk.clock(Crawl.rules(), crowd);
    private final Rival rival = new Rival();
    private long heard;

    private final Game<Creature> game = new Game<>() {
        @Override
        public Action choose(Creature actor) {
            return Walk.MOVE;
        }

        @Override
        public Action act(Creature actor, Action chosen) {
            actor.acts++;
            return chosen;
        }

        @Override
        public void timer(Creature owner, Action action) {
            if (action.equals(POISON)) {
                owner.acts--;
            } else {
                clock.effect(owner, "haste", HASTE, Span.turns(HASTE_TURNS));
            }
        }
    };

    @Setup
    public void fill() {
        Walk.load(Walk.ALL);
        clock.on(Event.ACT, act -> heard += act.actor().speed + act.time());
        rival.listeners.add(act -> heard += act.actor().speed + act.time());
        for (int i = 0; i < ACTORS; i++) {
            Waiter monster = new Waiter(crowd.get(i), null, 0);
            rival.queue(monster, rival.dice.round(100, monster.creature.speed));
            if (i % 6 < 2) {
                int worldTurns = i % 6 == 0 ? 1 : HASTE_EVERY;
                clock.every(crowd.get(i), Span.worldTurns(worldTurns), i % 6 == 0 ? POISON : QUAFF);
                rival.queue(new Waiter(crowd.get(i), monster, 10 * worldTurns), 10L * worldTurns);
            }
        }
    }

    @Benchmark
    public Object run() {
        return clock.run(game, TURNS);
    }

    @Benchmark
    public long rivalQueue() {
        return rival.run();
    }

    private record Act(long time, Creature actor, Action action) {}

    /** A monster, or a timer of one. */
    private static final class Waiter implements Comparable<Waiter> {
        final Creature creature;
        final @Nullable Waiter owner;
        final int period;
        int hasteLeft;
        long due;
        long serial;

        Waiter(Creature creature, @Nullable Waiter owner, int period) {
            this.creature = creature;
            this.owner = owner;
            this.period = period;
        }

        @Override
        public int compareTo(Waiter other) {
            return due != other.due ? Long.compare(due, other.due) : Long.compare(serial, other.serial);
        }
    }

    /** The same by hand: timers share the monsters' queue, and haste is a field that counts down. */
    private static final class Rival {
        final PriorityQueue<Waiter> queue = new PriorityQueue<>();
        final List<Consumer<Act>> listeners = new ArrayList<>();
        final Dice dice = Dice.seeded(1);
        long now;
        long serials;

        void queue(Waiter waiter, long wait) {
            waiter.due = now + wait;
            waiter.serial = serials++;
            queue.add(waiter);
        }

        long run() {
            for (int acts = 0; acts < TURNS; ) {
                Waiter next = queue.remove();
                now = next.due;
                if (next.owner == null) {
                    act(next);
                    acts++;
                    continue;
                }
                if (next.period == 10) {
                    next.creature.acts--;
                } else {
                    next.owner.hasteLeft = HASTE_TURNS;
                }
                queue(next, next.period);
            }
            return now;
        }

        private void act(Waiter monster) {
            monster.creature.acts++;
            queue(monster, dice.round(200, monster.creature.speed * (monster.hasteLeft > 0 ? 3L : 2L)));
            monster.hasteLeft = Math.max(0, monster.hasteLeft - 1);
            Act act = new Act(now, monster.creature, Walk.MOVE);
            listeners.forEach(listener -> listener.accept(act));
        }
    }
}
