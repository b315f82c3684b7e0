package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Refusal;
import dev.turnwheel.Role;
import dev.turnwheel.Span;
import dev.turnwheel.Step;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.event.Subscription;
import dev.turnwheel.internal.actors.NoWaits;
import dev.turnwheel.internal.commands.Verb;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One clock of a play, and the game on it: everyone keeps to a habit, and the lines that wait for a moment get it. */
final class Floor implements Game<String> {
    /** Timers that a line may fire for each act that it asks for; and acts in a run up to a tick. */
    private static final int TIMERS_EACH = 5, ACTS_UNTIL = 12;

    /** Choices in one turn, after which the next ends it. */
    private static final int LONGEST_TURN = 4;

    final Player player;
    TurnClock<String> clock;

    private final boolean below;
    private final List<Subscription> subscriptions = new ArrayList<>();
    private final Map<String, Integer> choicesByTurn = new HashMap<>();
    private long actsLeft, timersLeft;
    private long seenBetweenSteps = -1, seenBetweenLines = -1;

    /** In a run up to a tick, nobody is at the keyboard. */
    private boolean playersThink;

    Floor(Player player, boolean below, TurnClock<String> clock) {
        this.player = player;
        this.below = below;
        this.clock = clock;
        goOnWith(clock);
    }

    Floor other() {
        return player.floors.get(below ? 0 : 1);
    }

    /** Puts a clock in place of the present one, which is heard no more. */
    void goOnWith(TurnClock<String> next) {
        subscriptions.forEach(Subscription::close);
        subscriptions.clear();
        clock = next;
        player.heard.forEach((kind, moment) -> subscriptions.add(clock.on(kind, event -> hear(event, moment))));
    }

    private void hear(Event<String> event, String moment) {
        boolean early = event.kind() == Event.CHOICE || event.kind() == Event.ACT_START;
        Map<String, String> figures = event.figures();
        note(early ? Transcript.Part.CHOICE : Transcript.Part.EVENT, event + (figures.isEmpty() ? "" : " " + figures));
        event.reason().ifPresent(reason -> note(Transcript.Part.REASON, event + ": " + reason));
        player.observer.heard(this, event);
        player.reach(moment, event.hasActor() ? event.actor() : null);
        if (event.kind() == Event.TIMER && --timersLeft == 0) {
            clock.halt();
        }
    }

    /** The observer looks only at a clock that has changed since it last did. */
    void betweenSteps() {
        if (clock.revision() != seenBetweenSteps) {
            player.observer.betweenSteps(this);
            seenBetweenSteps = clock.revision();
        }
    }

    void betweenLines() {
        betweenSteps();
        if (clock.revision() != seenBetweenLines) {
            player.observer.betweenLines(this);
            seenBetweenLines = clock.revision();
        }
    }

    void note(Transcript.Part part, String text) {
        player.transcript.add(part, below ? Line.BELOW + " " + text : text);
    }

    void noteState() {
        note(
                Transcript.Part.RESULT,
                "at the end: tick " + clock.now() + ", world turn " + clock.worldTurns() + ", " + clock.worldTimers());
        for (String actor : clock.actors()) {
            note(Transcript.Part.RESULT, "at the end " + actor + " waits " + timeUntil(clock, actor));
            note(
                    Transcript.Part.RESULT,
                    "at the end " + actor + " has had " + clock.turns(actor) + " turns, and has " + clock.timers(actor)
                            + " and " + clock.state(actor));
        }
    }

    /** Returns the wait that the clock tells, or -1 if it cannot. */
    static long timeUntil(TurnClock<String> clock, String actor) {
        try {
            return clock.timeUntil(actor).orElse(-1);
        } catch (NoWaits.Refused e) {
            return -1;
        }
    }

    // Driving

    /** A case counts the ticks of a limit from the present. */
    void drive(Verb verb, long number) {
        actsLeft = verb == Verb.RUN ? number : ACTS_UNTIL;
        timersLeft = TIMERS_EACH * actsLeft;
        long limit = clock.now() + Math.min(number, WaitProbes.LONGEST);
        switch (verb) {
            case RUN -> player.loop.run(this);
            case ADVANCE -> show(Loop.step(clock::advance));
            case NEXT ->
                note(
                        Transcript.Part.RESULT,
                        "next: " + (clock.rules().rulebook().defersActs() ? "refused" : Loop.next(this)));
            default -> {
                if (takesLimits()) {
                    driveUntil(verb, limit);
                }
            }
        }
    }

