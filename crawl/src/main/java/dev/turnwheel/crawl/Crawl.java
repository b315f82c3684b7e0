package dev.turnwheel.crawl;

import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Ruleset;
import dev.turnwheel.TurnClock;
import dev.turnwheel.analysis.Analyst;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/**
 * Runs a clock by the rules of Dungeon Crawl Stone Soup 0.34.1.
 *
 * <pre>{@code
 * TurnClock<Creature> clock = TurnClock.of(Crawl.rules(), seed);
 * clock.add(hero, Traits.of(Role.PLAYER).with(Crawl.WEAPON, Weapon.LONG_SWORD).with(Crawl.WEAPON_SKILL, 2.4));
 * clock.add(bat, Traits.of(Crawl.SPEED, 30));
 * }</pre>
 *
 * <p>A tick is an aut, and a world turn comes every 10. The kinds of action {@code move}, {@code swim}, {@code attack},
 * {@code missile} and {@code spell} have rules of their own, and any other takes the base time. Weapons, skills and
 * armour count only for a player, except for a weapon's brand.
 */
public final class Crawl {
    static final int MAX_SPEED = 10_000;
    /** In doubles 0.7 + 0.1 is a hair under 0.8, which must not cost a tenth. */
    private static final MathContext SKILL_DIGITS = new MathContext(12);

    /** Option: how monsters get their turns. */
    public static final Key<Model> MODEL =
            Key.ofChoice("crawl.model", List.of(Model.values()), "How monsters get their turns (default delay)");

    /** An actor's speed. Without it or a {@link #MONSTER}, pace 100 gives 10. */
    public static final Key<Integer> SPEED = Key.ofInt("crawl.speed", 0, MAX_SPEED, "10 is normal, and 0 never acts");
    /** Takes the speed and costs from the game's table, where their own keys are not set. */
    public static final Key<MonsterType> MONSTER =
            Key.ofChoice("crawl.monster", List.of(MonsterType.values()), "Takes speed and costs from the game's table");
    /** What a {@code move} costs. */
    public static final Key<Integer> MOVE_COST = cost("move");
    /** What a {@code swim} costs. A player without it swims as it walks. */
    public static final Key<Integer> SWIM_COST = cost("swim");
    /** What an {@code attack} costs. A player with a weapon goes by that. */
    public static final Key<Integer> ATTACK_COST = cost("attack");
    /** What a {@code missile} costs a monster. */
    public static final Key<Integer> MISSILE_COST = cost("missile");
    /** What a {@code spell} costs. */
    public static final Key<Integer> SPELL_COST = cost("spell");
    /** An actor's statuses. Effects add theirs to the list. */
    public static final Key<List<CrawlStatus>> STATUS = Key.ofChoice(
                    "crawl.status", List.of(CrawlStatus.values()), "What speeds it up or slows it")
            .asList();

    /** A player's delay for a move. Below 6 it counts as 6. */
    public static final Key<Integer> MOVE_DELAY =
            Key.ofInt("crawl.move-delay", 1, 1000, "A player's move: 10, spriggan 6, naga 14; counts as at least 6");
    /** A player's weapon. */
    public static final Key<Weapon> WEAPON =
            Key.ofChoice("crawl.weapon", List.of(Weapon.values()), "A player's weapon (default unarmed)");
    /** The base delay of a weapon of your own. */
    public static final Key<Integer> BASE_DELAY =
            Key.ofInt("crawl.base-delay", 3, 100, "The base delay of a weapon of your own");
    /** The least delay of a weapon of your own. By default it follows from the base delay and the class. */
    public static final Key<Integer> MIN_DELAY =
            Key.ofInt("crawl.min-delay", 1, 100, "Its least delay (default: by the game's rule)");
    /** The class of a weapon of your own. */
    public static final Key<WeaponClass> WEAPON_CLASS =
            Key.ofChoice("crawl.weapon-class", List.of(WeaponClass.values()), "Its class (default long blades)");
    /** The weapon's brand, a monster's too. Fists and what is thrown take none. */
    public static final Key<Brand> BRAND =
            Key.ofChoice("crawl.brand", List.of(Brand.values()), "The weapon's brand, a monster's too");
    /** A player's skill with the weapon, or with none. Like all skills it is 0 to 27, by default 0, and counts in whole tenths. */
    public static final Key<Double> WEAPON_SKILL = skill("weapon", "Skill with the weapon, or unarmed");
    /** A player's skill at throwing. */
    public static final Key<Double> THROWING_SKILL = skill("throwing", "Skill at throwing");
    /** A player's shield. */
    public static final Key<Shield> SHIELD =
            Key.ofChoice("crawl.shield", List.of(Shield.values()), "Slows every attack");
    /** A player's skill with shields. */
    public static final Key<Double> SHIELD_SKILL = skill("shield", "Skill with shields");
    /** The encumbrance of a player's body armour, which slows launchers. By default 0. */
    public static final Key<Integer> ENCUMBRANCE =
            Key.ofInt("crawl.encumbrance", 0, 100, "Of the body armour; slows launchers");
    /** A player's skill with armour. */
    public static final Key<Double> ARMOUR_SKILL = skill("armour", "Skill with armour");
    /** A player's strength, by default 10. */
    public static final Key<Integer> STRENGTH =
            Key.ofInt("crawl.strength", 0, 1000, "Lessens what a shield or armour adds (default 10)");

    /** On a player's {@code missile} or {@code attack}: it is a throw, of something with this base damage. A {@code missile} without a launcher is a throw too. */
    public static final Key<Integer> THROWN_DAMAGE =
            Key.ofInt("crawl.thrown-damage", 0, 100, "Makes a player's missile or attack a throw, of this base damage");

    /** In {@link TurnClock#state(Object)}, under the energy model: a monster's energy. It acts at 80. */
    public static final Key<Long> ENERGY =
            Key.ofLong("crawl.energy", Long.MIN_VALUE, Long.MAX_VALUE, "A monster's energy, of which it needs 80");

    /** How many turns it takes to put armour on or take it off: {@code clock.plan(hero, wear, Crawl.ARMOUR_TURNS)}. */
    public static final int ARMOUR_TURNS = 5;

    private static final Ruleset RULES = new CrawlRules();

    private Crawl() {}

    /** Returns the ruleset, named {@code crawl}. It is an {@link Analyst} too. */
    public static Ruleset rules() {
        return RULES;
    }

    /** Returns the sum of the player's delays so far, on all floors. */
    public static <T> GameTime gameTime(TurnClock<T> clock, T player) {
        return new GameTime(clock.age(player).amount());
    }

    /** Returns how many actions the player has taken, however long each was. */
    public static <T> TurnCount turnCount(TurnClock<T> clock, T player) {
        return new TurnCount(clock.turns(player));
    }

    private static Key<Integer> cost(String kind) {
        return Key.ofInt("crawl." + kind + "-cost", 1, 1000, "The cost of the action '" + kind + "' (default 10)");
    }

    private static Key<Double> skill(String name, String help) {
        Key<Fraction> exact = Key.ofFraction("crawl." + name + "-skill", 0, 27, help);
        return Key.<Double>of(
                        exact.name(),
                        exact.accepts(),
                        text -> (double)
                                        exact.parse(text).times(Fraction.of(10)).floor()
                                / 10,
                        level -> Double.isFinite(level)
                                ? BigDecimal.valueOf(level)
                                        .round(SKILL_DIGITS)
                                        .stripTrailingZeros()
                                        .toPlainString()
                                : level.toString(),
                        help)
                .withExamples("0", "2.4", "13.5", "27");
    }
}
