package dev.turnwheel.etrian;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Traits;
import org.jspecify.annotations.Nullable;

/**
 * What an action says about its place in the round.
 *
 * @param skill {@link Skill#ATTACK} for any that has no rule of its own
 * @param name the skill's name for the {@code skill} column, or empty
 * @param label the same for reasons
 * @param unknown whether its skill is not known and has no number of its own
 */
record Command(
        Skill skill,
        String name,
        String label,
        int speed,
        int percent,
        @Nullable Priority priority,
        @Nullable Limit limit,
        int sproutsIn,
        boolean unknown) {
    private static final int LONGEST_SHOWN = 60;

    static final Command PLAIN = of(Action.of("attack"));

    static Command of(Action action) {
        Traits details = action.traits();
        String name = details.get(Etrian.SKILL_NAME, "");
        Skill skill = name.isEmpty() ? Skill.ATTACK : Etrian.SKILL.parse(name);
        String label = details.has(Etrian.SKILL_SPEED) ? "skill" : "cost";
        int speed = (100 - action.cost()) / 10;
        boolean unknown = false;
        if (skill == Skill.OTHER) {
            ClassSkill listed = ClassSkill.named(name);
            boolean own = details.has(Etrian.SKILL_SPEED)
                    || details.has(Etrian.SKILL_PERCENT)
                    || details.has(Etrian.PRIORITY);
            unknown = listed == null && !own;
            // A game's own skill may share a class skill's name, and keeps its own spelling.
            name = listed == null || own ? name : listed.name();
            label = name;
            speed = listed == null ? 0 : listed.speed(details.get(Etrian.SKILL_LEVEL, 1));
            skill = Skill.ATTACK;
        } else if (!name.isEmpty()) {
            name = skill.toString();
            label = skill.label;
            speed = skill.speed();
        }
        return new Command(
                skill,
                name,
                label,
                details.get(Etrian.SKILL_SPEED, speed),
                details.get(Etrian.SKILL_PERCENT, name.isEmpty() ? 10_000 / Math.max(1, action.cost()) : 100),
                details.find(Etrian.PRIORITY).orElse(null),
                details.find(Etrian.LIMIT).orElse(null),
                skill == Skill.STRANGE_SEEDS ? details.get(Etrian.SPROUTS_IN, 0) : 0,
                unknown);
    }

    /** Returns the refusal of an unknown skill. */
    BadTraitsException refusal() {
        String hint = Etrian.SKILL
                .withExamples(Etrian.SKILL_NAMES.toArray(new String[0]))
                .nearest(name)
                .map(near -> "did you mean '" + near + "'?")
                .orElse("'turnwheel rulesets etrian' lists them");
        String shown = name.substring(0, Math.min(name.length(), LONGEST_SHOWN)).replaceAll("\\p{C}", "?");
        return new BadTraitsException(
                Etrian.SKILL, "has no value '" + shown + "'; " + hint + " (a skill of your own needs a skill-speed)");
    }

    boolean followsUpThisRound() {
        return skill == Skill.SNIPE || skill == Skill.SHARPSHOOTER || (skill == Skill.STRANGE_SEEDS && sproutsIn == 0);
    }
}
