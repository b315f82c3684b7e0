package dev.turnwheel.release;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Dice;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Role;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** A long game on two floors that calls the clock at random, and writes down all it sees but wording. */
final class SeededGame implements Game<String> {
    private static final int ROUNDS = 1200;
    private static final int SAVE_EVERY = 25;
    private static final int MOST_ACTORS = 9;

    private static final List<Event.Kind> KINDS = List.of(
            Event.JOIN,
            Event.REMOVAL,
            Event.DEPARTURE,
            Event.CHOICE,
            Event.ACT,
            Event.LOST_TURN,
            Event.TIMER,
            Event.EXPIRY,
            Event.WORLD_TURN);

    private static final List<Span.Unit> UNITS = List.of(Span.Unit.TURNS, Span.Unit.WORLD_TURNS, Span.Unit.TICKS);

    private static final List<Map<String, String>> STATS = List.of(
            Map.of(),
            Map.of("crawl.status", "haste", "etrian.status", "fore honor", "achra.speed", "250"),
            Map.of("crawl.status", "slow", "etrian.agi", "31"),
            Map.of("crawl.speed", "13", "crawl.weapon", "long sword", "crawl.weapon-skill", "2.4"));

    private final List<String> trace = new ArrayList<>();
    private final List<TurnClock<String>> floors = new ArrayList<>();
    private final Dice dice;
    /** A clock that nobody listens to may take another way through a turn. */
    private final List<Event.Kind> heard;

    /** The release woke one who joined during the player's delay a turn late, so there all join at the start. */
    private final boolean joinsOnlyAtTheStart;

    private int born;

    SeededGame(Ruleset rules, Traits options, int seed) {
        this.dice = Dice.seeded(-seed);
        this.joinsOnlyAtTheStart = "energy".equals(options.toMap().get("model"));
        this.heard = seed % 3 == 0 ? List.of(Event.TIMER) : KINDS;
        for (int floor = 0; floor < 2; floor++) {
            floors.add(listened(TurnClock.of(rules, options, seed + floor)));
        }
        floors.get(0).addWithId(0, "P", Traits.of(Role.PLAYER).with(Traits.of(STATS.get(3))));
        while (joinsOnlyAtTheStart && born < MOST_ACTORS - 1) {
            floors.get(0)
                    .addWithId(
                            ++born,
                            name(born),
                            Traits.of(Traits.PACE, 40 + dice.below(200)).with(Traits.of(any(STATS))));
        }
    }

    private TurnClock<String> listened(TurnClock<String> clock) {
        heard.forEach(kind -> clock.on(kind, event -> trace.add(line(event))));
        return clock;
    }

    private static String line(Event<String> event) {
        return event.time() + " " + event.kind() + " " + event.actorId() + " " + event.action() + " " + event.isExtra()
                + " " + event.isCertain() + " " + event.figures();
    }

    /** At each save the function may give other bytes, from which the game then goes on. */
    List<String> play(UnaryOperator<byte[]> atSave) {
        for (int round = 1; round <= ROUNDS; round++) {
            meddle();
            drive(here());
            for (int floor = 0; floor < 2 && round % SAVE_EVERY == 0; floor++) {
                TurnClock<String> clock = floors.get(floor);
                byte[] other = atSave.apply(clock.save());
                if (other != null) {
                    floors.set(floor, listened(TurnClock.restore(clock.rules(), other, SeededGame::name)));
                }
            }
        }
        return trace;
    }

    private static String name(long id) {
        return id == 0 ? "P" : "m" + id;
    }

    private TurnClock<String> here() {
        return floors.get(floors.get(0).contains("P") ? 0 : 1);
    }

    private void drive(TurnClock<String> clock) {
        if (!clock.rules().rulebook().defersActs() && dice.chance(1, 3)) {
            String actor = clock.status().cause() == Stop.ACTING ? null : clock.next();
            trace.add("next " + actor + " " + clock.planned());
            if (actor != null) {
                meddle();
                clock.spend(action());
                return;
            }
        }
        Stop<String> stop = dice.chance(1, 3) ? clock.step(this) : clock.run(this, 1 + dice.below(8));
        trace.add(clock.now() + " " + stop.cause() + " " + (stop.hasActor() ? stop.actor() : ""));
        if (stop.needsInput() && dice.chance(2, 3)) {
            clock.choose(stop.actor(), action());
        }
    }

