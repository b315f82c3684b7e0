package dev.turnwheel.demo.game.bot;

import dev.turnwheel.demo.game.content.Species;
import dev.turnwheel.demo.game.dungeon.Beat;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Playout;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Weighs the orders open in a fight, looking one turn ahead. Every figure is in points of the party's health. */
final class Appraisal {
    private static final int NEAR = 3;
    private static final double DEATH = 1000;
    private static final double FALL = 40;
    private static final double COOLDOWN_TURN = 0.2;
    private static final double HEALING = 0.6;

    /** An order with the harm that it is expected to bring the neediest member, and its worth on the whole. */
    record Option(Order order, double harm, double worth) {}

    private final Dungeon game;
    private final Foresight foresight;
    private final Creature asked;
    private final Creature neediest;
    private final List<Creature> party;
    private final List<Creature> foes;

    /** What each turn that the fight goes on costs, and so what a turn of plain blows is worth. */
    private final double turnWorth;

    Appraisal(Dungeon game, Foresight foresight) {
        this.game = game;
        this.foresight = foresight;
        this.asked = game.view().asked();
        this.party = game.view().sight().party();
        this.neediest =
                Collections.min(party, Comparator.comparingInt(member -> 100 * member.health() / member.maxHealth()));
        this.foes = game.view().foes();
        double sum = 0;
        for (Creature foe : foes) {
            boolean near = foe.species().tactic() == Species.Tactic.ARCHER
                    || party.stream().anyMatch(member -> member.cell().distance(foe.cell()) <= NEAR);
            sum += near ? menace(foe) : 0;
        }
        this.turnWorth = Math.max(1, sum);
    }

    /** Returns the member who has the least of its health left. */
    Creature neediest() {
        return neediest;
    }

    /** Returns the harm to expect from seeing the fight through with plain blows. */
    double costOfFight() {
        double cost = 0;
        int turns = 0;
        for (Creature foe : foes) {
            turns += turnsToKill(foe, foe.health());
            cost += turns * menace(foe);
        }
        return cost;
    }

    Option weigh(Order order, double bonus) {
        double worth = 0;
        double harm = 0;
        int weight = 0;
        for (Playout playout : foresight.expect(game.outlook(), order)) {
            worth += playout.weight() * worth(playout);
            harm += playout.weight() * playout.damageTo(neediest);
            weight += playout.weight();
        }
        int cooldown = order.verb() == Order.Verb.SKILL
                ? game.setup().content().skill(order.subject()).cooldown()
                : 0;
        return new Option(order, harm / weight, bonus + worth / weight - COOLDOWN_TURN * cooldown);
    }

    private double worth(Playout playout) {
        double worth = playout.isLost() ? -DEATH : 0;
        for (Creature member : party) {
            int damage = playout.damageTo(member);
            int healed = playout.health(member) - member.health() + damage;
            // In a party, the same blow matters more to one who is nearly down.
            double frailty = party.size() == 1 ? 1 : 0.5 + 10.0 / (5 + member.health());
            worth += playout.health(member) == 0 ? -FALL - damage : frailty * (HEALING * healed - damage);
        }
        for (Creature foe : foes) {
            worth += progress(foe, playout.health(foe)) + (playout.isStunned(foe) ? menace(foe) : 0);
            worth -= playout.sight()
                    .creature(foe.id())
                    .map(later -> slamToCome(playout, later))
                    .orElse(0);
        }
        return worth;
    }

    /** A foe that wound up before a member's act will slam before its next one too, so that was the turn to move. */
    private static int slamToCome(Playout playout, Creature foe) {
        Optional<Creature> victim = foe.aim().flatMap(playout.sight()::creature).filter(under -> !under.isFoe());
        if (victim.isEmpty()) {
            return 0;
        }
        for (Beat beat : playout.beats()) {
            if (beat.actor() == victim.get().id()) {
                return 0;
            }
            if (beat.actor() == foe.id()) {
                return victim.get().afterArmour(foe.slamDamage());
            }
        }
        return 0;
    }

    /** Returns the harm that a foe does in a turn of the fight; a slam can mostly be dodged. */
    private double menace(Creature foe) {
        double blow = asked.afterArmour(foe.species().damage());
        return foe.species().tactic() == Species.Tactic.CRUSHER ? blow / 4 : blow;
    }

    /** Returns the worth of damage: the turns that it takes off the fight, and more for a kill. */
    private double progress(Creature foe, int left) {
        double whole = turnsToKill(foe, foe.health()) - turnsToKill(foe, left);
        double share = (double) (foe.health() - left) / plainDamage(foe);
        double urgency = menace(foe) / (10.0 * turnsToKill(foe, foe.health()));
        return (turnWorth + urgency) * (whole + share) / 2;
    }

    private int turnsToKill(Creature foe, int health) {
        return (health + plainDamage(foe) - 1) / plainDamage(foe);
    }

    private int plainDamage(Creature foe) {
        int sum = 0;
        for (Creature member : party) {
            sum += foe.afterArmour(member.damage());
        }
        return sum;
    }
}
