package dev.turnwheel.check;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Print this to show what {@link Contract#check()} found: the promises kept, or the one broken and its smallest case.
 */
public final class Report {
    private final String text;
    private final @Nullable String failingCase;
    private final @Nullable Throwable cause;

    private Report(String text, @Nullable String failingCase, @Nullable Throwable cause) {
        this.text = text;
        this.failingCase = failingCase;
        this.cause = cause;
    }

    static Report passed(String ruleset, int cases, long acts) {
        StringBuilder text = new StringBuilder();
        for (Promise promise : Promise.values()) {
            text.append("ok  ").append(promise.statement).append('\n');
        }
        text.append(ruleset + " keeps the contract in " + cases + (cases == 1 ? " case" : " cases") + " with " + acts
                + " acts.");
        return new Report(text.toString(), null, null);
    }

    static Report failed(String ruleset, Breach breach, Case smallest) {
        String text = ruleset + " breaks the contract.\n"
                + "Promise: " + breach.promise.statement + "\n"
                + "Found:   " + breach.getMessage() + "\n"
                + "Hint:    " + breach.promise.hint + "\n"
                + "The smallest case, which Contract.replay runs again:\n\n"
                + smallest.toString().indent(4).stripTrailing();
        return new Report(text, smallest.toString(), breach.getCause());
    }

    /** Says whether every promise was kept. */
    public boolean passed() {
        return failingCase == null;
    }

    /** Returns the smallest case that broke a promise, for {@link Contract#replay}. */
    public Optional<String> failingCase() {
        return Optional.ofNullable(failingCase);
    }

    /** Throws an {@link AssertionError} unless it passed. Its cause is what the ruleset threw, if anything. */
    public void verify() {
        if (!passed()) {
            throw new AssertionError(text, cause);
        }
    }

    /** Returns the report as lines of text, with no line break at the end. The wording may change. */
    @Override
    public String toString() {
        return text;
    }
}
