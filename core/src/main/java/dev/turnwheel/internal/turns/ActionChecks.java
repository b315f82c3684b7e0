package dev.turnwheel.internal.turns;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.state.Target;
import org.jspecify.annotations.Nullable;

/** Refuses actions: those that a member could never take, and those that the rules do not allow at this moment. */
public final class ActionChecks {
    private ActionChecks() {}

    /** Refuses an action that the member could never take, and returns it tied to its target. */
    public static Action checked(Engine engine, Member member, Action action) {
        if (engine.values.isPlain(action)) {
            return action;
        }
        checkDetails(engine, member, action);
        return engine.roster.lookup.bind(action);
    }

    public static void checkDetails(Engine engine, Member member, Action action) {
        checkReal(member, action);
        try {
            checkTarget(engine, member, engine.values.targetOf(action));
            engine.checker.checkAction(action.traits());
            if (!member.is(Member.UNJOINED)) {
                if (action.hasTarget() || !action.traits().isEmpty()) {
                    engine.scheduler.checkAction(member, action);
                }
                checkWindUp(engine, member, action);
            }
        } catch (BadTraitsException e) {
            throw cannot(member, action, e);
        }
    }

    /** A number that is no actor, among actors that are no such numbers, is the game's id of one. */
    private static void checkTarget(Engine engine, Member member, @Nullable Target target) {
        if (target != null
                && target.life() == Target.ANY_LIFE
                && target.actor() instanceof Number number
                && !number.getClass().isInstance(member.actor)
                && engine.roster.lookup.find(number) == null) {
            throw BadTraitsException.ofAction(
                    "it is aimed at the " + number.getClass().getSimpleName() + " " + number
                            + ", which is no actor; give at() the actor itself, as it was added");
        }
    }

    private static void checkWindUp(Engine engine, Member member, Action action) {
        try {
            if (WindUps.isInTicks(action)) {
                long ticks = action.windUp().orElseThrow().amount();
                Waits.check(engine, member, Waits.of(engine, member).in(ticks));
            }
        } catch (IllegalStateException e) {
            throw BadTraitsException.ofAction("its wind-up in ticks is refused. " + e.getMessage());
        }
    }

    public static void checkReal(Object whose, Action action) {
        if (action.isPending() || action.isLost()) {
            throw new IllegalArgumentException(
                    whose + " needs a real action here, such as Action.of(\"wait\"), not " + action);
        }
    }

    /** Refuses an action that the rules do not allow at this moment. */
    public static void checkNow(Engine engine, Member member, Action action, boolean extra) {
        if (member.is(Member.WINDING_UP) && action.windUp().isPresent()) {
            throw cannot(
                    member,
                    action,
                    BadTraitsException.ofAction("it is winding up another action; interrupt that first"));
        }
        if (!extra) {
            checkChoice(engine, member, action);
        }
    }

    public static void checkChoice(Engine engine, Member member, Action action) {
        try {
            engine.scheduler.checkChoice(member, action);
        } catch (BadTraitsException e) {
            throw cannot(member, action, e);
        }
    }

    public static BadTraitsException cannot(Member member, Action action, BadTraitsException why) {
        return why.about(member + " cannot " + action.kind());
    }
}
