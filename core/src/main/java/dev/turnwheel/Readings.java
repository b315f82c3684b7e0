package dev.turnwheel;

/** Implement this beside {@link Scheduler} to let a game read your figures as values. It must change nothing. */
public interface Readings {
    /** Returns the entity's speed with all that tells on it, in the units of your speed key. */
    Fraction speed(Entity entity);

    /** Returns what you keep for the entity, such as its energy, under keys that you publish. */
    default Traits state(Entity entity) {
        return Traits.NONE;
    }
}
