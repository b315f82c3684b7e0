package dev.turnwheel.demo.game.dungeon;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.demo.game.content.Status;
import dev.turnwheel.demo.game.content.Trial;
import dev.turnwheel.demo.game.map.Cell;
import java.util.List;
import java.util.Optional;

/** Blows, and what comes of them. They always land and always do the same, so that only the timing is in doubt. */
public final class Combat {
    /** How many times as much a blow hurts one who is exposed. */
    public static final int EXPOSURE = 3;

    private static final int RECOVERY = 1;

    private final World world;
    private final Statuses statuses;
    private final Journal journal;

    Combat(World world, Statuses statuses) {
        this.world = world;
        this.statuses = statuses;
        this.journal = world.journal;
    }

    /** Returns the experience at which a level is reached. */
    public static int experienceFor(int level) {
        return 2 * (level * level - 1);
    }

    void bite(Creature attacker, Creature target) {
        if (target.stance == Creature.Stance.PARRYING) {
            int damage = attacker.afterArmour(target.damage());
            world.tell(target, "riposte", " " + world.title(attacker) + " for " + damage + ".");
            hurt(attacker, damage, target.species.title());
            return;
        }
        hit(attacker, "hit", target, target.afterArmour(attacker.damage()));
        if (target.health > 0 && !attacker.species.inflicts().isEmpty()) {
            statuses.inflict(target, attacker.species.inflicts());
        }
    }

    void shoot(Creature archer, Creature target) {
        hit(archer, "shoot", target, target.afterArmour(archer.damage()));
    }

    void windUp(Creature attacker, Cell aim) {
        attacker.aim = aim;
        if (world.floor.shows(attacker)) {
            world.tell(attacker, "wind", " up to slam the marked cell!");
        }
    }

    void slam(Creature attacker) {
        Creature target = world.floor.at(requireNonNull(attacker.aim));
        int damage = attacker.damage();
        attacker.aim = null;
        if (target != null) {
            hit(attacker, "slam", target, target.afterArmour(damage));
        } else if (world.floor.shows(attacker)) {
            world.tell(attacker, "slam", " the bare floor.");
        }
    }

    void hit(Creature attacker, String verb, Creature target, int damage) {
        boolean exposed = target.stance == Creature.Stance.EXPOSED;
        int dealt = exposed ? EXPOSURE * damage : damage;
        if (world.floor.shows(attacker) || world.floor.shows(target)) {
            world.tell(attacker, verb, " " + world.title(target) + " for " + dealt + (exposed ? " (exposed)!" : "."));
        }
        hurt(target, dealt, attacker.species.title());
    }

    /** Passes one world turn: poison works, and with no foe in sight the party gets its breath back. */
    void pulse() {
        boolean calm = !world.floor.showsFoe();
        for (Creature creature : List.copyOf(world.floor.creatures)) {
            int harm = 0;
            for (Status status : world.content.statuses()) {
                harm += status.harm() > 0 && statuses.has(creature, status.name()) ? status.harm() : 0;
            }
            if (harm > 0) {
                if (world.floor.shows(creature)) {
                    journal.mention("poison hurts " + world.title(creature) + " for " + harm + ".");
                }
                hurt(creature, harm, "poison");
            } else if (calm && !creature.isFoe()) {
                creature.health = Math.min(creature.restedHealth(), creature.health + RECOVERY);
            }
        }
    }

    private void hurt(Creature victim, int damage, String cause) {
        victim.health = Math.max(0, victim.health - damage);
        victim.battering += damage;
        if (victim.health == 0) {
            die(victim, cause);
        } else if (victim.side == Creature.Side.PARTY && world.clock.interrupt(victim)) {
            world.tell(victim, "are", " interrupted.");
        }
    }

    private void die(Creature victim, String cause) {
        if (world.floor.shows(victim)) {
            world.tell(victim, "die", ".");
        }
        if (victim.side == Creature.Side.PARTY) {
            String who = victim.equals(world.hero) ? "killed" : victim.species.title() + " was killed";
            world.end(false, who + " by " + cause + " in " + world.place());
            return;
        }
        world.remove(victim);
        List<Creature> servants = world.floor.creatures.stream()
                .filter(creature -> creature.master == victim.id)
                .toList();
        // All are named before any goes, or the last would have lost its letter.
        servants.stream().filter(world.floor::shows).forEach(servant -> world.tell(servant, "vanish", "."));
        servants.forEach(world::remove);
        if (victim.isFoe()) {
            reward(victim);
        }
    }

    private void reward(Creature slain) {
        world.kills++;
        Optional<Trial> trial = world.setup.trial();
        if (trial.isPresent()) {
            if (!trial.get().hasStairs() && world.floor.creatures.stream().noneMatch(Creature::isFoe)) {
                world.end(true, "passed " + world.place());
            }
            return;
        }
        if (world.boss().equals(Optional.of(slain.species))) {
            world.end(true, "stopped " + slain.species.title());
        }
        // What was summoned is worth nothing, or a piper could be farmed for ever.
        world.experience += slain.master == 0 ? slain.species.worth() : 0;
        Creature hero = world.hero;
        while (world.experience >= experienceFor(hero.level + 1)) {
            hero.level++;
            hero.health += Creature.HEALTH_PER_LEVEL;
            world.clock.setBaseTraits(hero, world.traits(hero));
            journal.say("you reach level " + hero.level + ", tougher and quicker.");
        }
    }
}
