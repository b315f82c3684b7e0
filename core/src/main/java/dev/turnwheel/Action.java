package dev.turnwheel;

import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Says what an actor does: {@code Action.of("attack").at(clock.id(rat))}.
 *
 * <p>An action is immutable data, so that it can be saved in mid-round and read by a ruleset. Keep the common ones in
 * constants. Your game's own command rides along under a key of your own: {@code MOVE.with(DIRECTION, NORTH)}.
 */
public final class Action {
    private static final long NO_TARGET = -1;
    private static final int MAX_COST = 1_000_000;

    /** Return this from {@link Game#choose} to wait for input, or from {@link Game#act} while an act is unfinished. */
    public static final Action PENDING = new Action("(pending)", 100, NO_TARGET, Traits.NONE);
    /** What a scheduler is given for a turn that a stunned entity lost. It costs as much as a wait. */
    public static final Action LOST = new Action("(lost)", 100, NO_TARGET, Traits.NONE);

    /** Ends a turn that could hold more actions. Under a ruleset that has no such turns it is a wait. */
    public static final Action END_TURN = of("end-turn");

    private final String kind;
    private final int cost;
    private final long target;
    private final Traits traits;
    private final boolean plain;

    private Action(String kind, int cost, long target, Traits traits) {
        this.kind = kind;
        this.cost = cost;
        this.target = target;
        this.traits = traits;
        this.plain = target == NO_TARGET && traits.isEmpty() && Character.isLetterOrDigit(kind.codePointAt(0));
    }

    /**
     * Makes an action of normal cost. The kind is any word that starts with a letter or digit. Rulesets may give some
     * kinds a meaning, such as {@code move}, {@code attack} and {@code wait}, and match them exactly.
     */
    public static Action of(String kind) {
        return new Action(checked(kind), 100, NO_TARGET, Traits.NONE);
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
        return new Action(checked(kind), cost, target, traits);
    }

    /**
     * Returns this action at a cost in percent of normal, from 0 to 1,000,000. At 0 it is free under every ruleset: it
     * is carried out at once, is not a turn, and the actor chooses again. Under a ruleset that defers acts it must be
     * free when it is chosen: a command that has waited for its place in the round is the turn, whatever its act
     * returns.
     */
    public Action withCost(int percent) {
        if (percent < 0 || percent > MAX_COST) {
            throw new IllegalArgumentException("The cost of " + Words.quote(kind) + " must be a percentage from 0 to "
                    + MAX_COST + ", not " + percent);
        }
        return new Action(checked(kind), percent, target, traits);
    }

    /** Returns this action aimed at the entity with the given id. The entity may be gone by the time of the act. */
    public Action at(long targetId) {
        if (targetId < 0) {
            throw new IllegalArgumentException("A target is an entity's id, 0 or more, not " + targetId);
        }
        return new Action(checked(kind), cost, targetId, traits);
    }

    /** Returns this action with one detail added or replaced. */
    public <V> Action with(Key<V> key, V value) {
        return with(Traits.of(key, value));
    }

    /** Returns this action with all of the details added or replaced. */
    public Action with(Traits details) {
        return new Action(checked(kind), cost, target, traits.with(details));
    }

    /** Returns the kind. */
    public String kind() {
        return kind;
    }

    /** Returns the cost in percent of normal. */
    public int cost() {
        return cost;
    }

    /** Returns the id of the entity that it is aimed at, if any. */
    public OptionalLong target() {
        return target == NO_TARGET ? OptionalLong.empty() : OptionalLong.of(target);
    }

    /** Returns the details. */
    public Traits traits() {
        return traits;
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

    /** Whether it is a real action with neither target nor details, and so nothing to check. */
    boolean isPlain() {
        return plain;
    }

    /** The target's id, or -1. */
    long targetId() {
        return target;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Action that
                && kind.equals(that.kind)
                && cost == that.cost
                && target == that.target
                && traits.equals(that.traits);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, cost, target, traits);
    }

    @Override
    public String toString() {
        return kind
                + (cost == 100 ? "" : " " + cost + "%")
                + (target == NO_TARGET ? "" : " at #" + target)
                + (traits.isEmpty() ? "" : " " + traits);
    }
}
