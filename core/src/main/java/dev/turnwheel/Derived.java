package dev.turnwheel;

/**
 * Gives a scheduler an entity's stats without reading keys on each turn. Get one from {@link Context#derive}.
 *
 * @param <V> an immutable type
 */
public final class Derived<V> {
    private final Engine<?> engine;
    private final int index;

    Derived(Engine<?> engine, int index) {
        this.engine = engine;
        this.index = index;
    }

    /** Returns the value for the entity's present traits. */
    public V of(Entity entity) {
        return in(entity.profile);
    }

    /** In {@link Scheduler#acted}, returns the value for the traits that the entity had when that act began. */
    public V asActBegan(Entity entity) {
        Profile began = engine.agenda.main.began;
        return in(began == null || engine.agenda.main.index != entity.index ? entity.profile : began);
    }

    @SuppressWarnings("unchecked") // The function at this index made it.
    private V in(Profile profile) {
        return (V) profile.derived[index];
    }
}
