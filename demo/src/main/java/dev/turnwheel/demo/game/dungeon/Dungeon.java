package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Action;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.ini.Ini;
import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One game. Give it commands, and look at it between them.
 *
 * <pre>{@code
 * Dungeon game = Dungeon.start(Setup.of(Content.standard(), rules, seed));
 * game.command(Order.WAIT);
 * game.view().foes();
 * }</pre>
 */
public final class Dungeon {
    private static final int ACTS_BETWEEN_COMMANDS = 100_000;
    private static final int LONGEST_WALK = 1000;

    private final World world;
    private final ClockCallbacks turns;
    private final View view;
    private final Routes routes;

    private Dungeon(World world) {
        this.world = world;
        this.turns = new ClockCallbacks(world);
        this.view = new View(world);
        this.routes = new Routes(world, view);
        advance();
    }

    /** Starts a game, and runs it until the party's first choice. */
    public static Dungeon start(Setup setup) {
        return new Dungeon(Descent.begin(setup));
    }

    /** Goes on with a game from what {@link #write} wrote. */
    public static Dungeon read(Ini ini, Content content, Function<String, Ruleset> rulesets) {
        return new Dungeon(Snapshot.read(ini, content, rulesets));
    }

    /** Writes the whole state of an unfinished game. */
    public void write(Ini ini) {
        Snapshot.write(world, ini);
    }

    public Setup setup() {
        return world.setup;
    }

    public View view() {
        return view;
    }

    public Outlook outlook() {
        return new Outlook(world);
    }

    public Routes routes() {
        return routes;
    }

    public Journal journal() {
        return world.journal;
    }

    public Optional<Outcome> outcome() {
        return Optional.ofNullable(world.outcome);
    }

    /** Tells the player something, at no cost in time. */
    public void remark(String words) {
        List<Journal.Message> told = world.journal.messages;
        if (told.isEmpty() || !told.get(told.size() - 1).text().equals(words)) {
            world.journal.command++;
            world.journal.say(words);
        } else {
            world.journal.command = told.get(told.size() - 1).command();
        }
    }

    /** Aims the next blows at the next foe within reach, at no cost in time. */
    public void cycleTarget() {
        List<Creature> foes = view.foesInReach();
        view.target().ifPresent(now -> world.focus = foes.get((foes.indexOf(now) + 1) % foes.size()).id);
    }

    /** Carries out an order and runs to the next choice. One that makes no sense is explained, and costs no time. */
    public void command(Order order) {
        Creature blocker = order.verb() == Order.Verb.STEP ? world.floor.at(order.cell()) : null;
        Order meant =
                blocker != null && blocker.isFoe() ? Order.skill(world.content.skill(Skills.STRIKE), blocker) : order;
        Optional<String> objection = objection(meant);
        if (objection.isPresent()) {
            remark(objection.get());
        } else {
            world.journal.command++;
            play(meant);
        }
    }

    /** Waits until the party is as well as rest can make it, or something happens. */
    public void rest() {
        repeat(() -> needsRest() ? Optional.of(Order.WAIT) : Optional.empty(), "Rest can do no more for you.");
    }

    /** Says whether waiting would bring back health or a skill. */
    public boolean needsRest() {
        return world.setup.trial().isEmpty()
                && (view.skills().stream().anyMatch(skill -> view.cooldown(skill) > 0)
                        || world.floor.creatures.stream().anyMatch(c -> !c.isFoe() && c.health < c.restedHealth()));
    }

    /** Walks to items and unseen ground until something happens. */
    public void explore() {
        repeat(routes::explore, "This floor is explored. " + noStairs().orElse("Press > to walk to the stairs."));
    }

    /** Goes down the stairs, or else walks to them. */
    public void takeStairs() {
        if (world.floor.grid.at(world.asked.cell) == Terrain.STAIRS) {
            command(Order.DESCEND);
        } else if (routes.stairs().isEmpty()) {
            remark(noStairs().orElse("You know of no way to the stairs."));
        } else {
            repeat(() -> routes.stairs().filter(order -> order.verb() == Order.Verb.STEP), "Press > again to go down.");
        }
    }

    private Optional<String> noStairs() {
        return world.boss().map(boss -> "There are no more stairs: find " + boss.title() + ".");
    }

    private void repeat(Supplier<Optional<Order>> next, String whenDone) {
        if (world.outcome != null || world.floor.showsFoe()) {
            remark("Not with a foe in sight.");
            return;
        }
        world.journal.command++;
        long told = world.journal.told;
        int health = world.hero.health;
        for (int steps = 0; steps < LONGEST_WALK; steps++) {
            Optional<Order> order = next.get();
            if (order.isEmpty()) {
                remark(whenDone);
                return;
            }
            boolean fetching = order.get().verb() == Order.Verb.STEP
                    && view.item(order.get().cell()).isPresent();
            play(order.get());
            // Stepping on an item tells of it, which is no reason to stop short of picking it up.
            told += fetching ? 1 : 0;
            if (world.outcome != null
                    || world.floor.showsFoe()
                    || world.journal.told > told
                    || world.hero.health < health) {
                return;
            }
            health = world.hero.health;
        }
    }

    private Optional<String> objection(Order order) {
        if (world.outcome != null) {
            return Optional.of("The game is over.");
        }
        Cell here = world.asked.cell;
        return switch (order.verb()) {
            case WAIT -> Optional.empty();
            case STEP ->
                unless(here.touches(order.cell()) && world.floor.grid.isOpen(order.cell()), "A wall is in the way.");
            case GET -> unless(world.floor.items.containsKey(here), "There is nothing here to pick up.");
            case DESCEND -> unless(world.floor.grid.at(here) == Terrain.STAIRS, "There are no stairs here.");
            case USE -> unless(world.pack.contains(world.content.item(order.subject())), "You do not have that.");
            case SKILL -> objection(world.content.skill(order.subject()), order.target());
            default -> Optional.of("Only a monster can do that.");
        };
    }

    private Optional<String> objection(Skill skill, long target) {
        int wait = view.cooldown(skill);
        return unless(view.skills().contains(skill), "That skill is not yours.")
                .or(() -> unless(
                        wait == 0, "You can " + skill.name() + " again in " + Span.turns(Math.max(1, wait)) + "."))
                .or(() -> unless(
                        view.targets(skill).stream().anyMatch(creature -> creature.id == target),
                        skill.aimsAtFoe() ? "No foe is within reach." : "No friend is in sight."));
    }

    private static Optional<String> unless(boolean fine, String objection) {
        return fine ? Optional.empty() : Optional.of(objection);
    }

    private void play(Order order) {
        Creature actor = world.asked;
        if (order.verb() == Order.Verb.SKILL
                && world.content.skill(order.subject()).aimsAtFoe()) {
            world.focus = order.target();
        }
        List<Action> steps = Actions.steps(world, actor, order);
        world.clock.choose(actor, steps.get(0));
        if (steps.size() > 1) {
            world.clock.plan(actor, steps.subList(1, steps.size()));
        }
        advance();
    }

    /** The game loop. It goes round again only when the party has moved to another floor's clock. */
    private void advance() {
        while (world.outcome == null) {
            Stop<Creature> stop = world.clock.run(turns, ACTS_BETWEEN_COMMANDS);
            if (stop.needsInput()) {
                world.asked = stop.actor();
                return;
            }
            if (stop.cause() != Stop.HALTED && world.outcome == null) {
                throw new StalledException(world.setup.rules().rulebook().name(), stop);
            }
        }
    }
}
