package dev.turnwheel.demo.game.map;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The number of steps from every cell to the nearest of some goals. */
public final class Distances {
    public static final int UNREACHABLE = Integer.MAX_VALUE;

    private final int[] steps = new int[Grid.WIDTH * Grid.HEIGHT];

    private Distances() {}

    /** Spreads out from the goals over the cells that can be passed. */
    public static Distances to(List<Cell> goals, Predicate<Cell> passable) {
        return within(UNREACHABLE, goals, passable);
    }

    /** Does the same, and takes whatever is over so many steps away to be out of reach. */
    public static Distances within(int most, List<Cell> goals, Predicate<Cell> passable) {
        Distances field = new Distances();
        Arrays.fill(field.steps, UNREACHABLE);
        Direction[] directions = Direction.values();
        boolean[] tried = new boolean[field.steps.length];
        Deque<Cell> front = new ArrayDeque<>(goals);
        for (Cell goal : goals) {
            field.steps[goal.index()] = 0;
            tried[goal.index()] = true;
        }
        while (!front.isEmpty() && field.steps[front.element().index()] < most) {
            Cell cell = front.remove();
            for (Direction direction : directions) {
                int x = cell.x() + direction.dx;
                int y = cell.y() + direction.dy;
                int index = y * Grid.WIDTH + x;
                if (x >= 0 && y >= 0 && x < Grid.WIDTH && y < Grid.HEIGHT && !tried[index]) {
                    tried[index] = true;
                    Cell next = new Cell(x, y);
                    if (passable.test(next)) {
                        field.steps[index] = field.steps[cell.index()] + 1;
                        front.add(next);
                    }
                }
            }
        }
        return field;
    }

    public int from(Cell cell) {
        return cell.isOnGrid() ? steps[cell.index()] : UNREACHABLE;
    }

    /** Returns the free neighbour that is nearest to a goal, if one is nearer than the cell itself. */
    public Optional<Cell> downhill(Cell cell, Predicate<Cell> free) {
        Cell best = cell;
        for (Cell next : cell.neighbours()) {
            if (from(next) < from(best) && free.test(next)) {
                best = next;
            }
        }
        return best.equals(cell) ? Optional.empty() : Optional.of(best);
    }

    /** Returns up to so many steps downhill from a cell, in order. */
    public List<Cell> path(Cell from, int most, Predicate<Cell> free) {
        List<Cell> path = new ArrayList<>();
        Optional<Cell> next = downhill(from, free);
        while (next.isPresent() && path.size() < most) {
            path.add(next.get());
            next = downhill(next.get(), free);
        }
        return path;
    }
}
