package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Dice;
import dev.turnwheel.Event;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.simulation.ModelTimers.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Makes a case from a seed: a mix of every public operation, some of them set to happen inside callbacks. */
final class OpMaker {
    private static final List<String> NAMES = List.of("x", "y");
    private static final int MAX = Integer.MAX_VALUE;

    private final Dice dice;
    private final Samples samples;
    private int floor;
    private String actor = "";

    OpMaker(Variant variant, long seed) {
        dice = Dice.seeded(~seed);
        samples = variant.samples().apply(dice);
    }

    List<Op> make(int count) {
        List<Op> ops = new ArrayList<>();
        for (int joiners = 1 + dice.below(7); ops.size() < joiners; ) {
            actor = Samples.ACTORS.get(ops.size());
            ops.add(add());
        }
        if (dice.chance(1, 3)) {
            ops.add(listen(Heard.OF_EACH_TURN, false));
        }
        while (ops.size() < count) {
            ops.add(dice.chance(1, 5) ? trap() : any(false));
        }
        return ops;
    }

    private Op any(boolean nested) {
        floor = dice.chance(1, 4) ? 1 : 0;
        actor = samples.pick(Samples.ACTORS);
        int group = dice.below(20);
        if (group < (nested ? 2 : 8)) {
            return drive();
        }
        if (group > 17) {
            return copyOrLook();
        }
        if (group > 14) {
            return dice.chance(1, 4) ? setBaseTraits() : add();
        }
        actor = nested && dice.chance(1, 2) ? Side.SELF : actor;
        return switch (dice.below(7)) {
            case 0, 1 -> change();
            case 2, 3 -> timed();
            case 4 -> answer();
            default -> move();
        };
    }

    private Op trap() {
        Object place = dice.chance(2, 5)
                ? samples.pick(dice.chance(1, 3) ? Heard.OF_EACH_TURN : RealSide.KINDS)
                : samples.pick(List.of("choose", "choose", "act", "act", "act", "timer"));
        Op any = dice.chance(4, 5) ? any(true) : null;
        Op inner = place == Event.ACT_START && dice.chance(1, 2) ? answer() : any;
        Action answer = dice.chance(1, 2) ? null : dice.chance(1, 2) ? Action.PENDING : samples.action(true);
        Side.Trap trap = new Side.Trap(place, inner, dice.chance(1, 8), answer);
        actor = "";
        return ofSide(
                () -> "in the next " + place + (place instanceof String ? ": " : " event: ")
                        + (inner == null ? "nothing" : inner)
                        + (trap.throwing() ? ", then throw" : answer == null ? "" : ", then answer " + answer),
                side -> side.traps.add(trap));
    }

    private Op drive() {
        int count = dice.below(6);
        Action action = samples.action(true);
        actor = dice.chance(1, 2) ? "" : actor;
        long ticks = dice.below(samples.mostTicks() + 2) - 1L;
        return switch (dice.below(16)) {
            case 14, 15 ->
                driving(
                        () -> "runUntil " + ticks + " ticks from now",
                        (s, c, a) -> RealSide.text(c.runUntil(s.game, c.now() + ticks)),
                        (s, m, a) -> m.loop.runUntil(s.game, m.now + ticks));
            case 13 ->
                driving(
                        () -> "nextTurnOrTimer",
                        (s, c, a) -> Optional.ofNullable(c.nextTurnOrTimer())
                                .map(Heard::of)
                                .orElse(null),
                        (s, m, a) -> m.loop.nextTurnOrTimer(true));
            case 0, 1, 2, 3 ->
                driving(
                        () -> "run " + count,
                        (s, c, a) -> RealSide.text(c.run(s.game, count)),
                        (s, m, a) -> m.loop.run(s.game, count, MAX));
            case 4, 5 ->
                driving(
                        () -> "step",
                        (s, c, a) -> RealSide.text(c.step(s.game)),
                        (s, m, a) -> m.loop.run(s.game, 1, 1));
            case 6, 7 -> driving(() -> "next", (s, c, a) -> c.next(), (s, m, a) -> m.loop.next());
            case 8, 9 ->
                driving(
                        () -> "spend " + action,
                        (s, c, a) -> done(() -> c.spend(action)),
                        (s, m, a) -> done(() -> m.loop.spend(action)));
            case 10, 12 ->
                driving(
                        () -> "choose " + action,
                        (s, c, a) -> done(() -> c.choose(
                                a.isEmpty() && c.status().hasActor()
                                        ? c.status().actor()
                                        : a,
                                action)),
                        (s, m, a) -> done(() -> m.loop.choose(
                                a.isEmpty()
                                                && m.loop.current() != null
                                                && m.loop.status().contains(" ")
                                        ? m.loop.current().unit.name
                                        : a,
                                action)));
            default -> forecast(1 + 2 * count);
        };
    }

