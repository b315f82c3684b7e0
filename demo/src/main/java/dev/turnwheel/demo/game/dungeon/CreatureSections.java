package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.ini.Section;
import dev.turnwheel.demo.game.map.Cell;
import java.util.Optional;

/** Writes a creature to its section of a saved game, and reads it back. */
final class CreatureSections {
    private static final int TOUGHEST = 10_000;
    private static final int MOST_GEAR = 100;

    private CreatureSections() {}

    static Section write(Creature creature, Section section) {
        section.put("id", creature.id)
                .put("species", creature.species.name())
                .put("side", creature.side)
                .put("cell", creature.cell)
                .put("level", creature.level)
                .put("toughness", creature.toughness)
                .put("health", creature.health)
                .put("battering", creature.battering)
                .put("awake", creature.awake)
                .put("stance", creature.stance)
                .put("beat", creature.beat)
                .put("master", creature.master);
        creature.aim().ifPresent(cell -> section.put("aim", cell));
        Optional.ofNullable(creature.habit).ifPresent(order -> section.put("habit", order));
        creature.gear.forEach(item -> section.put("gear", item.name()));
        creature.practice.forEach((school, worth) -> section.put("practice." + school, worth));
        return section;
    }

    static Creature read(Section section, Content content, int leastHealth) {
        Creature creature = new Creature(
                section.number("id", 1, Snapshot.HIGHEST_ID),
                section.read("species", content::species),
                section.choice("side", Creature.Side.FOE),
                section.read("cell", Cell::parse));
        creature.level = (int) section.number("level", 1, Snapshot.HIGHEST_LEVEL);
        creature.toughness = (int) section.number("toughness", 1, TOUGHEST);
        // A later release may lower a species' health, and must still open this file.
        creature.health =
                (int) Math.min(section.number("health", leastHealth, Integer.MAX_VALUE), creature.maxHealth());
        creature.battering = section.count("battering", 0);
        creature.awake = section.flag("awake");
        creature.stance = section.choice("stance", Creature.Stance.READY);
        creature.beat = section.count("beat", 0);
        creature.master = section.number("master", 0, Snapshot.HIGHEST_ID);
        creature.aim = section.has("aim") ? section.read("aim", Cell::parse) : null;
        if (section.has("habit")) {
            creature.habit = section.read("habit", text -> order(text, content));
            if (creature.habit.verb() != Order.Verb.SKILL) {
                throw section.fault("habit", "must be a skill");
            }
        }
        for (Item item : section.readAll("gear", content::item)) {
            boolean fits = item.use() == Item.Use.CHARM
                    || (item.isGear() && creature.wearing(item.use()).isEmpty());
            if (!fits || creature.gear.size() == MOST_GEAR) {
                throw section.fault("gear", "cannot hold the " + item.name());
            }
            creature.gear.add(item);
        }
        section.under("practice.")
                .keySet()
                .forEach(school -> creature.practice.put(school, section.count("practice." + school, 0)));
        return creature;
    }

    /** Reads an order that a player could have given. */
    static Order order(String text, Content content) {
        Order order = Order.parse(text);
        switch (order.verb()) {
            case SKILL -> content.skill(order.subject());
            case USE -> content.item(order.subject());
            case WAIT, STEP, DASH, ENGAGE, GET, DESCEND -> {}
            default -> throw new IllegalArgumentException("Only a monster can do that");
        }
        return order;
    }
}