    private <V> V any(List<V> values) {
        return values.get(dice.below(values.size()));
    }

    private Action action() {
        Action action = Action.of(any(List.of("move", "attack", "wait"))).withCost(any(List.of(0, 50, 100, 100, 170)));
        return dice.chance(1, 8)
                ? action.with(Traits.of(Map.of("etrian.skill", any(List.of("snipe", "cloudbuster")))))
                : action;
    }

    private void meddle() {
        try {
            meddle(here(), any(here().actors()), Span.of(1 + dice.below(6), any(UNITS)));
        } catch (BadTraitsException e) {
            trace.add("refused " + e.problems().keySet());
        }
    }

    private void meddle(TurnClock<String> clock, String actor, Span span) {
        Traits pace = Traits.of(Traits.PACE, 40 + dice.below(200));
        int call = dice.below(70);
        boolean joinsOrLeaves = call <= 4 || call == 24;
        switch (joinsOnlyAtTheStart && joinsOrLeaves ? -1 : call) {
            case 0, 1, 2, 3 -> {
                if (clock.actors().size() < MOST_ACTORS) {
                    Traits role = Traits.of(dice.chance(1, 3) ? Role.ALLY : Role.ENEMY);
                    clock.addWithId(++born, name(born), pace.with(role).with(Traits.of(any(STATS))));
                }
            }
            case 4 -> clock.remove(actor.equals("P") ? "nobody" : actor);
            case 5 -> clock.change(actor, pace);
            case 6 -> clock.after(actor, span, Action.of("once"));
            case 7 -> clock.every(actor, span, Action.of("again"));
            case 8, 9 -> clock.every(actor, span, Action.of("poison"), 1 + dice.below(4));
            case 10, 11, 12 -> clock.cancel(actor, any(List.of("again", "again", "poison", "effect0", "stun")));
            case 13, 14, 15 -> clock.effect(actor, "effect" + dice.below(3), pace, span);
            case 16 -> clock.effect(actor, "effect" + dice.below(3), Traits.of(any(STATS)), span);
            case 17 -> clock.effect(actor, "effect" + dice.below(3), Traits.of(Traits.PACE, 0), span);
            case 18, 19 -> clock.stun(actor, span);
            case 20 -> clock.plan(actor, action(), 3);
            case 21 -> clock.interrupt(actor);
            case 22 -> clock.actNext(actor);
            case 23 -> clock.actNext(actor, action());
            case 24 -> clock.moveTo(actor, floors.get(1 - floors.indexOf(clock)));
            case 25 -> clock.forecast().steps(10).forEach(step -> trace.add(line(step)));
            case 26 ->
                clock.forecast()
                        .withExactDice()
                        .assuming(actor, action())
                        .untilTurnOf(actor, 10)
                        .forEach(step -> trace.add(line(step)));
            case 27, 28, 29 ->
                trace.add(actor + " " + clock.turns(actor) + " " + clock.age(actor) + " " + clock.planLeft(actor) + " "
                        + clock.isStunned(actor) + " " + clock.traits(actor) + new TreeMap<>(clock.timers(actor)));
            default -> {}
        }
    }

    @Override
    public Action choose(String actor) {
        trace.add("choose " + actor);
        meddle();
        return dice.chance(1, 8) ? Action.PENDING : action();
    }

    @Override
    public Action act(String actor, Action chosen) {
        trace.add("act " + actor + " " + chosen);
        meddle();
        return dice.chance(1, 8) ? Action.PENDING : dice.chance(1, 8) ? action() : chosen;
    }

    @Override
    public void timer(String owner, Action action) {
        trace.add("timer " + owner + " " + action);
        meddle();
    }
}
