package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Action;
import dev.turnwheel.Key;
import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.ini.Section;
import java.util.ArrayList;
import java.util.List;

/** Translates between the game's orders and the clock's actions. */
final class Actions {
    private static final Key<String> ORDER = Key.ofText("dungeon.order", "What the creature means to do");

    private Actions() {}

    /** Returns the action for an order, in the neutral words and with any ruleset's details that its skill has. */
    static Action of(World world, Creature actor, Order order) {
        return timing(world, actor, order).with(ORDER, order.toString());
    }

    /** Returns the turns that an order takes: one, but for an item that is slow to put on. */
    static List<Action> steps(World world, Creature actor, Order order) {
        List<Action> steps = new ArrayList<>();
        for (int turn = 1; turn < turns(world, order); turn++) {
            steps.add(of(world, actor, new Order(Order.Verb.PREPARE, order.cell(), 0, order.subject())));
        }
        steps.add(of(world, actor, order));
        return steps;
    }

    static int turns(World world, Order order) {
        return order.verb() == Order.Verb.USE
                ? world.content.item(order.subject()).turns()
                : 1;
    }

    /** Returns the part of an order's action that a ruleset reads. */
    static Action timing(World world, Creature actor, Order order) {
        return switch (order.verb()) {
            case STEP -> Action.of(world.floor.isSwimming(actor, order.cell()) ? "swim" : "move");
            case BITE, SLAM -> Action.of("attack");
            case SHOOT -> Action.of("missile");
            case SUMMON, HEAL, DRUM -> Action.of("spell");
            case SKILL -> skill(world.content.skill(order.subject()), order.target());
            case PREPARE, USE ->
                Action.of("use").withCost(world.content.item(order.subject()).cost());
            case WAIT, GET, DESCEND, WIND_UP -> Action.of(Section.word(order.verb()));
        };
    }

    private static Action skill(Skill skill, long target) {
        Action action = Action.of(skill.aimsAtFoe() ? "attack" : "skill")
                .withCost(skill.cost())
                .with(skill.stats().traits());
        return skill.aimsAtFriend() ? action.at(target) : action;
    }

    static Order order(Action action) {
        return action.traits().find(ORDER).map(Order::parse).orElse(Order.WAIT);
    }

    /** Names an action in one word. */
    static String label(Action action) {
        Order order = order(action);
        return order.verb() == Order.Verb.SKILL ? order.subject() : action.kind();
    }
}
