package dev.turnwheel;

/** Implement this beside {@link Scheduler} to let a game read your figures as values. Override what you need.
 * It must change nothing.
 */
public interface Readings {
    /** Returns the entity's speed with all that tells on it, in the units of your speed key; or else in percent. */
    default Fraction speed(Entity entity) {
        return entity.traits().speed(Traits.PACE, 100);
    }

    /** Returns what you keep for the entity, such as its energy, under keys that you publish. */
    default Traits state(Entity entity) {
        return Traits.NONE;
    }
}
