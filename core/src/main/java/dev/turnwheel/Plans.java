package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** The choices that entities have been given ahead of their turns. */
final class Plans implements State<Plans> {
    /** An action to be taken some number of times. */
    private record Repeat(Action action, int times) {}

    private static final class Plan {
        final ArrayDeque<Repeat> repeats = new ArrayDeque<>(1);
        /** How many steps of the first repeat have been taken. */
        int taken;

        long left;
        /** A step of it has been taken, so the next is no new input. */
        boolean begun;
    }

    private final Membership members;
    private final TraitChecker checker;
    private final ByEntity<Plan> plans = new ByEntity<>();
    private int count;

    Plans(Membership members, TraitChecker checker) {
        this.members = members;
        this.checker = checker;
    }

    /** Replaces the entity's plan with each of the actions, so many times over. */
    void set(Entity entity, List<Action> actions, int times) {
        forget(entity);
        actions.forEach(action -> append(entity, new Repeat(action, times)));
    }

    private void append(Entity entity, Repeat repeat) {
        count += plans.find(entity) == null ? 1 : 0;
        Plan plan = plans.obtain(entity, Plan::new);
        plan.repeats.add(repeat);
        plan.left += repeat.times;
        entity.set(Entity.PLANNED, true);
    }

    /** Returns the next step of an entity that is {@link Entity#PLANNED}. */
    Action peek(Entity entity) {
        return requireNonNull(plans.find(entity)).repeats.element().action;
    }

    boolean hasBegun(Entity entity) {
        Plan plan = plans.find(entity);
        return plan != null && plan.begun;
    }

    private void setBegun(Entity entity, boolean begun) {
        Plan plan = plans.find(entity);
        if (plan != null) {
            plan.begun = begun;
        }
    }

    /** Takes the next step of an entity that is {@link Entity#PLANNED}. */
    Action take(Entity entity) {
        Plan plan = requireNonNull(plans.find(entity));
        Repeat repeat = plan.repeats.element();
        plan.begun = true;
        if (++plan.taken == repeat.times) {
            plan.repeats.remove();
            plan.taken = 0;
        }
        if (--plan.left == 0) {
            forget(entity);
        }
        return repeat.action;
    }

    long left(Entity entity) {
        Plan plan = plans.find(entity);
        return plan == null ? 0 : plan.left;
    }

    private List<Repeat> rest(Entity entity) {
        List<Repeat> rest = new ArrayList<>();
        Plan plan = plans.find(entity);
        if (plan != null) {
            rest.addAll(plan.repeats);
            rest.set(0, new Repeat(rest.get(0).action, rest.get(0).times - plan.taken));
        }
        return rest;
    }

    /** Gives an entity the plan that its counterpart has on another clock. */
    void adopt(Entity entity, Plans there, Entity counterpart) {
        there.rest(counterpart).forEach(repeat -> append(entity, repeat));
        setBegun(entity, there.hasBegun(counterpart));
    }

    private List<Entity> planners() {
        return count == 0 ? List.of() : members.allThatAre(Entity.PLANNED);
    }

    @Override
    public void forget(Entity entity) {
        count -= plans.find(entity) == null ? 0 : 1;
        plans.remove(entity);
        entity.set(Entity.PLANNED, false);
    }

    @Override
    public void save(SaveWriter out) {
        out.writeCount(count);
        for (Entity entity : planners()) {
            out.writeEntity(entity);
            List<Repeat> rest = rest(entity);
            out.writeCount(rest.size());
            for (Repeat repeat : rest) {
                out.writeAction(repeat.action);
                out.writeLong(repeat.times);
            }
            out.writeBoolean(hasBegun(entity));
        }
    }

    @Override
    public void restore(SaveReader in) {
        for (int left = in.format == 1 ? 0 : in.readCount(); left > 0; left--) {
            restore(in.readEntity(), in);
        }
    }

    void restore(Entity entity, SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            Action action = in.readRealAction();
            checker.checkAction(action.traits());
            append(entity, new Repeat(action, (int) in.readLong(1, Integer.MAX_VALUE)));
        }
        setBegun(entity, in.format == 1 || in.readBoolean());
    }

    @Override
    public void copyFrom(Plans original) {
        original.planners().forEach(entity -> adopt(members.at(entity.index), original, entity));
    }
}
