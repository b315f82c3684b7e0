package dev.turnwheel.demo.game.bot;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Outcome;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.map.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Plays a game to its end: fights what it sees, and otherwise dresses, rests, explores and goes down. */
public final class Bot {
    /** A whole game takes a few hundred. */
    private static final int MOST_MOVES = 5000;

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
        Optional<Item> better = view.pack().stream().filter(this::isBetter).findFirst();
        if (better.isPresent()) {
            game.command(Order.use(better.get()));
        } else if (game.needsRest()) {
            game.rest();
        } else if (game.routes().explore().isPresent()) {
            game.explore();
        } else if (game.routes().stairs().isPresent()) {
            game.takeStairs();
        } else {
            game.command(Order.WAIT);
        }
    }

    private boolean isBetter(Item item) {
        return item.isGear()
                && view.asked()
                        .wearing(item.use())
                        .map(worn -> item.power() > worn.power())
                        .orElse(true);
    }

    private Order fight() {
        Appraisal appraisal = new Appraisal(game, foresight);
        Creature hero = view.asked();
        List<Appraisal.Option> options = new ArrayList<>();
        for (Skill skill : view.skills()) {
            if (view.cooldown(skill) == 0 && !skill.aimsAtFriend()) {
                view.targets(skill).forEach(target -> options.add(appraisal.skill(skill, target)));
            }
        }
        if (view.foesInReach().isEmpty()) {
            options.add(appraisal.moving(Order.WAIT, hero.cell(), 0));
            game.routes()
                    .fight()
                    .ifPresent(step -> options.add(appraisal.moving(step, step.cell(), EAGERNESS * ++idle)));
        } else {
            idle = 0;
        }
        if (appraisal.mustStepAside()) {
            for (Cell cell : hero.cell().neighbours()) {
                if (view.isPassable(cell) && view.creature(cell).isEmpty()) {
                    boolean staysClose = view.foes().get(0).cell().touches(cell);
                    options.add(appraisal.moving(Order.step(cell), cell, staysClose ? EAGERNESS : 0));
                }
            }
        }
        Appraisal.Option best = Collections.max(options, Comparator.comparingDouble(Appraisal.Option::worth));
        return rescue(appraisal, best).map(Order::use).orElse(best.order());
    }

    /** Picks a potion when the next turn or two could kill, and any other help when the whole fight could. */
    private Optional<Item> rescue(Appraisal appraisal, Appraisal.Option best) {
        Creature hero = view.asked();
        if (appraisal.mustStepAside()) {
            return Optional.empty();
        }
        boolean dying = hero.health() <= LOW_HEALTH + 2 * best.harm() && 2 * hero.health() < hero.maxHealth();
        boolean outmatched = !view.foesInReach().isEmpty()
                && appraisal.costOfFight() > 1.5 * hero.health()
                && view.statuses(hero).isEmpty()
                && view.foes().stream().allMatch(foe -> view.statuses(foe).isEmpty());
        return view.pack().stream()
                .filter(item -> item.use() == Item.Use.HEAL ? dying : !item.isGear() && outmatched)
                .min(Comparator.comparing(item -> item.use() != Item.Use.HEAL));
    }
}
