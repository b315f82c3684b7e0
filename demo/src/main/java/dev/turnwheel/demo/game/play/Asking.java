package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.MapScreen;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A question under the map, which one key answers. */
record Asking(Dungeon game, String question, IntConsumer answer) implements Overlay {
    @Override
    public void draw(Frame frame) {
        MapScreen.drawAsking(frame, game, question);
    }

    @Override
    public Optional<Overlay> press(int key) {
        answer.accept(key);
        return Optional.empty();
    }
}
