package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Journal;
import dev.turnwheel.demo.game.dungeon.Outlook;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Grid;
import dev.turnwheel.demo.game.map.Terrain;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The main screen: the turn bar and the gauges on top, the map beside the panel, and the messages below. */
public final class MapScreen {
    static final int MAP_TOP = 2;

    private static final int MESSAGES_TOP = MAP_TOP + Grid.HEIGHT;
    private static final int MOST_BEATS = 24;
    private static final String KEYS =
            "? help  o explore  Tab fight  5 rest  > stairs  i pack  x look  v preview  w why";

    private MapScreen() {}

    /** Draws the game as it waits for a command. */
    public static void draw(Frame frame, Dungeon game) {
        drawScene(frame, game);
        drawMessages(frame, game.journal());
        frame.write(0, frame.height() - 1, KEYS, Ink.DIM);
    }

    /** Draws the game with a question in place of the keys. */
    public static void drawAsking(Frame frame, Dungeon game, String question) {
        drawScene(frame, game);
        drawMessages(frame, game.journal());
        frame.write(0, frame.height() - 1, question, Ink.INVERSE);
    }

    /** Draws the game with brackets round one cell, and what is there in place of the messages. */
    public static void drawLooking(Frame frame, Dungeon game, Cell cursor) {
        drawScene(frame, game);
        frame.put(cursor.x() - 1, MAP_TOP + cursor.y(), '[', Ink.INVERSE);
        frame.put(cursor.x() + 1, MAP_TOP + cursor.y(), ']', Ink.INVERSE);
        int y = MESSAGES_TOP;
        for (String line : Descriptions.of(game.view(), cursor)) {
            for (String part : Prose.wrap(line, frame.width())) {
                frame.write(0, y++, part, Ink.PLAIN);
            }
        }
        if (y < frame.height()) {
            frame.write(
                    0, frame.height() - 1, "Look: move the brackets.  Tab or x: next creature.  Esc: done.", Ink.CYAN);
        }
    }

    private static void drawScene(Frame frame, Dungeon game) {
        Outlook outlook = game.outlook();
        if (game.outcome().isEmpty()) {
            drawBar(frame, game, outlook);
        }
        drawGauges(frame, game.view());
        for (int y = 0; y < Grid.HEIGHT; y++) {
            for (int x = 0; x < Grid.WIDTH; x++) {
                drawCell(frame, game.view(), new Cell(x, y));
            }
        }
        new Panel(frame, game, outlook).draw();
    }

    /** The clock's gauges come first, and then as many of the hero's own as fit, if need be without their brackets. */
    private static void drawGauges(Frame frame, View view) {
        int x = frame.write(0, 1, Prose.gauges(view.gauges(), "   "), Ink.CYAN);
        for (Map.Entry<String, String> gauge : view.gauges(view.asked()).entrySet()) {
            String text = (x == 0 ? "" : "   ") + gauge.getKey() + ": " + gauge.getValue();
            int detail = text.indexOf(" (");
            if (x + text.length() > frame.width() && detail >= 0) {
                text = text.substring(0, detail);
            }
            if (x + text.length() <= frame.width()) {
                x = frame.write(x, 1, text, Ink.PLAIN);
            }
        }
    }

    private static void drawBar(Frame frame, Dungeon game, Outlook outlook) {
        int x = frame.write(0, 0, "Next: ", Ink.BOLD);
        if (game.view().others().isEmpty() && !game.setup().rules().rulebook().showsWorldTurns()) {
            frame.write(x, 0, "only you", Ink.DIM);
            return;
        }
        for (Outlook.Beat beat : outlook.bar(MOST_BEATS)) {
            String glyph = Panel.glyph(beat.actor())
                    + beat.actor().map(game.view()::letter).orElse("");
            String text = (beat.lost() ? "(" + glyph + ")" : glyph) + (beat.certain() ? " " : "? ");
            if (x + text.length() > frame.width()) {
                return;
            }
            x = frame.write(x, 0, text, beat.actor().map(Ink::of).orElse(Ink.CYAN));
        }
    }

    private static void drawCell(Frame frame, View view, Cell cell) {
        Optional<Terrain> terrain = view.terrain(cell);
        if (terrain.isEmpty()) {
            return;
        }
        Optional<Creature> creature = view.creature(cell);
        Optional<Item> item = view.item(cell);
        boolean marked = view.isMarked(cell);
        int y = MAP_TOP + cell.y();
        if (creature.isPresent()) {
            boolean targeted = view.foesInReach().size() > 1 && view.target().equals(creature);
            Ink ink = marked ? Ink.ALARM : targeted ? Ink.INVERSE : Ink.of(creature.get());
            frame.put(cell.x(), y, creature.get().species().glyph(), ink);
        } else if (marked) {
            frame.put(cell.x(), y, 'X', Ink.ALARM);
        } else if (item.isPresent()) {
            frame.put(cell.x(), y, item.get().glyph(), Ink.CYAN);
        } else if (terrain.get() == Terrain.STAIRS) {
            frame.put(cell.x(), y, terrain.get().glyph(), Ink.BOLD);
        } else if (!view.sees(cell)) {
            // Floor that is out of sight has a glyph of its own, so that the field of view shows without colour.
            frame.put(
                    cell.x(),
                    y,
                    terrain.get() == Terrain.FLOOR ? ',' : terrain.get().glyph(),
                    Ink.DIM);
        } else {
            frame.put(cell.x(), y, terrain.get().glyph(), terrain.get() == Terrain.WATER ? Ink.BLUE : Ink.PLAIN);
        }
    }

    private static void drawMessages(Frame frame, Journal journal) {
        int rows = frame.height() - 1 - MESSAGES_TOP;
        List<String> lines = Pages.messageLines(journal, frame.width(), rows);
        for (int i = 0; i < lines.size(); i++) {
            frame.write(0, MESSAGES_TOP + i, lines.get(i), lines.get(i).startsWith(">") ? Ink.PLAIN : Ink.DIM);
        }
    }
}
