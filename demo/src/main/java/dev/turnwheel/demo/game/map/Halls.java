package dev.turnwheel.demo.game.map;

import dev.turnwheel.Dice;
import java.util.List;

/** Carves two rows of rooms, some with pillars, joined in loops so that there is always a way round. */
final class Halls {
    private static final int COLUMNS = 4;
    private static final int PLOT_WIDTH = (Grid.WIDTH - 1) / COLUMNS;
    private static final int PLOT_HEIGHT = (Grid.HEIGHT - 1) / 2;

    private Halls() {}

    static Grid carve(Dice dice) {
        Grid grid = new Grid();
        Cell[][] centres = new Cell[COLUMNS][2];
        for (int column = 0; column < COLUMNS; column++) {
            for (int row = 0; row < 2; row++) {
                centres[column][row] = room(grid, dice, 1 + column * PLOT_WIDTH, 1 + row * PLOT_HEIGHT);
            }
        }
        for (int column = 0; column < COLUMNS; column++) {
            if (column == 0 || column == COLUMNS - 1 || dice.chance(1, 2)) {
                corridor(grid, dice, centres[column][0], centres[column][1]);
            }
        }
        // The rooms make a ring, which one missing corridor cannot cut in two.
        int missing = dice.below(4 * (COLUMNS - 1));
        for (int link = 0; link < 2 * (COLUMNS - 1); link++) {
            if (link != missing) {
                corridor(grid, dice, centres[link / 2][link % 2], centres[link / 2 + 1][link % 2]);
            }
        }
        return grid;
    }

    private static Cell room(Grid grid, Dice dice, int plotX, int plotY) {
        int width = 5 + dice.below(PLOT_WIDTH - 6);
        int height = 3 + dice.below(PLOT_HEIGHT - 4);
        int left = plotX + dice.below(PLOT_WIDTH - width);
        int top = plotY + dice.below(PLOT_HEIGHT - height);
        boolean pillars = width >= 7 && height >= 5 && dice.chance(2, 3);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean pillar = pillars && (x == 1 || x == width - 2) && (y == 1 || y == height - 2);
                grid.set(new Cell(left + x, top + y), pillar ? Terrain.WALL : Terrain.FLOOR);
            }
        }
        return new Cell(left + 1 + dice.below(width - 2), top + 1 + dice.below(height - 2));
    }

    private static void corridor(Grid grid, Dice dice, Cell from, Cell to) {
        Cell bend = dice.chance(1, 2) ? new Cell(from.x(), to.y()) : new Cell(to.x(), from.y());
        for (Cell end : List.of(from, to)) {
            for (int x = Math.min(end.x(), bend.x()); x <= Math.max(end.x(), bend.x()); x++) {
                for (int y = Math.min(end.y(), bend.y()); y <= Math.max(end.y(), bend.y()); y++) {
                    grid.set(new Cell(x, y), Terrain.FLOOR);
                }
            }
        }
    }
}
