package dev.turnwheel.demo.game.content;

import dev.turnwheel.demo.game.ini.Section;
import dev.turnwheel.demo.game.map.Layout;
import java.util.List;

/**
 * What one floor is stocked with. Each entry of a list is placed once, and {@code a|b} leaves the choice to the dice.
 *
 * @param tint the colour of its stone, as 0xRRGGBB
 * @param bands groups that stand together, such as {@code orc+orc priest}
 * @param captive a friend who joins the hero on sight, or empty
 * @param boss who waits in place of the stairs, or empty
 * @param hunter who comes for a hero that lingers
 * @param patience the world turns between one hunter and the next
 */
public record FloorPlan(
        String name,
        Layout.Shape shape,
        int pools,
        int tint,
        List<String> bands,
        List<String> loot,
        String captive,
        String boss,
        String hunter,
        int patience) {

    static FloorPlan read(Section section) {
        return new FloorPlan(
                section.name(),
                section.choice("shape", Layout.Shape.HALLS),
                section.count("pools", 0),
                section.read("tint", digits -> Integer.parseInt(digits, 16)),
                List.copyOf(section.texts("band")),
                section.list("loot"),
                section.text("captive", ""),
                section.text("boss", ""),
                section.text("hunter"),
                (int) section.number("patience", 1, 100_000));
    }
}
