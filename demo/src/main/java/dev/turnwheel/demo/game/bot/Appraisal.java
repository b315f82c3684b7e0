package dev.turnwheel.demo.game.bot;

import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.content.Species;
import dev.turnwheel.demo.game.dungeon.Combat;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Outlook;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.map.Cell;
import java.util.List;

/** Weighs the orders open in a fight, looking one turn ahead. Every figure is in points of the hero's health. */
final class Appraisal {
    private static final int NEAR = 3;
    private static final double DEATH = 1000;
    private static final double COOLDOWN_TURN = 0.2;

    /** An order with the harm that it is expected to bring, and its worth on the whole. */
    record Option(Order order, double harm, double worth) {}

    private final View view;
    private final Outlook outlook;
    private final Foresight foresight;
    private final Creature hero;
    private final List<Creature> foes;
    /** What each turn that the fight goes on costs, and so what a plain blow is worth. */
    private final double turnWorth;

    Appraisal(Dungeon game, Foresight foresight) {
        this.view = game.view();
        this.outlook = game.outlook();
        this.foresight = foresight;
        this.hero = view.asked();
        this.foes = view.foes();
        this.turnWorth = Math.max(
                1,
                foes.stream()
                        .filter(foe -> gap(foe, hero.cell()) < NEAR)
                        .mapToDouble(this::menace)
                        .sum());
    }

    /** Returns the harm to expect from seeing the fight through with plain blows. */
    double costOfFight() {
        double cost = 0;
        int turns = 0;
        for (Creature foe : foes) {
            turns += blowsToKill(foe, foe.health());
            cost += turns * menace(foe);
        }
        return cost;
    }

    Option skill(Skill skill, Creature target) {
        Order order = Order.skill(skill, target);
        double harm = 0;
        double gain = -COOLDOWN_TURN * skill.cooldown();
        for (Creature foe : foes) {
            Foresight.Acts acts = foresight.expect(view, outlook, order, foe);
            double late = acts.late();
            if (skill.aimsAtFoe() && foe.equals(target)) {
                int damage = hero.damageTo(foe, skill);
                gain += progress(foe, damage);
                if (damage >= foe.health()) {
                    late = 0;
                } else if (!skill.inflicts().isEmpty()) {
                    // The lost turn is one blow saved, whether it falls before the next choice or after.
                    gain += late < 1 ? (1 - late) * menace(foe) : 0;
                    late = foe.aim().isPresent() ? 0 : Math.max(0, late - 1);
                }
            }
            boolean stopped =
                    foe.equals(target) && (!skill.inflicts().isEmpty() || hero.damageTo(foe, skill) >= foe.health());
            harm += stopped ? 0 : inescapableSlam(foe, acts);
            double before = blows(foe, hero.cell(), acts.early());
            double after = blows(foe, hero.cell(), acts.early() + late) - before;
            if (skill.effect() == Skill.Effect.PARRY && canBeParried(foe)) {
                gain += Math.min(1, after) * progress(foe, (int) Math.round(Math.max(1, after)) * plainDamage(foe));
                after = 0;
            }
            harm += sting(foe)
                    * (before + after * (skill.effect() == Skill.Effect.RECKLESS_BLOW ? Combat.EXPOSURE : 1));
        }
        return option(order, harm, gain);
    }

    /** Weighs an order that ends on a cell and does no damage. */
    Option moving(Order order, Cell to, double gain) {
        double harm = 0;
        double delay = 0;
        for (Creature foe : foes) {
            Foresight.Acts acts = foresight.expect(view, outlook, order, foe);
            double before = blows(foe, hero.cell(), acts.early());
            double after = blows(foe, to, acts.early() + acts.late()) - blows(foe, to, acts.early());
            harm += sting(foe) * (before + after);
            // Walking up to a wind-up only means walking away again, so it is better to let that foe come.
            delay += foe.windsUpNext() && foe.cell().touches(to) ? Math.min(1, acts.late()) * turnWorth : 0;
        }
        return option(order, harm, gain - delay);
    }

    /** Says whether the hero's cell is marked, or will be before the hero can act. */
    boolean mustStepAside() {
        return view.isMarked(hero.cell())
                || foes.stream()
                        .anyMatch(foe -> foe.windsUpNext()
                                && inescapableSlam(foe, foresight.expect(view, outlook, Order.WAIT, foe)) > 0);
    }

    /** A foe that winds up before the hero's act will slam before the next one too, so this is the turn to move. */
    private double inescapableSlam(Creature foe, Foresight.Acts acts) {
        boolean aiming = foe.windsUpNext() && foe.cell().touches(hero.cell());
        return aiming ? Math.min(1, acts.early()) * hero.afterArmour(foe.slamDamage()) : 0;
    }

    private Option option(Order order, double harm, double gain) {
        return new Option(order, harm, gain - harm - (harm >= hero.health() ? DEATH : 0));
    }

    /** Returns how many blows a foe lands on a cell in so many acts. */
    private double blows(Creature foe, Cell cell, double acts) {
        if (foe.aim().isPresent()) {
            return foe.aim().get().equals(cell) ? Math.min(1, acts) : 0;
        }
        return Math.max(0, acts - gap(foe, cell) - (foe.windsUpNext() ? 1 : 0));
    }

    private int gap(Creature foe, Cell cell) {
        return view.threatens(foe, cell) ? 0 : foe.cell().distance(cell) - 1;
    }

    private boolean canBeParried(Creature foe) {
        boolean shoots = view.threatens(foe, hero.cell()) && !foe.cell().touches(hero.cell());
        return foe.aim().isEmpty() && !foe.windsUpNext() && !shoots;
    }

    private double sting(Creature foe) {
        return hero.afterArmour(foe.damage()) + (foe.species().inflicts().isEmpty() ? 0 : 1);
    }

    /** Returns the harm that a foe does in a turn of the fight; a slam can mostly be dodged. */
    private double menace(Creature foe) {
        double blow = hero.afterArmour(foe.species().damage());
        return foe.species().tactic() == Species.Tactic.CRUSHER ? blow / 4 : blow;
    }

    /** Returns the worth of damage: the turns that it takes off the fight, and more for a kill. */
    private double progress(Creature foe, int damage) {
        int left = Math.max(0, foe.health() - damage);
        double whole = blowsToKill(foe, foe.health()) - blowsToKill(foe, left);
        double share = (double) (foe.health() - left) / plainDamage(foe);
        double urgency = menace(foe) / (10.0 * blowsToKill(foe, foe.health()));
        return (turnWorth + urgency) * (whole + share) / 2;
    }

    private int blowsToKill(Creature foe, int health) {
        return (health + plainDamage(foe) - 1) / plainDamage(foe);
    }

    private int plainDamage(Creature foe) {
        return foe.afterArmour(hero.damage());
    }
}
