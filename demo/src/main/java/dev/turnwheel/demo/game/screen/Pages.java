package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.dungeon.Beat;
import dev.turnwheel.demo.game.dungeon.Combat;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Journal;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Pack;
import dev.turnwheel.demo.game.dungeon.Prospect;
import dev.turnwheel.demo.game.dungeon.Sight;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.save.PastGame;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The pages that a player can look up. None costs any time. */
public final class Pages {
    private Pages() {}

    public static Page pack(Dungeon game) {
        View view = game.view();
        Pack pack = view.pack();
        List<String> lines = new ArrayList<>(List.of(Page.HEADING + "Carried"));
        pack.kinds().forEach(item -> lines.add(itemLine(game, item, Descriptions.stack(pack, item))));
        if (pack.kinds().isEmpty()) {
            lines.add("    nothing");
        }
        lines.addAll(List.of("", Page.HEADING + "In use"));
        view.party().forEach(member -> member.gear().forEach(item -> lines.add(itemLine(game, item, item.name()))));
        return new Page("Your pack", lines);
    }

    private static String itemLine(Dungeon game, Item item, String name) {
        View view = game.view();
        Creature wearer = view.wearer(item);
        List<String> facts = new ArrayList<>(List.of(Descriptions.of(item)));
        if (wearer.species().trains() && item.mastery() > 0) {
            facts.add("rank " + wearer.rank(item) + "/" + item.mastery());
        }
        if (item.isGear()) {
            game.outlook().blowWith(item).entrySet().stream()
                    .limit(1)
                    .forEach(gauge ->
                            facts.add("a blow's " + gauge.getKey().toLowerCase(Locale.ROOT) + " " + gauge.getValue()));
        }
        String whose = item.wearer().isEmpty() ? "" : " (" + wearer.species().glyph() + ")";
        return view.pack().letter(item) + "   " + Prose.pad(name + whose, 20) + "  " + String.join(", ", facts);
    }

    /** Gives every order's cost in full, and all who act until the next choice. */
    public static Page preview(Dungeon game) {
        View view = game.view();
        Map<String, Order> orders = new LinkedHashMap<>();
        Choice.of(game).forEach(choice -> choice.order().ifPresent(order -> orders.put(choice.name(), order)));
        if (!orders.containsValue(Order.WAIT)) {
            orders.put("wait", Order.WAIT);
        }
        orders.remove("potion");
        view.pack().kinds().forEach(item -> orders.put(item.name(), Order.use(item)));
        orders.values().removeIf(order -> game.objection(order).isPresent());
        List<String> lines = new ArrayList<>();
        orders.forEach((name, order) -> {
            Prospect prospect = game.outlook().of(order);
            String cost = Prose.gauges(game.outlook().cost(order), ", ");
            String danger =
                    prospect.losses().most() == 0 ? "" : prospect.losses().least() > 0 ? " YOU DIE." : " YOU MAY DIE.";
            lines.add(Prose.pad(name, 14) + "  " + (cost.isEmpty() ? "" : cost + ". ") + "You take "
                    + Prose.range(prospect.harm()) + "." + danger + " " + inWords(prospect.beats(), view.sight()));
        });
        return new Page("What each order costs, and who acts until your next turn", lines);
    }

    private static String inWords(List<Beat> beats, Sight sight) {
        List<String> names = new ArrayList<>();
        for (Beat beat : beats) {
            if (beat.isTurn()) {
                sight.creature(beat.actor())
                        .ifPresent(actor -> names.add(sight.name(actor) + (beat.certain() ? "" : "?")));
            }
        }
        return Prose.capital(String.join(", ", names));
    }

    public static Page why(Dungeon game) {
        List<String> lines = new ArrayList<>();
        for (Journal.Turn turn : game.journal().turns()) {
            String head = Prose.fit(Long.toString(turn.time()), 6) + turn.actor() + " " + turn.action();
            lines.add(0, Prose.pad(head, 26) + "  " + turn.reason());
        }
        return new Page(
                "Why the last turns fell as they did: latest first, with the tick",
                lines.isEmpty() ? List.of("Nobody has acted yet.") : lines);
    }

    /** Adds what the hero has made of the time to the lines of the four clocks. */
    public static Page times(Dungeon game, List<String> clocks) {
        View view = game.view();
        List<String> lines = new ArrayList<>(clocks);
        lines.add("");
        view.gauges(view.asked()).forEach((label, text) -> lines.add(Prose.pad(label, 10) + "  " + text));
        if (game.setup().trial().isEmpty()) {
            int level = view.hero().level();
            lines.add("Level       " + level + ", with " + view.experience() + " of the "
                    + Combat.experienceFor(level + 1) + " experience for the next");
        }
        view.bell().ifPresent(left -> lines.add("The bell    calls a hunter in " + left));
        return new Page("Times", lines);
    }

    /** Fills the window with the latest messages. */
    public static void drawMessages(Frame frame, Dungeon game) {
        new Page("The latest messages", List.of()).draw(frame, 0, "Esc close");
        Box box = new Box(1, 2, frame.width() - 2, frame.height() - 3);
        Journal journal = game.journal();
        MapScreen.drawLines(
                frame,
                box,
                MessageLines.of(
                        journal.messages(), journal.command(), game.setup().guide(), box.width(), box.height()));
    }

    /** Lists the games that have ended, the latest first, without the trials. */
    public static Page pastGames(List<PastGame> history, ZoneId zone) {
        List<PastGame> games = history.stream().filter(game -> !game.trial()).toList();
        DateTimeFormatter date =
                DateTimeFormatter.ofPattern("MM-dd", Locale.ROOT).withZone(zone);
        List<String> lines = new ArrayList<>(
                List.of(Page.HEADING + pastRow("Day", "Hero", "Rules", "Seed", "Floor", "Turns") + "End"));
        for (PastGame game : games) {
            String ending = game.ending().replaceFirst("^died: ", "").replaceFirst(" in the .*", "");
            lines.add(Prose.cut(
                    pastRow(
                                    date.format(game.ended()),
                                    game.hero(),
                                    game.ruleset(),
                                    game.seed(),
                                    game.depth(),
                                    game.turns())
                            + ending,
                    Frame.LEAST_WIDTH - 2));
        }
        long won = games.stream().filter(PastGame::won).count();
        return new Page(
                "Past games: " + won + " won of " + games.size(),
                games.isEmpty() ? List.of("No game has ended yet.") : lines);
    }

    private static String pastRow(Object... fields) {
        int[] widths = {5, 8, 11, 6, 5, 5};
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            row.append(Prose.pad(fields[i].toString(), widths[i])).append(' ');
        }
        return row.toString();
    }
}
