package dev.turnwheel.demo.tools.scenario;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Key;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.text.Printable;
import dev.turnwheel.demo.tools.input.Spelling;
import dev.turnwheel.demo.tools.scenario.Node.Field;
import dev.turnwheel.demo.tools.scenario.Node.Mapping;
import dev.turnwheel.demo.tools.scenario.Node.Scalar;
import dev.turnwheel.demo.tools.scenario.Scenario.ActorEntry;
import dev.turnwheel.demo.tools.scenario.TraitReader.Place;
import dev.turnwheel.demo.tools.scenario.TraitReader.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads actors and their actions, and tries each on a clock, since only the ruleset knows what goes together. */
final class ActorReader {
    private static final Key<Integer> COST = Key.ofInt("cost", 0, 1_000_000, "Percent of the normal cost");
    static final List<String> ACTOR_WORDS = List.of("name", "count", "does");
    static final List<String> ACTION_WORDS = List.of("action", "cost", "target");
    private static final Action ATTACK = Action.of("attack");

    /** An actor on the trial clock, whose name the ruleset's refusals can use. */
    record StandIn(ActorEntry group, int index) {
        @Override
        public String toString() {
            return group.nameOf(index);
        }
    }

    /** An entry of {@code does}, and whether all of it was accepted. */
    record ActionEntry(MapReader fields, Action action, boolean sound) {}

    private final TraitReader traits;
    private final ActorIndex names;
    private final UnusedKeys unused;
    private final LikelyTypos typos;
    private final FaultList faults;

    ActorReader(TraitReader traits, ActorIndex names, UnusedKeys unused, LikelyTypos typos, FaultList faults) {
        this.unused = unused;
        this.typos = typos;
        this.traits = traits;
        this.names = names;
        this.faults = faults;
    }

    /** Reads the entries, and adds those that are sound to the trial clock under their ids. */
    List<ActorEntry> read(List<ActorIndex.Declaration> entries, TurnClock<StandIn> trial) {
        List<ActorEntry> groups = new ArrayList<>();
        List<List<ActionEntry>> written = new ArrayList<>();
        for (ActorIndex.Declaration entry : entries) {
            typos.inName(entry);
            Reading reading = traits.read(entry.fields(), Place.ACTOR, ACTOR_WORDS);
            List<ActionEntry> does = entry.fields().items("does").stream()
                    .flatMap(node -> action(node).stream())
                    .toList();
            List<Action> actions = does.isEmpty()
                    ? List.of(ATTACK)
                    : does.stream().map(ActionEntry::action).toList();
            ActorEntry group = new ActorEntry(
                    entry.firstId(), entry.name(), entry.count(), entry.numbered(), reading.traits(), actions);
            groups.add(group);
            written.add(does);
            unused.noteActor(group, entry.fields(), does);
            if (reading.sound()) {
                join(group, entry.fields(), trial);
            }
        }
        // Actions come second, because one may aim at an actor further down.
        for (int i = 0; i < groups.size(); i++) {
            for (ActionEntry entry : written.get(i)) {
                attempt(groups.get(i).firstId(), entry, trial);
            }
        }
        return groups;
    }

    private void join(ActorEntry group, MapReader fields, TurnClock<StandIn> trial) {
        try {
            for (int i = 0; i < group.count(); i++) {
                trial.addWithId(group.firstId() + i, new StandIn(group, i), group.traits());
            }
        } catch (BadTraitsException e) {
            traits.blame(fields, e);
        }
    }

    private void attempt(long id, ActionEntry entry, TurnClock<StandIn> trial) {
        try {
            if (entry.sound) {
                trial.actor(id).ifPresent(actor -> trial.plan(actor, entry.action, 1));
            }
        } catch (BadTraitsException e) {
            traits.blame(entry.fields, e);
        }
    }

    private Optional<ActionEntry> action(Node node) {
        Node map = node instanceof Scalar
                ? new Mapping(node.line(), List.of(new Field(node.line(), "action", node)))
                : node;
        return MapReader.of(map, "an entry of 'does'", "{action: move, cost: 50}", faults)
                .map(this::action);
    }

    private ActionEntry action(MapReader fields) {
        Reading details = traits.read(fields, Place.ACTION, ACTION_WORDS);
        Action action = fields.word("action")
                .map(kind -> ofKind(kind, fields.line("action")))
                .orElse(ATTACK)
                .with(details.traits())
                .withCost(fields.value(COST).orElse(100));
        typos.inAction(action, fields.line("action"));
        Optional<Long> target = names.id(fields, "target");
        boolean sound = details.sound() && target.isPresent() == fields.has("target");
        return new ActionEntry(fields, target.map(action::at).orElse(action), sound);
    }

    private Action ofKind(String kind, int line) {
        if (kind.contains(",")) {
            faults.add(line, Printable.quoted(kind) + " would be one action; write several as a list, in [ ]");
            return ATTACK;
        }
        try {
            return Action.of(Spelling.normal(kind));
        } catch (IllegalArgumentException e) {
            faults.add(
                    line, "an action must start with a letter or digit, as 'move' does, not " + Printable.quoted(kind));
            return ATTACK;
        }
    }
}
