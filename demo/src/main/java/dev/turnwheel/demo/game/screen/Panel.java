package dev.turnwheel.demo.game.screen;

import static java.util.stream.Collectors.joining;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Outlook;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.map.Grid;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The column beside the map: the hero, what each order would let happen, and who is in sight. */
final class Panel {
    private static final int LEFT = Grid.WIDTH + 1;
    private static final int BOTTOM = MapScreen.MAP_TOP + Grid.HEIGHT;
    private static final int BAR = 16;
    private static final int SHORTEST_NAME = 3;

    private final Frame frame;
    private final Dungeon game;
    private final View view;
    private final Outlook outlook;
    private final Creature self;
    private int y = MapScreen.MAP_TOP;

    Panel(Frame frame, Dungeon game, Outlook outlook) {
        this.frame = frame;
        this.game = game;
        this.view = game.view();
        this.outlook = outlook;
        this.self = view.asked();
    }

    static String glyph(Optional<Creature> actor) {
        return actor.map(creature -> String.valueOf(creature.species().glyph())).orElse("|");
    }

    void draw() {
        drawSelf();
        if (game.outcome().isEmpty() && !view.foes().isEmpty()) {
            y = new OrderTable(game, outlook).draw(frame, LEFT, y);
        } else {
            y++;
        }
        List<Creature> others = view.others();
        for (int i = 0; i < others.size() && y < BOTTOM; i++) {
            if (y == BOTTOM - 1 && i < others.size() - 1) {
                line("and " + (others.size() - i) + " more (x to look)", Ink.DIM);
            } else {
                drawOther(others.get(i));
            }
        }
    }

    private void drawSelf() {
        String rules = game.setup().rules().rulebook().name();
        if (game.setup().trial().isPresent()) {
            line("Orders for " + self.species().glyph() + ", " + self.species().title() + " (" + rules + ")", Ink.BOLD);
        } else {
            int floors = game.setup().content().floors().size();
            line("Floor " + view.depth() + "/" + floors + "  Level " + self.level() + "  " + rules, Ink.BOLD);
        }
        int health = (BAR * self.health() + self.maxHealth() - 1) / self.maxHealth();
        int rested = health == 0
                ? 0
                : Math.max(health, (BAR * self.restedHealth() + self.maxHealth() - 1) / self.maxHealth());
        int x = frame.write(LEFT, y, Prose.fit("Health " + self.health() + "/" + self.maxHealth(), 14), Ink.PLAIN);
        x = frame.write(x, y, "=".repeat(health), 3 * health > BAR ? Ink.GREEN : Ink.RED);
        x = frame.write(x, y, "-".repeat(rested - health), Ink.DIM);
        frame.write(x, y++, "x".repeat(BAR - rested), Ink.RED);
        line(
                self.gear().stream()
                        .filter(item -> item.use() != Item.Use.BOOTS)
                        .sorted(Comparator.comparing(Item::use))
                        .map(Item::name)
                        .collect(joining(", ")),
                Ink.PLAIN);
        if (view.isMarked(self.cell())) {
            line(isSlamFirst() ? "MARKED: the slam beats your step!" : "YOUR CELL IS MARKED: step away!", Ink.ALARM);
        } else {
            line(String.join(", ", view.statuses(self)), Ink.YELLOW);
        }
    }

    /** In a round, a faster foe's slam can come between the order to step and the step. */
    private boolean isSlamFirst() {
        return game.outcome().isEmpty()
                && outlook.replies(Order.step(self.cell())).stream()
                        .filter(reply -> reply.early() && reply.guesses() == Outlook.GUESSES)
                        .anyMatch(reply -> reply.actor().flatMap(Creature::aim).equals(Optional.of(self.cell())));
    }

    /** The map shows no letters, so a foe that has one is also given its bearing. */
    private void drawOther(Creature other) {
        boolean targeted = view.foesInReach().size() > 1 && view.target().equals(Optional.of(other));
        String letter = view.letter(other);
        String before = (targeted ? "*" : " ") + (targeted || !letter.isEmpty() ? bearing(other) + " " : "");
        String after = (letter.isEmpty() ? " " : " " + letter + " ") + other.health() + "hp ";
        int x = frame.write(LEFT, y, String.valueOf(other.species().glyph()), Ink.of(other));
        int room = frame.width() - x - before.length() - after.length();
        String name = other.species().name();
        String status = status(other);
        String intent = intent(other);
        // What is least missed goes first: the name's leading words, the status's count, and then the name's end.
        if ((name + intent + status).length() > room) {
            name = name.substring(name.lastIndexOf(' ') + 1);
        }
        if ((name + intent + status).length() > room) {
            status = status.substring(0, Math.max(0, status.lastIndexOf(' ')));
        }
        int kept = Math.min(name.length(), Math.max(SHORTEST_NAME, room - (intent + status).length()));
        x = frame.write(x, y, before + name.substring(0, kept) + after, Ink.PLAIN);
        frame.write(x, y++, intent + status, other.aim().isPresent() ? Ink.ALARM : Ink.YELLOW);
    }

    private String bearing(Creature other) {
        int dx = other.cell().x() - self.cell().x();
        int dy = other.cell().y() - self.cell().y();
        return (dy < 0 ? "N" : dy > 0 ? "S" : "") + (dx < 0 ? "W" : dx > 0 ? "E" : "");
    }

    private String status(Creature other) {
        List<String> statuses = view.statuses(other);
        return statuses.isEmpty() ? "" : " " + statuses.get(statuses.size() - 1);
    }

    private String intent(Creature other) {
        if (!other.isFoe()) {
            return "friend";
        }
        if (other.summonsNext()) {
            return "will summon";
        }
        if (other.windsUpNext()) {
            return "will wind up";
        }
        return (other.aim().isPresent() ? "SLAMS " : "hits ") + self.afterArmour(other.damage());
    }

    private void line(String text, Ink ink) {
        frame.write(LEFT, y++, text, ink);
    }
}
