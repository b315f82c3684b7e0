package dev.turnwheel.analysis;

import dev.turnwheel.Action;
import dev.turnwheel.Traits;
import java.util.List;

/** Describes one actor to an {@link Analyst}: {@code Member.of(1, "monk", traits, List.of(heal))}. It is immutable. */
public final class Member {
    private final long id;
    private final String name;
    private final Traits traits;
    private final List<Action> actions;

    private Member(long id, String name, Traits traits, List<Action> actions) {
        this.id = id;
        this.name = name;
        this.traits = traits;
        this.actions = actions;
    }

    /** Makes a member with the id by which actions aim at it, and at least one action, which it repeats in a cycle. */
    public static Member of(long id, String name, Traits traits, List<Action> actions) {
        if (actions.isEmpty()) {
            throw new IllegalArgumentException(name + " needs at least one action");
        }
        return new Member(id, name, traits, List.copyOf(actions));
    }

    /** Returns the id. */
    public long id() {
        return id;
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the traits. */
    public Traits traits() {
        return traits;
    }

    /** Returns the actions. */
    public List<Action> actions() {
        return actions;
    }
}
