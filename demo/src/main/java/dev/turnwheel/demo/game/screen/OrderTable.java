package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Outlook;
import dev.turnwheel.demo.game.dungeon.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The panel's rows in a fight: for each order its damage, its cost, and who would act until the next choice. */
final class OrderTable {
    private static final int HEAD = 11;
    private static final int NARROWEST_COST = 9;
    private static final int WIDEST_COST = 11;

    /** One order. A row with no {@code sequence} is all in its head. */
    private record Row(String head, Ink ink, String cost, String sequence) {
        static Row remark(String text, Ink ink) {
            return new Row(text, ink, "", "");
        }
    }

    private final View view;
    private final Outlook outlook;
    private final Creature self;
    private final boolean inRounds;

    OrderTable(Dungeon game, Outlook outlook) {
        this.view = game.view();
        this.outlook = outlook;
        this.self = view.asked();
        this.inRounds = game.setup().rules().rulebook().defersActs();
    }

    /** Draws the table, and returns the row under it. */
    int draw(Frame frame, int left, int top) {
        List<Row> rows = rows();
        int width = NARROWEST_COST;
        for (Row row : rows) {
            width = Math.max(width, Math.min(WIDEST_COST, row.cost.length()));
        }
        int y = top;
        String measure = inRounds ? "you go" : outlook.measure();
        frame.write(left, y++, "order   dmg " + Prose.fit(measure, width) + " who acts", Ink.DIM);
        for (Row row : rows) {
            int x = frame.write(left, y, row.head + " ", row.ink);
            x = frame.write(x, y, Prose.fit(row.cost, width) + " ", Ink.CYAN);
            int room = Math.max(1, frame.width() - x);
            String sequence = row.sequence.length() > room ? row.sequence.substring(0, room - 1) + "+" : row.sequence;
            frame.write(x, y++, sequence, Ink.BOLD);
        }
        return y;
    }

    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        Optional<Creature> target = view.target();
        if (target.isEmpty() || view.isMarked(self.cell())) {
            rows.add(row("  step", "", Order.step(self.cell())));
        }
        if (target.isEmpty()) {
            rows.add(row(". wait", "", Order.WAIT));
        }
        for (Skill skill : view.skills()) {
            List<Creature> targets = view.targets(skill);
            String name = skill.key() + " " + skill.name();
            if (targets.isEmpty()) {
                continue;
            }
            if (view.cooldown(skill) > 0) {
                rows.add(Row.remark(Prose.pad(name, HEAD) + " ready in " + view.cooldown(skill), Ink.DIM));
            } else if (skill.aimsAtFoe()) {
                rows.add(blow(name, skill, target.orElseThrow()));
            } else if (skill.effect() == Skill.Effect.SIGNAL) {
                // Its whole point is what it does to the order, and that depends on whom it is aimed at.
                rows.add(Row.remark(name, Ink.PLAIN));
                for (Creature friend : targets) {
                    rows.add(row("    on " + friend.species().glyph(), "", Order.skill(skill, friend)));
                }
            } else {
                rows.add(row(name, "", Order.skill(skill, targets.get(0))));
            }
        }
        return rows;
    }

    private Row blow(String name, Skill skill, Creature foe) {
        String damage = Integer.toString(self.damageTo(foe, skill));
        return outlook.gainsNothing(skill, foe)
                ? Row.remark(head(name, damage) + " no faster than strike", Ink.DIM)
                : row(name, damage, Order.skill(skill, foe));
    }

    /** In a round a speed means nothing but against the others' speeds, so the place that it earns is shown. */
    private Row row(String name, String damage, Order order) {
        List<Outlook.Reply> replies = outlook.replies(order);
        String cost = inRounds ? place(replies) : Prose.headline(outlook.cost(order));
        return new Row(head(name, damage), Ink.PLAIN, cost, sequence(replies, self));
    }

    private static String head(String name, String damage) {
        return Prose.pad(name, HEAD - damage.length()) + damage;
    }

    /** Returns the place among those in sight, as "2nd", or as "2nd-4th" if the dice have a say. */
    private static String place(List<Outlook.Reply> replies) {
        int best = 1;
        int worst = 1;
        for (Outlook.Reply reply : replies) {
            if (reply.early()) {
                best += reply.guesses() == Outlook.GUESSES ? 1 : 0;
                worst++;
            }
        }
        return Prose.ordinal(best) + (worst > best ? "-" + Prose.ordinal(worst) : "");
    }

    /** Spells out who acts, allies aside, from a command until the next choice, with the commanded act in its place. */
    private static String sequence(List<Outlook.Reply> replies, Creature self) {
        StringBuilder early = new StringBuilder();
        StringBuilder late = new StringBuilder();
        for (Outlook.Reply reply : replies) {
            if (reply.actor()
                    .filter(actor -> actor.side() == Creature.Side.ALLY)
                    .isPresent()) {
                continue;
            }
            (reply.early() ? early : late)
                    .append(Panel.glyph(reply.actor()))
                    .append(reply.guesses() < Outlook.GUESSES ? "?" : "");
        }
        return (early + " " + self.species().glyph() + " " + late).strip();
    }
}
