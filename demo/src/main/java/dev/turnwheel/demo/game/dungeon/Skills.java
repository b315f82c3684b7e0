package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.demo.game.content.Skill;
import org.jspecify.annotations.Nullable;

/** Carries out the party's skills and the monsters' spells. */
final class Skills {
    static final String STRIKE = "strike";

    private static final int HEALING = 8;
    private static final int HEAL_COOLDOWN = 2;
    private static final int SUMMON_COOLDOWN = 3;
    private static final int DRUM_COOLDOWN = 4;

    private final World world;
    private final Combat combat;
    private final Statuses statuses;

    Skills(World world, Combat combat, Statuses statuses) {
        this.world = world;
        this.combat = combat;
        this.statuses = statuses;
    }

    void use(Creature user, Skill skill, @Nullable Creature target) {
        statuses.startCooldown(user, skill.name(), skill.cooldown());
        if (target == null || (skill.aimsAtFoe() && !user.cell.touches(target.cell))) {
            world.tell(user, "are", " too late to " + skill.name() + ": the target is gone.");
            return;
        }
        switch (skill.effect()) {
            case BLOW, RECKLESS_BLOW -> {
                combat.hit(user, skill.name(), target, user.damageTo(target, skill));
                if (target.health > 0 && !skill.inflicts().isEmpty()) {
                    statuses.put(target, skill.inflicts());
                }
                if (skill.effect() == Skill.Effect.RECKLESS_BLOW) {
                    user.stance = Creature.Stance.EXPOSED;
                }
            }
            case PARRY -> {
                user.stance = Creature.Stance.PARRYING;
                world.tell(user, "stand", " on guard.");
            }
            case MEND -> mend(user, target, skill.power());
            case RALLY -> {
                world.tell(user, "urge", " " + world.title(target) + " on.");
                Order order = new Tactics(world, statuses).decide(target);
                world.clock.actNext(target, Actions.of(world, target, order));
            }
            case SIGNAL -> world.tell(user, "send", " " + world.title(target) + " to the front.");
        }
    }

    void summon(Creature summoner) {
        statuses.startCooldown(summoner, Tactics.SPELL, SUMMON_COOLDOWN);
        world.summon(summoner.species.summons(), summoner.side, summoner.cell).ifPresent(called -> {
            called.master = summoner.id;
            if (world.floor.shows(summoner)) {
                world.tell(summoner, "call", " up a " + called.species.name() + ".");
            }
        });
    }

    void heal(Creature healer, @Nullable Creature patient) {
        statuses.startCooldown(healer, Tactics.SPELL, HEAL_COOLDOWN);
        if (patient != null) {
            mend(healer, patient, HEALING);
        } else if (world.floor.shows(healer)) {
            world.tell(healer, "are", " too late to heal its friend.");
        }
    }

    void drum(Creature drummer, Creature friend) {
        statuses.startCooldown(drummer, Tactics.SPELL, DRUM_COOLDOWN);
        if (world.floor.shows(drummer)) {
            world.tell(drummer, "beat", " its drum.");
        }
        statuses.put(friend, drummer.species.grants());
    }

    private void mend(Creature healer, Creature patient, int amount) {
        int gain = Math.min(amount, patient.maxHealth() - patient.health);
        patient.health += gain;
        if (world.floor.shows(patient)) {
            String whom = patient.equals(healer) ? "" : " " + world.title(patient);
            world.tell(healer, "heal", whom + " for " + gain + ".");
        }
    }
}
