package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Direction;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.MapScreen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The look command: a cursor that starts on the nearest creature. */
final class Looking implements Overlay {
    private final Dungeon game;
    private final List<Cell> sights = new ArrayList<>();
    private Cell cursor;

    Looking(Dungeon game) {
        this.game = game;
        game.view().others().forEach(creature -> sights.add(creature.cell()));
        sights.add(game.view().asked().cell());
        this.cursor = sights.get(0);
    }

    @Override
    public void draw(Frame frame) {
        MapScreen.drawLooking(frame, game, cursor);
    }

    @Override
    public Optional<Overlay> press(int key) {
        Optional<Direction> direction = Keys.direction(key);
        if (direction.isPresent()) {
            cursor = direction.map(cursor::step).filter(Cell::isOnGrid).orElse(cursor);
        } else if (key == Keys.TAB || key == 'x') {
            cursor = sights.get((sights.indexOf(cursor) + 1) % sights.size());
        } else {
            return Optional.empty();
        }
        return Optional.of(this);
    }
}
