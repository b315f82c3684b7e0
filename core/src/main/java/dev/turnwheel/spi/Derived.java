package dev.turnwheel.spi;

/**
 * Gives a scheduler an entity's stats without reading keys on each turn. Get one from {@link Context#derive}.
 *
 * @param <V> an immutable type
 */
public abstract class Derived<V> {
    /** Only a clock makes one. */
    protected Derived() {}

    /** Returns the value for the entity's present traits. */
    public abstract V of(Entity entity);

    /** In {@link Scheduler#acted}, returns the value for the traits that the entity had when that act began. */
    public abstract V asActBegan(Entity entity);
}
