package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.screen.Frame;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Something on screen that one key answers or closes. */
record Asking(Consumer<Frame> picture, IntConsumer answer) implements Overlay {
    @Override
    public void draw(Frame frame) {
        picture.accept(frame);
    }

    @Override
    public Optional<Overlay> press(int key) {
        answer.accept(key);
        return Optional.empty();
    }
}
