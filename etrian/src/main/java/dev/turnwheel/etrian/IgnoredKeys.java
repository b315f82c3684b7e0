package dev.turnwheel.etrian;

import dev.turnwheel.Action;
import dev.turnwheel.Key;
import dev.turnwheel.Traits;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds the keys that change nothing, each with the reason. */
final class IgnoredKeys {
    private final Traits given;
    private final Map<String, String> reasons = new LinkedHashMap<>();

    private IgnoredKeys(Traits given) {
        this.given = given;
    }

    static Map<String, String> ofActor(Traits options, Traits actor) {
        Formula formula = options.get(Etrian.FORMULA, Formula.EO3);
        IgnoredKeys keys = new IgnoredKeys(actor);
        keys.note(
                actor.has(Etrian.AGI) && actor.get(Traits.PACE, 0) != 0,
                "its own agi wins over any pace but 0; use boost to scale it",
                Traits.PACE);
        keys.note(
                !UnitTraits.of(actor).party(),
                "a monster has no gear; give it the role player or ally, or add to its agi",
                Etrian.EQUIPMENT,
                Etrian.FORGES);
        keys.note(formula != Formula.EO3, "only the formula eo3 has forges", Etrian.FORGES);
        keys.note(
                formula == Formula.EO1 || formula == Formula.EO2,
                "only the formulas eo3 and untold count equipment",
                Etrian.EQUIPMENT);
        keys.note(formula != Formula.EO2, "only the formula eo2 has a weapon's percentage", Etrian.WEAPON_PERCENT);
        return keys.reasons;
    }

    static Map<String, String> ofAction(Traits options, Action action) {
        boolean adds = options.get(Etrian.FORMULA, Formula.EO3) == Formula.EO3;
        Traits details = action.traits();
        Command command = Command.of(action);
        ClassSkill listed = ClassSkill.named(command.name());
        IgnoredKeys keys = new IgnoredKeys(details);
        keys.note(
                action.cost() == 0,
                "a free action takes no place in the round",
                Etrian.rules().rulebook().actionKeys().toArray(new Key<?>[0]));
        keys.note(
                adds,
                "the formula eo3 adds speeds; give a skill-speed, or choose another formula",
                Etrian.SKILL_PERCENT,
                Etrian.PRIORITY);
        keys.note(
                !adds,
                "only the formula eo3 adds speeds; give a skill-percent",
                Etrian.SKILL_SPEED,
                Etrian.SKILL_LEVEL);
        keys.note(
                !adds
                        && listed != null
                        && command.skill() == Skill.ATTACK
                        && !details.has(Etrian.SKILL_PERCENT)
                        && !details.has(Etrian.PRIORITY)
                        && action.cost() == 100,
                "only the formula eo3 adds speeds; give a skill-percent",
                Etrian.SKILL);
        keys.note(command.skill() != Skill.STRANGE_SEEDS, "only strange seeds sprout", Etrian.SPROUTS_IN);
        keys.note(details.has(Etrian.SKILL_SPEED), "its skill-speed wins", Etrian.SKILL_LEVEL);
        keys.note(
                listed == null || listed.speeds().size() == 1,
                "only rocket jump's speed depends on its level",
                Etrian.SKILL_LEVEL);
        if (action.cost() != 0
                && action.cost() != 100
                && (!command.name().isEmpty() || details.has(adds ? Etrian.SKILL_SPEED : Etrian.SKILL_PERCENT))) {
            keys.reasons.put("cost", "its skill gives the speed");
        }
        return keys.reasons;
    }

    /** The first reason for a key stands. */
    private void note(boolean ignored, String why, Key<?>... keys) {
        for (Key<?> key : keys) {
            if (ignored && given.has(key)) {
                reasons.putIfAbsent(key.name(), why);
            }
        }
    }
}
