package dev.turnwheel.demo.game.bot;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Outcome;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.dungeon.Walks;
import dev.turnwheel.demo.game.map.Cell;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays a game to its end: fights what it sees, and otherwise dresses, rests, explores and goes down. */
public final class Bot {
    /** A whole game takes a few hundred for each member of the party. */
    private static final int MOST_MOVES = 20_000;

    private static final int LOW_HEALTH = 8;
    private static final double EAGERNESS = 0.3;

    private final Dungeon game;
    private final View view;
    private final Foresight foresight;
    /**
     * Turns in a fight since the last blow. It grows until closing in is worth any risk, so that no stand-off lasts.
     */
    private int idle;

    private int moves;

    public Bot(Dungeon game, Foresight foresight) {
        this.game = game;
        this.view = game.view();
        this.foresight = foresight;
    }

    /** Plays until the game is over. */
    public Outcome finish() {
        while (game.outcome().isEmpty()) {
            move();
        }
        return game.outcome().get();
    }

    /** Does what one key would. */
    public void move() {
        if (++moves > MOST_MOVES) {
            throw new IllegalStateException("The bot gave up after " + MOST_MOVES + " moves in " + view.place());
        }
        if (!view.foes().isEmpty()) {
            game.command(fight());
            return;
        }
        Walks walks = game.walks();
        Optional<Order> dress = view.pack().items().stream()
                .filter(this::isBetter)
                .map(Order::use)
                .findFirst();
        Optional<Order> walk = game.routes().explore().or(game.routes()::stairs);
        if (dress.or(() -> walk).filter(this::isAllowed).isEmpty()) {
            game.command(Order.WAIT);
        } else if (view.burn() > 0
                && view.hero().health() <= 3 * view.burn()
                && game.routes().stairs().isPresent()) {
            walks.takeStairs();
        } else if (dress.isPresent()) {
            game.command(dress.get());
        } else if (walks.needsRest()) {
            walks.rest();
        } else if (game.routes().explore().isPresent()) {
            walks.explore();
        } else {
            walks.takeStairs();
        }
    }

    private boolean isAllowed(Order order) {
        return game.objection(order).isEmpty();
    }

    /** One who trains keeps to the school that it began with. */
    private boolean isBetter(Item item) {
        Creature wearer = view.wearer(item);
        return item.isGear()
                && wearer.wearing(item.use())
                        .map(worn -> item.power() > worn.power()
                                && (!wearer.species().trains() || item.school().equals(worn.school())))
                        .orElse(true);
    }

    /** A swap pays only after the one turn that the bot looks at, and hurrying a friend only once blows are traded. */
    private boolean isWorthWeighing(Skill skill) {
        return switch (skill.effect()) {
            case SWAP -> false;
            case SIGNAL, RALLY -> !view.foesInReach().isEmpty();
            default -> true;
        };
    }

    private Order fight() {
        Map<Order, Double> bonuses = new LinkedHashMap<>();
        for (Skill skill : view.skills()) {
            if (isWorthWeighing(skill)) {
                view.targets(skill).stream()
                        .filter(target ->
                                skill.effect() != Skill.Effect.MEND || target.health() < target.restedHealth())
                        .forEach(target -> bonuses.put(Order.skill(skill, target), 0.0));
            }
        }
        if (view.foesInReach().isEmpty()) {
            bonuses.put(Order.WAIT, 0.0);
            game.routes().fight().ifPresent(step -> bonuses.put(step, EAGERNESS * ++idle));
        } else {
            idle = 0;
        }
        Cell here = view.asked().cell();
        boolean slamNear = view.sight().isMarked(here)
                || view.foes().stream()
                        .anyMatch(foe -> foe.windsUpNext() && foe.cell().touches(here));
        for (Cell cell : slamNear ? here.neighbours() : List.<Cell>of()) {
            if (view.sight().isPassable(cell) && view.sight().creature(cell).isEmpty()) {
                bonuses.putIfAbsent(Order.step(cell), view.foes().get(0).cell().touches(cell) ? 0 : -EAGERNESS);
            }
        }
        Appraisal appraisal = new Appraisal(game, foresight);
        Optional<Appraisal.Option> best = bonuses.entrySet().stream()
                .filter(entry -> isAllowed(entry.getKey()))
                .map(entry -> appraisal.weigh(entry.getKey(), entry.getValue()))
                .max(Comparator.comparingDouble(Appraisal.Option::worth));
        return best.map(option -> view.sight().isMarked(here)
                        ? option.order()
                        : rescue(appraisal, option).orElse(option.order()))
                .orElse(Order.WAIT);
    }

    /** Picks a potion when the next turn or two could kill, and any other help when the whole fight could. */
    private Optional<Order> rescue(Appraisal appraisal, Appraisal.Option best) {
        if (view.party().stream()
                .anyMatch(member -> view.draft(member)
                        .filter(order -> order.verb() == Order.Verb.USE)
                        .isPresent())) {
            return Optional.empty();
        }
        Creature neediest = appraisal.neediest();
        boolean dying =
                neediest.health() <= LOW_HEALTH + 2 * best.harm() && 2 * neediest.health() < neediest.maxHealth();
        boolean outmatched = !view.foesInReach().isEmpty()
                && appraisal.costOfFight()
                        > 1.5 * view.party().stream().mapToInt(Creature::health).sum()
                && view.statuses(view.asked()).isEmpty()
                && view.foes().stream().allMatch(foe -> view.statuses(foe).isEmpty());
        return view.pack().items().stream()
                .filter(item -> item.use() == Item.Use.HEAL ? dying : !item.isGear() && outmatched)
                .min(Comparator.comparing(item -> item.use() != Item.Use.HEAL))
                .map(Order::use)
                .filter(this::isAllowed);
    }
}
