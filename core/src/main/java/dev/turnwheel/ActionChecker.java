package dev.turnwheel;

/** Refuses an action that is not a real one, or that an entity cannot take under this ruleset. */
final class ActionChecker {
    private final TraitChecker checker;
    private final Scheduler scheduler;

    ActionChecker(TraitChecker checker, Scheduler scheduler) {
        this.checker = checker;
        this.scheduler = scheduler;
    }

    void check(Entity entity, Action action) {
        if (!action.isPlain()) {
            checkDetails(entity, action);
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
