package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Fraction;
import java.util.List;
import java.util.Map;

/** Crawl's formulas for how long an action takes. Each R is a draw, in the order in which the rules give them. */
final class CrawlDelays {
    private final Dice dice;

    CrawlDelays(Dice dice) {
        this.dice = dice;
    }

    long round(Fraction x) {
        return dice.round(x.numerator().longValueExact(), x.denominator().longValueExact());
    }

    private long r(long numerator, long denominator) {
        return dice.round(numerator, denominator);
    }

    static Fraction speed(Map<String, String> traits) {
        return Unit.speed(traits, "crawl.speed", 10);
    }

    static boolean has(Map<String, String> traits, String status) {
        List<String> statuses = Unit.list(traits, "crawl.status");
        return statuses.contains(status) || (status.equals("haste") && statuses.contains("berserk"));
    }

    /** A monster's c, scaled by the action's own cost. */
    Fraction cost(Map<String, String> traits, Action action) {
        // One who stops being the player in mid-act is charged by the traits that it began with.
        boolean player = "player".equals(traits.get("role"));
        long c = player && action.kind().equals("move")
                ? Math.max(6, Unit.number(traits, "crawl.move-delay", 10))
                : Unit.number(traits, "crawl." + action.kind() + "-cost", 10);
        boolean armed = !player && action.kind().equals("attack") && !"unarmed".equals(traits.get("crawl.weapon"));
        long d = switch (armed ? traits.getOrDefault("crawl.brand", "") : "") {
            case "speed" -> r(20, 3);
            case "heavy" -> 15;
            default -> 10;
        };
        return Fraction.of(r(c * d, 10) * action.cost(), 100);
    }

    long ofMonster(Map<String, String> traits, Action action) {
        Fraction v = speed(traits)
                .times(has(traits, "haste") ? Fraction.of(3, 2) : Fraction.ONE)
                .times(has(traits, "slow") ? Fraction.of(2, 3) : Fraction.ONE);
        return round(cost(traits, action).times(Fraction.of(10)).dividedBy(v));
    }

    /** The game's player has no speed, nor its actions a cost in percent: how those scale is this project's choice. */
    long ofPlayer(Map<String, String> traits, Action action) {
        long d = switch (action.kind()) {
            case "move" -> Math.max(6, Unit.number(traits, "crawl.move-delay", 10));
            case "attack" -> attack(traits);
            default -> Unit.number(traits, "crawl." + action.kind() + "-cost", 10);
        };
        long p = round(Fraction.of(100).dividedBy(speed(traits)));
        p = has(traits, "slow") ? r(3 * p, 2) : p;
        p = has(traits, "haste") ? r(2 * p, 3) : p;
        p = has(traits, "statue") ? 3 * p / 2 : p;
        return Math.max(1, r(r(d * p, 10) * action.cost(), 100));
    }

    private long attack(Map<String, String> traits) {
        long k = 10 * Unit.number(traits, "crawl.weapon-skill", 0);
        long d = switch (traits.getOrDefault("crawl.weapon", "")) {
            case "club" -> 13 - r(Math.min(k, 20 * (13 - 6)), 20);
            case "flail" -> 14 - r(Math.min(k, 20 * (14 - 7)), 20);
            default -> 10 - r(k, 54);
        };
        boolean armed = !traits.getOrDefault("crawl.weapon", "unarmed").equals("unarmed");
        d = switch (armed ? traits.getOrDefault("crawl.brand", "") : "") {
            case "speed" -> r(2 * d, 3);
            case "heavy" -> r(3 * d, 2);
            default -> d;
        };
        d = Math.max(d, 3);
        if (traits.containsKey("crawl.shield")) {
            long skill = 10 * Unit.number(traits, "crawl.shield-skill", 0);
            long strength = Unit.number(traits, "crawl.strength", 10);
            d += r(40 * 5 * 5 * (270 - skill) / (270 * (25 + 5 * strength)), 20);
        }
        if (has(traits, "finesse")) {
            d = Unit.list(traits, "crawl.status").contains("haste") ? r(3 * d, 2) : d;
            d = r(d, 2);
        }
        return d;
    }
}
