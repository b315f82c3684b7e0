package dev.turnwheel.etrian;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Game;
import dev.turnwheel.Key;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.analysis.Analyst;
import java.util.EnumSet;
import java.util.List;

/**
 * Runs a clock by the rules of Etrian Odyssey III.
 *
 * <pre>{@code
 * TurnClock<Unit> clock = TurnClock.of(Etrian.rules(), seed);
 * clock.add(monk, Traits.of(Role.PLAYER).with(Etrian.AGI, 18).with(Etrian.EQUIPMENT, List.of(Gear.CLUB, Gear.BOOTS)));
 * Action knighthood = Action.of("skill").with(Etrian.SKILL, Skill.KNIGHTHOOD).at(monk);
 * }</pre>
 *
 * <p>A tick is a round, and its end is a world turn. Everyone chooses, and then the commands are carried out by falling
 * speed, so drive the clock with {@link TurnClock#advance} or {@link TurnClock#run}. Players and allies are the party.
 *
 * <p>Some commands bring extra entries, which reach {@link Game#act} with the command's details and target under the
 * kinds {@code limit}, {@code cloudbuster} and {@code follow-up} (of Snipe, Sharpshooter or Strange Seeds). A cast
 * counts as carried out if the action that the act returns still names its skill.
 */
public final class Etrian {
    /** Option: which release to follow. */
    public static final Key<Edition> EDITION = Key.ofChoice(
            "etrian.edition", List.of(Edition.values()), "ds has the slot bug and the game's ties (default hd)");
    /** Option: which game's speed formula to use. */
    public static final Key<Formula> FORMULA =
            Key.ofChoice("etrian.formula", List.of(Formula.values()), "Which game's speed formula (default eo3)");
    /** Option: the state of the game's own generator. Without it the state is drawn from the clock's seed. */
    public static final Key<Long> RNG_STATE = Key.ofLong(
            "etrian.rng-state", 0, 0xffff_ffffL, "The state of the game's generator (default: from the seed)");

    /** A unit's agility. Without it, pace 100 gives 20. */
    public static final Key<Integer> AGI = Key.ofInt("etrian.agi", 0, 100_000, "Agility (default 20)");
    /** A unit's slot on its side, 0 to 6 under {@link Edition#DS}. A unit without one takes the lowest that is free, which {@link TurnClock#state(Object)} tells. */
    public static final Key<Integer> SLOT = Key.ofInt(
                    "etrian.slot", 0, 9999, "Its place on its side (default: the lowest free)")
            .withExamples("0", "1", "2", "3", "6", "7");
    /** All that a party member wears. It plays no part for a monster. */
    public static final Key<List<Item>> EQUIPMENT = OwnItem.key();
    /** A party member's number of SPD forges. Each gives +2, up to +100 in all. */
    public static final Key<Integer> FORGES = Key.ofInt("etrian.forges", 0, 1000, "SPD forges: +2 each, at most +100");
    /**
     * What starts for a unit as it joins, or when it is added to the list. Each then runs its own course, whatever
     * becomes of the trait. To start one in mid-battle, any number of times, pass this key to {@link TurnClock#adjust(Object, Traits)}.
     * In {@link TurnClock#state(Object)} it lists those that hold in the round whose commands are chosen next.
     */
    public static final Key<List<EtrianStatus>> STATUS = Key.ofChoice(
                    "etrian.status",
                    List.of(EtrianStatus.values()),
                    "Starts these; as an actor's key, when it joins the battle")
            .asList();
    /** The weapon's percentage under {@link Formula#EO2}. */
    public static final Key<Integer> WEAPON_PERCENT =
            Key.ofInt("etrian.weapon-percent", 0, 10_000, "The weapon's percentage under eo2 (default 100)");

    /** Reads only the skills that have a rule of their own. */
    static final Key<Skill> KNOWN_SKILL = Key.ofChoice(
            "etrian.skill", List.copyOf(EnumSet.complementOf(EnumSet.of(Skill.OTHER))), "The command's skill");

    /** Every skill that needs no number of its own. */
    static final List<String> SKILL_NAMES = ClassSkill.namesAfter(KNOWN_SKILL.examples());

    /** On a command: its skill, by default a plain attack. One that has no rule of its own reads as {@link Skill#OTHER}. */
    public static final Key<Skill> SKILL = Key.of(
                    KNOWN_SKILL.name(),
                    "one of " + String.join(", ", SKILL_NAMES) + ", or any other with a skill-speed",
                    Etrian::knownOrOther,
                    Skill::toString,
                    KNOWN_SKILL.help())
            .withExamples(KNOWN_SKILL.examples().toArray(String[]::new));
    /** On a command: its skill speed, in place of its skill's own. */
    public static final Key<Integer> SKILL_SPEED =
            Key.ofInt("etrian.skill-speed", -100_000, 100_000, "Replaces the skill's own speed");
    /** On a command: the level of its skill, by default 1. Only Rocket Jump's speed depends on it. */
    public static final Key<Integer> SKILL_LEVEL = Key.ofInt(
            "etrian.skill-level", 1, 10, "The skill's level, on which only rocket jump's speed depends (default 1)");

    /** On a command: a Limit that comes on top of it. */
    public static final Key<Limit> LIMIT =
            Key.ofChoice("etrian.limit", List.of(Limit.values()), "A Limit on top of the command");
    /** On Strange Seeds: how many rounds later they sprout. By default it is the same round. */
    public static final Key<Integer> SPROUTS_IN =
            Key.ofInt("etrian.sprouts-in", 0, 1000, "Rounds until Strange Seeds sprout (default 0)");
    /** On a command: its percentage under the formulas other than {@link Formula#EO3}. */
    public static final Key<Integer> SKILL_PERCENT = Key.ofInt(
            "etrian.skill-percent", 0, 10_000, "The skill's percentage under eo1, eo2 and untold (default 100)");
    /** On a command: its bracket under the formulas other than {@link Formula#EO3}. */
    public static final Key<Priority> PRIORITY = Key.ofChoice(
            "etrian.priority", List.of(Priority.values()), "The command's bracket under eo1, eo2 and untold");

    /**
     * The same trait as {@link #SKILL}, read as text: it takes the name of any skill, such as the class skill {@code healing} or one from {@link #skill}.
     */
    public static final Key<String> SKILL_NAME = Key.<String>of(
                    SKILL.name(), SKILL.accepts(), name -> name, name -> name, SKILL.help())
            .withExamples(SKILL.examples().toArray(String[]::new));

    private static final Ruleset RULES = new EtrianRules();

    private Etrian() {}

    /** Returns the ruleset, named {@code etrian}. It is an {@link Analyst} too. */
    public static Ruleset rules() {
        return RULES;
    }

    /** Returns the details of a skill of your own: {@code Action.of("heal").with(Etrian.skill("Salve", -5))}. */
    public static Traits skill(String name, int speed) {
        return Traits.of(SKILL_NAME, name).with(SKILL_SPEED, speed);
    }

    private static Skill knownOrOther(String name) {
        try {
            return KNOWN_SKILL.parse(name);
        } catch (BadTraitsException e) {
            return Skill.OTHER;
        }
    }
}
