package dev.turnwheel;

/**
 * Gives a scheduler an entity's stats without reading keys on each turn. Get one from {@link Context#derive}.
 *
 * @param <V> an immutable type
 */
public final class Derived<V> {
    private final Turn turn;
    private final int index;

    Derived(Turn turn, int index) {
        this.turn = turn;
        this.index = index;
    }

    /** Returns the value for the entity's present traits. */
    public V of(Entity entity) {
        return in(entity.profile);
    }

    /** In {@link Scheduler#acted}, returns the value for the traits that the entity had when that act began. */
    public V asActBegan(Entity entity) {
        Profile began = turn.began;
        return in(began == null || turn.index != entity.index ? entity.profile : began);
    }

    @SuppressWarnings("unchecked") // The function at this index made it.
    private V in(Profile profile) {
        return (V) profile.derived[index];
    }
}
