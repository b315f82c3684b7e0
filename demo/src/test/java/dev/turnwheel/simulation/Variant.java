package dev.turnwheel.simulation;

import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.guice.RulesetModule;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Function;

/** A ruleset under one set of options, with its model. */
record Variant(String name, Ruleset rules, Traits options, Function<ModelClock, ModelRules> model) {
    private static final long RNG_STATE = 2026;

    static List<Variant> all() {
        return List.of(
                of(
                        "achra",
                        Map.of(),
                        clock -> new AchraModel(clock, List.of("player", "world", "ally", "enemy"), false)),
                of(
                        "achra-reordered",
                        Map.of("order", "enemies, player, allies, world", "opening-game-turn", "true"),
                        clock -> new AchraModel(clock, List.of("enemy", "player", "ally", "world"), true)),
                etrian("hd"),
                etrian("ds"),
                of("crawl-delay", Map.of("model", "delay"), DelayModel::new),
                of("crawl-energy", Map.of("model", "energy"), EnergyModel::new));
    }

    private static Variant etrian(String edition) {
        return of(
                "etrian-" + edition,
                Map.of("edition", edition, "rng-state", "" + RNG_STATE),
                clock -> new EtrianModel(clock, edition.equals("ds"), RNG_STATE));
    }

    private static Variant of(String name, Map<String, String> options, Function<ModelClock, ModelRules> model) {
        for (RulesetModule module : ServiceLoader.load(RulesetModule.class)) {
            if (name.startsWith(module.ruleset().rulebook().name())) {
                return new Variant(name, module.ruleset(), Traits.of(options), model);
            }
        }
        throw new IllegalStateException("No ruleset on the class path for " + name);
    }

    @Override
    public String toString() {
        return name;
    }
}