    /** The real side answers with its forecast, and the model with what then happened. */
    private Op forecast(int count) {
        return driving(
                () -> "forecast " + count + " steps exactly, and play them",
                (s, c, a) -> {
                    if (s.depth > 1) {
                        return c.run(s.game, MAX);
                    }
                    List<Heard> foretold = new ArrayList<>();
                    unlessRefused(
                            () -> c.forecast().withExactDice().steps(count).forEach(e -> foretold.add(Heard.of(e))));
                    s.playOut(count, () -> RealSide.text(c.run(s.game, MAX)));
                    return foretold;
                },
                (s, m, a) -> s.depth > 1
                        ? m.loop.run(s.game, MAX, MAX)
                        : s.playOut(count, () -> m.loop.run(s.game, MAX, MAX)));
    }

    private Op add() {
        Map<String, String> traits = samples.traits(actor);
        long id = dice.below(12) - 1L;
        return dice.chance(1, 6)
                ? of(
                        () -> "addWithId " + id + " " + traits,
                        (c, a) -> c.addWithId(id, a, Traits.of(traits)),
                        (m, a) -> m.addWithId(id, a, traits))
                : asking(
                        () -> "add " + traits, (s, c, a) -> c.add(a, Traits.of(traits)), (s, m, a) -> m.add(a, traits));
    }

    private Op setBaseTraits() {
        Map<String, String> traits = samples.traits(actor);
        return of(
                () -> "setBaseTraits " + traits,
                (c, a) -> c.setBaseTraits(a, Traits.of(traits)),
                (m, a) -> m.setBaseTraits(a, traits));
    }

    private Op change() {
        Action action = samples.action(true);
        return switch (dice.below(14)) {
            case 0, 1 -> asking(() -> "remove", (s, c, a) -> c.remove(a), (s, m, a) -> m.remove(a));
            case 2, 3 ->
                asking(
                        () -> "moveTo",
                        (s, c, a) -> c.moveTo(a, s.other(c)),
                        (s, m, a) -> m.moveTo(a, s.other(m), false));
            case 4, 5 -> {
                Map<String, String> changes = samples.changes();
                yield of(
                        () -> "change " + changes,
                        (c, a) -> c.change(a, Traits.of(changes)),
                        (m, a) -> m.change(a, changes));
            }
            case 6 -> {
                Map<String, String> what = samples.adjustments();
                yield of(() -> "adjust " + what, (c, a) -> c.adjust(a, Traits.of(what)), (m, a) -> m.adjust(a, what));
            }
            case 7 -> {
                List<Action> plan = List.of(action, samples.action(true));
                yield dice.chance(1, 2)
                        ? of(() -> "plan " + plan, (c, a) -> c.plan(a, plan), (m, a) -> m.plan(a, plan))
                        : of(
                                () -> "plan 3 x " + action,
                                (c, a) -> c.plan(a, action, 3),
                                (m, a) -> m.plan(a, Collections.nCopies(3, action)));
            }
            case 8 -> asking(() -> "interrupt", (s, c, a) -> c.interrupt(a), (s, m, a) -> m.interrupt(a));
            case 9 -> of(() -> "actNext", TurnClock::actNext, (m, a) -> m.putAhead(a, Action.PENDING, false));
            case 10 ->
                of(() -> "actNext " + action, (c, a) -> c.actNext(a, action), (m, a) -> m.putAhead(a, action, false));
            case 11 -> of(() -> "halt", (c, a) -> c.halt(), (m, a) -> m.loop.halt());
            default -> {
                Action habit = dice.chance(1, 4) ? Action.PENDING : samples.action(false);
                String who = actor;
                yield ofSide(() -> "from now on choose " + habit, side -> side.habits.put(who, habit));
            }
        };
    }

