package dev.turnwheel.check;

import dev.turnwheel.Event;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.commands.Verb;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.spi.State;
import dev.turnwheel.spi.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Plays a case again in another way that must make no difference, and compares that with the plain play. */
final class Twins {
    /** The other way cannot express this case. */
    static final class Incomparable extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final Set<Transcript.Part> ALL = Set.of(Transcript.Part.values());
    private static final Set<Transcript.Part> UNHEARD = Set.of(Transcript.Part.STEP, Transcript.Part.RESULT);

    private final GuardedRuleset rules;
    private final Player plain;

    Twins(Player plain) {
        this.rules = plain.rules;
        this.plain = plain;
    }

    void again() {
        compare(Promise.SAME_SEED, "played again", new Observer(), ALL);
    }

    void restored() {
        try {
            compare(Promise.SAVES, "restored before each step", swapping(Twins::restore), ALL);
        } catch (Breach breach) {
            throw new Breach(breach.promise, String.valueOf(breach.getMessage()), hintOnSaves(), breach.getCause());
        }
    }

    /** A fork copies each state whole but starts with fresh fields, so whether it too goes wrong tells where to look. */
    private String hintOnSaves() {
        List<String> own = new ArrayList<>();
        Engine.behind(plain.floors.get(0).clock).context.store.byName().forEach((name, state) -> {
            if (!state.getClass().getPackageName().equals(State.class.getPackageName())) {
                own.add(Words.quote(name));
            }
        });
        String index = "Let no entity's index decide an order, since a restored clock hands out others.";
        String names = String.join(" or ", own);
        try {
            forked();
            return own.isEmpty()
                    ? index
                    : "A fork goes on rightly, so the State " + names + " leaves something out of its save: save() and"
                            + " restore() must hold all that copyFrom() copies. " + index;
        } catch (Breach e) {
            return Promise.SAVES.hint
                    + (own.isEmpty()
                            ? ""
                            : " Or the State " + names + " leaves something out of its save and its copy.");
        }
    }

    private static void restore(Floor floor) {
        byte[] saved = floor.player.save(floor.clock);
        TurnClock<String> restored = floor.player.restore(saved);
        if (!Arrays.equals(saved, floor.player.save(restored))) {
            throw new Breach(
                    Promise.SAVES,
                    "at tick " + restored.now() + " the clock saved other bytes than it was restored from");
        }
        floor.goOnWith(restored);
    }

    /** The clock that is left behind plays on, which shows whatever the two share. */
    void forked() {
        compare(
                Promise.FORKS,
                "forked before each step",
                swapping(floor -> {
                    TurnClock<String> left = floor.clock;
                    floor.goOnWith(left.fork());
                    spoil(left);
                }),
                ALL);
    }

    void rewound() {
        compare(
                Promise.FORKS,
                "played on and rewound before each step",
                swapping(floor -> {
                    TurnClock<String> own = floor.clock;
                    floor.goOnWith(own.fork(actor -> actor));
                    spoil(own);
                    own.rewind(floor.clock);
                    floor.goOnWith(own);
                }),
                ALL);
    }

    private void spoil(TurnClock<String> clock) {
        rules.within(20, new PlainGame(clock)::playOneAct);
    }

    /** An act on the stairs links the two clocks until it is over, and no copy of one has that link. */
    private static Observer swapping(Consumer<Floor> swap) {
        return new Observer() {
            @Override
            void betweenSteps(Floor floor) {
                if (floor.player.floors.stream()
                        .noneMatch(any -> Engine.behind(any.clock).attention.has(Attention.ARRIVING))) {
                    swap.accept(floor);
                }
            }
        };
    }

    void watched() {
        compare(Promise.WATCHING, "with readings, forecasts and saves", new Onlooker(), ALL);
        Observer explaining = new Observer() {
            @Override
            void betweenSteps(Floor floor) {
                floor.clock.keepReasons(true);
            }
        };
        compare(
                Promise.WATCHING,
                "with reasons kept",
                explaining,
                EnumSet.complementOf(EnumSet.of(Transcript.Part.REASON)));
        compare(Promise.WATCHING, "with no listener", unheard(Loop::byAdvance), UNHEARD);
    }

    void inOtherLoops() {
        compare(Promise.ANY_LOOP, "driven by run", drivenBy(Loop::byRun), ALL);
        compare(Promise.ANY_LOOP, "driven by run with no listener", unheard(Loop::byRun), UNHEARD);

        // Under a time limit, one who does not answer may let the others go.
        Twins prompt = without(line -> line.when().equals(Line.IN_CHOICE)
                || line.verb() == Verb.ADVANCE_UNTIL
                || line.verb() == Verb.RUN_UNTIL);
        prompt.compare(
                Promise.ANY_LOOP, "driven by advanceUntil", prompt.drivenBy(Loop.inSlices(prompt.plain.ticks)), ALL);

        if (!rules.rulebook().defersActs()) {
            Twins simple = without(Twins::needsMoreThanNext);
            simple.compare(
                    Promise.ANY_LOOP,
                    "driven by next and spend",
                    simple.drivenBy(Loop::byNext),
                    Set.of(Transcript.Part.EVENT, Transcript.Part.RESULT));
            simple.compare(
                    Promise.ANY_LOOP,
                    "driven by next and spend with no listener",
                    simple.unheard(Loop::byNext),
                    Set.of(Transcript.Part.RESULT));
        }
    }

    /** That loop has no moment between a choice and its act, and hears of timers only as events. */
    private static boolean needsMoreThanNext(Line line) {
        return List.of(Line.IN_CHOICE, Line.IN_TIMER, Line.on(Event.CHOICE), Line.on(Event.ACT_START))
                        .contains(line.when())
                || line.verb() == Verb.NEXT
                || (!List.of(Line.NOW, Line.ALWAYS).contains(line.when())
                        && List.of(Verb.CHOOSE, Verb.SPEND).contains(line.verb()));
    }

    private Twins without(Predicate<Line> unwanted) {
        Case rest = plain.script.without(unwanted);
        return rest.lines().size() == plain.script.lines().size() ? this : new Twins(Judge.playPlainly(rules, rest));
    }

    private Player unheard(Loop loop) {
        return new Player(rules, plain.script, loop, new Observer(), false);
    }

    private Player drivenBy(Loop loop) {
        return new Player(rules, plain.script, loop, new Observer(), true);
    }

    private void compare(Promise promise, String how, Observer observer, Set<Transcript.Part> parts) {
        compare(promise, how, new Player(rules, plain.script, Loop::byAdvance, observer, true), parts);
    }

    private void compare(Promise promise, String how, Player twin, Set<Transcript.Part> parts) {
        try {
            twin.play(Judge.PATIENCE);
        } catch (Incomparable e) {
            return;
        } catch (RuntimeException | Breach e) {
            Breach breach = Breach.of(e);
            throw breach.getCause() == null
                    ? breach
                    : new Breach(promise, how + ": " + breach.getMessage(), promise.hint, breach.getCause());
        }
        String difference = plain.transcript.differenceFrom(twin.transcript, how, parts);
        if (difference != null) {
            throw new Breach(promise, difference);
        }
    }
}
