package dev.turnwheel.crawl;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import dev.turnwheel.analysis.Member;
import dev.turnwheel.analysis.Table;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** The tables of {@code turnwheel analyze}. */
final class DelayTables {
    private static final Action ATTACK = Action.of("attack");
    private static final int TOP_SKILL_TENTHS = 270;

    private DelayTables() {}

    static Table delays(List<Member> cast) {
        Table table = Table.of("Crawl: the chance of each delay", "actor", "action", "delay", "chance")
                .chartAsBars("Delay (aut)", "Chance (%)");
        Map<String, SortedMap<Long, Fraction>> series = new LinkedHashMap<>();
        for (Member member : cast) {
            Stats stats = new Stats(member.traits());
            Set<Action> distinct = new LinkedHashSet<>();
            member.actions()
                    .forEach(action -> distinct.add(
                            Action.of(action.kind()).withCost(action.cost()).with(action.traits())));
            for (Action action : stats.isStopped() ? Set.<Action>of() : distinct) {
                SortedMap<Long, Fraction> chances = action.cost() == 0
                        ? new TreeMap<>(Map.of(0L, Fraction.ONE))
                        : new Odds(stats, action).chances();
                chances.forEach((delay, chance) -> table.addRow(member.name(), action.kind(), delay, chance));
                series.put(member.name() + ": " + action, chances);
            }
        }
        Set<Long> delays = new TreeSet<>();
        series.values().forEach(chances -> delays.addAll(chances.keySet()));
        // Only the first series needs every delay, to put the bars in rising order.
        boolean first = true;
        for (Map.Entry<String, SortedMap<Long, Fraction>> one : series.entrySet()) {
            for (long delay : first ? delays : one.getValue().keySet()) {
                table.addPoint(
                        one.getKey(),
                        Long.toString(delay),
                        100 * one.getValue().getOrDefault(delay, Fraction.ZERO).toDouble());
            }
            first = false;
        }
        return table;
    }

    static Table skill(List<Member> cast) {
        Table table = Table.of("Crawl: mean attack delay by weapon skill", "actor", "weapon", "skill", "delay")
                .chartAsLines("Weapon skill", "Mean delay (aut)");
        for (Member member : cast) {
            Stats stats = new Stats(member.traits());
            if (!stats.player || stats.isStopped()) {
                continue;
            }
            Fraction least = meanAt(member, TOP_SKILL_TENTHS);
            int enough = TOP_SKILL_TENTHS;
            for (int tenths = 0; tenths <= TOP_SKILL_TENTHS; tenths++) {
                Fraction mean = meanAt(member, tenths);
                enough = mean.equals(least) ? Math.min(enough, tenths) : enough;
                if (tenths % 10 == 0) {
                    table.addPoint(
                            member.name() + ": " + stats.arms.name(), Integer.toString(tenths / 10), mean.toDouble());
                }
            }
            table.addRow(
                    member.name(), stats.arms.name(), Fraction.of(enough, 10).toDecimal(1), least.toString());
        }
        if (table.rows().isEmpty()) {
            throw new IllegalArgumentException(
                    "the skill table needs an actor with role player, as only a player's weapon counts");
        }
        return table;
    }

    private static Fraction meanAt(Member member, int tenths) {
        return new Odds(new Stats(member.traits().with(Crawl.WEAPON_SKILL, tenths / 10.0)), ATTACK).mean();
    }
}
