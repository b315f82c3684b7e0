package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Random arguments, to which a ruleset adds its own keys. Values are few and close together, so that ties are common. */
class Samples {
    static final List<String> ACTORS = List.of("a", "b", "c", "d", "e", "f", "g");

    final Dice dice;

    Samples(Dice dice) {
        this.dice = dice;
    }

    /** Adds what only whole traits have. They also get the keys of a change, and a change those of an effect. */
    void addTraits(Map<String, String> traits, String actor) {}

    void addChanges(Map<String, String> traits) {}

    void addEffect(Map<String, String> traits) {}

    void addAdjustments(Map<String, String> adjustments) {}

    void addDetails(Map<String, String> details) {}

    List<String> kinds() {
        return List.of("move", "attack", "attack", "spell", "wait");
    }

    /** The longest span in ticks, which should be a few turns. */
    int mostTicks() {
        return 25;
    }

    <V> V pick(List<V> values) {
        return values.get(dice.below(values.size()));
    }

    /** One time in {@code odds}, gives the key one of the values between the bars. */
    void maybe(Map<String, String> traits, int odds, String key, String values) {
        if (dice.chance(1, odds)) {
            traits.put(key, pick(List.of(values.split("\\|", -1))));
        }
    }

    Map<String, String> traits(String actor) {
        Map<String, String> traits = changes();
        maybe(traits, 1, "role", actor.equals("a") ? "player" : "player|ally|ally|enemy|enemy|enemy|enemy");
        addTraits(traits, actor);
        return traits;
    }

    Map<String, String> changes() {
        Map<String, String> traits = effect();
        maybe(traits, 10, "boost", "200|300");
        addChanges(traits);
        maybe(traits, 12, "role", "player|ally|enemy");
        return traits;
    }

    Map<String, String> effect() {
        Map<String, String> traits = new TreeMap<>();
        maybe(traits, 2, "pace", "0|50|50|150|150|200|200|200");
        addEffect(traits);
        maybe(traits, 60, "pace", "-1");
        maybe(traits, 60, ModelClock.BAD_KEY, "1");
        return traits;
    }

    Map<String, String> adjustments() {
        Map<String, String> adjustments = new TreeMap<>(Map.of("elsewhere.key", "ignored"));
        addAdjustments(adjustments);
        maybe(adjustments, 20, ModelClock.BAD_KEY, "1");
        return adjustments;
    }

    Action action(boolean mayBeFree) {
        Map<String, String> details = new TreeMap<>();
        addDetails(details);
        maybe(details, 50, ModelClock.BAD_KEY, "1");
        int cost = mayBeFree && dice.chance(1, 5) ? 0 : pick(List.of(100, 100, 100, 100, 50, 130));
        Action action = Action.of(pick(kinds())).withCost(cost).with(Traits.of(details));
        return dice.chance(5, 6) ? action.at(1 + dice.below(8)) : action;
    }

    Span span() {
        return switch (dice.below(7)) {
            case 0, 1 -> Span.turns(1 + dice.below(3));
            case 2 -> Span.turnsTakenOrLost(1 + dice.below(3));
            case 3, 4 -> Span.worldTurns(1 + dice.below(3));
            default -> Span.ticks(1 + dice.below(mostTicks()));
        };
    }
}
