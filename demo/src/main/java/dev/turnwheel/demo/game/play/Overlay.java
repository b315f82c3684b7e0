package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.screen.Frame;
import java.util.Optional;

/** Something that takes the keys for a while in place of the map. */
interface Overlay {
    void draw(Frame frame);

    /** Handles a key, and returns itself to stay open. */
    Optional<Overlay> press(int key);
}
