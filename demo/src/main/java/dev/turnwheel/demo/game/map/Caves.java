package dev.turnwheel.demo.game.map;

import dev.turnwheel.Dice;
import java.util.ArrayList;
import java.util.List;
import squidpony.squidgrid.mapping.MixedGenerator;
import squidpony.squidmath.Coord;
import squidpony.squidmath.StatefulRNG;

/** Carves winding caves with SquidLib. The first floor has none, so that SquidLib loads after the first frame. */
final class Caves {
    private static final int STOPS = 5;

    private Caves() {}

    /** It is synchronized because SquidLib does not promise that two threads can use it at once. */
    static synchronized Grid carve(Dice dice) {
        // The tunnel runs out along the top and back along the bottom, which makes a loop.
        List<Coord> route = new ArrayList<>();
        int stride = (Grid.WIDTH - 4) / STOPS;
        for (int i = 0; i < 2 * STOPS; i++) {
            boolean outward = i < STOPS;
            int column = outward ? i : 2 * STOPS - 1 - i;
            route.add(Coord.get(2 + column * stride + dice.below(stride), (outward ? 2 : 10) + dice.below(5)));
        }
        route.add(route.get(0));
        MixedGenerator generator = new MixedGenerator(Grid.WIDTH, Grid.HEIGHT, new StatefulRNG(dice.nextLong()), route);
        generator.putCaveCarvers(3);
        generator.putRoundRoomCarvers(1);
        char[][] carved = generator.generate();
        Grid grid = new Grid();
        for (int x = 0; x < Grid.WIDTH; x++) {
            for (int y = 0; y < Grid.HEIGHT; y++) {
                grid.set(new Cell(x, y), carved[x][y] == '#' ? Terrain.WALL : Terrain.FLOOR);
            }
        }
        return grid;
    }
}
