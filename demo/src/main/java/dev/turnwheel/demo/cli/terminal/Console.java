package dev.turnwheel.demo.cli.terminal;

import dev.turnwheel.demo.game.screen.Frame;

/** Where frames go and keys come from. */
public interface Console extends AutoCloseable {
    /** Returns an empty frame of the window's present size. */
    Frame blank();

    /** Says whether a frame has room for the game. */
    default boolean isLargeEnough(Frame frame) {
        return true;
    }

    void show(Frame frame);

    /** Returns the next key. A terminal gives up after {@code millis}, so that its caller can follow a resize. */
    int readKey(int millis);

    /** Puts the terminal back as it was found. It may be called twice, and from a shutdown hook. */
    @Override
    void close();
}
