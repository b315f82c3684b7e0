package dev.turnwheel.demo.tools.report;

import dev.turnwheel.Fraction;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Rewrites exact fractions as decimals, since a spreadsheet reads 4/5 as a date. */
public final class Decimals {
    /** As many digits as a spreadsheet keeps. */
    private static final MathContext DIGITS = new MathContext(15);

    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,99})(\\.\\d{1,99}|/[1-9]\\d{0,99})?");

    private Decimals() {}

    /** Returns the row with each chance as a decimal, and each text that is a number too, unless it is a name. */
    public static List<Object> of(List<?> cells, IntPredicate isName) {
        List<Object> decimals = new ArrayList<>(cells);
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i) instanceof Fraction chance) {
                decimals.set(i, of(chance));
            } else if (cells.get(i) instanceof String text
                    && !isName.test(i)
                    && NUMBER.matcher(text).matches()) {
                decimals.set(i, of(Fraction.parse(text)));
            }
        }
        return decimals;
    }

    private static BigDecimal of(Fraction exact) {
        BigDecimal top = new BigDecimal(exact.numerator());
        return exact.isWhole() ? top : top.divide(new BigDecimal(exact.denominator()), DIGITS);
    }
}
