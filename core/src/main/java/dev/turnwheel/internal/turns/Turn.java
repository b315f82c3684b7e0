package dev.turnwheel.internal.turns;

import dev.turnwheel.Action;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How far one actor has got with choosing and acting. The scheduler's turn is one instance, used again and again. */
public final class Turn {
    // Phases. TurnQueue has the moves between them.
    public static final int OVER = 0, ASKING = 1, CHOSEN = 2, ANNOUNCED = 3, CANCELLED = 4, ACTING = 5;

    /** The act of a loop of {@code next()} and {@code spend}, which names its action only when it is over. */
    public static final int UNNAMED = 6;

    // Modes. The first three ask for a choice, and all up to LOSE start a turn that has not started.
    /** Chooses and acts at once; only chooses; is a whole further turn, which the clock gives. */
    public static final int TURN = 0, ASK = 1, GRANTED = 2;

    /** Carries out an earlier choice; only starts the turn; loses it; only ends it. */
    public static final int PERFORM = 3, OPEN = 4, LOSE = 5, CLOSE = 6;

    /** Uncharged: chooses and acts; or carries out a given action. */
    public static final int EXTRA_TURN = 7, EXTRA_ACT = 8;

    private static final String[] PHASES = {"over", "asking", "chosen", "announced", "cancelled", "acting", "unnamed"};
    private static final String[] MODES = {
        "turn", "ask", "granted", "perform", "open", "lose", "close", "extra turn", "extra act"
    };

    /** Once its act has begun, this may be one who has left. */
    public Member member;

    public int phase;
    public int mode;

    /** It has a meaning from CHOSEN up to ACTING. */
    public Action action = Action.PENDING;

    /** It goes before the act that had been announced when it was put ahead. */
    public boolean isReaction;

    /** The extra turn that comes after this one. */
    @Nullable
    Turn next;

    public Turn(Member member) {
        this.member = member;
    }

    @SuppressWarnings("ReferenceEquality") // Only to skip a store.
    public void choose(Action chosen) {
        if (action != chosen) {
            action = chosen;
        }
        phase = CHOSEN;
    }

    /** Once the act has begun, nothing can cut in. */
    public boolean hasBegun() {
        return phase >= ACTING;
    }

    /** Whether it is too late to take it back: the act has been announced, or the scheduler has handed it over. */
    public boolean isCommitted() {
        return phase > CHOSEN || (mode >= PERFORM && mode != OPEN);
    }

    public boolean isExtra() {
        return mode >= EXTRA_TURN;
    }

    public boolean hasAction() {
        return phase >= CHOSEN && phase <= ACTING;
    }

    /** Whether the scheduler is charged for the action. One that has waited for its place is the turn at any cost. */
    public boolean isPaid(Action done) {
        return mode < EXTRA_TURN && (done.cost() != 0 || done.endsTurn() || mode == PERFORM);
    }

    void save(SaveWriter out) {
        out.writeBoolean(member.is(Member.GONE));
        if (!member.is(Member.GONE)) {
            out.writeEntity(member);
        }
        out.writeText(MODES[mode]);
        out.writeText(PHASES[phase]);
        out.writeAction(hasAction() ? action : Action.PENDING);
        out.writeBoolean(isReaction);
    }

    void restore(SaveReader in, Roster roster) {
        member = in.readBoolean() ? roster.someoneGone() : (Member) in.readEntity();
        mode = Arrays.asList(MODES).indexOf(in.readOneOf(MODES));
        phase = Arrays.asList(PHASES).indexOf(in.readOneOf(PHASES));
        action = in.readAction();
        isReaction = in.readBoolean();
        check(in);
    }

    /** Refuses a saved turn that no game could have come to. */
    public void check(SaveReader in) {
        boolean mayAsk = mode <= GRANTED || mode == EXTRA_TURN;
        in.require(phase != OVER && hasAction() != action.isPending() && (mayAsk || hasAction()), "a turn");
        in.require(hasBegun() || !member.is(Member.GONE), "a turn");
    }

    Turn copyFrom(Turn original, Roster roster) {
        member = original.phase == OVER ? roster.world : roster.counterpart(original.member);
        phase = original.phase;
        mode = original.mode;
        action = original.action;
        isReaction = original.isReaction;
        return this;
    }
}
