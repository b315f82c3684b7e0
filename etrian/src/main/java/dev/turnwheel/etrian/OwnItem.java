package dev.turnwheel.etrian;

import dev.turnwheel.Key;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** An item with a number of its own. As text it is {@code 6}, or {@code moon boots +6}. */
record OwnItem(String label, int speed) implements Item {
    private static final String NAME = "etrian.equipment";
    private static final String UNNAMED = "equipment";
    private static final Key<Gear> GEAR = Key.ofChoice(NAME, List.of(Gear.values()), "");
    private static final Key<Integer> NUMBER = Key.ofInt(NAME, -1000, 1000, "");
    private static final Pattern NUMBERED = Pattern.compile("[+-]?[0-9.]+([eE][+-]?[0-9]+)?");

    static Key<List<Item>> key() {
        String accepts = GEAR.accepts() + ", a number, or a name and a number such as 'moon boots +6'";
        return Key.of(NAME, accepts, OwnItem::parse, OwnItem::format, "All that a party member wears")
                .withExamples("knife", "club", "boots", "heavy armor", "-7", "moon boots +6")
                .asList();
    }

    private static Item parse(String text) {
        int gap = text.lastIndexOf(' ');
        String last = text.substring(gap + 1);
        if (NUMBERED.matcher(last).matches()) {
            return new OwnItem(gap < 0 ? UNNAMED : text.substring(0, gap).strip(), NUMBER.parse(last));
        }
        return GEAR.parse(text.toLowerCase(Locale.ROOT).replace("armour", "armor"));
    }

    private static String format(Item item) {
        return item instanceof Gear ? item.label() : item.label() + (item.speed() < 0 ? " " : " +") + item.speed();
    }
}
