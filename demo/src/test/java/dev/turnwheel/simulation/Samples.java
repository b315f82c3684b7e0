package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Random arguments for one ruleset. Values are few and close together, so that ties are common. */
final class Samples {
    static final List<String> ACTORS = List.of("a", "b", "c", "d", "e", "f", "g");

    private final String ruleset;
    private final Dice dice;

    Samples(String ruleset, Dice dice) {
        this.ruleset = ruleset;
        this.dice = dice;
    }

    <V> V pick(List<V> values) {
        return values.get(dice.below(values.size()));
    }

    /** One time in {@code odds}, gives the key one of the values between the bars. */
    private void maybe(Map<String, String> traits, int odds, String key, String values) {
        if (dice.chance(1, odds) && (!key.contains(".") || key.startsWith(ruleset))) {
            traits.put(key, pick(List.of(values.split("\\|", -1))));
        }
    }

    /** Whole traits. Each actor has a slot of its own, in another order than that of the names. */
    Map<String, String> traits(String actor) {
        Map<String, String> traits = changes();
        maybe(traits, 1, "role", actor.equals("a") ? "player" : "player|ally|ally|enemy|enemy|enemy|enemy");
        int slot = ACTORS.indexOf(actor) * 3 % 7;
        maybe(traits, 1, "etrian.slot", "" + (dice.chance(1, 30) ? slot + 7 : slot));
        return traits;
    }

    Map<String, String> changes() {
        Map<String, String> traits = effect();
        maybe(traits, 10, "boost", "200|300");
        maybe(traits, 2, "achra.speed", "1|5|20|50|99|100|150|2000|4000000000");
        maybe(traits, 2, "etrian.agi", "18|19|20|22|40000");
        maybe(traits, 4, "etrian.equipment", "knife|club, boots|heavy armor, knife");
        maybe(traits, 6, "etrian.forges", "1|60");
        maybe(traits, 3, "crawl.speed", "0|6|10|10|12|13|20|30");
        maybe(traits, 5, "crawl.move-delay", "4|6|14");
        maybe(traits, 3, "crawl.weapon", "club|flail");
        maybe(traits, 3, "crawl.weapon-skill", "1|7|27");
        maybe(traits, 5, "crawl.brand", "speed|heavy");
        maybe(traits, 5, "crawl.shield", "buckler");
        maybe(traits, 5, "crawl.shield-skill", "3|27");
        maybe(traits, 5, "crawl.strength", "3|20");
        maybe(traits, 5, "crawl.spell-cost", "6|15");
        maybe(traits, 12, "role", "player|ally|enemy");
        return traits;
    }

    Map<String, String> effect() {
        Map<String, String> traits = new TreeMap<>();
        maybe(traits, 2, "pace", "0|50|50|150|150|200|200|200");
        maybe(traits, 3, "crawl.status", "haste|slow|haste, slow|berserk|finesse|statue");
        maybe(traits, 6, "crawl.speed", "0|15");
        maybe(traits, 6, "achra.speed", "7|200");
        maybe(traits, 6, "etrian.agi", "0|21");
        maybe(traits, 60, "pace", "-1");
        maybe(traits, 60, ModelClock.BAD_KEY, "1");
        return traits;
    }

    Map<String, String> adjustments() {
        Map<String, String> adjustments = new TreeMap<>(Map.of("elsewhere.key", "ignored"));
        if (dice.chance(1, 3)) {
            maybe(adjustments, 1, "achra.enter-floor", "true");
        } else {
            maybe(adjustments, 1, "achra.counter", "1|99|100|350");
        }
        maybe(adjustments, 20, ModelClock.BAD_KEY, "1");
        return adjustments;
    }

    Action action(boolean mayBeFree) {
        Map<String, String> details = new TreeMap<>();
        maybe(details, 2, "etrian.skill", "knighthood|quick draw|fore honor|rear dignity|cloudbuster|snipe");
        maybe(details, 4, "etrian.limit", "cross slash|aegis shield|hellfire|immortal");
        maybe(details, 6, "etrian.skill-speed", "-2|1");
        maybe(details, 50, ModelClock.BAD_KEY, "1");
        int cost = mayBeFree && dice.chance(1, 5) ? 0 : pick(List.of(100, 100, 100, 100, 50, 130));
        Action action = Action.of(pick(List.of("move", "attack", "attack", "spell", "wait")))
                .withCost(cost)
                .with(Traits.of(details));
        return dice.chance(5, 6) ? action.at(1 + dice.below(8)) : action;
    }

    Span span() {
        return switch (dice.below(3)) {
            case 0 -> Span.turns(1 + dice.below(3));
            case 1 -> Span.worldTurns(1 + dice.below(3));
            default -> Span.ticks(1 + dice.below(ruleset.equals("etrian") ? 3 : 25));
        };
    }
}
