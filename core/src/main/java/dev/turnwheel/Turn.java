package dev.turnwheel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far one entity has got with choosing and acting. The scheduler's turn is one instance that is used again and
 * again, and holds numbers in place of references, so that a turn allocates nothing and meets no write barrier.
 */
final class Turn {
    static final int OVER = 0;
    static final int ASKING = 1;
    static final int CHOSEN = 2;
    /** From here on the act has begun, and nothing can cut in. */
    static final int ACTING = 3;
    /** The two-call loop has returned the actor, and waits for its spend. */
    static final int HANDED = 4;

    static final List<String> PHASES = List.of("over", "asking", "chosen", "acting", "handed");

    /** Chooses and acts at once, and is charged. */
    static final int WHOLE = 0;
    /** Only chooses. */
    static final int CHOICE = 1;
    /** Carries out an earlier choice, and is charged. */
    static final int ACT = 2;
    /** Chooses and acts, uncharged. */
    static final int EXTRA_TURN = 3;
    /** Carries out a given action, uncharged. */
    static final int EXTRA_ACT = 4;

    static final List<String> MODES = List.of("turn", "choice", "act", "extra turn", "extra act");

    int index;
    int phase;
    int mode;
    /** It has a meaning from CHOSEN on. When HANDED it is pending unless a plan gave it. */
    Action action = Action.PENDING;
    /** The entity's profile when the act began, if it has changed since. */
    @Nullable
    Profile began;

    void start(Entity entity, int mode, int phase) {
        this.index = entity.index;
        this.mode = mode;
        this.phase = phase;
    }

    @SuppressWarnings("ReferenceEquality") // Only to skip a store.
    void setAction(Action chosen) {
        if (action != chosen) {
            action = chosen;
        }
    }

    boolean hasBegun() {
        return phase >= ACTING;
    }

    boolean isExtra() {
        return mode >= EXTRA_TURN;
    }

    void copyFrom(Turn original) {
        index = original.index;
        phase = original.phase;
        mode = original.mode;
        action = original.action;
        began = original.began;
    }
}
