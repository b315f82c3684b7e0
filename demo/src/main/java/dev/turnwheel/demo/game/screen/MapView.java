package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Sight;
import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Direction;
import dev.turnwheel.demo.game.map.Grid;
import dev.turnwheel.demo.game.map.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Draws the floor by the light of the party's torches, and scrolls it if the window has too little room. */
final class MapView {
    private static final int TORCH = 0xffd9a0;
    private static final int WATER = 0x1d55b8;
    private static final int FOAM = 0x9cc8ff;
    private static final int MEMORY = 0x56608f;
    private static final int TARGET = 0x5c4a1a;
    private static final int ASKED = 0x28566b;
    private static final int DARKEST = 32;
    private static final int GRAIN = 9;

    private final Frame frame;
    private final Box box;
    private final int cellWidth;
    private final Sight sight;
    private final int stone;
    private final List<Creature> party;
    private final int firstColumn;
    private final int firstRow;

    /** @param focus the cell that must be on screen */
    MapView(Frame frame, Arrangement parts, Sight sight, int stone, Cell focus) {
        this.frame = frame;
        this.box = parts.map();
        this.cellWidth = parts.cellWidth();
        this.sight = sight;
        this.stone = stone;
        this.party = sight.party();
        this.firstColumn = scroll(Cell::x, focus, box.width() / cellWidth, Grid.WIDTH);
        this.firstRow = scroll(Cell::y, focus, box.height(), Grid.HEIGHT);
    }

    /** It keeps to one edge of the floor while everyone in sight fits there, so that it seldom moves. */
    private int scroll(ToIntFunction<Cell> along, Cell focus, int shown, int whole) {
        int at = along.applyAsInt(focus);
        int least = at;
        int most = at;
        for (Creature creature : sight.creatures()) {
            least = Math.min(least, along.applyAsInt(creature.cell()));
            most = Math.max(most, along.applyAsInt(creature.cell()));
        }
        int last = whole - shown;
        int first = most + 2 < shown ? 0 : least - 2 >= last ? last : (least + most + 1 - shown) / 2;
        return Math.max(0, Math.min(last, Math.max(at + 2 - shown, Math.min(at - 1, first))));
    }

    void draw() {
        for (int y = firstRow; y < firstRow + box.height(); y++) {
            for (int x = firstColumn; x < firstColumn + box.width() / cellWidth; x++) {
                Cell cell = new Cell(x, y);
                sight.terrain(cell).ifPresent(terrain -> drawCell(cell, terrain));
                frame.mark(column(cell), column(cell) + cellWidth, row(cell), Spot.of(cell));
            }
        }
    }

    private void drawCell(Cell cell, Terrain terrain) {
        boolean lit = sight.sees(cell);
        Ink ground = lit ? lit(cell, terrain) : remembered(terrain);
        Optional<Creature> creature = sight.creature(cell);
        Optional<Item> item = sight.item(cell);
        boolean marked = sight.isMarked(cell);
        if (creature.isPresent()) {
            Ink ink = marked ? Ink.ALARM : Ink.of(creature.get()).on(ground.paper());
            write(cell, " " + sight.letter(creature.get()), Ink.DIM.on(ink.paper()));
            frame.put(column(cell), row(cell), creature.get().species().glyph(), ink);
        } else if (marked) {
            write(cell, "X", Ink.ALARM);
        } else if (item.isPresent()) {
            write(cell, String.valueOf(item.get().glyph()), Ink.GOLD.on(ground.paper()));
        } else {
            // Floor that is out of sight has a glyph of its own, so that the field of view shows without colour.
            String glyphs = switch (terrain) {
                case WALL -> "##";
                case WATER -> "≈≈";
                case STAIRS -> ">";
                case FLOOR -> lit ? "·" : "⋅";
            };
            write(cell, glyphs, terrain == Terrain.STAIRS ? Ink.GOLD.on(Ink.mix(ground.paper(), TORCH, 20)) : ground);
        }
    }

