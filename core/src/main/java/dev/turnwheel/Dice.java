package dev.turnwheel;

import java.util.Collections;
import java.util.List;

/**
 * Rolls the same numbers from the same seed, on any JVM and in every release: {@code Dice.seeded(7).below(6)}.
 *
 * <p>The generator is xoshiro256++, filled from the seed by SplitMix64. Each clock has dice of its own, which only its
 * ruleset draws from. Give your game others, and save their {@link #state()}. They are not thread-safe, nor fit for
 * secrets.
 */
public final class Dice {
    private static final long GOLDEN = 0x9e3779b97f4a7c15L;

    private long a;
    private long b;
    private long c;
    private long d;

    private Dice() {}

    /** Makes dice from a seed. */
    public static Dice seeded(long seed) {
        Dice dice = new Dice();
        long state = seed + GOLDEN;
        dice.a = mix(state);
        state += GOLDEN;
        dice.b = mix(state);
        state += GOLDEN;
        dice.c = mix(state);
        dice.d = mix(state + GOLDEN);
        return dice;
    }

    /** Makes dice that go on from a {@link #state()}: four numbers, not all 0. */
    public static Dice restore(long[] state) {
        Dice dice = new Dice();
        dice.set(state);
        return dice;
    }

    private void set(long[] state) {
        if (state.length != 4 || (state[0] | state[1] | state[2] | state[3]) == 0) {
            throw new IllegalArgumentException("The state of dice is four numbers, not all 0, as state() gives them");
        }
        a = state[0];
        b = state[1];
        c = state[2];
        d = state[3];
    }

    void copyFrom(Dice original) {
        a = original.a;
        b = original.b;
        c = original.c;
        d = original.d;
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    /** Returns the four numbers that {@link #restore} takes. */
    public long[] state() {
        return new long[] {a, b, c, d};
    }

    /** Returns 64 random bits. */
    public long nextLong() {
        long result = Long.rotateLeft(a + d, 23) + a;
        long shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = Long.rotateLeft(d, 45);
        return result;
    }

    /** Returns a number from 0 to {@code bound - 1}, each exactly as likely. */
    public int below(int bound) {
        return (int) uniform(bound);
    }

    /** Returns true with exactly the chance given. A certain outcome draws nothing. */
    public boolean chance(long numerator, long denominator) {
        requirePositive(denominator);
        return numerator > 0 && (numerator >= denominator || uniform(denominator) < numerator);
    }

    /** Rounds a quotient at random, keeping its mean: 64/5 gives 13 four times in five, and else 12. */
    public long round(long numerator, long denominator) {
        requirePositive(denominator);
        long floor = Math.floorDiv(numerator, denominator);
        long rest = numerator - floor * denominator;
        // The sign bit stands in for a branch that no processor could predict.
        return rest == 0 ? floor : floor + ((uniform(denominator) - rest) >>> 63);
    }

    /** Puts the list in a random order, each exactly as likely. */
    public void shuffle(List<?> list) {
        for (int i = list.size() - 1; i > 0; i--) {
            Collections.swap(list, i, below(i + 1));
        }
    }

    /** Scales 63 bits to the bound, and draws again in the few cases that would favour some results. */
    private long uniform(long bound) {
        requirePositive(bound);
        while (true) {
            long bits = nextLong() >>> 1;
            long low = bits * bound;
            long rest = low & Long.MAX_VALUE;
            if (rest >= bound || rest >= Long.remainderUnsigned(Long.MIN_VALUE, bound)) {
                return highWord(bits, bound) << 1 | low >>> 63;
            }
        }
    }

    /** The upper 64 bits of the product of two numbers from 0 up, for which Android and TeaVM have no method. */
    private static long highWord(long x, long y) {
        long low = (x >>> 32) * (y & 0xffffffffL) + (((x & 0xffffffffL) * (y & 0xffffffffL)) >>> 32);
        if (y >>> 32 == 0) {
            return low >>> 32;
        }
        long middle = (x & 0xffffffffL) * (y >>> 32) + (low & 0xffffffffL);
        return (x >>> 32) * (y >>> 32) + (low >>> 32) + (middle >>> 32);
    }

    private static void requirePositive(long sides) {
        if (sides < 1) {
            throw new IllegalArgumentException("Dice need a bound or denominator of at least 1, not " + sides);
        }
    }
}
