package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shows why a turn came when it did: print it, or lay out its {@link #terms()} yourself.
 *
 * <pre>
 * 2000 + 18 AGI - 4 club + 3 roll = 2017
 * long sword 14 - 1.2 skill = 12.8, rounded to 13 (80%)
 * </pre>
 *
 * <p>The terms add up to the {@link #sum()} exactly. The {@link #result()} is what the ruleset went by, and differs
 * from the sum only if it was rounded or clamped. A step that no arithmetic decided has a note and no terms. A reason
 * is immutable; a ruleset builds one with {@code dev.turnwheel.spi.Sum}, or by chaining from {@link #of}.
 */
public final class Reason {
    private static final int PLACES = 3;

    private final List<Term> terms;
    private final @Nullable Fraction result;
    private final String note;

    Reason(List<Term> terms, @Nullable Fraction result, String note) {
        this.terms = List.copyOf(terms);
        this.result = result;
        this.note = requireNonNull(note, "note");
    }

    /** Starts a sum. The label of the first term may be empty. */
    public static Reason of(Fraction value, String label) {
        return new Reason(List.of(new Term(value, label)), null, "");
    }

    /** Makes a reason that is only words. */
    public static Reason saying(String note) {
        return new Reason(List.of(), null, note);
    }

    /** Returns this with one more term, unless that is 0. */
    public Reason plus(Fraction value, String label) {
        if (value.signum() == 0) {
            return this;
        }
        List<Term> longer = new ArrayList<>(terms);
        longer.add(new Term(value, label));
        return new Reason(longer, result, note);
    }

    /** Returns this with a result other than its sum, and a note on how, such as "clamped to 1". */
    public Reason giving(Fraction result, String note) {
        return new Reason(terms, requireNonNull(result, "result"), this.note).noting(note);
    }

    /** Returns this with more words at its end. */
    public Reason noting(String words) {
        return new Reason(terms, result, note.isEmpty() ? words : note + ", " + words);
    }

    /** Returns the terms in order. */
    public List<Term> terms() {
        return terms;
    }

    /** Returns the sum of the terms. */
    public Fraction sum() {
        return terms.stream().map(Term::value).reduce(Fraction.ZERO, Fraction::plus);
    }

    /** Returns the figure that the ruleset went by. */
    public Fraction result() {
        return result == null ? sum() : result;
    }

    /** Returns the words after the sum, or an empty string. */
    public String note() {
        return note;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Reason that
                && terms.equals(that.terms)
                && result().equals(that.result())
                && note.equals(that.note);
    }

    @Override
    public int hashCode() {
        return Objects.hash(terms, result(), note);
    }

    /** Returns the reason as one line, with its figures to at most three places. */
    @Override
    public String toString() {
        if (terms.isEmpty()) {
            return note;
        }
        StringBuilder line =
                new StringBuilder((terms.get(0).label + " " + terms.get(0).value.toDecimal(PLACES)).strip());
        for (Term term : terms.subList(1, terms.size())) {
            boolean negative = term.value.signum() < 0;
            Fraction size = negative ? Fraction.ZERO.minus(term.value) : term.value;
            line.append(negative ? " - " : " + ").append((size.toDecimal(PLACES) + " " + term.label).strip());
        }
        if (terms.size() > 1) {
            line.append(" = ").append(sum().toDecimal(PLACES));
        }
        return note.isEmpty() ? line.toString() : line + ", " + note;
    }

    /** Read one part of a reason's sum from it: 18, "AGI". */
    public static final class Term {
        private final Fraction value;
        private final String label;

        Term(Fraction value, String label) {
            this.value = requireNonNull(value, "value");
            this.label = requireNonNull(label, "label");
        }

        /** Returns what it adds, which may be negative. */
        public Fraction value() {
            return value;
        }

        /** Returns where it comes from. */
        public String label() {
            return label;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Term that && value.equals(that.value) && label.equals(that.label);
        }

        @Override
        public int hashCode() {
            return Objects.hash(value, label);
        }

        @Override
        public String toString() {
            return (value + " " + label).strip();
        }
    }
}
