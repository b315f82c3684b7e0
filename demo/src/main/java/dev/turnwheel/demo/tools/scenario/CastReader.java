package dev.turnwheel.demo.tools.scenario;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Key;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.tools.input.Spelling;
import dev.turnwheel.demo.tools.scenario.Node.Field;
import dev.turnwheel.demo.tools.scenario.Node.Mapping;
import dev.turnwheel.demo.tools.scenario.Node.Scalar;
import dev.turnwheel.demo.tools.scenario.Scenario.Group;
import dev.turnwheel.demo.tools.scenario.TraitReader.Place;
import dev.turnwheel.demo.tools.scenario.TraitReader.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads actors and their actions, and tries each on a clock, since only the ruleset knows what goes together. */
final class CastReader {
    private static final Key<Integer> COST = Key.ofInt("cost", 0, 1_000_000, "Percent of the normal cost");
    private static final List<String> ACTOR_WORDS = List.of("name", "count", "does");
    private static final List<String> ACTION_WORDS = List.of("action", "cost", "target");
    private static final Action ATTACK = Action.of("attack");

    /** An actor on the trial clock, whose name the ruleset's refusals can use. */
    record StandIn(Group group, int index) {
        @Override
        public String toString() {
            return group.nameOf(index);
        }
    }

    private record Deed(Fields fields, Action action, boolean sound) {}

    private final TraitReader traits;
    private final Names names;
    private final Slips slips;
    private final Faults faults;

    CastReader(TraitReader traits, Names names, Slips slips, Faults faults) {
        this.slips = slips;
        this.traits = traits;
        this.names = names;
        this.faults = faults;
    }

    /** Reads the entries, and adds those that are sound to the trial clock under their ids. */
    List<Group> read(List<Names.Entry> entries, TurnClock<StandIn> trial) {
        List<Group> groups = new ArrayList<>();
        List<List<Deed>> deeds = new ArrayList<>();
        for (Names.Entry entry : entries) {
            slips.inName(entry);
            Reading reading = traits.read(entry.fields(), Place.ACTOR, ACTOR_WORDS);
            List<Deed> does = entry.fields().items("does").stream()
                    .flatMap(node -> deed(node).stream())
                    .toList();
            List<Action> actions = does.isEmpty()
                    ? List.of(ATTACK)
                    : does.stream().map(Deed::action).toList();
            Group group = new Group(
                    entry.firstId(), entry.name(), entry.count(), entry.numbered(), reading.traits(), actions);
            groups.add(group);
            deeds.add(does);
            if (reading.sound()) {
                join(group, entry.fields(), trial);
            }
        }
        // Actions come second, because one may aim at an actor further down.
        for (int i = 0; i < groups.size(); i++) {
            for (Deed deed : deeds.get(i)) {
                attempt(groups.get(i).firstId(), deed, trial);
            }
        }
        return groups;
    }

    private void join(Group group, Fields fields, TurnClock<StandIn> trial) {
        try {
            for (int i = 0; i < group.count(); i++) {
                trial.addWithId(group.firstId() + i, new StandIn(group, i), group.traits());
            }
        } catch (BadTraitsException e) {
            traits.blame(fields, e);
        }
    }

    private void attempt(long id, Deed deed, TurnClock<StandIn> trial) {
        try {
            if (deed.sound) {
                trial.actor(id).ifPresent(actor -> trial.plan(actor, deed.action, 1));
            }
        } catch (BadTraitsException e) {
            traits.blame(deed.fields, e);
        }
    }

    private Optional<Deed> deed(Node node) {
        Node map = node instanceof Scalar
                ? new Mapping(node.line(), List.of(new Field(node.line(), "action", node)))
                : node;
        return Fields.of(map, "an entry of 'does'", "{action: move, cost: 50}", faults)
                .map(this::deed);
    }

    private Deed deed(Fields fields) {
        Reading details = traits.read(fields, Place.ACTION, ACTION_WORDS);
        Action action = fields.word("action")
                .map(kind -> ofKind(kind, fields.line("action")))
                .orElse(ATTACK)
                .with(details.traits())
                .withCost(fields.value(COST).orElse(100));
        slips.inAction(action, fields.line("action"));
        Optional<Long> target = names.id(fields, "target");
        boolean sound = details.sound() && target.isPresent() == fields.has("target");
        return new Deed(fields, target.map(action::at).orElse(action), sound);
    }

    private Action ofKind(String kind, int line) {
        if (kind.contains(",")) {
            faults.add(line, Spelling.quote(kind) + " would be one action; write several as a list, in [ ]");
            return ATTACK;
        }
        try {
            return Action.of(Spelling.normal(kind));
        } catch (IllegalArgumentException e) {
            faults.add(
                    line, "an action must start with a letter or digit, as 'move' does, not " + Spelling.quote(kind));
            return ATTACK;
        }
    }
}
