package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import java.util.Map;

/** A step that some unit has been given, and how far it has got. */
final class ModelTurn {
    final Unit unit;
    /** It is only asked, and acts later in the round. */
    final boolean onlyChooses;
    /** It is not charged, and is not one of the unit's turns. */
    final boolean extra;
    /** It came with its action, so it cannot be turned into a free one. */
    final boolean given;

    Action action;

    /** It only starts the unit's turn, or only ends it. */
    boolean opens, closes;

    boolean reaction;
    boolean imminent;
    boolean cancelled;
    boolean acting;
    /** The two-call loop has returned its unit. */
    boolean handedOut;

    Map<String, String> traitsAsItBegan = Map.of();

    private ModelTurn(Unit unit, Action action, boolean onlyChooses, boolean extra) {
        this.unit = unit;
        this.action = action;
        this.onlyChooses = onlyChooses;
        this.extra = extra;
        this.given = !action.isPending();
    }

    static ModelTurn whole(Unit unit) {
        return new ModelTurn(unit, Action.PENDING, false, false);
    }

    static ModelTurn choice(Unit unit) {
        return new ModelTurn(unit, Action.PENDING, true, false);
    }

    static ModelTurn of(Unit unit, Action action, boolean extra) {
        return new ModelTurn(unit, action, false, extra);
    }

    static ModelTurn opening(Unit unit) {
        ModelTurn turn = of(unit, Action.LOST, false);
        turn.opens = true;
        return turn;
    }

    static ModelTurn closing(Unit unit) {
        ModelTurn turn = of(unit, Action.LOST, false);
        turn.closes = true;
        return turn;
    }

    /** Whether it is too late for a reschedule to move it. */
    boolean isCommitted() {
        return imminent || cancelled || hasBegun() || (given && !opens);
    }

    boolean hasBegun() {
        return acting || handedOut;
    }
}
