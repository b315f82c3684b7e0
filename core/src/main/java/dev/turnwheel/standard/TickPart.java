package dev.turnwheel.standard;

import dev.turnwheel.Fraction;
import java.math.BigInteger;

/**
 * A fraction of a tick, from 0 up to but not 1, packed into a long so that a turn allocates nothing: its numerator, and
 * below that its denominator less one. So 0L means 0/1.
 */
final class TickPart {
    static final long MAX_UNDER = Integer.MAX_VALUE;

    private TickPart() {}

    static long of(long over, long under) {
        return over << 32 | (under - 1);
    }

    static long over(long part) {
        return part >>> 32;
    }

    static long under(long part) {
        return (part & 0xffffffffL) + 1;
    }

    static Fraction toFraction(long part) {
        return Fraction.of(over(part), under(part));
    }

    /**
     * Packs a fraction from 0 up to 1, over a multiple of {@code wanted} if one fits, so that waits over that can be
     * added as whole numbers. One that is too fine for any denominator is rounded down, by less than 2^-30.
     */
    static long of(Fraction part, long wanted) {
        BigInteger exact = part.denominator();
        BigInteger both = exact.divide(exact.gcd(BigInteger.valueOf(wanted))).multiply(BigInteger.valueOf(wanted));
        long under = both.bitLength() < Integer.SIZE
                ? both.longValue()
                : exact.bitLength() < Integer.SIZE
                        ? exact.longValue()
                        : wanted > MAX_UNDER ? MAX_UNDER : MAX_UNDER / wanted * wanted;
        return of(part.times(Fraction.of(under)).floor(), under);
    }

    /** Returns the same part over a multiple of {@code wanted}, or -1 if none fits. */
    static long inStepsOf(long part, long wanted) {
        if (under(part) == wanted) {
            return part;
        }
        long common = gcd(over(part), under(part));
        long least = under(part) / common;
        long scale = wanted / gcd(wanted, least);
        return wanted > MAX_UNDER || least * scale > MAX_UNDER ? -1 : of(over(part) / common * scale, least * scale);
    }

    private static long gcd(long one, long other) {
        return other == 0 ? one : gcd(other, one % other);
    }

    /** Equal parts have equal keys, since a quotient is rounded the same way whatever its terms. */
    static long sortKey(long part) {
        return Double.doubleToRawLongBits((double) over(part) / (double) under(part));
    }

    static boolean isValid(long part) {
        return over(part) < under(part) && under(part) <= MAX_UNDER;
    }
}
