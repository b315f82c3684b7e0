package dev.turnwheel.demo.tools.scenario;

import dev.turnwheel.Key;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.tools.scenario.Node.Scalar;
import dev.turnwheel.demo.tools.scenario.Scenario.ActorEntry;
import dev.turnwheel.demo.tools.scenario.Scenario.ScriptStep;
import dev.turnwheel.demo.tools.scenario.TraitReader.Place;
import java.util.ArrayList;
import java.util.List;

/** Reads the steps of a script. It takes two passes, because anyone may name an actor that a later step adds. */
final class ScriptReader {
    private static final Key<Long> TURN = Key.ofLong("turn", 1, SizeLimits.TIME, "Which of the actor's actions");
    private static final List<String> PARTS = List.of("set", "adjust", "remove", "add");
    private static final List<String> WORDS = List.of("after", "turn", "target", "set", "adjust", "remove", "add");
    private static final String EXAMPLE = "{after: hero, turn: 1, remove: rat}";

    private record Draft(MapReader fields, List<ActorIndex.Declaration> newcomers) {}

    private final List<Draft> drafts = new ArrayList<>();
    private final ActorIndex names;
    private final FaultList faults;

    /** Makes the first pass, which declares the names of those who are added. */
    ScriptReader(List<Node> steps, ActorIndex names, FaultList faults) {
        this.names = names;
        this.faults = faults;
        for (Node step : steps) {
            MapReader.of(step, "a script step", EXAMPLE, faults).ifPresent(fields -> {
                List<ActorIndex.Declaration> newcomers = new ArrayList<>();
                fields.items("add").forEach(actor -> names.declare(actor).ifPresent(newcomers::add));
                drafts.add(new Draft(fields, newcomers));
            });
        }
    }

    /** Newcomers are tried on an empty clock, since a seat that is taken now may be free when they come. */
    List<ScriptStep> read(
            TraitReader traits, ActorReader actorReader, UnusedKeys unused, TurnClock<ActorReader.StandIn> empty) {
        List<ScriptStep> steps = new ArrayList<>();
        for (Draft draft : drafts) {
            MapReader fields = draft.fields;
            checkShape(fields);
            long after = names.id(fields, "after").orElse(0L);
            List<ActorEntry> added = actorReader.read(draft.newcomers, empty);
            empty.actors().forEach(empty::remove);
            long target = names.id(fields, "target").orElse(after);
            Traits set = changes(fields, "set", Place.ACTOR, traits);
            unused.noteChange(target, set, fields.line("set"));
            steps.add(new ScriptStep(
                    fields.line(),
                    after,
                    fields.value(TURN).orElse(1L),
                    target,
                    set,
                    changes(fields, "adjust", Place.ADJUSTMENT, traits),
                    removed(fields),
                    added));
        }
        return steps;
    }

    private void checkShape(MapReader step) {
        step.allowOnly("a script step", WORDS);
        step.require("after", "this step needs 'after', the actor in whose action it happens, as in " + EXAMPLE);
        step.require("turn", "this step needs 'turn', which counts that actor's actions from 1, as in " + EXAMPLE);
        if (step.all().stream().allMatch(field -> WORDS.contains(field.name()))) {
            if (PARTS.stream().noneMatch(step::has)) {
                faults.add(step.line(), "this step does nothing; give it one of " + String.join(", ", PARTS));
            } else if (step.has("target") && !step.has("set") && !step.has("adjust")) {
                faults.add(step.line("target"), "'target' only says whom 'set' and 'adjust' apply to; leave it out");
            }
        }
    }

    private Traits changes(MapReader step, String key, Place place, TraitReader traits) {
        return step.node(key)
                .flatMap(node -> MapReader.of(node, "'" + key + "'", "{key: value}", faults))
                .map(fields -> traits.read(fields, place, List.of()).traits())
                .orElse(Traits.NONE);
    }

    private List<Long> removed(MapReader step) {
        List<Long> ids = new ArrayList<>();
        List<Node> items = step.items("remove");
        if ((step.has("remove") && items.isEmpty()) || !items.stream().allMatch(item -> item instanceof Scalar)) {
            faults.add(step.line("remove"), "'remove' takes a name or a list of names, as in 'remove: rat'");
        } else {
            items.forEach(item -> names.id(((Scalar) item).text(), item.line()).ifPresent(ids::add));
        }
        return ids;
    }
}
