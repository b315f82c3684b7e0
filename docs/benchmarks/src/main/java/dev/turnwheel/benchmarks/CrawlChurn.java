package dev.turnwheel.benchmarks;

import dev.turnwheel.Dice;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.crawl.Crawl;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Crawl turns among 100,000, with a removal, an addition and a change of speed every 10 turns. */
@State(Scope.Thread)
@OperationsPerInvocation(CrawlChurn.TURNS)
public class CrawlChurn {
    static final int TURNS = 10;
    private static final int ACTORS = 100_000;

    private final Dice dice = Dice.seeded(2);
    private final Walk game = new Walk();
    private final List<Creature> crowd = Creature.crowd(ACTORS);
    private final TurnClock<Creature> clock = Walk.clock(Crawl.rules(), crowd);
    private final QueueLoop loop = new QueueLoop();
    private final List<QueueLoop.Monster> monsters = new ArrayList<>(
            crowd.stream().map(creature -> loop.add(creature.speed)).toList());

    @Benchmark
    public Object run() {
        Creature newcomer = new Creature(5 + dice.below(26));
        clock.remove(crowd.set(dice.below(ACTORS), newcomer));
        clock.add(newcomer, newcomer.traits());
        clock.change(crowd.get(dice.below(ACTORS)), Traits.of(Crawl.SPEED, 5 + dice.below(26)));
        return clock.run(game, TURNS);
    }

    @Benchmark
    public long rivalQueue() {
        loop.queue.remove(monsters.set(dice.below(ACTORS), loop.add(5 + dice.below(26))));
        monsters.get(dice.below(ACTORS)).speed = 5 + dice.below(26);
        return loop.run(TURNS);
    }
}
