package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Forecast;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.content.Skill;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks the clock what comes next, and leaves out whoever the party cannot see. It holds until the next command. */
public final class Outlook {
    /** How many ways an uncertain future is played out, to find its odds. */
    public static final int GUESSES = 16;

    private static final int FURTHEST_STEP = 120;
    private static final Action ATTACK = Action.of("attack");
    private static final Action MOVE = Action.of("move");
    private static final Action SWIM = Action.of("swim");

    /**
     * A step on the turn bar.
     *
     * @param actor empty for a world turn
     */
    public record Beat(Optional<Creature> actor, boolean certain, boolean lost) {}

    /**
     * An act that may come between a command and the next choice.
     *
     * @param actor empty for a world turn
     * @param early whether it comes before the commanded act itself
     * @param guesses in how many of the {@link #GUESSES} it came
     */
    public record Reply(Optional<Creature> actor, boolean early, int guesses) {}

    private final World world;
    private final Map<List<Action>, List<Reply>> asked = new LinkedHashMap<>();
    private @Nullable Forecast<Creature> quiet;

    Outlook(World world) {
        this.world = world;
    }

    /** Returns up to {@code count} coming steps, if everyone closes in and strikes. */
    public List<Beat> bar(int count) {
        List<Beat> beats = new ArrayList<>();
        for (Event<Creature> step : forecast().steps(2 * count + 8)) {
            if (beats.size() < count && (isShown(step) || isInSight(step, Event.LOST_TURN))) {
                beats.add(new Beat(actor(step), step.isCertain(), step.kind() == Event.LOST_TURN));
            }
        }
        return beats;
    }

    /** Returns the ruleset's own words for what one turn of an order costs. */
    public Map<String, String> cost(Order order) {
        return world.clock.preview(world.asked, Actions.timing(world, world.asked, order));
    }

    /** Returns the ruleset's word for what {@link #cost} gives first, such as "cost" or "speed". */
    public String measure() {
        return cost(Order.WAIT).keySet().stream().findFirst().orElse("cost").toLowerCase(Locale.ROOT);
    }

    /** Says whether a blow gives up damage for speed, under rules that then time it like any other. */
    public boolean gainsNothing(Skill skill, Creature foe) {
        Skill strike = world.content.skill(Skills.STRIKE);
        if (skill.effect() != Skill.Effect.BLOW
                || skill.power() >= strike.power()
                || !skill.inflicts().isEmpty()) {
            return false;
        }
        // A ruleset that gives no preview may still charge less.
        Map<String, String> cost = cost(Order.skill(skill, foe));
        return !cost.isEmpty() && cost.equals(cost(Order.skill(strike, foe)));
    }

    /** Returns the ruleset's own words for what a plain blow would cost with another piece of gear on. */
    public Map<String, String> blowWith(Item item) {
        Creature wearer = world.asked;
        Creature model = new Creature(wearer.id, wearer.species, wearer.side, wearer.cell);
        model.level = wearer.level;
        model.gear.addAll(wearer.gear);
        model.gear.removeIf(worn -> worn.use() == item.use());
        model.gear.add(item);
        TurnClock<Creature> fitting = world.clock.fork();
        fitting.setBaseTraits(wearer, world.traits(model));
        return fitting.preview(wearer, ATTACK);
    }

    /** Returns who else may act, in order, from giving an order until the next choice of the one who gives it. */
    public List<Reply> replies(Order order) {
        List<Action> steps =
                Collections.nCopies(Actions.turns(world, order), Actions.timing(world, world.asked, order));
        return asked.computeIfAbsent(steps, this::guess);
    }

    private List<Reply> guess(List<Action> steps) {
        Forecast<Creature> forecast = forecast().assuming(world.asked, steps.toArray(new Action[0]));
        Tally tally = new Tally();
        for (int guess = 0; guess < GUESSES; guess++) {
            List<Event<Creature>> events = forecast.withGuess(guess).untilTurnOf(world.asked, FURTHEST_STEP);
            boolean certain = guess == 0 && events.stream().allMatch(Event::isCertain);
            tally.startGuess(certain ? GUESSES : 1);
            int ownActsLeft = steps.size();
            for (Event<Creature> event : events) {
                if (event.kind() == Event.ACT && event.actor().equals(world.asked)) {
                    ownActsLeft--;
                } else if (isShown(event) && !(event.kind() == Event.WORLD_TURN && inRounds())) {
                    tally.count(actor(event), ownActsLeft > 0);
                }
            }
            if (certain) {
                break;
            }
        }
        return tally.replies();
    }

    /** Says whether a world turn is still to come on this very tick. */
    boolean isWorldTurnDue() {
        return world.clock.forecast().steps(FURTHEST_STEP).stream()
                .anyMatch(step -> step.kind() == Event.WORLD_TURN && step.time() == world.clock.now());
    }

    /** Forecasts from a fork that keeps no reasons, which nobody would read and which take most of the time. */
    private Forecast<Creature> forecast() {
        if (quiet == null) {
            TurnClock<Creature> fork = world.clock.fork();
            fork.keepReasons(false);
            quiet = fork.forecast().assumingEach(this::likelyAction);
        }
        return quiet;
    }

    /** Goes by what anyone can see: who stands next to an enemy strikes, and the rest come closer. */
    private Action likelyAction(Creature actor) {
        for (Creature other : world.floor.creatures) {
            if (other.opposes(actor) && other.cell.touches(actor.cell)) {
                return actor.windsUpNext() ? MOVE : ATTACK;
            }
        }
        return world.floor.isSwimming(actor, actor.cell) ? SWIM : MOVE;
    }

    private boolean isShown(Event<Creature> step) {
        return isInSight(step, Event.ACT)
                || (step.kind() == Event.WORLD_TURN
                        && (inRounds() || world.setup.rules().rulebook().showsWorldTurns()));
    }

    private boolean isInSight(Event<Creature> step, Event.Kind kind) {
        return step.kind() == kind && world.floor.shows(step.actor());
    }

    private boolean inRounds() {
        return world.setup.rules().rulebook().defersActs();
    }

    private static Optional<Creature> actor(Event<Creature> step) {
        return step.hasActor() ? Optional.of(step.actor()) : Optional.empty();
    }
}
