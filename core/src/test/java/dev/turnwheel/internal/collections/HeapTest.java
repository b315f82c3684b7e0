package dev.turnwheel.internal.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;

import dev.turnwheel.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HeapTest {
    private static final class Item extends Heap.Node {}

    @Test
    void itAgreesWithASortedListWhetherOrNotItIsUsedAsAQueue() {
        qt().withFixedSeed(1)
                .withExamples(40)
                .withShrinkCycles(0)
                .forAll(longs().all())
                .checkAssert(seed -> {
                    Dice dice = Dice.seeded(seed);
                    List<Item> items =
                            Stream.generate(Item::new).limit(2 + dice.below(30)).toList();
                    Heap<Item> heap = new Heap<>(null);
                    List<Item> naive = new ArrayList<>();
                    int disorder = List.of(0, 2, 50).get(dice.below(3));
                    for (int step = 0; step < 300; step++) {
                        boolean isInOrder = !dice.chance(disorder, 100);
                        Item item = items.get(dice.below(items.size()));
                        if (!naive.isEmpty() && dice.chance(1, 3)) {
                            heap.remove(naive.remove(isInOrder ? 0 : dice.below(naive.size())));
                        } else if (!isInOrder || !item.isInHeap()) {
                            naive.remove(item);
                            heap.put(item, isInOrder ? step / 3 : dice.below(100), step);
                            naive.add(item);
                            naive.sort(Comparator.comparingLong(Item::key).thenComparingLong(Item::serial));
                        }
                        assertThat(heap.size()).isEqualTo(naive.size());
                        assertThat(heap.first()).isSameAs(naive.isEmpty() ? null : naive.get(0));
                        assertThat(heap.second()).isSameAs(naive.size() < 2 ? null : naive.get(1));
                    }
                });
    }
}
