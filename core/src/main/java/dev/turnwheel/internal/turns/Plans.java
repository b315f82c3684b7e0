package dev.turnwheel.internal.turns;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.internal.actors.Extra;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The choices that actors have been given ahead of their turns. */
public final class Plans {
    /**
     * Each of the actions, so many times over.
     *
     * @param taken how many steps have been taken
     * @param begun whether one has, so that the next is no new input
     */
    public record Plan(List<Action> actions, int times, long taken, boolean begun) {
        long left() {
            return (long) actions.size() * times - taken;
        }

        List<Action> actionsLeft() {
            return actions.subList((int) (taken / times), actions.size());
        }

        /** What is left of it, with each action as the function gives it. */
        public Plan map(UnaryOperator<Action> change) {
            return new Plan(
                    actionsLeft().stream().map(change).collect(toUnmodifiableList()), times, taken % times, begun);
        }
    }

    public static final Extra<Plan> PLAN = new Extra<>(Member.PLANNED, Plans::write, Plans::read);

    private Plans() {}

    private static void write(SaveWriter out, Plan plan) {
        out.writeCount(plan.actionsLeft().size());
        plan.actionsLeft().forEach(out::writeAction);
        out.writeLong(plan.times);
        out.writeLong(plan.taken % plan.times);
        out.writeBoolean(plan.begun);
    }

    private static Plan read(SaveReader in) {
        List<Action> actions = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            actions.add(in.readAction());
        }
        in.require(!actions.isEmpty() && !actions.contains(Action.PENDING) && !actions.contains(Action.LOST), "a plan");
        int times = (int) in.readLong(1, Integer.MAX_VALUE);
        return new Plan(actions, times, in.readLong(0, times - 1L), in.readBoolean());
    }

    /** Replaces the member's plan. */
    public static void set(Engine engine, Member member, List<Action> given, int times) {
        List<Action> actions = new ArrayList<>(given.size());
        for (Action action : given) {
            actions.add(ActionChecks.checked(engine, member, action));
            try {
                if (!member.is(Member.UNJOINED)) {
                    engine.scheduler.checkPlan(member, action);
                }
            } catch (BadTraitsException e) {
                throw ActionChecks.cannot(member, action, e);
            }
        }
        keep(member, new Plan(actions, times, 0, false));
    }

    private static void keep(Member member, Plan plan) {
        PLAN.set(member, plan.left() == 0 ? null : plan);
    }

    /** Says whether there was one. */
    public static boolean drop(Member member) {
        boolean had = member.is(Member.PLANNED);
        PLAN.set(member, null);
        return had;
    }

    public static Action peek(Member member) {
        Plan plan = PLAN.get(member);
        return plan.actions.get((int) (plan.taken / plan.times));
    }

    public static void take(Engine engine, Member member) {
        Plan plan = PLAN.get(member);
        if (!plan.begun && member.is(Member.PLAYER)) {
            engine.time.lastInput = engine.time.now;
        }
        keep(member, new Plan(plan.actions, plan.times, plan.taken + 1, true));
    }

    public static long left(Member member) {
        Plan plan = PLAN.find(member);
        return plan == null ? 0 : plan.left();
    }
}
