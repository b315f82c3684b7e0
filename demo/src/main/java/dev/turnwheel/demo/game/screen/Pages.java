package dev.turnwheel.demo.game.screen;

import static java.util.stream.Collectors.joining;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.dungeon.Combat;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Journal;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Outlook;
import dev.turnwheel.demo.game.dungeon.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The pages that a player can look up. None costs any time. */
public final class Pages {
    /** The keys that pick from a list. */
    public static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

    private Pages() {}

    /** Lists the different items in the pack, in the order of their letters. */
    public static List<Item> stacks(View view) {
        return view.pack().stream().distinct().limit(LETTERS.length()).toList();
    }

    public static Page pack(Dungeon game) {
        View view = game.view();
        Outlook outlook = game.outlook();
        List<String> lines = new ArrayList<>();
        for (Item item : view.asked().gear()) {
            lines.add("on  " + Prose.fit(item.name(), 23) + Descriptions.of(item) + blow(outlook, item));
        }
        lines.add("");
        List<Item> stacks = stacks(view);
        for (Item item : stacks) {
            int count = Collections.frequency(view.pack(), item);
            String name = item.name() + (count > 1 ? " x" + count : "");
            lines.add(LETTERS.charAt(stacks.indexOf(item)) + "   " + Prose.fit(name, 23) + Descriptions.of(item)
                    + blow(outlook, item));
        }
        if (stacks.isEmpty()) {
            lines.add("Your pack is empty.");
        }
        return new Page("Your pack (in brackets: the " + outlook.measure() + " of a blow with it)", lines);
    }

    private static String blow(Outlook outlook, Item item) {
        String cost = item.isGear() ? Prose.headline(outlook.blowWith(item)) : "";
        return cost.isEmpty() ? "" : " [" + cost + "]";
    }

    /** Gives every order's cost in full, and the odds of each uncertain reply. */
    public static Page preview(Dungeon game) {
        View view = game.view();
        Outlook outlook = game.outlook();
        Map<String, Order> orders = new LinkedHashMap<>();
        orders.put("step", Order.step(view.asked().cell()));
        orders.put("wait", Order.WAIT);
        for (Skill skill : view.skills()) {
            List<Creature> targets = skill.aimsAtFriend() ? view.targets(skill) : List.of(view.asked());
            for (Creature target : targets) {
                orders.put(
                        skill.name()
                                + (skill.aimsAtFriend() ? " " + target.species().name() : ""),
                        Order.skill(skill, target));
            }
        }
        stacks(view).forEach(item -> orders.put(item.name(), Order.use(item)));
        // Orders that come to the same are listed together.
        Map<String, List<String>> alike = new LinkedHashMap<>();
        orders.forEach((name, order) -> {
            int turns = order.verb() == Order.Verb.USE
                    ? game.setup().content().item(name).turns()
                    : 1;
            String result = Prose.gauges(outlook.cost(order), ", ") + (turns > 1 ? ", for " + turns + " turns" : "")
                    + ". " + inWords(outlook.replies(order), view);
            alike.computeIfAbsent(result, unused -> new ArrayList<>()).add(name);
        });
        List<String> lines = new ArrayList<>();
        alike.forEach((result, names) -> lines.addAll(List.of(String.join(", ", names), "    " + result)));
        return new Page("What each order costs, and who acts until your next turn", lines);
    }

    private static String inWords(List<Outlook.Reply> replies, View view) {
        List<String> names = new ArrayList<>();
        for (Outlook.Reply reply : replies) {
            int percent = 100 * reply.guesses() / Outlook.GUESSES;
            names.add(reply.actor().map(view::name).orElse("the world's turn")
                    + (percent < 100 ? " (about " + percent + "%)" : ""));
        }
        names.add(
                (int) replies.stream().filter(Outlook.Reply::early).count(),
                view.asked().species().title().toUpperCase(Locale.ROOT));
        return String.join(", ", names);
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

    public static Page history(Dungeon game, int width, int height) {
        return new Page("The latest messages", messageLines(game.journal(), width - 2, height - 3));
    }

    /** Returns the last lines of messages. Each command's run together, and those of the latest are marked. */
    static List<String> messageLines(Journal journal, int width, int most) {
        List<Journal.Message> messages = journal.messages();
        List<String> lines = new ArrayList<>();
        int end = messages.size();
        while (end > 0 && lines.size() < most) {
            int command = messages.get(end - 1).command();
            int start = end;
            while (start > 0 && messages.get(start - 1).command() == command) {
                start--;
            }
            String paragraph =
                    messages.subList(start, end).stream().map(Object::toString).collect(joining(" "));
            String mark = command == journal.command() ? "> " : "  ";
            lines.addAll(
                    0,
                    Prose.wrap(paragraph, width - 2).stream()
                            .map(line -> mark + line)
                            .toList());
            end = start;
        }
        return lines.subList(Math.max(0, lines.size() - most), lines.size());
    }
}
