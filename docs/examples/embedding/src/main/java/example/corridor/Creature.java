package example.corridor;

/** The game's own class. It knows nothing of the clock. */
final class Creature {
    final String name;
    int place;
    int health;

    Creature(String name, int place, int health) {
        this.name = name;
        this.place = place;
        this.health = health;
    }
}
