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
 * @param typo why to refuse it, if its skill is unknown and has no number of its own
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
        @Nullable String typo) {
    static final Command PLAIN = of(Action.of("attack"));

    static Command of(Action action) {
        Traits details = action.traits();
        String name = details.get(Etrian.SKILL_NAME, "");
        Skill skill = Skill.ATTACK;
        String label = details.has(Etrian.SKILL_SPEED) ? "skill" : "cost";
        String typo = null;
        if (!name.isEmpty()) {
            try {
                skill = Etrian.KNOWN_SKILL.parse(name);
                name = skill.toString();
                label = skill.label;
            } catch (BadTraitsException e) {
                if (!details.has(Etrian.SKILL_SPEED)
                        && !details.has(Etrian.SKILL_PERCENT)
                        && !details.has(Etrian.PRIORITY)) {
                    String hint = String.valueOf(e.getMessage())
                            .substring(Etrian.SKILL.name().length() + 1);
                    typo = hint + " (a skill of your own needs a skill-speed)";
                }
                label = name;
            }
        }
        return new Command(
                skill,
                name,
                label,
                details.get(Etrian.SKILL_SPEED, name.isEmpty() ? (100 - action.cost()) / 10 : skill.speed()),
                details.get(Etrian.SKILL_PERCENT, name.isEmpty() ? 10_000 / Math.max(1, action.cost()) : 100),
                details.find(Etrian.PRIORITY).orElse(null),
                details.find(Etrian.LIMIT).orElse(null),
                skill == Skill.STRANGE_SEEDS ? details.get(Etrian.SPROUTS_IN, 0) : 0,
                typo);
    }

    boolean followsUpThisRound() {
        return skill == Skill.SNIPE || skill == Skill.SHARPSHOOTER || (skill == Skill.STRANGE_SEEDS && sproutsIn == 0);
    }
}