    private Op answer() {
        Action action = samples.action(true);
        int limit = dice.below(4) - 1;
        return switch (dice.below(8)) {
            case 0, 1 -> of(() -> "react", TurnClock::react, (m, a) -> m.putAhead(a, Action.PENDING, true));
            case 2, 3 ->
                of(() -> "react " + action, (c, a) -> c.react(a, action), (m, a) -> m.putAhead(a, action, true));
            case 4, 5 ->
                asking(() -> "cancelAct", (s, c, a) -> c.cancelAct(a), (s, m, a) -> m.loop.cancelAct(m.unit(a)));
            case 6 ->
                asking(
                        () -> "whyNot " + action,
                        (s, c, a) -> c.whyNot(a, action).isEmpty(),
                        (s, m, a) -> m.allows(a, action));
            default ->
                of(
                        () -> "setFreeActLimit " + limit,
                        (c, a) -> c.setFreeActLimit(limit),
                        (m, a) -> m.loop.setFreeActLimit(limit));
        };
    }

    private Op move() {
        long ticks = dice.chance(1, 3) ? 0 : dice.below(samples.mostTicks() + 2) - 1L;
        return switch (dice.below(9)) {
            case 0, 1, 2 ->
                of(
                        () -> "reschedule " + ticks,
                        (c, a) -> c.reschedule(a, ticks),
                        (m, a) -> m.mover.reschedule(m.unit(a), ticks));
            case 3 -> of(() -> "suspend", TurnClock::suspend, (m, a) -> m.mover.suspend(m.unit(a)));
            case 4, 5, 6 -> of(() -> "resume", TurnClock::resume, (m, a) -> m.mover.resume(m.unit(a)));
            default ->
                asking(
                        () -> "moveTo, keeping its wait",
                        (s, c, a) -> c.moveTo(a, s.other(c), Arrival.KEEPS_WAIT),
                        (s, m, a) -> m.moveTo(a, s.other(m), true));
        };
    }

    private Op listen(List<Event.Kind> kinds, boolean listening) {
        return ofSide(
                () -> (listening ? "listen" : "stop listening") + " to " + kinds,
                side -> kinds.forEach(kind -> side.listenTo(kind, listening)));
    }

    private Op timed() {
        Span own = samples.span();
        long id = dice.chance(1, 3) ? 1 + dice.below(5) : -1;
        Span span = id >= 0
                ? (dice.chance(1, 2) ? Span.untilTurnStartOf(id) : Span.untilTurnEndOf(id))
                : dice.chance(1, 6) ? Span.of(1, dice.chance(1, 2) ? Span.Unit.TURN_STARTS : Span.Unit.TURN_ENDS) : own;
        String name = samples.pick(NAMES);
        Action named = Action.of(name);
        Action stun = Action.of("stun");
        return switch (dice.below(18)) {
            case 15 ->
                of(
                        () -> "world: after " + span + " " + name,
                        (c, a) -> c.after(span, named),
                        (m, a) -> m.start(m.world, Kind.CALL, named, span, id, false));
            case 16 ->
                of(
                        () -> "world: every " + span + " " + name,
                        (c, a) -> c.every(span, named),
                        (m, a) -> m.start(m.world, Kind.CALL, named, span, id, true));
            case 17 ->
                asking(
                        () -> "world: cancel " + name,
                        (s, c, a) -> c.cancelWorldTimer(name),
                        (s, m, a) -> m.end(m.world, timer -> timer.action.kind().equals(name)));
            case 14 ->
                of(
                        () -> "every " + own + " " + name + ", 3 times",
                        (c, a) -> c.every(a, own, named, 3),
                        (m, a) -> LongStream.of(1, 2, 3)
                                .forEach(time -> m.start(
                                        m.unit(a),
                                        Kind.CALL,
                                        named,
                                        Span.of(time * own.amount(), own.unit()),
                                        -1,
                                        false)));
            case 0, 1, 2 ->
                of(
                        () -> "after " + span + " " + name,
                        (c, a) -> c.after(a, span, named),
                        (m, a) -> m.start(m.unit(a), Kind.CALL, named, span, id, false));
            case 3 ->
                of(
                        () -> "every " + span + " " + name,
                        (c, a) -> c.every(a, span, named),
                        (m, a) -> m.start(m.unit(a), Kind.CALL, named, span, id, true));
            case 4, 5, 6, 7 -> {
                Traits changes = Traits.of(samples.effect());
                yield of(
                        () -> "effect " + name + " " + changes + " for " + span,
                        (c, a) -> c.effect(a, name, changes, span),
                        (m, a) -> m.start(m.unit(a), Kind.EFFECT, named.with(changes), span, id, false));
            }
            case 8, 9 ->
                of(
                        () -> "stun " + span,
                        (c, a) -> c.stun(a, span),
                        (m, a) -> m.start(m.unit(a), Kind.STUN, stun, span, id, false));
            case 10 ->
                of(() -> "stun", TurnClock::stun, (m, a) -> m.start(m.unit(a), Kind.STUN, stun, null, -1, false));
            case 11, 12 ->
                asking(
                        () -> "unstun",
                        (s, c, a) -> c.unstun(a),
                        (s, m, a) -> m.end(m.unit(a), timer -> timer.kind == Kind.STUN));
            default ->
                asking(
                        () -> "cancel " + name,
                        (s, c, a) -> c.cancel(a, name),
                        (s, m, a) ->
                                m.end(m.unit(a), timer -> timer.action.kind().equals(name)));
        };
    }

