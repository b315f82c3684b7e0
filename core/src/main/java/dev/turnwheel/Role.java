package dev.turnwheel;

/**
 * Says whose side an entity is on: {@code Traits.of(Role.PLAYER)}. Later versions may add roles, so compare with
 * {@code ==} and keep a default case.
 */
public final class Role {
    /** Someone whose choices come from a person. */
    public static final Role PLAYER = new Role("player");
    /** On the player's side. */
    public static final Role ALLY = new Role("ally");
    /** Anyone else; the default. */
    public static final Role ENEMY = new Role("enemy");

    private final String name;

    private Role(String name) {
        this.name = name;
    }

    /** Returns the name used in data files: {@code player}, {@code ally} or {@code enemy}. */
    @Override
    public String toString() {
        return name;
    }
}
