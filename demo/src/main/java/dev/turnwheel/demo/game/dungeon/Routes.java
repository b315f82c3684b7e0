package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Distances;
import dev.turnwheel.demo.game.map.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the next step of a walk, over ground that the party has seen. */
public final class Routes {
    private final World world;
    private final View view;

    Routes(World world, View view) {
        this.world = world;
        this.view = view;
    }

    /** Returns the next order towards the nearest item or unseen ground, if any is left. */
    public Optional<Order> explore() {
        if (view.item(view.asked().cell).isPresent()) {
            return Optional.of(Order.GET);
        }
        List<Cell> items =
                world.floor.items.keySet().stream().filter(view::isPassable).toList();
        // An item can be seen across ground that has not been.
        return towards(items).or(() -> towards(known(this::bordersUnknown)));
    }

    /** Returns the next step towards the stairs, or the order to go down them, if they have been seen. */
    public Optional<Order> stairs() {
        List<Cell> stairs = known(cell -> world.floor.grid.at(cell) == Terrain.STAIRS);
        return stairs.contains(view.asked().cell) ? Optional.of(Order.DESCEND) : towards(stairs);
    }

    /** Returns a plain blow at the target, or else a step towards the nearest foe in sight. */
    public Optional<Order> fight() {
        return view.target()
                .map(foe -> Order.skill(world.content.skill(Skills.STRIKE), foe))
                .or(() -> towards(view.foes().stream().map(Creature::cell).toList()));
    }

    /** Returns a step towards the nearest of some cells, if a way is known. */
    public Optional<Order> towards(List<Cell> goals) {
        return Distances.to(goals, view::isPassable)
                .downhill(view.asked().cell, view::isPassable)
                .map(Order::step);
    }

    private List<Cell> known(Predicate<Cell> wanted) {
        List<Cell> cells = world.floor.known.cells();
        cells.removeIf(cell -> !world.floor.grid.isOpen(cell) || !wanted.test(cell));
        return cells;
    }

    private boolean bordersUnknown(Cell cell) {
        for (Cell next : cell.neighbours()) {
            if (!world.floor.known.contains(next)) {
                return true;
            }
        }
        return false;
    }
}
