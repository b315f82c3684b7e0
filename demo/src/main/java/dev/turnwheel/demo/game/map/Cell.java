package dev.turnwheel.demo.game.map;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place on a floor, counted from the top left. */
public record Cell(int x, int y) {
    /** Reads what {@link #toString()} wrote, and refuses a place that lies off the grid. */
    public static Cell parse(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length == 2) {
            Cell cell = new Cell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
            if (cell.isOnGrid()) {
                return cell;
            }
        }
        throw new IllegalArgumentException("Not a cell: " + text);
    }

    static Cell at(int index) {
        return new Cell(index % Grid.WIDTH, index / Grid.WIDTH);
    }

    public Cell step(Direction direction) {
        return new Cell(x + direction.dx, y + direction.dy);
    }

    /** Returns the eight cells around it, in the order of {@link Direction}. */
    public List<Cell> neighbours() {
        List<Cell> around = new ArrayList<>(8);
        for (Direction direction : Direction.values()) {
            around.add(step(direction));
        }
        return around;
    }

    /** Returns the number of steps to another cell over open ground. */
    public int distance(Cell other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    public boolean touches(Cell other) {
        return distance(other) == 1;
    }

    public boolean isOnGrid() {
        return x >= 0 && y >= 0 && x < Grid.WIDTH && y < Grid.HEIGHT;
    }

    int index() {
        return y * Grid.WIDTH + x;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        // Written out, because a record's own equals costs tens of milliseconds to link at start-up.
        return other instanceof Cell that && x == that.x && y == that.y;
    }

    @Override
    public int hashCode() {
        return index();
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
