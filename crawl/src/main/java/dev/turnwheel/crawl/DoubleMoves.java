package dev.turnwheel.crawl;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import dev.turnwheel.Role;
import dev.turnwheel.analysis.Member;
import dev.turnwheel.analysis.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The chance that an enemy acts twice or more during one action of a player, in a long fight.
 *
 * <p>A monster's acts are a row of gaps, in aut or in energy, and the player's action is a window laid on that row at
 * any point with equal chance. Of the x points of a gap, those from which both it and the next gap y end within a
 * window w number w - y, held between 0 and x. The chance is the mean of that over the mean gap.
 */
final class DoubleMoves {
    private static final Action MOVE = Action.of("move");
    private static final int MOST_ROWS = 10_000;

    private DoubleMoves() {}

    static Table table(Model model, List<Member> cast) {
        Table table = Table.of(
                        "Crawl: the chance that an enemy acts twice or more", "actor", "action", "rival", "chance")
                .chartAsBars("Rival", "Chance (%)");
        Map<Member, Subject> players = withRole(Role.PLAYER, cast);
        Map<Member, Subject> enemies = withRole(Role.ENEMY, cast);
        long rows = enemies.size()
                * players.values().stream()
                        .mapToLong(player -> windows(player).size())
                        .sum();
        if (rows > MOST_ROWS) {
            throw new IllegalArgumentException(
                    "the table double-moves has at most " + MOST_ROWS + " rows, not " + rows + "; lower a count");
        }
        players.forEach((member, player) -> {
            for (Action action : windows(player)) {
                Odds delay = new Odds(player.stats(), action);
                Map<Subject, Fraction> known = new HashMap<>();
                enemies.forEach((rival, enemy) -> {
                    Fraction chance = known.computeIfAbsent(enemy, first -> chance(model, delay, enemy));
                    table.addRow(member.name(), action.kind(), rival.name(), chance);
                    table.addPoint(member.name() + ": " + action, rival.name(), 100 * chance.toDouble());
                });
            }
        });
        answer(model, cast, table);
        if (rows == 0) {
            table.addAnswer("There is no fight: this table needs a player and an enemy who can both act.");
        }
        return table;
    }

    private static Map<Member, Subject> withRole(Role role, List<Member> cast) {
        Map<Member, Subject> found = new LinkedHashMap<>();
        cast.forEach(member -> found.put(member, Subject.of(member)));
        found.values().removeIf(subject -> !subject.actsAs(role));
        return found;
    }

    /** A player who could not step away would want to know that too. */
    private static Set<Action> windows(Subject player) {
        Set<Action> actions = new LinkedHashSet<>(player.actions());
        actions.removeIf(action -> action.cost() == 0);
        actions.add(MOVE);
        return actions;
    }

    /** Adds a sentence for each of the first few pairs of a player and an enemy. */
    static void answer(Model model, List<Member> cast, Table table) {
        Map<Subject, String> enemies =
                Subject.toAnswer(new ArrayList<>(withRole(Role.ENEMY, cast).keySet()));
        Subject.toAnswer(new ArrayList<>(withRole(Role.PLAYER, cast).keySet()))
                .forEach((player, name) -> enemies.forEach((enemy, rival) -> {
                    if (table.answers().size() < Subject.MOST_ANSWERS) {
                        table.addAnswer(sentence(model, player, name, enemy, rival));
                    }
                }));
    }

    private static String sentence(Model model, Subject player, String name, Subject enemy, String rival) {
        Action usual = player.usual();
        String during = inWords(chance(model, new Odds(player.stats(), usual), enemy)) + " during one " + usual.kind()
                + " by " + name;
        String stepping = usual.kind().equals("move")
                ? ""
                : ", and " + inWords(chance(model, new Odds(player.stats(), MOVE), enemy)) + " during one move";
        String condition = enemy.actions().size() == 1
                ? ""
                : ", if it does nothing but " + enemy.usual().kind();
        return "The chance that " + rival + " acts twice or more is " + during + stepping + condition + ".";
    }

    private static String inWords(Fraction chance) {
        String percent = chance.times(Fraction.of(100)).toDecimal(2) + "%";
        return chance.isWhole() ? percent : percent + " (" + chance + ")";
    }

    private static Fraction chance(Model model, Odds playerDelay, Subject enemy) {
        Stats stats = enemy.stats();
        Action action = enemy.usual();
        boolean inAut = model == Model.DELAY;
        Map<Long, Fraction> gaps =
                (inAut ? new Odds(stats, action) : new Odds(rolls -> Delays.energy(stats, action, rolls))).chances();
        Fraction points = meanOf(
                playerDelay.chances(),
                aut -> inAut
                        ? points(gaps, aut)
                        : meanOf(new Odds(rolls -> gain(stats, aut, rolls)).chances(), energy -> points(gaps, energy)));
        return points.dividedBy(meanOf(gaps, Fraction::of));
    }

    private static long gain(Stats stats, long aut, Rolls rolls) {
        long hasted = stats.fast ? Delays.hasted(stats, rolls) : 0;
        return Delays.gain(stats, hasted, stats.slow ? Delays.slowed(stats, hasted, rolls) : 0, aut, rolls);
    }

    private static Fraction points(Map<Long, Fraction> gaps, long window) {
        return meanOf(gaps, gap -> meanOf(gaps, next -> Fraction.of(Math.max(0, Math.min(gap, window - next)))));
    }

    private static Fraction meanOf(Map<Long, Fraction> chances, Function<Long, Fraction> value) {
        Fraction mean = Fraction.ZERO;
        for (Map.Entry<Long, Fraction> outcome : chances.entrySet()) {
            mean = mean.plus(outcome.getValue().times(value.apply(outcome.getKey())));
        }
        return mean;
    }
}
