package dev.turnwheel.demo.game.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A set of cells, listed row by row. */
public final class Area {
    private final BitSet bits = new BitSet(Grid.WIDTH * Grid.HEIGHT);

    public boolean contains(Cell cell) {
        return cell.isOnGrid() && bits.get(cell.index());
    }

    public void add(Cell cell) {
        if (cell.isOnGrid()) {
            bits.set(cell.index());
        }
    }

    public void addAll(Area other) {
        bits.or(other.bits);
    }

    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int i = bits.nextSetBit(0); i >= 0; i = bits.nextSetBit(i + 1)) {
            cells.add(Cell.at(i));
        }
        return cells;
    }
}