    private Op copyOrLook() {
        Op.OnModel copies = (s, m, a) -> {
            if (m.loop.halfDone) {
                throw new IllegalStateException("inside an act or a timer");
            }
            return true;
        };
        boolean flag = dice.chance(1, 2);
        Action action = samples.action(true);
        return switch (dice.below(11)) {
            case 8 ->
                asking(() -> "remove, play on and rewind", (s, c, a) -> s.depth > 1 || s.undo(c, a), (s, m, a) -> true);
            case 9 ->
                asking(
                        () -> "restore without it",
                        (s, c, a) -> done(() -> {
                            if (s.depth == 1) {
                                s.replace(
                                        s.floors.indexOf(c),
                                        TurnClock.restoreWithoutMissing(
                                                c.rules(),
                                                c.save(),
                                                id -> c.actor(id)
                                                        .filter(other -> !other.equals(a))
                                                        .orElse(null)));
                            }
                        }),
                        (s, m, a) -> done(() -> {
                            if (s.depth == 1 && m.find(a) != null) {
                                m.erase(m.unit(a));
                            }
                        }));
            case 10 -> of(() -> "compareByEquals", (c, a) -> c.compareByEquals(), (m, a) -> {});
            case 6 -> {
                Heard own = Heard.posted(actor);
                yield of(
                        () -> "post an event of the game's own",
                        (c, a) -> c.events().post(own),
                        (m, a) -> m.post(own));
            }
            case 7 -> listen(dice.chance(1, 3) ? Heard.OF_EACH_TURN : List.of(samples.pick(Heard.OPTIONAL)), flag);
            case 0, 1 ->
                asking(
                        () -> "save and restore",
                        (s, c, a) -> s.adopt(
                                c,
                                TurnClock.restore(
                                        c.rules(), c.save(), id -> c.actor(id).orElseThrow())),
                        copies);
            case 2, 3 ->
                asking(
                        () -> "fork",
                        (s, c, a) -> s.adopt(
                                c, flag ? c.fork() : c.fork(id -> c.actor(id).orElseThrow())),
                        copies);
            case 4 -> of(() -> "keepReasons " + flag, (c, a) -> c.keepReasons(flag), (m, a) -> {});
            default ->
                asking(
                        () -> "look at gauges, forecasts and a preview of " + action,
                        (s, c, a) -> s.look(c, clock -> look(clock, a, action)),
                        (s, m, a) -> true);
        };
    }

    private static void look(TurnClock<String> clock, String actor, Action action) {
        var unused = clock.gauges();
        unlessRefused(() -> clock.forecast().steps(4));
        if (clock.contains(actor)) {
            unused = clock.gauges(actor);
            unlessRefused(() -> clock.preview(actor, action));
            unlessRefused(() -> clock.forecast().assuming(actor, action).untilTurnOf(actor, 6));
        }
    }

    private static void unlessRefused(Runnable call) {
        try {
            call.run();
        } catch (BadTraitsException e) {
            // The action assumed or planned is a bad one. Other operations compare that refusal with the model's.
        }
    }

    private static Object done(Runnable call) {
        call.run();
        return "done";
    }

    private Op of(
            Supplier<String> text, BiConsumer<TurnClock<String>, String> real, BiConsumer<ModelClock, String> model) {
        return asking(text, (s, c, a) -> done(() -> real.accept(c, a)), (s, m, a) -> done(() -> model.accept(m, a)));
    }

    private Op ofSide(Supplier<String> text, Consumer<Side> both) {
        return asking(text, (s, c, a) -> done(() -> both.accept(s)), (s, m, a) -> done(() -> both.accept(s)));
    }

    private Op asking(Supplier<String> text, Op.OnClock real, Op.OnModel model) {
        return new Op(text, floor, actor, false, real, model);
    }

    private Op driving(Supplier<String> text, Op.OnClock real, Op.OnModel model) {
        return new Op(text, floor, actor, true, real, model);
    }
}
