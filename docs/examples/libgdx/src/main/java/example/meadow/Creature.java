package example.meadow;

import com.badlogic.gdx.math.Vector2;

/** The rules see {@code tile}. The player sees {@code shown}, which slides after it. */
final class Creature {
    final Vector2 tile = new Vector2();
    final Vector2 shown = new Vector2();
    int health;

    void put(float x, float y, int health) {
        shown.set(tile.set(x, y));
        this.health = health;
    }
}
