package dev.turnwheel.etrian;

/** List what a unit wears under {@link Etrian#EQUIPMENT}: {@code List.of(Gear.CLUB, Item.of("moon boots", 6))}. */
public sealed interface Item permits Gear, OwnItem {
    /** Makes an item with a number of its own, from -1000 to 1000. Its name must have no comma. */
    static Item of(String label, int speed) {
        return new OwnItem(label, speed);
    }

    /** Returns its name in reasons. */
    String label();

    /** Returns what it adds to speed. */
    int speed();
}
