package dev.turnwheel.internal.events;

import dev.turnwheel.Reason;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import dev.turnwheel.spi.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the scheduler has said about its present step: figures, a reason, a tie, and whether the dice put it in doubt. */
public final class StepNotes {
    public static final int MOST_FIGURES = 16;

    private static final long EXPLAINED = 1L << 60, DOUBTED = EXPLAINED << 1, TIED = EXPLAINED << 2;
    private static final String[] NO_NAMES = {};
    private static final long[] NO_NUMBERS = {};

    private String[] names = NO_NAMES;
    private long[] numbers = NO_NUMBERS;

    /** Most steps have only this figure. It is found without a search, and its events share one {@link Figures}. */
    private @Nullable String firstName;

    private @Nullable Figures onlyFirst;

    private @Nullable String[] texts = NO_NAMES;
    private @Nullable Reason reason;

    /** The member that the step was tied with, or its name if that had left when the clock was saved. */
    private Object tiedWith = "";

    private String tieBreak = "";

    /** The bits of {@link Figures} for each name, and those above: one store clears them all. */
    private long said;

    public List<String> names() {
        return List.of(names);
    }

    public int count() {
        return names.length;
    }

    /** Adds names to those declared so far, or with none starts afresh. */
    public void declare(String... more) {
        String[] all = more.length == 0 ? NO_NAMES : Arrays.copyOf(names, names.length + more.length);
        System.arraycopy(more, 0, all, all.length - more.length, more.length);
        names = all;
        firstName = all.length == 0 ? null : all[0];
        onlyFirst = null;
        numbers = all.length == 0 ? NO_NUMBERS : new long[all.length];
        texts = all.length == 0 ? NO_NAMES : new String[all.length];
    }

    public void clear() {
        said = 0;
    }

    @SuppressWarnings("ReferenceEquality") // Names are nearly always the same literal.
    public void report(String name, long number) {
        if (name == firstName) {
            numbers[0] = number;
            note(0, Figures.WHOLE);
        } else {
            report(name, number, Figures.WHOLE);
        }
    }

    public void reportThousandths(String name, long thousandths) {
        report(name, thousandths, Figures.THOUSANDTHS);
    }

    private void report(String name, long number, long form) {
        int at = indexOf(name);
        numbers[at] = number;
        note(at, form);
    }

    public void report(String name, String text) {
        int at = indexOf(name);
        texts[at] = text;
        note(at, Figures.TEXT);
    }

    private void note(int at, long form) {
        said = (said & ~(Figures.FORM << (at * Figures.BITS))) | (form << (at * Figures.BITS));
    }

    private int indexOf(String name) {
        for (int at = 0; at < names.length; at++) {
            if (names[at].equals(name)) {
                return at;
            }
        }
        throw new IllegalArgumentException(
                "Figure " + Words.quote(name) + " was not declared; pass it to Context.declareFigures");
    }

    long first() {
        return (said & Figures.FORM) == 0 ? 0 : numbers[0];
    }

    Figures figures() {
        long forms = said & (EXPLAINED - 1);
        if (forms != Figures.WHOLE) {
            return forms == 0 ? Figures.NONE : new Figures(names, forms, numbers.clone(), texts.clone());
        }
        if (onlyFirst == null) {
            onlyFirst = new Figures(names, forms, NO_NUMBERS, NO_NAMES);
        }
        return onlyFirst;
    }

    public void explain(@Nullable Reason given) {
        reason = given;
        said |= EXPLAINED;
    }

    public @Nullable Reason reason() {
        return (said & EXPLAINED) == 0 ? null : reason;
    }

    public void explainTie(Object memberOrName, String why) {
        tiedWith = memberOrName;
        tieBreak = why;
        said |= TIED;
    }

    /** The tie in words, or null. */
    public @Nullable String tie() {
        return (said & TIED) == 0 ? null : "due with " + tiedWith + ", and " + tieBreak;
    }

    public void doubt() {
        said |= DOUBTED;
    }

    boolean isDoubted() {
        return (said & DOUBTED) != 0;
    }

    public void save(SaveWriter out) {
        Map<String, String> figures = figures().toMap(first());
        out.writeCount(figures.size());
        figures.forEach((name, text) -> {
            out.writeText(name);
            out.writeText(text);
        });
        out.writeReason(reason());
        out.writeBoolean((said & TIED) != 0);
        if ((said & TIED) != 0) {
            Member member = tiedWith instanceof Member other && !other.is(Member.GONE) ? other : null;
            out.writeBoolean(member != null);
            if (member != null) {
                out.writeEntity(member);
            } else {
                out.writeText(tiedWith.toString());
            }
            out.writeText(tieBreak);
        }
    }

    public void restore(SaveReader in) {
        restoreFigures(in);
        if (in.readBoolean()) {
            explainTie(in.readBoolean() ? in.readEntity() : in.readText(), in.readText());
        }
    }

    /** Reads the figures and the reason, which all formats lay out alike. */
    public void restoreFigures(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            String name = in.readText();
            String text = in.readText();
            if (names().contains(name)) { // A later version of the ruleset may report others.
                report(name, text);
            }
        }
        explain(in.readReason());
    }

    public void copyFrom(StepNotes original, Roster roster) {
        System.arraycopy(original.numbers, 0, numbers, 0, numbers.length);
        System.arraycopy(original.texts, 0, texts, 0, texts.length);
        said = original.said & ~DOUBTED;

        reason = original.reason;
        tiedWith = original.tiedWith instanceof Member member ? roster.counterpart(member) : original.tiedWith;
        tieBreak = original.tieBreak;
    }
}
