package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Guide;
import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Pack;
import dev.turnwheel.demo.game.dungeon.View;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** The column beside the map: the orders in a fight, and whatever else there is room for about the party and its foes. */
final class Panel {
    private static final int BAR = 10;
    private static final int ROOMY = 44;
    private static final int KILLS_TO_LEARN = 3;

    /** Lines that are shown whole or not at all. Of those that do not fit, the highest rank goes first. */
    private record Block(int rank, List<Line> lines) {}

    private final Dungeon game;
    private final View view;
    private final Creature asked;
    private final Box box;
    private final List<Block> blocks = new ArrayList<>();

    private Panel(Dungeon game, Box box) {
        this.game = game;
        this.view = game.view();
        this.asked = view.asked();
        this.box = box;
    }

    static List<Line> lines(Dungeon game, Box box, List<Choice> choices, int selected) {
        Panel panel = new Panel(game, box);
        boolean fight = !game.view().foes().isEmpty();
        panel.addSelf(fight);
        panel.addRace();
        if (selected >= 0) {
            panel.addOrders(choices, selected);
        }
        if (fight) {
            panel.addFoes();
            panel.addLesson(9);
        } else {
            panel.addParty();
            panel.addLesson(3);
            panel.addPack();
        }
        return panel.fitted();
    }

