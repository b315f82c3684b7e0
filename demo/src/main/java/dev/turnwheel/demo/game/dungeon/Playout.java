package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Event;
import dev.turnwheel.Forecast;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** One way in which some orders could turn out, played by the game's own rules on a copy of the game. */
public final class Playout {
    private final World world;
    private final IntFunction<List<Event<Creature>>> stepsAfter;
    private int weight = 1;

    private Playout(World world, IntFunction<List<Event<Creature>>> stepsAfter) {
        this.world = world;
        this.stepsAfter = stepsAfter;
    }

    /** Runs a fork of the clock, whose dice are the game's own. It is what will happen. */
    static Playout exact(World from, Map<Long, Order> orders) {
        World world = from.imagine(orders);
        new GameLoop(world).play(true);
        return new Playout(
                world, count -> Outlook.unlessRefused(() -> forecast(world).steps(count)));
    }

    private static Forecast<Creature> forecast(World world) {
        return world.clock.forecast().assumingEach(actor -> Outlook.likelyAction(world, actor));
    }

    /** Looks on from the end of an {@link #exact} playout. */
    Forecast<Creature> forecast() {
        return forecast(world);
    }

    /** Takes the turns in the order that a script gives them. */
    static Playout scripted(World from, Map<Long, Order> orders, Script script) {
        Replay replay = new Replay(from.imagine(orders));
        int taken = replay.follow(script);
        return new Playout(replay.world, count -> script.stepsAfter(taken, count));
    }

    void countAgain() {
        weight++;
    }

    /** Returns how many guesses came to this. */
    public int weight() {
        return weight;
    }

    /** Returns the steps in sight, up to the next choice or the end of the game. */
    public List<Beat> beats() {
        return Collections.unmodifiableList(world.log.beats);
    }

    /** Returns who is due after the next choice, with no word on what they will do. */
    public List<Beat> later(int count) {
        List<Beat> later = new ArrayList<>();
        for (Event<Creature> step : world.outcome != null ? List.<Event<Creature>>of() : stepsAfter.apply(count)) {
            if (step.kind() == Event.WORLD_TURN) {
                later.add(Beat.quiet(step.time(), Beat.WORLD, Beat.Kind.WORLD_TURN, step.isCertain()));
            } else if (step.kind() == Event.TIMER && step.action().kind().equals(Descent.BURN)) {
                List<Beat.Hit> burn = List.of(new Beat.Hit(Beat.WORLD, world.hero.id, world.burn(), false));
                later.add(
                        new Beat(step.time(), Beat.WORLD, Beat.Kind.TIMER, Descent.GAME_TURN, burn, step.isCertain()));
            } else if ((step.kind() == Event.ACT || step.kind() == Event.LOST_TURN)
                    && sight().creature(step.actorId()).isPresent()) {
                Beat.Kind kind = step.kind() == Event.ACT ? Beat.Kind.DEED : Beat.Kind.LOST_TURN;
                later.add(Beat.quiet(step.time(), step.actorId(), kind, step.isCertain()));
            }
        }
        return later;
    }

    /** Returns the floor as it is at the end. */
    public Sight sight() {
        return new Sight(world.floor);
    }

    /** Returns the damage that a creature takes, before any healing. */
    public int damageTo(Creature creature) {
        int sum = 0;
        for (Beat beat : world.log.beats) {
            sum += beat.damageTo(creature.id);
        }
        return sum;
    }

    /** Returns a creature's health at the end, which is 0 if it is gone. */
    public int health(Creature creature) {
        Creature copy = world.floor.byId(creature.id);
        return copy == null ? 0 : copy.health;
    }

    /** Says whether a creature is left with a turn to lose. */
    public boolean isStunned(Creature creature) {
        Creature copy = world.floor.byId(creature.id);
        return copy != null && copy.awake && world.clock.isStunned(copy);
    }

    public boolean isLost() {
        return world.outcome != null && !world.outcome.won();
    }
}
