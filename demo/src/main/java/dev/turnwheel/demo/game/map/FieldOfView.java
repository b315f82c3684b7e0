package dev.turnwheel.demo.game.map;

import java.util.List;

/**
 * Works out what can be seen, by symmetric shadow casting: of two open cells, each sees the other or neither does. So
 * nothing shoots at the hero from out of sight. Slopes are exact fractions, and there is no shared scratch state.
 */
public final class FieldOfView {
    /** How many steps away one can see. */
    public static final int RADIUS = 7;

    private record Slope(int rise, int run) {}

    private final Grid grid;
    private final Cell eye;
    private final Area seen = new Area();

    private FieldOfView(Grid grid, Cell eye) {
        this.grid = grid;
        this.eye = eye;
    }

    /** Returns the cells in sight of one, walls included. */
    public static Area from(Grid grid, Cell eye) {
        FieldOfView view = new FieldOfView(grid, eye);
        view.seen.add(eye);
        for (Direction facing : List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)) {
            view.scan(facing, 1, new Slope(-1, 1), new Slope(1, 1));
        }
        return view.seen;
    }

    /** Lights one row of a quarter between two slopes, and goes on behind each gap in its walls. */
    private void scan(Direction facing, int depth, Slope from, Slope to) {
        if (depth > RADIUS) {
            return;
        }
        int first = Math.floorDiv(2 * depth * from.rise + from.run, 2 * from.run);
        int last = -Math.floorDiv(to.run - 2 * depth * to.rise, 2 * to.run);
        Slope gapStart = from;
        boolean inGap = false;
        for (int column = first; column <= last; column++) {
            Cell cell = new Cell(
                    eye.x() + facing.dx * depth + facing.dy * column, eye.y() + facing.dy * depth + facing.dx * column);
            boolean open = grid.isOpen(cell);
            if (!open || (column * from.run >= depth * from.rise && column * to.run <= depth * to.rise)) {
                seen.add(cell);
            }
            Slope edge = new Slope(2 * column - 1, 2 * depth);
            if (open && !inGap && column > first) {
                gapStart = edge;
            } else if (!open && inGap) {
                scan(facing, depth + 1, gapStart, edge);
            }
            inGap = open;
        }
        if (inGap) {
            scan(facing, depth + 1, gapStart, to);
        }
    }
}