    private List<Line> fitted() {
        List<Integer> byRank = IntStream.range(0, blocks.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> blocks.get(i).rank))
                .toList();
        BitSet kept = new BitSet();
        int room = box.height();
        for (int index : byRank) {
            Block block = blocks.get(index);
            if (block.lines.size() <= room || block.rank == 0) {
                room -= block.lines.size();
                kept.set(index);
            }
        }
        return IntStream.range(0, blocks.size())
                .filter(kept::get)
                .mapToObj(blocks::get)
                .flatMap(block -> block.lines.stream())
                .limit(box.height())
                .toList();
    }

    private void add(int rank, String text, Ink ink) {
        if (!text.isEmpty()) {
            blocks.add(new Block(
                    rank,
                    Prose.wrap(text, box.width() - 1).stream()
                            .map(part -> Line.of(" ", Ink.PLAIN).add(part, ink))
                            .toList()));
        }
    }

    private void addPhrases(int rank, List<String> phrases) {
        List<Line> lines = new ArrayList<>();
        for (String phrase : phrases) {
            if (lines.isEmpty() || lines.get(lines.size() - 1).length() + 1 + phrase.length() > box.width()) {
                lines.add(new Line());
            }
            lines.get(lines.size() - 1).add(" " + phrase, Ink.PLAIN);
        }
        blocks.add(new Block(rank, lines));
    }

    private void addGap() {
        blocks.add(new Block(8, List.of(new Line())));
    }

    private void addSelf(boolean fight) {
        Optional<Item> weapon = asked.wearing(Item.Use.WEAPON);
        Line line = Line.of(game.setup().trial().isEmpty() ? " Level " + asked.level() + " " : "", Ink.BOLD);
        weapon.ifPresent(held -> line.add(" " + held.name() + " ", Ink.PLAIN));
        weapon.filter(held -> asked.species().trains() && held.mastery() > 0)
                .ifPresent(held -> line.add(" rank " + asked.rank(held) + "/" + held.mastery(), Ink.CYAN));
        if (line.length() > 0) {
            blocks.add(new Block(5, List.of(line)));
        }
        List<String> gauges = new ArrayList<>();
        view.gauges(asked).forEach((label, text) -> gauges.add(label + ": " + text));
        if (view.hasLongTurns()) {
            // The points that are left are among them.
            add(1, String.join("  ", gauges), Ink.CYAN);
        } else if (view.party().size() == 1) {
            // A party's order is on the lanes, and one member's raw speed says little.
            for (int i = 0; i < gauges.size(); i++) {
                boolean vital = i == 0 && game.setup().guide().axis() == Guide.Axis.COUNTERS;
                add(vital ? 3 : 7, vital || !fight || box.width() >= ROOMY ? gauges.get(i) : "", Ink.CYAN);
            }
        }
        add(2, String.join(", ", view.statuses(asked)), Ink.YELLOW);
    }

    /** For a hero who gains by leaving before the game turn: the turns that it needs, and those that it has. */
    private void addRace() {
        OptionalInt needed =
                view.burn() > 0 && game.outcome().isEmpty() ? game.routes().turnsToLeave() : OptionalInt.empty();
        OptionalLong left = needed.isPresent() ? game.outlook().turnsUntilBurn() : OptionalLong.empty();
        if (left.isPresent()) {
            boolean inTime = needed.getAsInt() <= left.getAsLong();
            add(
                    inTime ? 1 : 4,
                    "Stairs in " + needed.getAsInt() + " turns, burn in " + left.getAsLong(),
                    inTime ? Ink.GREEN : Ink.DIM);
            add(
                    6,
                    inTime
                            ? "Leave in time (>) for a " + game.setup().hero().prize()
                                    + " and all its foes' experience, or stay for the loot."
                            : "Too far to outrun it here: take the loot.",
                    inTime ? Ink.GREEN : Ink.DIM);
        }
    }

    private void addOrders(List<Choice> choices, int selected) {
        OrderTable table = new OrderTable(game, box.width());
        Choice choice = choices.get(selected);
        addGap();
        blocks.add(new Block(0, table.rows(choices, selected, box.height())));
        addGap();
        if (view.sight().isMarked(asked.cell())) {
            add(1, "A slam is aimed at this cell!", Ink.ALARM);
        }
        Order order = choice.order().orElseThrow();
        add(2, table.upshot(order), game.outlook().of(order).losses().most() > 0 ? Ink.ALARM : Ink.PLAIN);

        boolean learning = view.kills() < KILLS_TO_LEARN
                && view.depth() == 1
                && !view.foes().isEmpty();
        addPhrases(learning ? 3 : 7, table.reckoning(order));
        add(4, choice.about(), Ink.DIM);
        String hint = view.party().size() > 1
                ? "Give each member an order, or press R to go as the lanes show."
                : "The lanes below show the ▸ order. Space shows the next.";
        add(3, learning ? hint : "", Ink.CYAN);
    }

    /** On the first floor, the marks that the lanes use. In a fight it is shown only where there is room to spare. */
    private void addLesson(int rank) {
        if (view.depth() == 1) {
            addGap();
            blocks.add(new Block(rank, Lesson.lines(game.setup().guide(), box.width())));
        }
    }

    private void addFoes() {
        addGap();
        for (Creature foe : view.foes()) {
            List<String> facts = new ArrayList<>(view.statuses(foe));
            boolean notable = !facts.isEmpty() || foe.aim().isPresent() || foe.windsUpNext() || foe.summonsNext();
            facts.add(0, intent(foe));
            Line line = Line.of(" " + foe.species().glyph() + " ", Ink.of(foe))
                    .add(view.sight().name(foe) + bearing(foe) + ": ", Ink.PLAIN)
                    .add(String.join(", ", facts), notable ? Ink.YELLOW : Ink.DIM)
                    .standingFor(Spot.of(foe.cell()));
            blocks.add(new Block(notable ? 4 : 6, List.of(line)));
        }
        if (view.foes().stream().map(foe -> foe.species().name()).distinct().count() == 1) {
            add(9, view.foes().get(0).species().about(), Ink.DIM);
        }
    }

    /** A narrow map has no room for a foe's letter, so one that has a letter is given its bearing too. */
    private String bearing(Creature foe) {
        int dx = foe.cell().x() - asked.cell().x();
        int dy = foe.cell().y() - asked.cell().y();
        return view.sight().letter(foe).isEmpty()
                ? ""
                : " (" + (dy < 0 ? "N" : dy > 0 ? "S" : "") + (dx < 0 ? "W" : dx > 0 ? "E" : "") + ")";
    }

    private String intent(Creature foe) {
        if (foe.summonsNext()) {
            return "will summon";
        }
        if (foe.windsUpNext()) {
            return "will wind up";
        }
        return (foe.aim().isPresent() ? "SLAMS for " : "hits for ") + asked.afterArmour(foe.damage());
    }

    private void addParty() {
        List<Creature> friends = new ArrayList<>(view.party());
        view.others().stream()
                .filter(other -> other.side() == Creature.Side.ALLY)
                .forEach(friends::add);
        if (friends.size() == 1) {
            return;
        }
        addGap();
        for (Creature friend : friends) {
            Line line = Line.of(" " + friend.species().glyph() + " ", Ink.of(friend))
                    .add(Prose.fit(view.sight().name(friend), 12), Ink.PLAIN)
                    .add(Bars.health(friend, view.burn() == 0, BAR))
                    .add(" " + (friend.health() == 0 ? "down" : friend.health() + "/" + friend.maxHealth()), Ink.PLAIN);
            blocks.add(new Block(2, List.of(line)));
        }
    }

    private void addPack() {
        addGap();
        Pack pack = view.pack();
        for (Item item : pack.kinds()) {
            Line line = Line.of(" i", Ink.GOLD)
                    .add(" then ", Ink.DIM)
                    .add(pack.letter(item) + "  ", Ink.GOLD)
                    .add(Descriptions.stack(pack, item), Ink.PLAIN)
                    .standingFor('i');
            blocks.add(new Block(9, List.of(line)));
        }
    }
}
