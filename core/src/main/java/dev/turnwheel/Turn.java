package dev.turnwheel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far one entity has got with choosing and acting. Only {@link TurnQueue} writes it. The scheduler's turn is one
 * instance that is used again and again, and holds numbers in place of references, which meet no write barrier.
 */
final class Turn {
    static final int OVER = 0, ASKING = 1, CHOSEN = 2, IMMINENT = 3, CANCELLED = 4, ACTING = 5, HANDED = 6;
    static final List<String> PHASES = List.of("over", "asking", "chosen", "imminent", "cancelled", "acting", "handed");

    /** Chooses and acts at once, and is charged. */
    static final int WHOLE = 0;
    /** Only chooses. */
    static final int CHOICE = 1;
    /** Carries out an earlier choice, and is charged. */
    static final int ACT = 2;
    /** Only starts the entity's turn, or only ends it. */
    static final int OPENING = 3, CLOSING = 4;
    /** Chooses and acts, uncharged. */
    static final int EXTRA_TURN = 5;
    /** Carries out a given action, uncharged. */
    static final int EXTRA_ACT = 6;

    static final List<String> MODES = List.of("turn", "choice", "act", "opening", "closing", "extra turn", "extra act");

    int index;
    /** Whose it is, if the game put it ahead. Its index may be another's once that has left. */
    @Nullable
    Entity entity;

    int phase;
    int mode;
    /** It goes before the act that was imminent when it was put ahead. */
    boolean reaction;
    /** The scheduler has said, in charging this act, that the turn goes on. */
    boolean continues;
    /** It has a meaning from CHOSEN on. When HANDED it is pending unless a plan gave it. */
    Action action = Action.PENDING;
    /** The entity's profile when the act began, if it has changed since. */
    @Nullable
    Profile began;

    /** Once the act has begun, nothing can cut in. */
    boolean hasBegun() {
        return phase >= ACTING;
    }

    /** Whether it is too late to take it back: the scheduler is not waiting for a choice, or the act is imminent. */
    boolean isCommitted() {
        return phase > CHOSEN || (mode > CHOICE && mode != OPENING);
    }

    boolean isExtra() {
        return mode >= EXTRA_TURN;
    }

    /** Whether an action of cost 0 is free here. A command that has waited for its place is not. */
    boolean mayChooseAgain() {
        return mode != ACT && mode != EXTRA_ACT;
    }
}
