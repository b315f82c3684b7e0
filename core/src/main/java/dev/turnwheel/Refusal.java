package dev.turnwheel;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Why {@link TurnClock#choose} would refuse an action, as {@link TurnClock#whyNot} tells it.
 */
public final class Refusal {
    /** The kinds of refusal. If several apply, the first in this order is given. */
    public enum Kind {
        /** The action itself is wrong: it has a detail or a target that the ruleset does not accept. */
        BAD_ACTION,
        /** The rules do not allow it at the moment, as when it costs more points than are left. */
        NOT_ALLOWED_NOW,
        /** The action would do, and the clock is not waiting for this actor to choose. */
        NOT_ITS_TURN
    }

    private final Kind kind;
    private final String message;

    Refusal(Kind kind, String message) {
        this.kind = kind;
        this.message = message;
    }

    /** Returns the kind, for code to test. */
    public Kind kind() {
        return kind;
    }

    /** Returns the cause and the remedy, for people. The wording may change. */
    public String message() {
        return message;
    }

    /** Returns the message. */
    @Override
    public String toString() {
        return message;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Refusal that && kind == that.kind && message.equals(that.message);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, message);
    }
}
