package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.state.Target;
import dev.turnwheel.spi.Words;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Says what an actor does: {@code Action.of("attack").at(rat)}.
 *
 * <p>An action is immutable data, so that it can be saved in mid-round and read by a ruleset. Keep the common ones in
 * constants. Your game's own command rides along under a key of your own: {@code MOVE.with(DIRECTION, NORTH)}.
 */
public final class Action {
    private static final int MAX_COST = 1_000_000;
    private static final String END_TURN_KIND = "end-turn";

    /** Return this from {@link Game#choose} to wait for input, or from {@link Game#act} while an act is unfinished. */
    public static final Action PENDING = new Action("(pending)", 100, null, Traits.NONE, null, false);

    /** What a scheduler is given for a turn that was lost. It costs as much as a wait. */
    public static final Action LOST = new Action("(lost)", 100, null, Traits.NONE, null, false);

    /** Ends a turn that could hold more actions. Under a ruleset that has no such turns it is a wait. */
    public static final Action END_TURN = of(END_TURN_KIND);

    final @Nullable Target target;

    /** It is a real action that has a cost and nothing else, so a clock has nothing to check. */
    final boolean plain;

    private final String kind;
    private final int cost;
    private final Traits traits;
    private final @Nullable Span windUp;
    private final boolean endsTurn;

    private Action(
            String kind, int cost, @Nullable Target target, Traits traits, @Nullable Span windUp, boolean endsTurn) {
        this.kind = kind;
        this.cost = cost;
        this.target = target;
        this.traits = traits;
        this.windUp = windUp;
        this.endsTurn = endsTurn || kind.equals(END_TURN_KIND);
        this.plain = cost != 0
                && !this.endsTurn
                && target == null
                && traits.isEmpty()
                && windUp == null
                && Character.isLetterOrDigit(kind.codePointAt(0));
    }

    /**
     * Makes an action of normal cost. The kind is any word that starts with a letter or digit. Rulesets may give some
     * kinds a meaning, such as {@code move}, {@code attack} and {@code wait}, and match them exactly.
     */
    public static Action of(String kind) {
        return new Action(checked(kind), 100, null, Traits.NONE, null, false);
    }

    private static String checked(String kind) {
        if (kind.isEmpty() || !Character.isLetterOrDigit(kind.codePointAt(0))) {
            throw new IllegalArgumentException(
                    "An action's kind must start with a letter or digit, as 'move' does, not " + Words.quote(kind));
        }
        return kind;
    }

    /** Returns this action under another kind. */
    public Action withKind(String kind) {
        return new Action(checked(kind), cost, target, traits, windUp, endsTurn);
    }

    /**
     * Returns this action at a cost in percent of normal, from 0 to 1,000,000. Chosen at cost 0 it is free under every
     * ruleset: it is carried out at once, is not a turn, and the actor chooses again.
     */
    public Action withCost(int percent) {
        if (percent < 0 || percent > MAX_COST) {
            throw new IllegalArgumentException("The cost of " + Words.quote(kind) + " must be a percentage from 0 to "
                    + MAX_COST + ", not " + percent);
        }
        return new Action(checked(kind), percent, target, traits, windUp, endsTurn);
    }

    /** Returns this action aimed at an actor. Read that back with {@link TurnClock#target}, since it may have left. */
    public Action at(Object actor) {
        if (actor instanceof Optional) {
            throw new IllegalArgumentException(
                    "Aim " + Words.quote(kind) + " at an actor, not at " + actor + "; unwrap it first");
        }
        return aimedAt(new Target(requireNonNull(actor, "actor"), Target.ANY_LIFE));
    }

    Action aimedAt(Target aim) {
        return new Action(checked(kind), cost, aim, traits, windUp, endsTurn);
    }

    /**
     * Returns this action with a wind-up: the act comes when the span is over, and is then charged its own cost. The
     * actor is not asked meanwhile. {@link Span#turns} are its own normal turns, so haste shortens them, and {@link
     * Span#ticks} are fixed. A span of 0 ticks is no wind-up.
     */
    public Action withWindUp(Span span) {
        if (span.unit() != Span.Unit.TURNS && span.unit() != Span.Unit.TICKS) {
            throw new IllegalArgumentException(
                    "The wind-up of " + Words.quote(kind) + " must be Span.turns or Span.ticks, not " + span);
        }
        return new Action(checked(kind), cost, target, traits, span.amount() == 0 ? null : span, endsTurn);
    }

    /** Returns this action as one after which the turn is over, whatever it costs and whatever points are left. */
    public Action endingTurn() {
        return new Action(checked(kind), cost, target, traits, windUp, true);
    }

    /** Returns this action with one detail added or replaced. */
    public <V> Action with(Key<V> key, V value) {
        return with(Traits.of(key, value));
    }

    /** Returns this action with all of the details added or replaced. */
    public Action with(Traits details) {
        return new Action(checked(kind), cost, target, traits.with(details), windUp, endsTurn);
    }

    /** Returns the kind. */
    public String kind() {
        return kind;
    }

    /** Returns the cost in percent of normal. */
    public int cost() {
        return cost;
    }

    /** Returns one detail, or {@code fallback} if the action does not have it. */
    public <V> V get(Key<V> key, V fallback) {
        return traits.get(key, fallback);
    }

    /** Returns all of the details. */
    public Traits traits() {
        return traits;
    }

    /** Says whether it was aimed at someone, who may have left since. */
    public boolean hasTarget() {
        return target != null;
    }

    /** Returns its wind-up, if it has one. */
    public Optional<Span> windUp() {
        return Optional.ofNullable(windUp);
    }

    /** Says whether it is {@link #END_TURN}, or was made by {@link #endingTurn()}. */
    public boolean endsTurn() {
        return endsTurn;
    }

    /** Says whether this is {@link #PENDING}. */
    @SuppressWarnings("ReferenceEquality") // No other action has its kind.
    public boolean isPending() {
        return this == PENDING;
    }

    /** Says whether this is {@link #LOST}. */
    @SuppressWarnings("ReferenceEquality") // No other action has its kind.
    public boolean isLost() {
        return this == LOST;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Action that
                && kind.equals(that.kind)
                && cost == that.cost
                && endsTurn == that.endsTurn
                && traits.equals(that.traits)
                && Objects.equals(windUp, that.windUp)
                && Target.isSameActor(target, that.target);
    }

    /** Leaves out the target, whose hash code may change as it lives. */
    @Override
    public int hashCode() {
        return (31 * kind.hashCode() + cost) * 31 + traits.hashCode();
    }

    @Override
    public String toString() {
        return kind
                + (cost == 100 ? "" : " " + cost + "%")
                + (target == null ? "" : " at " + target.actor())
                + (windUp == null ? "" : " after " + windUp)
                + (endsTurn && !kind.equals(END_TURN_KIND) ? " ending the turn" : "")
                + (traits.isEmpty() ? "" : " " + traits);
    }
}
