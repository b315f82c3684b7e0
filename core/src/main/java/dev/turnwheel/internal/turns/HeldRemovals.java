package dev.turnwheel.internal.turns;

import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.actors.MemberSet;
import dev.turnwheel.internal.actors.Roster;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** While acts that happen together are under way: who has still to act, and who is removed once they all have. */
public final class HeldRemovals {
    private final MemberSet yetToAct = new MemberSet(), held = new MemberSet();
    private final Attention attention;

    HeldRemovals(Attention attention) {
        this.attention = attention;
    }

    void start(List<Entity> together) {
        together.forEach(Entity::index);
        together.forEach(entity -> yetToAct.add((Member) entity));
        update();
    }

    /** Whether the member's removal has to wait, or does already. */
    public boolean holds(Member member) {
        return !yetToAct.isEmpty() || isHeld(member);
    }

    public boolean isHeld(Member member) {
        return held.contains(member);
    }

    /** Says whether the member's removal was not held already. */
    public boolean hold(Member member) {
        attention.set(Attention.TOGETHER, true);
        return held.add(member);
    }

    /** The member has acted, or will not with the others. */
    public void strikeOff(Member member) {
        yetToAct.remove(member);
        update();
    }

    public void forget(Member member) {
        held.remove(member);
        strikeOff(member);
    }

    /** The first whose removal need wait no longer, or null. */
    public @Nullable Member firstDue() {
        return yetToAct.isEmpty() && !held.isEmpty() ? held.first() : null;
    }

    private void update() {
        attention.set(Attention.TOGETHER, !yetToAct.isEmpty() || !held.isEmpty());
    }

    public void save(SaveWriter out) {
        yetToAct.save(out);
        held.save(out);
    }

    public void restore(SaveReader in) {
        yetToAct.restore(in);
        held.restore(in);
        update();
    }

    void copyFrom(HeldRemovals original, Roster roster) {
        yetToAct.copyFrom(original.yetToAct, roster);
        held.copyFrom(original.held, roster);
        update();
    }
}
