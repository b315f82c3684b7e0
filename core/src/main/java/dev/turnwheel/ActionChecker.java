package dev.turnwheel;

import java.util.Optional;

/** Refuses an action that is not a real one, or that an entity cannot take under this ruleset. */
final class ActionChecker {
    private final TraitChecker checker;
    private final Scheduler scheduler;

    private final Choices choices;

    ActionChecker(TraitChecker checker, Scheduler scheduler, Choices choices) {
        this.choices = choices;
        this.checker = checker;
        this.scheduler = scheduler;
    }

    void check(Entity entity, Action action) {
        if (!action.isPlain()) {
            checkDetails(entity, action);
        }
    }

    /** Does the same for a choice, which the ruleset may also refuse for the moment unless the turn is an extra one. */
    void checkChoice(Entity entity, Action action, boolean extra) {
        check(entity, action);
        try {
            if (!extra) {
                choices.checkChoice(entity, action);
            }
        } catch (BadTraitsException e) {
            throw e.about(entity.actor + " cannot " + action.kind());
        }
    }

    Optional<String> whyNot(Entity entity, Action action, boolean extra) {
        try {
            checkChoice(entity, action, extra);
            return Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** Whether the action is refused for the moment, and the turn may be ended in its place. */
    boolean mustWait(Entity entity, Action action) {
        return !allows(entity, action) && allows(entity, Action.END_TURN);
    }

    private boolean allows(Entity entity, Action action) {
        try {
            choices.checkChoice(entity, action);
            return true;
        } catch (BadTraitsException e) {
            return false;
        }
    }

    private void checkDetails(Entity entity, Action action) {
        checkReal(entity.actor, action);
        try {
            checker.checkAction(action.traits());
            scheduler.checkAction(entity, action);
        } catch (BadTraitsException e) {
            throw e.about(entity.actor + " cannot " + action.kind());
        }
    }

    static void checkReal(Object whose, Action action) {
        if (action.isPending() || action.isLost()) {
            throw new IllegalArgumentException(
                    whose + " needs a real action here, such as Action.of(\"wait\"), not " + action);
        }
    }
}
