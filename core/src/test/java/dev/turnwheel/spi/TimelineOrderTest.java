package dev.turnwheel.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;

import dev.turnwheel.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the ring, the calendar and its heap to a sorted list. */
class TimelineOrderTest {
    private static final long END_OF_TIME = 1L << 62;

    private record Item(int number, long due, long key, int rank) {}

    private static final Comparator<Item> IN_ORDER =
            Comparator.comparingLong(Item::due).thenComparingLong(Item::key).thenComparingInt(Item::rank);

    private static Bench<Timeline> bench(int entities) {
        return new Bench<>(entities, context -> Timeline.in(context, "timeline"));
    }

    @Test
    void itAgreesWithASortedListThroughFarDuesMovesRemovalsAndCopies() {
        qt().withFixedSeed(1)
                .withExamples(Integer.getInteger("timeline.cases", 60))
                .withShrinkCycles(0)
                .forAll(longs().all())
                .checkAssert(seed -> play(Dice.seeded(seed)));
    }

    private static void play(Dice dice) {
        int crowd = List.of(8, 50, 400).get(dice.below(3));
        Bench<Timeline> bench = bench(crowd);
        List<Item> naive = new ArrayList<>();
        int reach = List.of(4, 7, 10, 14, 62).get(dice.below(5));
        int keys = 1 + dice.below(3);
        // With few takes, holes pile up until they are closed.
        int takes = dice.chance(1, 3) ? 1 : 40;
        for (int step = 0; step < 1500; step++) {
            if (dice.chance(1, 500)) {
                bench.passOn();
            }
            long now = bench.context.now();
            int number = dice.below(crowd);
            long wait = Math.min(
                    dice.nextLong() >>> (63 - dice.below(dice.chance(1, 2) ? 3 : reach)), (END_OF_TIME - now) / 2);
            if (dice.chance(takes, 100)) {
                // Looking ahead moves the calendar's cursor, and must leave the ticks before it usable.
                boolean isAnyDue = !naive.isEmpty() && naive.get(0).due <= now + wait;
                Entity first = isAnyDue ? bench.entity(naive.get(0).number) : null;
                assertThat(bench.block.firstBy(now + wait)).isSameAs(first);
                if (isAnyDue && dice.chance(9, 10)) {
                    assertThat(bench.block.take()).isSameAs(first);
                    assertThat(bench.context.now()).isEqualTo(naive.remove(0).due);
                }
                continue;
            }
            boolean wasIn = naive.removeIf(item -> item.number == number);
            assertThat(bench.block.contains(bench.entity(number))).isEqualTo(wasIn);
            if (dice.chance(1, 8)) {
                assertThat(bench.block.remove(bench.entity(number))).isEqualTo(wasIn);
            } else if (dice.chance(1, 8)) {
                bench.clock.remove(number);
                bench.add(number);
            } else {
                Item added = new Item(number, now + wait, dice.below(keys) - 1, dice.below(keys) - 1);
                bench.block.putRanked(bench.entity(number), wait, added.key, added.rank);
                naive.add(added);
                naive.sort(IN_ORDER);
            }
        }
        assertThat(bench.block.entities())
                .isEqualTo(naive.stream().map(item -> bench.entity(item.number)).toList());
    }

    @Test
    void aCrowdThatIsFetchedInBatchesComesInOrderThoughSomeLeave() {
        int crowd = 2 * Lookahead.CROWD;
        Bench<Timeline> bench = bench(crowd);
        List<Entity> everyone = bench.context.entities();
        everyone.forEach(entity -> bench.block.put(entity, 1 + entity.joinNumber() % 2));
        List<Entity> expected = new ArrayList<>(everyone);
        expected.sort(Comparator.comparingLong(entity -> entity.joinNumber() % 2));
        List<Entity> taken = new ArrayList<>(List.of(bench.block.take()));

        List<Entity> leaving = List.copyOf(expected.subList(Lookahead.BATCH - 3, Lookahead.BATCH + 3));
        leaving.forEach(bench.block::remove);
        expected.removeAll(leaving);
        for (Entity next = bench.block.take(); next != null; next = bench.block.take()) {
            taken.add(next);
        }

        assertThat(taken).isEqualTo(expected);
    }

    @Test
    void anEntityHasItsOwnTurnOnEachOfTwoTimelines() {
        Bench<List<Timeline>> bench =
                new Bench<>(1, context -> List.of(Timeline.in(context, "one"), Timeline.in(context, "other")));
        bench.block.get(1).put(bench.entity(0), 7);
        bench.block.get(0).put(bench.entity(0), 3);
        bench.passOn();

        assertThat(bench.block.stream().map(timeline -> timeline.waitOf(bench.entity(0))))
                .containsExactly(3L, 7L);
    }
}
