package dev.turnwheel;

import dev.turnwheel.spi.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Holds a time, a speed or a chance exactly: {@code Fraction.of(100, 13)}. It is immutable, always reduced, and
 * never overflows.
 */
public final class Fraction implements Comparable<Fraction> {
    /** Zero. */
    public static final Fraction ZERO = of(0);
    /** One. */
    public static final Fraction ONE = of(1);

    /** An exponent has at most three digits, so that a short text cannot make a huge number. */
    private static final Pattern FORM =
            Pattern.compile("([+-]?(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:[eE][+-]?\\d{1,3})?)(?:\\s*/\\s*(0*[1-9]\\d*))?");

    private static final int MAX_TEXT = 20_000;

    private final BigInteger numerator;
    private final BigInteger denominator;

    private Fraction(BigInteger numerator, BigInteger denominator) {
        this.numerator = numerator;
        this.denominator = denominator;
    }

    /** Returns a whole number. */
    public static Fraction of(long whole) {
        return new Fraction(BigInteger.valueOf(whole), BigInteger.ONE);
    }

    /** Returns the quotient, or throws {@link ArithmeticException} for a denominator of 0. */
    public static Fraction of(long numerator, long denominator) {
        return reduced(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    /** Reads {@code 30}, {@code 2.4}, {@code 1e2} or {@code 50/7}, and throws {@link IllegalArgumentException} for anything else. */
    public static Fraction parse(String text) {
        if (isDigits(text)) {
            return of(Long.parseLong(text));
        }
        Matcher form = FORM.matcher(text.strip());
        if (text.length() > MAX_TEXT || !form.matches()) {
            throw new IllegalArgumentException(Words.quote(text) + " is not a number; write one as 30, 2.4 or 50/7");
        }
        BigDecimal written = new BigDecimal(form.group(1));
        BigDecimal top = written.setScale(Math.max(0, written.scale()));
        BigInteger bottom = form.group(2) == null ? BigInteger.ONE : new BigInteger(form.group(2));
        return reduced(top.unscaledValue(), bottom.multiply(BigInteger.TEN.pow(top.scale())));
    }

    /** Whether it is 1 to 18 plain digits, which a long can hold and which are quick to read. */
    private static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= 18;
    }

    /** Returns the quotient, or throws {@link ArithmeticException} for a denominator of 0. */
    public static Fraction of(BigInteger numerator, BigInteger denominator) {
        return reduced(numerator, denominator);
    }

    private static Fraction reduced(BigInteger top, BigInteger bottom) {
        if (bottom.equals(BigInteger.ONE)) {
            return new Fraction(top, bottom);
        }
        if (bottom.signum() == 0) {
            throw new ArithmeticException("Cannot divide " + top + " by 0");
        }
        if (top.bitLength() < Long.SIZE - 1 && bottom.bitLength() < Long.SIZE - 1) {
            long common = gcd(Math.abs(top.longValue()), Math.abs(bottom.longValue())) * bottom.signum();
            return new Fraction(
                    BigInteger.valueOf(top.longValue() / common), BigInteger.valueOf(bottom.longValue() / common));
        }
        BigInteger common = bottom.signum() < 0 ? top.gcd(bottom).negate() : top.gcd(bottom);
        return new Fraction(top.divide(common), bottom.divide(common));
    }

    /** Nearly all fractions are small, and a BigInteger is slow at this. */
    private static long gcd(long one, long other) {
        return other == 0 ? one : gcd(other, one % other);
    }

    /** Returns the number above the line, which carries the sign. */
    public BigInteger numerator() {
        return numerator;
    }

    /** Returns the number below the line, at least 1. */
    public BigInteger denominator() {
        return denominator;
    }

    /** Returns the sum. */
    public Fraction plus(Fraction other) {
        return reduced(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    /** Returns the difference. */
    public Fraction minus(Fraction other) {
        return plus(new Fraction(other.numerator.negate(), other.denominator));
    }

    /** Returns the product. */
    public Fraction times(Fraction other) {
        return reduced(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    /** Returns the quotient, or throws {@link ArithmeticException} for 0. */
    public Fraction dividedBy(Fraction other) {
        return reduced(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    /** Returns the greatest whole number not above this, or throws {@link ArithmeticException} if no long holds it. */
    public long floor() {
        if (numerator.bitLength() < Long.SIZE && denominator.bitLength() < Long.SIZE) {
            return Math.floorDiv(numerator.longValue(), denominator.longValue());
        }
        BigInteger floor = numerator.subtract(numerator.mod(denominator)).divide(denominator);
        if (floor.bitLength() >= Long.SIZE) {
            throw new ArithmeticException(floor + " is too large for a long");
        }
        return floor.longValue();
    }

    /** Returns -1, 0 or 1 as this is below, at or above zero. */
    public int signum() {
        return numerator.signum();
    }

    /** Says whether this is a whole number. */
    public boolean isWhole() {
        return denominator.equals(BigInteger.ONE);
    }

    /** Returns the nearest double, for drawing. Rules should stay exact. */
    public double toDouble() {
        return new BigDecimal(numerator)
                .divide(new BigDecimal(denominator), MathContext.DECIMAL128)
                .doubleValue();
    }

    /** Returns a decimal rounded half up to at most {@code places}, without trailing zeros: {@code 12.8}. */
    public String toDecimal(int places) {
        return new BigDecimal(numerator)
                .divide(new BigDecimal(denominator), places, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    @Override
    public int compareTo(Fraction other) {
        if (denominator.equals(other.denominator)) {
            return numerator.compareTo(other.numerator);
        }
        return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fraction that
                && numerator.equals(that.numerator)
                && denominator.equals(that.denominator);
    }

    @Override
    public int hashCode() {
        return 31 * numerator.hashCode() + denominator.hashCode();
    }

    /** Returns {@code 4/5}, or {@code 3} for a whole number. */
    @Override
    public String toString() {
        return isWhole() ? numerator.toString() : numerator + "/" + denominator;
    }
}
