package dev.turnwheel;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the scheduler has said about its present step: figures, a reason, and whether the dice put it in doubt. */
final class StepNotes {
    private static final int WORDED = 1 << 16, EXPLAINED = 1 << 17, DOUBTED = 1 << 18, TIED = 1 << 19;

    private List<String> names = List.of();
    private @Nullable String firstName;
    private long[] numbers = new long[0];
    private @Nullable String[] texts = new String[0];
    private @Nullable Reason reason;
    /** The id of the one that the step was tied with, and what decided. */
    private long tiedWith;

    private String tieBreak = "";
    /** A bit for each figure that has a number, and those above: one store clears them all. */
    private int said;

    List<String> names() {
        return names;
    }

    void declare(List<String> more) {
        Set<String> all = new LinkedHashSet<>(names);
        all.addAll(more);
        names = List.copyOf(all);
        firstName = names.isEmpty() ? null : names.get(0);
        numbers = new long[names.size()];
        texts = new String[names.size()];
    }

    void clear() {
        said = 0;
    }

    void report(String name, long number) {
        int at = indexOf(name);
        numbers[at] = number;
        said |= 1 << at;
    }

    void report(String name, String text) {
        int at = indexOf(name);
        if ((said & WORDED) == 0) {
            Arrays.fill(texts, null);
        }
        texts[at] = text;
        said |= WORDED;
    }

    @SuppressWarnings("ReferenceEquality") // Names are nearly always the same literal.
    private int indexOf(String name) {
        int at = name == firstName ? 0 : names.indexOf(name);
        if (at < 0) {
            throw new IllegalArgumentException(
                    "Figure " + Words.quote(name) + " was not declared; pass it to Context.declareFigures");
        }
        return at;
    }

    Figures figures() {
        return new Figures(
                names,
                said,
                (said & 1) == 0 ? 0 : numbers[0],
                (said & (WORDED - 2)) == 0 ? null : numbers.clone(),
                (said & WORDED) == 0 ? null : texts.clone());
    }

    void explain(@Nullable Reason given) {
        reason = given;
        said |= EXPLAINED;
    }

    @Nullable
    Reason reason() {
        return (said & EXPLAINED) == 0 ? null : reason;
    }

    void explainTie(long id, String why) {
        tiedWith = id;
        tieBreak = why;
        said |= TIED;
    }

    /** The tie in words, or null. The other is named only now, so that a save holds no actor's name. */
    @Nullable
    String tie(Membership members) {
        if ((said & TIED) == 0) {
            return null;
        }
        Entity other = members.withId(tiedWith);
        return "due with " + (other == null ? "#" + tiedWith : other.actor) + ", and " + tieBreak;
    }

    void doubt() {
        said |= DOUBTED;
    }

    boolean isDoubted() {
        return (said & DOUBTED) != 0;
    }

    void save(SaveWriter out) {
        out.writeTexts(figures().toMap());
        out.writeReason(reason());
        out.writeBoolean((said & TIED) != 0);
        if ((said & TIED) != 0) {
            out.writeLong(tiedWith);
            out.writeText(tieBreak);
        }
    }

    void restore(SaveReader in) {
        Map<String, String> figures = in.readTexts();
        figures.keySet().retainAll(names); // A later version of the ruleset may report others.
        figures.forEach(this::report);
        explain(in.readReason());
        if (in.format > 1 && in.readBoolean()) {
            explainTie(in.readLong(), in.readText());
        }
    }

    void copyFrom(StepNotes original) {
        original.figures().toMap().forEach(this::report);
        explain(original.reason());
        if ((original.said & TIED) != 0) {
            explainTie(original.tiedWith, original.tieBreak);
        }
    }
}
