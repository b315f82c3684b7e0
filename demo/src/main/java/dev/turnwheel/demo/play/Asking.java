package dev.turnwheel.demo.play;

import dev.turnwheel.demo.dungeon.Dungeon;
import dev.turnwheel.demo.screen.Frame;
import dev.turnwheel.demo.screen.MapScreen;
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
