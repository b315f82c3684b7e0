package dev.turnwheel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
    private static XoShiRo256PlusPlus reference(long seed) {
        SplitMix64 mix = new SplitMix64(seed);
        return new XoShiRo256PlusPlus(mix.nextLong(), mix.nextLong(), mix.nextLong(), mix.nextLong());
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, -7, Long.MAX_VALUE})
    void theBitsAreThoseOfAnotherImplementationAndGoOnFromASavedState(long seed) {
        XoShiRo256PlusPlus reference = reference(seed);
        Dice dice = Dice.seeded(seed);
        for (int i = 0; i < 100; i++) {
            dice = Dice.restore(dice.state());
            assertThat(dice.nextLong()).isEqualTo(reference.nextLong());
        }
    }

    /** The draws are API: 63 bits times the bound, drawn again if the low part is below 2^63 mod the bound. */
    @ParameterizedTest
    @ValueSource(longs = {2, 5, 1000, (1L << 62) + 1})
    void aDrawScalesTheBitsWithoutBias(long bound) {
        XoShiRo256PlusPlus reference = reference(9);
        BigInteger range = BigInteger.TWO.pow(63);
        LongSupplier expected = () -> Stream.generate(
                        () -> BigInteger.valueOf(reference.nextLong() >>> 1).multiply(BigInteger.valueOf(bound)))
                .filter(product -> product.mod(range).compareTo(range.mod(BigInteger.valueOf(bound))) >= 0)
                .findFirst()
                .orElseThrow()
                .divide(range)
                .longValue();
        Dice dice = Dice.seeded(9);
        for (int i = 0; i < 200; i++) {
            assertThat(dice.chance(bound / 2, bound)).isEqualTo(expected.getAsLong() < bound / 2);
            assertThat(dice.round(bound / 2 - bound, bound)).isEqualTo(expected.getAsLong() < bound / 2 ? 0 : -1);
            if (bound <= 1000) {
                assertThat(dice.below((int) bound)).isEqualTo(expected.getAsLong());
            }
        }
    }

    @Test
    void aCertainOutcomeDrawsNothing() {
        Dice dice = Dice.seeded(1);
        assertThat(List.of(dice.chance(0, 5), dice.chance(5, 5), dice.round(15, 5), dice.round(4, 1)))
                .containsExactly(false, true, 3L, 4L);
        assertThat(dice.state()).isEqualTo(Dice.seeded(1).state());
    }

    @Test
    void everyOrderOfAShuffleIsAsLikely() {
        Dice dice = Dice.seeded(1);
        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (int i = 0; i < 6000; i++) {
            List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
            dice.shuffle(list);
            counts.merge(list, 1, Integer::sum);
        }
        assertThat(counts.values()).hasSize(6).allMatch(count -> count > 900 && count < 1100);
    }

    @Test
    void badArgumentsAreRefused() {
        Dice dice = Dice.seeded(1);
        assertThatThrownBy(() -> dice.below(0)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> dice.chance(1, 0)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> dice.round(4, -2)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> Dice.restore(new long[4])).hasMessageContaining("not all 0");
        assertThatThrownBy(() -> Dice.restore(new long[] {1})).hasMessageContaining("four numbers");
        assertThat(IntStream.range(0, 4)
                        .mapToObj(i -> Dice.restore(LongStream.range(0, 4)
                                        .map(j -> i == j ? 1 : 0)
                                        .toArray())
                                .state()[i]))
                .containsOnly(1L);
    }

    @ParameterizedTest
    @ValueSource(longs = {3, 0xffff_ffffL, 0x1_ffff_ffffL, 0x1234_5678_9abc_def1L, Long.MAX_VALUE})
    void aDrawIsExactToItsLastUnit(long bound) {
        for (int seed = 0; seed < 50; seed++) {
            BigInteger[] scaled = BigInteger.valueOf(reference(seed).nextLong() >>> 1)
                    .multiply(BigInteger.valueOf(bound))
                    .divideAndRemainder(BigInteger.TWO.pow(63));
            if (scaled[1].longValue() >= Long.remainderUnsigned(Long.MIN_VALUE, bound)) {
                long draw = scaled[0].longValue();
                assertThat(Dice.seeded(seed).chance(draw, bound)).isFalse();
                assertThat(Dice.seeded(seed).chance(draw + 1, bound)).isTrue();
            }
        }
    }
}
