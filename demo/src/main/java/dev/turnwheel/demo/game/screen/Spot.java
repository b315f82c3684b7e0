package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Grid;
import java.util.Optional;

/** What a place on the screen stands for when the mouse is on it, as a number that is also taken as a key. */
public final class Spot {
    public static final int NOTHING = 0;

    // Below these, a spot is the key of that character.
    private static final int CELLS = 0x20_0000;
    private static final int ROWS = 0x30_0000;
    private static final int EACH = 0x10_0000;

    private Spot() {}

    static int of(Cell cell) {
        return CELLS + cell.y() * Grid.WIDTH + cell.x();
    }

    /** Returns the spot of a row in a list. */
    public static int ofRow(int index) {
        return ROWS + index;
    }

    public static Optional<Cell> cell(int spot) {
        int index = spot - CELLS;
        return index >= 0 && index < EACH
                ? Optional.of(new Cell(index % Grid.WIDTH, index / Grid.WIDTH))
                : Optional.empty();
    }

    /** Returns the index of the row, or -1 if the spot is none. */
    public static int row(int spot) {
        return spot >= ROWS && spot < ROWS + EACH ? spot - ROWS : -1;
    }
}
