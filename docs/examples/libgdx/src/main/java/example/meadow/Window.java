package example.meadow;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.turnwheel.Action;
import dev.turnwheel.Event;
import java.util.List;

/** Reads the keys, and draws the meadow under a turn bar. One unit is one tile. */
public final class Window extends Meadow {
    private static final int[] KEYS = {Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN, Keys.SPACE};
    private static final String[] ORDERS = {"left", "right", "up", "down", "wait"};
    /** Eight rows of eight pixels for each creature. */
    private static final long[] SPRITES = {
        0x18197D5B18182466L, 0xA5FFDB7E9900L << 8, 0x0A8E8B7F7C7C4444L, 0x3C7EDBFFFF7EL
    };

    private static final Color[] COLOURS = {Color.GOLD, Color.VIOLET, Color.LIGHT_GRAY, Color.CYAN};

    private final FitViewport viewport = new FitViewport(WIDTH, HEIGHT + 1);
    private ShapeRenderer shapes;

    public static void main(String[] args) {
        new Lwjgl3Application(new Window());
    }

    @Override
    public void create() {
        super.create();
        shapes = new ShapeRenderer();
        Gdx.graphics.setTitle("Meadow: arrows move and strike, Space waits or starts again");
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height, true);
    }

    @Override
    public void render() {
        for (int key = 0; key < KEYS.length; key++) {
            if (Gdx.input.isKeyJustPressed(KEYS[key])) {
                orders.add(Action.of(ORDERS[key]));
            }
        }
        super.render();
        ScreenUtils.clear(Color.BLACK);
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        for (int tile = 0; tile < WIDTH * HEIGHT; tile++) {
            shapes.setColor(hero.health == 0 ? 0.4f : 0.1f, isOver() ? 0.15f : 0.25f, 0.12f, 1);
            shapes.rect(tile % WIDTH + 0.02f, tile / WIDTH + 0.02f, 0.96f, 0.96f);
        }
        for (Creature creature : clock.actors()) {
            draw(creature, creature.shown.x, creature.shown.y);
            shapes.setColor(Color.SCARLET);
            shapes.rect(creature.shown.x + 0.05f, creature.shown.y + 0.04f, creature.health * 0.075f, 0.07f);
        }
        List<Event<Creature>> turnBar = clock.forecast().acts(isOver() ? 0 : WIDTH);
        for (int place = 0; place < turnBar.size(); place++) {
            draw(turnBar.get(place).actor(), place, HEIGHT);
        }
        shapes.end();
    }

    private void draw(Creature creature, float x, float y) {
        int id = creatures.indexOf(creature);
        shapes.setColor(COLOURS[id]);
        for (int bit = 0; bit < 64; bit++) {
            if ((SPRITES[id] >>> bit & 1) == 1) {
                shapes.rect(x + 0.8f - bit % 8 * 0.1f, y + 0.15f + bit / 8 * 0.1f, 0.1f, 0.1f);
            }
        }
    }
}
