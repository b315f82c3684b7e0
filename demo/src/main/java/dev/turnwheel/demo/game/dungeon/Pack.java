package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.demo.game.content.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What the party carries. An item gets its letter when it is first found, and keeps it for the whole game. */
public final class Pack {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    final List<Item> items = new ArrayList<>();

    /** Every kind of item that the party has had, in the order of their letters. */
    final List<Item> lettered = new ArrayList<>();

    Pack() {}

    void add(Item item) {
        items.add(item);
        giveLetter(item);
    }

    void giveLetter(Item item) {
        if (!lettered.contains(item) && item.use() != Item.Use.CHARM) {
            lettered.add(item);
        }
    }

    /** Lists each item as often as it is carried. What is worn is not in the pack. */
    public List<Item> items() {
        return Collections.unmodifiableList(items);
    }

    /** Lists each kind that is carried once, in the order of their letters. */
    public List<Item> kinds() {
        return lettered.stream().filter(items::contains).toList();
    }

    /** Returns an item's letter, or a space if it has none. */
    public char letter(Item item) {
        int index = lettered.indexOf(item);
        return index >= 0 && index < LETTERS.length() ? LETTERS.charAt(index) : ' ';
    }

    /** Returns the item that a letter belongs to, whether it is carried, worn or used up. */
    public Optional<Item> at(int letter) {
        int index = LETTERS.indexOf(letter);
        return index >= 0 && index < lettered.size() ? Optional.of(lettered.get(index)) : Optional.empty();
    }
}
