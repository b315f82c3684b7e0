package dev.turnwheel.demo.game.dungeon;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Game;
import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.map.Cell;

/** The three calls that the clock makes. They are the same under every ruleset. */
final class ClockCallbacks implements Game<Creature> {
    private final World world;
    private final Tactics tactics;
    private final Combat combat;
    private final Skills skills;
    private final Inventory inventory;
    private final Descent descent;
    private final Statuses statuses;

    ClockCallbacks(World world) {
        this.world = world;
        this.statuses = new Statuses(world);
        this.tactics = new Tactics(world, statuses);
        this.combat = new Combat(world, statuses);
        this.skills = new Skills(world, combat, statuses);
        this.inventory = new Inventory(world, statuses);
        this.descent = new Descent(world);
    }

    @Override
    public Action choose(Creature actor) {
        actor.stance = Creature.Stance.READY;
        return actor.side == Creature.Side.PARTY ? Action.PENDING : Actions.of(world, actor, tactics.decide(actor));
    }

    @Override
    public Action act(Creature actor, Action chosen) {
        Order meant = Actions.order(chosen);
        Order order = lookAgain(actor, meant);
        Action done = order.equals(meant) ? chosen : Actions.of(world, actor, order);
        carryOut(actor, order);
        return done;
    }

    /** Others may have acted since the choice. A monster adapts, but a spell or a command stands, even if too late. */
    private Order lookAgain(Creature actor, Order meant) {
        if (actor.side != Creature.Side.PARTY) {
            boolean stale = world.setup.rules().rulebook().defersActs() && meant.verb() != Order.Verb.HEAL;
            return stale ? tactics.decide(actor) : meant;
        }
        if (meant.verb() != Order.Verb.STEP) {
            return meant;
        }
        if (!actor.cell.touches(meant.cell())) {
            // A friend has changed places with it.
            return Order.WAIT;
        }
        Creature inTheWay = world.floor.at(meant.cell());
        return inTheWay != null && inTheWay.opposes(actor)
                ? Order.skill(world.content.skill(Skills.STRIKE), inTheWay)
                : meant;
    }

    private void carryOut(Creature actor, Order order) {
        Creature target = world.floor.byId(order.target());
        switch (order.verb()) {
            case WAIT, PREPARE -> {}
            case STEP -> step(actor, order.cell());
            case SKILL -> skills.use(actor, world.content.skill(order.subject()), target);
            case GET -> inventory.pickUp(actor);
            case USE -> inventory.use(actor, world.content.item(order.subject()));
            case DESCEND -> descent.descend();
            case BITE -> combat.bite(actor, requireNonNull(target));
            case SHOOT -> combat.shoot(actor, requireNonNull(target));
            case WIND_UP -> combat.windUp(actor, order.cell());
            case SLAM -> combat.slam(actor);
            case SUMMON -> skills.summon(actor);
            case HEAL -> skills.heal(actor, target);
            case DRUM -> skills.drum(actor, requireNonNull(target));
        }
        Tactics.advanceCycle(actor, order.verb());
    }

    private void step(Creature actor, Cell to) {
        Creature friend = world.floor.at(to);
        if (friend != null) {
            world.move(friend, actor.cell);
        }
        world.move(actor, to);
        if (actor.side == Creature.Side.PARTY) {
            world.look();
            Item item = world.floor.items.get(to);
            if (item != null) {
                world.journal.say("here lies " + Inventory.some(item) + ".");
            }
        }
    }

    @Override
    public void timer(Creature owner, Action action) {
        switch (action.kind()) {
            case Descent.PULSE -> combat.pulse();
            case Descent.HUNT -> descent.sendHunter();
            case Descent.COLLAPSE -> descent.collapse();
            // Any other timer is a cooldown, whose whole job was to be pending.
            default -> {}
        }
    }
}
