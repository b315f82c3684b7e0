package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Direction;
import dev.turnwheel.demo.game.map.Grid;
import dev.turnwheel.demo.game.map.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The commands that go on for many turns, until something happens. None starts with a foe in sight. */
public final class Walks {
    private static final int LONGEST = 1000;

    private final Dungeon game;
    private final World world;
    private final View view;
    private final Routes routes;
    private final boolean careful;

    Walks(Dungeon game, World world) {
        this(game, world, false);
    }

    private Walks(Dungeon game, World world, boolean careful) {
        this.careful = careful;
        this.game = game;
        this.world = world;
        this.view = game.view();
        this.routes = game.routes();
    }

    /** Returns the same walks for a player, which stop short of a step that could end the game. */
    public Walks careful() {
        return new Walks(game, world, true);
    }

    /** Waits until the party is as well as rest can make it. */
    public void rest() {
        repeat(
                () -> needsRest() ? Optional.of(Order.WAIT) : Optional.empty(),
                world.burn() > 0
                        ? "You cannot rest: only kills, potions and stairs heal you."
                        : "Rest can do no more for you.");
    }

    /** Says whether waiting would bring back health or a skill. */
    public boolean needsRest() {
        return world.setup.trial().isEmpty()
                && world.burn() == 0
                && (view.skills().stream().anyMatch(skill -> view.cooldown(skill) > 0)
                        || world.floor.creatures.stream().anyMatch(c -> !c.isFoe() && c.health < c.restedHealth()));
    }

    /** Walks to items and unseen ground. */
    public void explore() {
        repeat(
                () -> surging(routes.explore()),
                "This floor is explored. " + noStairs().orElse("Press > to walk to the stairs."));
    }

    /** Goes down the stairs, or else walks to them. A hero with a stride may dash for them past a foe. */
    public void takeStairs() {
        Optional<Order> next = routes.stairs();
        if (next.isEmpty()) {
            game.remark(noStairs().orElse("You know of no way to the stairs."));
        } else if (next.get().verb() == Order.Verb.DESCEND
                || (world.floor.showsFoe() && world.setup.hero().stride() > 1)) {
            game.command(next.get());
        } else {
            repeat(
                    () -> surging(routes.stairs().filter(order -> order.verb() != Order.Verb.DESCEND)),
                    "Press > again to go down.");
        }
    }

    /** Walks to a cell. With a foe in sight, it takes one turn's worth of the way. */
    public void travel(Cell goal) {
        Supplier<Optional<Order>> next = () -> routes.towards(List.of(goal));
        if (!view.sight().isPassable(goal) || next.get().isEmpty()) {
            game.remark("You know of no way there.");
        } else if (world.floor.showsFoe()) {
            next.get().ifPresent(game::command);
        } else {
            repeat(() -> surging(next.get()), "");
        }
    }

    /** Runs in a line, up to a wall, the stairs or an opening to the side. With a foe in sight, it takes one turn. */
    public void run(Direction direction) {
        Optional<Order> first = routes.ahead(direction);
        if (first.isEmpty() || world.floor.showsFoe()) {
            game.command(first.orElse(Order.step(world.asked.cell.step(direction))));
            return;
        }
        Cell start = world.asked.cell;
        repeat(
                () -> world.asked.cell.equals(start) || !isWorthStopping(direction)
                        ? surging(routes.ahead(direction))
                        : Optional.empty(),
                "");
    }

    private boolean isWorthStopping(Direction heading) {
        Grid grid = world.floor.grid;
        Cell here = world.asked.cell;
        for (Direction side : heading.sides()) {
            Cell beside = here.step(side);
            if (grid.isOpen(beside) && !grid.isOpen(beside.step(heading.opposite()))) {
                return true;
            }
        }
        return grid.at(here) == Terrain.STAIRS;
    }

    /** A walk would waste the surge that only a floor's first turn allows, so it starts with that. */
    private Optional<Order> surging(Optional<Order> next) {
        return next.map(order -> view.skills().stream()
                .filter(skill -> skill.effect() == Skill.Effect.SURGE && world.justArrived)
                .map(skill -> Order.skill(skill, world.asked))
                .filter(surge -> game.objection(surge).isEmpty())
                .findFirst()
                .orElse(order));
    }

    private Optional<String> noStairs() {
        return world.boss().map(boss -> "There are no more stairs: find " + boss.title() + ".");
    }

    /** Looking ahead would slow every step, and with no foe in sight it takes a weak hero for one turn to be the last. */
    private boolean couldKill(Order order) {
        return world.setup.trial().isEmpty()
                && 3 * world.hero.health <= world.hero.maxHealth()
                && game.outlook().of(order).losses().most() > 0;
    }

    private void repeat(Supplier<Optional<Order>> next, String whenDone) {
        if (world.outcome != null || world.floor.showsFoe()) {
            game.remark("Not with a foe in sight. Tab fights, and the arrows move.");
            return;
        }
        world.journal.command++;
        long told = world.journal.told;
        for (int steps = 0; steps < LONGEST; steps++) {
            Optional<Order> order = next.get();
            if (order.isEmpty()) {
                if (!whenDone.isEmpty()) {
                    game.remark(whenDone);
                }
                return;
            }
            Optional<String> objection = game.objection(order.get());
            if (objection.isPresent() && steps == 0) {
                game.remark(objection.get());
                return;
            }
            if (careful && couldKill(objection.isPresent() ? Order.WAIT : order.get())) {
                game.remark("The next step could kill you. Take it with an arrow key, or find another way.");
                return;
            }
            Creature walker = world.asked;
            boolean fetching = !whenDone.isEmpty()
                    && world.floor.items.containsKey(order.get().cell());
            int health = world.hero.health;
            // A refusal on the way is that of a turn with too little left in it, which waiting ends.
            game.walk(objection.isPresent() ? Order.WAIT : order.get());
            // Stepping on an item and surging are told of, and are no reason to stop.
            told += fetching || order.get().verb() == Order.Verb.SKILL ? 1 : 0;
            boolean hurt = world.hero.health < health && (world.burn() == 0 || world.hero.health <= 2 * world.burn());
            if (world.outcome != null
                    || world.floor.showsFoe()
                    || world.journal.told > told
                    || hurt
                    || !world.asked.equals(walker)) {
                return;
            }
        }
    }
}
