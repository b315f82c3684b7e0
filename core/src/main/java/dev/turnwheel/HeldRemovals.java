package dev.turnwheel;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** While acts that happen together are under way: who has still to act, and who is removed once they all have. */
final class HeldRemovals implements State<HeldRemovals> {
    private final Membership members;
    private final Attention attention;
    private final Set<Entity> yetToAct = new LinkedHashSet<>();
    private final Set<Entity> held = new LinkedHashSet<>();

    HeldRemovals(Membership members, Attention attention) {
        this.members = members;
        this.attention = attention;
    }

    void start(List<Entity> together) {
        yetToAct.addAll(together);
        update();
    }

    boolean isHolding() {
        return !yetToAct.isEmpty();
    }

    /** Says whether the entity's removal was not held already. */
    boolean hold(Entity entity) {
        boolean added = held.add(entity);
        update();
        return added;
    }

    boolean isHeld(Entity entity) {
        return held.contains(entity);
    }

    /** The entity has acted, or will not with the others. */
    void strikeOff(Entity entity) {
        if (isHolding() && yetToAct.remove(entity)) {
            update();
        }
    }

    /** The first whose removal need wait no longer, or null. */
    @Nullable
    Entity firstDue() {
        return !attention.has(Attention.TOGETHER) || isHolding()
                ? null
                : held.iterator().next();
    }

    private void update() {
        attention.set(Attention.TOGETHER, isHolding() || !held.isEmpty());
    }

    @Override
    public void forget(Entity entity) {
        if (attention.has(Attention.TOGETHER)) {
            yetToAct.remove(entity);
            held.remove(entity);
            update();
        }
    }

    @Override
    public void save(SaveWriter out) {
        for (Set<Entity> entities : List.of(yetToAct, held)) {
            out.writeCount(entities.size());
            entities.forEach(out::writeEntity);
        }
    }

    @Override
    public void restore(SaveReader in) {
        for (Set<Entity> entities : List.of(yetToAct, held)) {
            for (int left = in.format == 1 ? 0 : in.readCount(); left > 0; left--) {
                entities.add(in.readEntity());
            }
        }
        update();
    }

    @Override
    public void copyFrom(HeldRemovals original) {
        original.yetToAct.forEach(entity -> yetToAct.add(members.at(entity.index)));
        original.held.forEach(entity -> held.add(members.at(entity.index)));
        update();
    }
}
