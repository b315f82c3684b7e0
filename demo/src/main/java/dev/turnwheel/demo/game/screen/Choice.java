package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One row of the table of orders.
 *
 * @param keys what to press for it, or empty if it has no key of its own
 * @param order empty if it cannot be given now, for the reason in the note
 */
public record Choice(String keys, String name, Optional<Order> order, String about, String note) {
    /** Lists what is worth weighing now. With no foe in sight that is a surge, or nothing. */
    public static List<Choice> of(Dungeon game) {
        View view = game.view();
        List<Choice> choices = new ArrayList<>();
        if (game.outcome().isPresent()) {
            return choices;
        }
        boolean fight = !view.foes().isEmpty();
        view.dodge().ifPresent(step -> choices.add(of(game, "", "step aside", step, "Leaves the marked cell.")));
        if (fight && view.target().isEmpty()) {
            game.routes()
                    .fight()
                    .ifPresent(
                            step -> choices.add(of(game, "Tab", "close in", step, "Moves towards the nearest foe.")));
        }
        for (Skill skill : view.skills()) {
            if (fight || skill.effect() == Skill.Effect.SURGE) {
                addSkill(game, skill, choices);
            }
        }
        if (fight) {
            addOthers(game, choices);
        }
        return choices;
    }

    private static void addSkill(Dungeon game, Skill skill, List<Choice> choices) {
        View view = game.view();
        String key = String.valueOf(skill.key());
        List<Creature> targets = new ArrayList<>(view.targets(skill));
        targets.removeIf(target -> skill.effect() == Skill.Effect.MEND && target.health() == target.restedHealth());
        if (targets.isEmpty()) {
            return;
        }
        if (view.cooldown(skill) > 0) {
            choices.add(
                    new Choice(key, skill.name(), Optional.empty(), skill.about(), "ready in " + view.cooldown(skill)));
        } else if (skill.aimsAtFriend()) {
            for (Creature friend : targets) {
                choices.add(of(
                        game,
                        key,
                        skill.name() + " " + friend.species().glyph(),
                        Order.skill(skill, friend),
                        skill.about()));
            }
        } else if (skill.effect() == Skill.Effect.SWAP) {
            Item other = view.otherWeapon().orElseThrow();
            String blow = Prose.headline(game.outlook().blowWith(other));
            String about = "Takes up the " + other.name() + ": " + other.power() + " damage"
                    + (blow.isEmpty() ? "." : " for " + blow + ".");
            choices.add(of(game, key, skill.name(), Order.skill(skill, view.asked()), about));
        } else {
            Creature target = skill.aimsAtFoe() ? view.target().orElseThrow() : view.asked();
            choices.add(of(game, key, skill.name(), Order.skill(skill, target), skill.about()));
        }
    }

    private static void addOthers(Dungeon game, List<Choice> choices) {
        View view = game.view();
        if (view.sight().party().stream().anyMatch(member -> 2 * member.health() <= member.maxHealth())) {
            view.pack().kinds().stream()
                    .filter(item -> item.use() == Item.Use.HEAL)
                    .forEach(potion -> choices.add(of(
                            game,
                            "i " + view.pack().letter(potion),
                            "potion",
                            Order.use(potion),
                            Prose.capital(potion.about()) + ".")));
        }
        if (game.setup().hero().stride() > 1) {
            game.routes()
                    .stairs()
                    .ifPresent(dash ->
                            choices.add(of(game, ">", "to stairs", dash, "Dashes for the stairs, past any foe.")));
        }
        choices.add(of(game, ".", view.hasLongTurns() ? "end turn" : "wait", Order.WAIT, "Lets the turn pass."));
    }

    private static Choice of(Dungeon game, String keys, String name, Order order, String about) {
        return game.objection(order).isPresent()
                ? new Choice(keys, name, Optional.empty(), about, "refused")
                : new Choice(keys, name, Optional.of(order), about, "");
    }

    /** Returns the index of the row that is selected at first: a member's standing order, or else the first that can be given. */
    public static int first(Dungeon game, List<Choice> choices) {
        View view = game.view();
        List<Optional<Order>> orders = choices.stream().map(Choice::order).toList();
        int standing = view.party().size() > 1 ? orders.indexOf(Optional.of(view.suggestion(view.asked()))) : -1;
        return standing >= 0 ? standing : after(choices, -1);
    }

    /** Returns the index of the next row that can be given, going round, or -1 if there is none. */
    public static int after(List<Choice> choices, int index) {
        for (int i = 1; i <= choices.size(); i++) {
            if (choices.get((index + i) % choices.size()).order.isPresent()) {
                return (index + i) % choices.size();
            }
        }
        return -1;
    }
}
