package dev.turnwheel.simulation;

import static dev.turnwheel.testkit.Play.traits;

import dev.turnwheel.Dice;
import dev.turnwheel.Ruleset;
import dev.turnwheel.standard.Standard;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

class StandardSimulationTest extends SimulationSuite {
    @Override
    List<Variant> variants() {
        return Stream.of(
                        variants(
                                Standard.queue(),
                                QueueModel::new,
                                QueueSamples::new,
                                "turn=10",
                                "turn=7; speed-change=at-once"),
                        variants(
                                Standard.gauge(),
                                GaugeModel::new,
                                GaugeSamples::new,
                                "",
                                "threshold=25; turn=3; order=joined; surplus=drop",
                                "threshold=40; active=true",
                                "threshold=30; active=true; order=joined; surplus=drop"),
                        variants(
                                Standard.roundRobin(),
                                RoundRobinModel::new,
                                dice -> new PointSamples(dice, "round-robin"),
                                "",
                                "carry=120"),
                        variants(
                                Standard.rounds(),
                                RoundsModel::new,
                                RoundsSamples::new,
                                "",
                                "ties=dice",
                                "ties=dice; sort=each-act",
                                "ties=together",
                                "ties=together; sort=each-act"),
                        variants(
                                Standard.phases(),
                                PhasesModel::new,
                                dice -> new PointSamples(dice, "phases"),
                                "",
                                "carry=120; sides=enemy, wild, player, ally",
                                "pool=true",
                                "pool=true; carry=120; sides=enemy, wild, player, ally"))
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<Variant> variants(
            Ruleset rules,
            BiFunction<ModelClock, Map<String, String>, ModelRules> model,
            Function<Dice, Samples> samples,
            String... options) {
        return Stream.of(options)
                .map(text -> new Variant(
                        rules,
                        traits(text),
                        clock -> model.apply(clock, traits(text).toMap()),
                        samples));
    }

    private static final class QueueSamples extends Samples {
        QueueSamples(Dice dice) {
            super(dice);
        }

        @Override
        void addTraits(Map<String, String> traits, String actor) {
            maybe(traits, 4, "queue.first-turn", "0|3|10");
        }

        @Override
        void addChanges(Map<String, String> traits) {
            maybe(traits, 3, "queue.speed", "0|70|100|150|300");
        }

        @Override
        void addEffect(Map<String, String> traits) {
            maybe(traits, 4, "queue.priority", "-1|0|1");
            maybe(traits, 5, "queue.speed", "0|0|97");
        }
    }

    private static final class GaugeSamples extends Samples {
        GaugeSamples(Dice dice) {
            super(dice);
        }

        @Override
        void addTraits(Map<String, String> traits, String actor) {
            maybe(traits, 4, "gauge.energy", "-25|12.5|100|250");
        }

        @Override
        void addChanges(Map<String, String> traits) {
            maybe(traits, 3, "gauge.speed", "0|7|10|25|60");
        }

        @Override
        void addEffect(Map<String, String> traits) {
            maybe(traits, 4, "gauge.priority", "-1|0|1");
            maybe(traits, 5, "gauge.speed", "0|0|13");
        }

        @Override
        void addDetails(Map<String, String> details) {
            maybe(details, 3, "gauge.wind-up", "0|1|3|7");
        }

        @Override
        void addAdjustments(Map<String, String> adjustments) {
            maybe(adjustments, 1, "gauge.energy", "-10|0|37.5|100|130");
        }
    }

    private static final class RoundsSamples extends Samples {
        RoundsSamples(Dice dice) {
            super(dice);
        }

        @Override
        void addEffect(Map<String, String> traits) {
            maybe(traits, 5, "rounds.speed", "0|100|150");
        }

        @Override
        void addDetails(Map<String, String> details) {
            maybe(details, 4, "rounds.priority", "-1|0|1");
        }

        @Override
        int mostTicks() {
            return 3;
        }
    }

    private static final class PointSamples extends Samples {
        private final String name;

        PointSamples(Dice dice, String name) {
            super(dice);
            this.name = name;
        }

        @Override
        void addChanges(Map<String, String> traits) {
            maybe(traits, 3, name + ".points", "100|150|300");
            if (name.equals("phases")) {
                maybe(traits, 4, "phases.side", "player|enemy|enemy|wild");
            }
        }

        @Override
        void addEffect(Map<String, String> traits) {
            maybe(traits, 5, name + ".points", "50|200");
            maybe(traits, 5, "round-robin.initiative", "-5|100|150");
        }

        @Override
        List<String> kinds() {
            return List.of("move", "move", "attack", "attack", "wait", "end-turn", "end-phase");
        }

        @Override
        int mostTicks() {
            return 3;
        }
    }
}
