package dev.turnwheel.demo.web.dungeon;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Texts by name, as a browser keeps them for all tabs of a site. One that is blocked reads as empty. */
interface Shelf {
    List<String> names();

    Optional<String> get(String name);

    /** Replaces a text whole, or fails with words for the player and leaves it as it was. */
    void put(String name, String text) throws IOException;

    void remove(String name);
}