    boolean takesLimits() {
        TurnClock<String> fork = clock.fork();
        fork.halt();
        return player.rules.accepts(() -> fork.advanceUntil(fork.now()));
    }

    private void driveUntil(Verb verb, long limit) {
        Stop<String> stop;
        if (verb == Verb.RUN_UNTIL) {
            playersThink = true;
            do {
                stop = clock.runUntil(this, limit);
            } while (Loop.goesOn(stop) && wantsMore());
            playersThink = false;
        } else {
            // Until it repeats itself, since a clock that was just restored asks again those who have not answered.
            String shown = "", before;
            Step<String> step;
            do {
                before = shown;
                step = Loop.step(() -> clock.advanceUntil(limit));
                shown = step.toString();
            } while (step.kind() == Step.Kind.CHOOSE && !shown.equals(before));
            show(step);
            stop = step.kind() == Step.Kind.STOP ? step.stop() : null;
        }
        if (clock.now() > limit || (stop != null && stop.cause() == Stop.READY && clock.now() < limit)) {
            throw new Breach(Promise.ANY_LOOP, "a run until tick " + limit + " ended at tick " + clock.now());
        }
    }

    private void show(Step<String> step) {
        player.calls++;
        if (step.kind() == Step.Kind.TIMER) {
            player.observer.asked(this, step.kind(), step.hasActor() ? step.actor() : null, step.action());
        }
        note(Transcript.Part.RESULT, clock.now() + " " + step);
    }

    boolean wantsMore() {
        return actsLeft > 0 && timersLeft > 0;
    }

    int actsLeft() {
        return (int) actsLeft;
    }

    // The game

    @Override
    public Action choose(String actor) {
        player.observer.asked(this, Step.Kind.CHOOSE, actor, Action.PENDING);
        Turn asked = Engine.behind(clock).turns.current();
        long calls = player.calls;
        player.reach(Line.IN_CHOICE, actor);
        if (player.calls > calls && !isStillAsked(actor, asked)) {
            return Action.PENDING;
        }
        if (playersThink && clock.traits(actor).get(Traits.ROLE, Role.ENEMY) == Role.PLAYER) {
            return Action.PENDING;
        }
        boolean isLong = choicesByTurn.merge(actor + clock.turns(actor), 1, Integer::sum) > LONGEST_TURN;
        Action habit = isLong ? Action.END_TURN : player.habits.getOrDefault(actor, PlainGame.WAIT);
        Action action = PlainGame.allowed(clock, actor, player.marked(this, habit));
        player.calls++;
        note(Transcript.Part.STEP, clock.now() + " " + actor + " chooses " + action);
        return action;
    }

    private boolean isStillAsked(String actor, Turn turn) {
        Stop<String> status = clock.status();
        return status.needsInput()
                && status.actor().equals(actor)
                && Engine.behind(clock).turns.current() == turn;
    }

    @Override
    public Action act(String actor, Action chosen) {
        player.observer.asked(this, Step.Kind.ACT, actor, chosen);
        note(Transcript.Part.STEP, clock.now() + " " + actor + " does " + chosen);
        player.acts++;
        player.calls++;
        if (--actsLeft == 0 && playersThink) {
            clock.halt();
        }
        return player.reach(Line.IN_ACT, actor)
                .map(done -> done.withWindUp(Span.ticks(0)))
                .filter(done -> !clock.contains(actor)
                        || clock.whyNot(actor, done)
                                .filter(why -> why.kind() == Refusal.Kind.BAD_ACTION)
                                .isEmpty())
                .orElse(chosen);
    }

    @Override
    public void timer(String owner, Action action) {
        fire(owner, action);
    }

    @Override
    public void worldTimer(Action action) {
        fire(null, action);
    }

    void fire(@Nullable String owner, Action action) {
        player.observer.asked(this, Step.Kind.TIMER, owner, action);
        player.calls++;
        note(Transcript.Part.STEP, clock.now() + " timer " + action + " of " + (owner == null ? "the world" : owner));
        player.reach(Line.IN_TIMER, owner);
    }

    void stopped(Stop<String> stop) {
        note(Transcript.Part.STEP, clock.now() + " " + stop.cause());
        player.observer.stopped(this, stop);
    }
}
