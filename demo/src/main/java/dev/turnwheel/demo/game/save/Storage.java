package dev.turnwheel.demo.game.save;

import dev.turnwheel.demo.game.dungeon.Setup;
import java.io.IOException;
import java.util.List;

/** Where games are kept: a folder, or a browser's storage. A failure's message is worded for the player. */
public interface Storage {
    /** Lists the saved games, the latest first. */
    List<SaveSlot> saves();

    /** Returns a slot that takes a place of its own when it is first written. */
    SaveSlot newSlot();

    /** Keeps the record of a game that has ended, and returns where. */
    String writeMorgue(Setup setup, String text) throws IOException;
}
