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

    /** Returns every line that was added to the history, which is empty if it cannot be read. */
    String history();

    /** Adds a line to the history, and keeps those that another window has added. */
    void addToHistory(String line) throws IOException;
}
