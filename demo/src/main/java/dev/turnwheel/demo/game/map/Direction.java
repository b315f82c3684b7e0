package dev.turnwheel.demo.game.map;

import java.util.List;

/** The eight ways to step. The straight ones come first, so that ties between paths go to them. */
public enum Direction {
    WEST(-1, 0),
    EAST(1, 0),
    NORTH(0, -1),
    SOUTH(0, 1),
    NORTH_WEST(-1, -1),
    NORTH_EAST(1, -1),
    SOUTH_WEST(-1, 1),
    SOUTH_EAST(1, 1);

    final int dx;
    final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public Direction opposite() {
        return of(-dx, -dy);
    }

    /** Returns the two directions at right angles to a straight one, and none for a diagonal. */
    public List<Direction> sides() {
        return dx == 0 || dy == 0 ? List.of(of(dy, dx), of(-dy, -dx)) : List.of();
    }

    /** Returns the direction in which one cell lies from another, which must differ. */
    public static Direction between(Cell from, Cell to) {
        return of(Integer.signum(to.x() - from.x()), Integer.signum(to.y() - from.y()));
    }

    private static Direction of(int dx, int dy) {
        for (Direction direction : values()) {
            if (direction.dx == dx && direction.dy == dy) {
                return direction;
            }
        }
        throw new IllegalArgumentException("No direction goes by " + dx + "," + dy);
    }
}
