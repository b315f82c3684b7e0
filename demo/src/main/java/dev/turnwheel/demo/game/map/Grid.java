package dev.turnwheel.demo.game.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The terrain of one floor. It fits an 80 by 24 screen beside the panel, and its rim is always wall. */
public final class Grid {
    public static final int WIDTH = 45;
    public static final int HEIGHT = 17;

    private final Terrain[] terrain = new Terrain[WIDTH * HEIGHT];

    Grid() {
        Arrays.fill(terrain, Terrain.WALL);
    }

    /** Reads rows of glyphs. What they leave out is wall. */
    public static Grid parse(List<String> rows) {
        Grid grid = new Grid();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                grid.set(new Cell(x, y), Terrain.of(rows.get(y).charAt(x)));
            }
        }
        return grid;
    }

    /** Returns the rows that {@link #parse} reads back. */
    public List<String> rows() {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < HEIGHT; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < WIDTH; x++) {
                row.append(at(new Cell(x, y)).glyph());
            }
            rows.add(row.toString());
        }
        return rows;
    }

    public Terrain at(Cell cell) {
        return cell.isOnGrid() ? terrain[cell.index()] : Terrain.WALL;
    }

    public boolean isOpen(Cell cell) {
        return at(cell) != Terrain.WALL;
    }

    /** Returns every cell that is not wall, row by row. */
    public List<Cell> openCells() {
        List<Cell> open = new ArrayList<>();
        for (int i = 0; i < terrain.length; i++) {
            if (terrain[i] != Terrain.WALL) {
                open.add(Cell.at(i));
            }
        }
        return open;
    }

    void set(Cell cell, Terrain value) {
        if (cell.x() > 0 && cell.y() > 0 && cell.x() < WIDTH - 1 && cell.y() < HEIGHT - 1) {
            terrain[cell.index()] = value;
        }
    }
}
