package dev.turnwheel;

import org.jspecify.annotations.Nullable;

/** A callback, an effect or a stun, with the time at which it ends. Its name is its action's kind. */
final class Timer {
    enum Type {
        CALL,
        EFFECT,
        STUN
    }

    static final Action STUN = Action.of("stun");

    final Entity owner;
    final Type type;
    /** An effect's changes are this action's traits. */
    final Action action;
    /** Null if it lasts until it is cancelled. */
    final Span.@Nullable Unit unit;
    /** The span at which it repeats, or 0. */
    final long period;
    /** The tick or world turn at which it is due; in own turns, how many are left. */
    long due;
    /** Its place in the order in which timers were set. */
    long serial;
    /** It was set during its owner's act, which therefore does not count. */
    boolean fresh;
    /** It is due, and waits in line to be run. */
    boolean ringing;

    Timer(Entity owner, Type type, Action action, Span.@Nullable Unit unit, long period) {
        this.owner = owner;
        this.type = type;
        this.action = action;
        this.unit = unit;
        this.period = period;
    }

    String name() {
        return action.kind();
    }

    /** The same timer for another entity, not yet set. */
    Timer copyFor(Entity entity) {
        return new Timer(entity, type, action, unit, period);
    }

    /** An effect of pace 0 is a stun by another name, so its span in turns counts those that it takes away. */
    boolean freezes() {
        return type == Type.EFFECT && action.traits().get(Traits.PACE, 100) == 0;
    }

    boolean isNamesakeOf(Timer other) {
        return type == other.type && name().equals(other.name());
    }
}
