package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.content.Status;

/** Picks up items and uses them. */
final class Inventory {
    private final World world;
    private final Statuses statuses;

    Inventory(World world, Statuses statuses) {
        this.world = world;
        this.statuses = statuses;
    }

    /** Names an item with its article. */
    static String some(Item item) {
        boolean mass = item.use() == Item.Use.BOOTS || item.name().endsWith("armour");
        return (mass ? "" : "a ") + item.name();
    }

    void pickUp(Creature actor) {
        Item item = world.floor.items.remove(actor.cell);
        if (item == null) {
            return;
        }
        if (item.isGear() && (world.pack.contains(item) || actor.gear.contains(item))) {
            world.journal.say("you have " + some(item) + " already, and toss this aside.");
        } else {
            world.pack.add(item);
            world.tell(actor, "take", " the " + item.name() + " (i to use).");
        }
    }

    void use(Creature user, Item item) {
        if (!world.pack.remove(item)) {
            return;
        }
        String verb = item.use() == Item.Use.WEAPON ? "wield" : item.isGear() ? "wear" : "use";
        world.tell(user, verb, " the " + item.name() + ".");
        switch (item.use()) {
            case WEAPON, ARMOUR, BOOTS -> equip(user, item);
            case HEAL -> heal(user, item.power());
            case BLESS -> statuses.put(user, item.brings());
            case CURSE -> {
                for (Creature creature : world.floor.creatures) {
                    if (creature.opposes(user) && world.floor.shows(creature)) {
                        statuses.put(creature, item.brings());
                    }
                }
            }
            case CALL ->
                world.summon(item.brings(), Creature.Side.ALLY, user.cell)
                        .ifPresent(ally -> world.tell(ally, "answer", "."));
        }
    }

    private void equip(Creature user, Item item) {
        user.wearing(item.use()).ifPresent(old -> {
            user.gear.remove(old);
            world.pack.add(old);
        });
        user.gear.add(item);
        world.clock.setBaseTraits(user, world.traits(user));
    }

    private void heal(Creature user, int amount) {
        user.health = Math.min(user.maxHealth(), user.health + amount);
        user.battering = 0;
        for (Status status : world.content.statuses()) {
            if (status.harm() > 0) {
                world.clock.cancel(user, status.name());
            }
        }
    }
}
