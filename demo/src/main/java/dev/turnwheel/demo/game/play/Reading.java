package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.Page;
import java.util.Optional;
import java.util.function.IntConsumer;

/** An open page. Space turns its leaves, and any other key closes it. */
final class Reading implements Overlay {
    private final Page page;
    private final String keys;
    private final IntConsumer onClose;
    private int leaf;
    private int leaves = 1;

    Reading(Page page) {
        this(page, "Esc close");
    }

    Reading(Page page, String keys) {
        this(page, keys, key -> {});
    }

    Reading(Page page, String keys, IntConsumer onClose) {
        this.page = page;
        this.keys = keys;
        this.onClose = onClose;
    }

    @Override
    public void draw(Frame frame) {
        leaves = page.leaves(frame.width(), frame.height());
        page.draw(frame, leaf, keys);
    }

    @Override
    public Optional<Overlay> press(int key) {
        if (key == ' ' && ++leaf < leaves) {
            return Optional.of(this);
        }
        onClose.accept(key);
        return Optional.empty();
    }
}
