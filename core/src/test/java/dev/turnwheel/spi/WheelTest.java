package dev.turnwheel.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;

import dev.turnwheel.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WheelTest {
    private record Item(int number, long due, int rank) {}

    @Test
    void removingOneDoesNotDisturbTheOthers() {
        Wheel wheel = new Wheel();
        IntStream.of(1, 4, 2, 5, 6, 7, 3).forEach(due -> wheel.put(due, due, 0));
        wheel.remove(5);
        assertThat(wheel.inOrder()).containsExactly(1, 2, 3, 4, 6, 7);
    }

    @Test
    void itAgreesWithASortedListThroughFarDuesMovesAndRemovals() {
        qt().withFixedSeed(1)
                .withExamples(60)
                .withShrinkCycles(0)
                .forAll(longs().all())
                .checkAssert(seed -> {
                    Dice dice = Dice.seeded(seed);
                    Wheel wheel = new Wheel();
                    List<Item> naive = new ArrayList<>();
                    int reach = 2 + dice.below(60);
                    long now = 0;
                    for (int step = 0; step < 1000; step++) {
                        int number = dice.below(40);
                        long ahead = now
                                + Math.min(
                                        dice.nextLong() >>> (63 - dice.below(dice.chance(1, 2) ? 3 : reach)),
                                        (Long.MAX_VALUE - now) / 2);
                        if (dice.chance(3, 5)) {
                            assertThat(wheel.contains(number)).isEqualTo(naive.removeIf(item -> item.number == number));
                            if (dice.chance(1, 4)) {
                                assertThat(wheel.contains(number)).isEqualTo(wheel.remove(number));
                            } else {
                                naive.add(new Item(number, ahead, dice.below(Wheel.RANKS)));
                                wheel.put(number, ahead, naive.get(naive.size() - 1).rank);
                                naive.sort(Comparator.comparingLong(Item::due).thenComparingInt(Item::rank));
                            }
                        } else {
                            Item first = naive.isEmpty() || naive.get(0).due > ahead ? null : naive.remove(0);
                            assertThat(wheel.take(ahead)).isEqualTo(first == null ? Wheel.NONE : first.number);
                            now = first == null ? ahead : first.due;
                            assertThat(wheel.cursor()).isBetween(first == null ? 0 : now, now);
                        }
                        assertThat(wheel.size()).isEqualTo(naive.size());
                    }
                    assertThat(wheel.inOrder())
                            .isEqualTo(naive.stream().mapToInt(Item::number).toArray());
                });
    }

    @Test
    void aPeekGivesTheFirstRankOfThePresentTickAsFarAsThereIsRoom() {
        Wheel wheel = new Wheel();
        IntStream.of(9, 3, 7, 5).forEach(item -> wheel.put(item, 2, 1));
        wheel.put(4, 2, 3);
        int[] few = new int[2];
        int[] many = new int[6];
        assertThat(wheel.peek(few)).isZero();

        wheel.take(2);
        assertThat(List.of(wheel.peek(few), wheel.peek(many), wheel.rank(4))).containsExactly(2, 3, 3);
        assertThat(few).containsExactly(3, 7);
        assertThat(many).startsWith(3, 7, 5);
    }
}