    private Ink lit(Cell cell, Terrain terrain) {
        int nearest = Integer.MAX_VALUE;
        for (Creature member : party) {
            int dx = member.cell().x() - cell.x();
            int dy = member.cell().y() - cell.y();
            nearest = Math.min(nearest, dx * dx + dy * dy);
        }
        // The grain comes from the cell's place, so it takes no dice and never flickers.
        int grain = (cell.x() * 73 + cell.y() * 151) * (cell.x() + cell.y() * 7 + 3) / 4 % GRAIN;
        int light = Math.min(100, DARKEST + 62 * 16 / (16 + nearest) + grain);
        int warm = Ink.mix(stone, TORCH, light / 3);
        return switch (terrain) {
            case WALL -> shaded(Ink.mix(warm, Ink.NIGHT, 40), 100, warm, 95, light);
            case WATER -> shaded(FOAM, 100, WATER, 85, light);
            case FLOOR, STAIRS -> shaded(TORCH, 100, warm, 26, light);
        };
    }

    private static Ink shaded(int colour, int colourShare, int paper, int paperShare, int light) {
        return new Ink(
                Ink.mix(Ink.NIGHT, colour, colourShare * light / 100),
                Ink.mix(Ink.NIGHT, paper, paperShare * light / 100),
                Ink.Stress.NONE);
    }

    private static Ink remembered(Terrain terrain) {
        int paper = Ink.mix(Ink.NIGHT, terrain == Terrain.WATER ? WATER : MEMORY, terrain == Terrain.FLOOR ? 6 : 26);
        return new Ink(Ink.mix(Ink.NIGHT, MEMORY, 75), paper, Ink.Stress.FAINT);
    }

    void showTarget(Cell cell) {
        repaper(cell, TARGET);
    }

    void showActor(Cell cell) {
        repaper(cell, ASKED);
    }

    /** Flashes a cell, and writes the change of health above it. */
    void showHit(Cell cell, int damage, boolean onFriend) {
        Ink ink = damage <= 0 ? Ink.GREEN : onFriend ? Ink.RED : Ink.GOLD;
        if (isShown(cell)) {
            for (int x = column(cell); x < column(cell) + cellWidth; x++) {
                frame.put(
                        x, row(cell), frame.glyph(x, row(cell)), new Ink(Ink.NIGHT, ink.colour(), Ink.Stress.INVERSE));
            }
            String figure = damage <= 0 ? "+" + -damage : "-" + damage;
            frame.write(
                    Math.min(column(cell), box.right() - figure.length()),
                    row(cell) > box.top() ? row(cell) - 1 : row(cell) + 1,
                    figure,
                    ink);
        }
    }

    void showCursor(Cell cell) {
        if (isShown(cell)) {
            repaper(cell, ASKED);
            // A bracket must not hide a neighbour.
            if (sight.creature(cell.step(Direction.WEST)).isEmpty()) {
                frame.put(column(cell) - 1, row(cell), '[', Ink.GOLD);
            }
            if (sight.creature(cell.step(Direction.EAST)).isEmpty()) {
                frame.put(column(cell) + cellWidth, row(cell), ']', Ink.GOLD);
            }
        }
    }

    private void repaper(Cell cell, int paper) {
        for (int x = column(cell); isShown(cell) && !sight.isMarked(cell) && x < column(cell) + cellWidth; x++) {
            frame.put(
                    x,
                    row(cell),
                    frame.glyph(x, row(cell)),
                    new Ink(frame.ink(x, row(cell)).colour(), paper, Ink.Stress.INVERSE));
        }
    }

    private void write(Cell cell, String glyphs, Ink ink) {
        frame.write(column(cell), row(cell), Prose.fit(glyphs, cellWidth), ink);
    }

    private boolean isShown(Cell cell) {
        return column(cell) >= box.left()
                && column(cell) < box.right()
                && row(cell) >= box.top()
                && row(cell) < box.bottom();
    }

    private int column(Cell cell) {
        return box.left() + (cell.x() - firstColumn) * cellWidth;
    }

    private int row(Cell cell) {
        return box.top() + cell.y() - firstRow;
    }
}
