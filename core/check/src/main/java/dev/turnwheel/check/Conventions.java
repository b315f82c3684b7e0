package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Key;
import dev.turnwheel.Role;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.spi.Rulebook;
import dev.turnwheel.spi.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tries each {@link Convention} on a game that is set up for it, since chance would seldom show these. */
final class Conventions {
    /** More than fit in a mask of 64 bits. */
    private static final int CROWD = 70;
    /** Acts for each actor, within which each must have had two. */
    private static final int PATIENCE = 20;

    private static final int STEPS = 2_000_000;
    private static final int ARRIVAL_AFTER = 4;

    private final Ruleset unguarded;
    private final GuardedRuleset rules;
    private final Traits options;
    private final long seed;

    Conventions(Ruleset rules, Traits options, long seed) {
        this.unguarded = rules;
        this.rules = new GuardedRuleset(rules);
        this.options = options;
        this.seed = seed;
    }

    /** A crash is no matter of convention, so it is thrown. */
    Finding findingOf(Convention convention) {
        List<Finding> found = new ArrayList<>();
        try {
            rules.within(STEPS, () -> found.add(tryOut(convention)));
        } catch (BadTraitsException e) {
            return convention.untried(String.valueOf(e.getMessage()));
        }
        return found.isEmpty() ? convention.untried("its games took too many steps") : found.get(0);
    }

    private Finding tryOut(Convention convention) {
        SpeedTrials speeds = new SpeedTrials(rules, options, seed);
        return switch (convention) {
            case HASTE -> speeds.haste();
            case COST -> speeds.cost();
            case CHANGES -> speeds.changes();
            case ARRIVAL -> arrival();
            case CROWD -> crowd();
            case OWN_ACTIONS -> ownActions();
        };
    }

    /** The player comes down to a floor of enemies. A ruleset with no waits and no rule for that is for battles alone. */
    private Finding arrival() {
        Trial above = new Trial(rules, options, seed).play(ARRIVAL_AFTER);
        if (above.clock.actors().stream().allMatch(actor -> Floor.timeUntil(above.clock, actor) < 0)
                && !hasRuleForStairs()) {
            return Convention.ARRIVAL.untried("the ruleset has no waits and no rule for stairs");
        }
        Trial below = new Trial(rules, options, seed);
        below.clock.remove(Trial.HERO);
        above.clock.moveTo(Trial.HERO, below.clock);
        // Where all choose before any acts, to go first is to be asked in time.
        below.clock.on(Event.CHOICE, event -> {
            if (event.actor().equals(Trial.HERO)) {
                below.order.add(Trial.HERO);
            }
        });
        below.play(1);
        return below.order.isEmpty() || below.order.get(0).equals(Trial.HERO)
                ? Convention.ARRIVAL.kept()
                : Convention.ARRIVAL.broken(
                        "when the player arrived, " + below.order.get(0) + " acted before it was asked");
    }

    private boolean hasRuleForStairs() {
        Scheduler scheduler = Engine.behind(TurnClock.of(unguarded, options, seed)).scheduler;
        return Stream.of(scheduler.getClass().getMethods())
                .anyMatch(method -> method.getName().equals("arrive") && method.getDeclaringClass() != Scheduler.class);
    }

    private Finding crowd() {
        Trial trial = new Trial(rules, options, seed);
        int few = trial.clock.actors().size();
        for (int number = few + 1; number <= CROWD; number++) {
            String actor = "number " + number;
            Traits traits = Traits.of(number % 4 == 0 ? Role.ALLY : Role.ENEMY);
            rules.accepts(() -> trial.clock.add(actor, traits));
        }
        int cast = trial.clock.actors().size();
        if (cast == few) {
            return Convention.CROWD.untried("the ruleset takes no more than " + few + " actors");
        }
        List<String> starved = trial.starved(PATIENCE);
        return starved.isEmpty()
                ? Convention.CROWD.kept()
                : Convention.CROWD.broken("of " + cast + " actors, " + starved.size() + " did not act twice in "
                        + trial.order.size() + " acts, and the first of them to join was " + starved.get(0));
    }

    private Finding ownActions() {
        boolean tried = false;
        for (Action action : ownActions(rules.rulebook())) {
            for (String actor : List.of(Trial.ENEMY, Trial.HERO)) {
                for (boolean aimed : List.of(false, true)) {
                    Trial trial = new Trial(rules, options, seed);
                    String target = actor.equals(Trial.HERO) ? Trial.ENEMY : Trial.HERO;
                    if (!doOnce(trial, actor, aimed ? action.at(target) : action)) {
                        continue;
                    }
                    tried = true;
                    List<String> parked = trial.starved(PATIENCE * 10);
                    // One whose turn is known to come is only slow.
                    parked.removeIf(other -> Floor.timeUntil(trial.clock, other) > 0);
                    if (!parked.isEmpty()) {
                        return Convention.OWN_ACTIONS.broken("after " + actor + " did " + action
                                + (aimed ? " at " + target : "") + ", " + parked.get(0) + " did not act twice in "
                                + trial.order.size() + " acts");
                    }
                }
            }
        }
        return tried
                ? Convention.OWN_ACTIONS.kept()
                : Convention.OWN_ACTIONS.untried("the ruleset declares none that a plain actor may take");
    }

    /** Says whether the ruleset let the actor choose it. */
    private static boolean doOnce(Trial trial, String actor, Action action) {
        List<Action> chosen = new ArrayList<>();
        trial.habits.put(actor, action);
        trial.clock.on(Event.CHOICE, event -> {
            if (event.actor().equals(actor) && trial.habits.remove(actor, event.action())) {
                chosen.add(action);
            }
        });
        for (int left = PATIENCE; left > 0 && chosen.isEmpty(); left--) {
            trial.play(1);
        }
        return !chosen.isEmpty();
    }

    /** A large number is left out, since it may rightly ask for a very long wait. */
    private static List<Action> ownActions(Rulebook book) {
        List<Action> actions = new ArrayList<>();
        book.actionKinds().forEach(kind -> actions.add(Action.of(kind)));
        for (Key<?> key : book.actionKeys()) {
            key.examples().stream()
                    .filter(text -> !text.matches(".*\\d{3}.*"))
                    .forEach(text -> actions.add(Action.of("attack").with(Traits.of(Map.of(key.name(), text)))));
        }
        return actions;
    }
}
