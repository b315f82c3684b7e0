package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The model's entity. One that leaves and comes back is another. */
final class Unit {
    final String name;
    final long id;
    final List<Action> plan = new ArrayList<>();
    Map<String, String> base;
    /** With its effects. */
    Map<String, String> shown;
    /** What the rules go by. That is the same, unless an effect of speed 0 is to take its turns: then it is the base. */
    Map<String, String> traits;

    long turns;
    long born;
    boolean gone;
    boolean suspended;

    /** A turn of its has started and not ended; and an act of that turn is over. */
    boolean started, midTurn;

    /** While it is suspended, what its rules need to put it back. */
    Object keptWait;

    /** The ticks of a reschedule that has to wait for the end of its turn or its sleep. */
    Long owedMove;

    Unit(String name, long id, Map<String, String> traits) {
        this.name = name;
        this.id = id;
        this.base = traits;
        this.shown = traits;
        this.traits = traits;
    }

    String role() {
        return traits.getOrDefault("role", "enemy");
    }

    boolean isPlayer() {
        return role().equals("player");
    }

    boolean hasPaceZero() {
        return number(shown, "pace", 100) == 0;
    }

    static long number(Map<String, String> traits, String key, long fallback) {
        return traits.containsKey(key) ? Long.parseLong(traits.get(key)) : fallback;
    }

    static List<String> list(Map<String, String> traits, String key) {
        return traits.containsKey(key) ? Arrays.asList(traits.get(key).split(", ", -1)) : List.of();
    }

    Fraction speed(String key, long normal) {
        return speed(traits, key, normal);
    }

    /** The ruleset's own key, or else the normal speed at this pace; and then the boost. */
    static Fraction speed(Map<String, String> traits, String key, long normal) {
        long pace = number(traits, "pace", 100);
        long percent = traits.containsKey(key) ? 100 * number(traits, key, 0) : normal * (pace == 0 ? 100 : pace);
        return Fraction.of(percent * number(traits, "boost", 100), 100 * 100);
    }
}
