package dev.turnwheel.demo.screen;

import static java.util.stream.Collectors.joining;

import dev.turnwheel.demo.content.Item;
import dev.turnwheel.demo.content.Skill;
import dev.turnwheel.demo.dungeon.Creature;
import dev.turnwheel.demo.dungeon.Dungeon;
import dev.turnwheel.demo.dungeon.Order;
import dev.turnwheel.demo.dungeon.Outlook;
import dev.turnwheel.demo.dungeon.View;
import dev.turnwheel.demo.map.Grid;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The column beside the map: the hero, what each move would let happen, and who is in sight. */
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

    /** Spells out who acts, allies aside, from a command until the next choice, with the commanded act in its place. */
    static String sequence(List<Outlook.Reply> replies, Creature self) {
        StringBuilder early = new StringBuilder();
        StringBuilder late = new StringBuilder();
        for (Outlook.Reply reply : replies) {
            if (reply.actor()
                    .filter(actor -> actor.side() == Creature.Side.ALLY)
                    .isPresent()) {
                continue;
            }
            (reply.early() ? early : late)
                    .append(glyph(reply.actor()))
                    .append(reply.guesses() < Outlook.GUESSES ? "?" : "");
        }
        return (early + " " + self.species().glyph() + " " + late).strip();
    }

    void draw() {
        drawSelf();
        if (game.outcome().isEmpty() && !view.foes().isEmpty()) {
            drawMoves();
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
        int rested = Math.max(health, (BAR * self.restedHealth() + self.maxHealth() - 1) / self.maxHealth());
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
            line("YOUR CELL IS MARKED: step away!", Ink.ALARM);
        } else {
            line(String.join(", ", view.statuses(self)), Ink.YELLOW);
        }
    }

    private void drawMoves() {
        String measure = outlook.cost(Order.WAIT).keySet().stream().findFirst().orElse("");
        line("order   dmg " + Prose.fit(measure.toLowerCase(Locale.ROOT), 9) + " who acts", Ink.DIM);
        Optional<Creature> target = view.target();
        if (target.isEmpty() || view.isMarked(self.cell())) {
            drawMove("  step", "", Order.step(self.cell()));
        }
        if (target.isEmpty()) {
            drawMove(". wait", "", Order.WAIT);
        }
        for (Skill skill : view.skills()) {
            List<Creature> targets = view.targets(skill);
            String name = skill.key() + " " + skill.name();
            if (targets.isEmpty()) {
                continue;
            }
            if (view.cooldown(skill) > 0) {
                line(Prose.pad(name, 12) + "ready in " + view.cooldown(skill), Ink.DIM);
            } else if (skill.aimsAtFoe()) {
                Creature foe = target.orElseThrow();
                drawMove(name, Integer.toString(self.damageTo(foe, skill)), Order.skill(skill, foe));
            } else if (skill.effect() == Skill.Effect.SIGNAL) {
                // Its whole point is what it does to the order, and that depends on whom it is aimed at.
                line(name, Ink.PLAIN);
                targets.forEach(
                        friend -> drawMove("    on " + friend.species().glyph(), "", Order.skill(skill, friend)));
            } else {
                drawMove(name, "", Order.skill(skill, targets.get(0)));
            }
        }
    }

    private void drawMove(String name, String damage, Order order) {
        String head = Prose.pad(name, 11 - damage.length()) + damage;
        String cost = Prose.headline(outlook.cost(order));
        int x = frame.write(LEFT, y, head + " ", Ink.PLAIN);
        x = frame.write(x, y, Prose.fit(cost, Math.max(9, Math.min(11, cost.length()))) + " ", Ink.CYAN);
        String sequence = sequence(outlook.replies(order), self);
        int room = frame.width() - x;
        frame.write(x, y++, sequence.length() > room ? sequence.substring(0, room - 1) + "+" : sequence, Ink.BOLD);
    }

    /** The map shows no letters, so a foe that has one is also given its bearing. */
    private void drawOther(Creature other) {
        boolean targeted = view.foesInReach().size() > 1 && view.target().equals(Optional.of(other));
        String letter = view.letter(other);
        String before = (targeted ? "*" : " ") + (targeted || !letter.isEmpty() ? bearing(other) + " " : "");
        String after = (letter.isEmpty() ? " " : " " + letter + " ") + other.health() + "hp ";
        String intent = intent(other);
        int x = frame.write(LEFT, y, String.valueOf(other.species().glyph()), Ink.of(other));
        int room = frame.width() - x - before.length() - after.length() - intent.length();
        x = frame.write(x, y, before + shorten(other.species().name(), room) + after, Ink.PLAIN);
        frame.write(x, y++, intent, other.aim().isPresent() ? Ink.ALARM : Ink.YELLOW);
    }

    /** A name gives way to the numbers after it: first its leading words, and then its end. */
    private static String shorten(String name, int room) {
        String noun = name.length() > room ? name.substring(name.lastIndexOf(' ') + 1) : name;
        return Prose.fit(noun, Math.min(noun.length(), Math.max(SHORTEST_NAME, room)));
    }

    private String bearing(Creature other) {
        int dx = other.cell().x() - self.cell().x();
        int dy = other.cell().y() - self.cell().y();
        return (dy < 0 ? "N" : dy > 0 ? "S" : "") + (dx < 0 ? "W" : dx > 0 ? "E" : "");
    }

    private String intent(Creature other) {
        List<String> statuses = view.statuses(other);
        String status = statuses.isEmpty() ? "" : " " + statuses.get(statuses.size() - 1);
        if (!other.isFoe()) {
            return "friend" + status;
        }
        if (other.windsUpNext()) {
            return "will wind up" + status;
        }
        return (other.aim().isPresent() ? "SLAMS " : "hits ") + self.afterArmour(other.damage()) + status;
    }

    private void line(String text, Ink ink) {
        frame.write(LEFT, y++, text, ink);
    }
}
