package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Game;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Stop;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Plays a case once, as the game would, and writes down what happens. A probe gets at each clock before each step. */
final class Playthrough implements Game<String> {
    /** No case has this many actors, so it stands for a target that has left. */
    private static final long ABSENT_ID = 9999;

    private static final int PLANNED_TURNS = 3;

    final List<String> transcript = new ArrayList<>();
    final List<TranscribedClock> floors = new ArrayList<>();
    long acts;

    private final BiConsumer<Playthrough, TranscribedClock> probe;
    private final boolean watchesRefusals;
    private final Map<String, CaseLine> habits = new HashMap<>();
    private final List<CaseLine> awaitingAnAct = new ArrayList<>();
    private final TimerWatch timers = new TimerWatch();
    private boolean acting;
    /** Each act then takes two steps, so that probes and changes also meet a clock in mid-act. */
    private boolean animates;

    private final Set<String> inMidAct = new HashSet<>();

    Playthrough(Ruleset rules, Case script, boolean watchesRefusals, BiConsumer<Playthrough, TranscribedClock> probe) {
        this.probe = probe;
        this.watchesRefusals = watchesRefusals;
        floors.add(new TranscribedClock("", TurnClock.of(rules, script.options(), script.seed()), transcript));
        floors.add(new TranscribedClock(
                "downstairs: ", TurnClock.of(rules, script.options(), script.seed() + 1), transcript));
    }

    Playthrough play(List<CaseLine> lines) {
        for (CaseLine line : lines) {
            if (line.verb().equals("play")) {
                for (int left = Integer.parseInt(line.words().get(0)); left > 0; left--) {
                    floors.forEach(this::step);
                }
            } else if (line.verb().equals("animate")) {
                animates = true;
            } else if (line.during()) {
                awaitingAnAct.add(line);
            } else {
                attempt(line.toString(), () -> carryOut(line, line.actor()));
            }
        }
        return this;
    }

    private void step(TranscribedClock floor) {
        if (floor.clock().actors().isEmpty()) {
            return;
        }
        probe.accept(this, floor);
        TurnClock<String> clock = floor.clock();
        floor.startStep();
        Stop<String> status = clock.status();
        if (status.needsInput()) {
            String actor = status.actor();
            Action habit = habitOf(actor, clock);
            if (!attempt(actor + " choosing " + habit, () -> clock.choose(actor, habit))) {
                habits.remove(actor);
                clock.choose(actor, new HabitGame(clock, HabitGame.WAIT).choose(actor));
            }
        }
        long planned = plannedSteps(clock);
        try {
            Stop<String> stop = clock.step(this);
            transcript.add(clock.now() + " " + stop);
            timers.afterStep(clock, stop);
        } catch (BadTraitsException e) {
            // A step of a plan is checked again when its time comes. Nothing else may be refused this late.
            if (plannedSteps(clock) == planned) {
                throw Breach.of(Promise.REFUSALS, e);
            }
            transcript.add(String.valueOf(e.getMessage()));
        }
    }

    private static long plannedSteps(TurnClock<String> clock) {
        return clock.actors().stream().mapToLong(clock::planLeft).sum();
    }

    /** Says whether the call was accepted. */
    private boolean attempt(String what, Runnable call) {
        List<byte[]> before = watchesRefusals && !acting
                ? floors.stream().map(floor -> floor.clock().save()).toList()
                : List.of();
        try {
            call.run();
            return true;
        } catch (BadTraitsException e) {
            transcript.add(String.valueOf(e.getMessage()));
            for (int i = 0; i < before.size(); i++) {
                if (!Arrays.equals(before.get(i), floors.get(i).clock().save())) {
                    throw new Breach(Promise.REFUSALS, what + " was refused, and yet changed the clock");
                }
            }
            return false;
        }
    }

    private void carryOut(CaseLine line, String actor) {
        boolean downstairs = floors.get(1).clock().contains(actor);
        TurnClock<String> clock = floors.get(downstairs ? 1 : 0).clock();
        if (!clock.contains(actor)) {
            if (line.verb().equals("add")) {
                clock.add(actor, line.traits());
            }
            return;
        }
        switch (line.verb()) {
            case "remove" -> {
                clock.remove(actor);
                timers.forget(actor);
            }
            case "change" -> clock.change(actor, line.traits());
            case "adjust" -> clock.adjust(actor, line.traits());
            case "effect" -> clock.effect(actor, "effect-in-" + line.words().get(2), line.traits(), line.span());
            case "stun" -> clock.stun(actor, line.span());
            case "unstun" -> clock.unstun(actor);
            case "after", "every" ->
                timers.set(clock, actor, line.span(), line.verb().equals("every"));
            case "does" -> habits.put(actor, line);
            case "plan" -> clock.plan(actor, action(line, clock), PLANNED_TURNS);
            case "move" -> clock.moveTo(actor, floors.get(downstairs ? 0 : 1).clock());
            case "extra" -> {
                if (line.hasAction()) {
                    clock.actNext(actor, action(line, clock));
                } else {
                    clock.actNext(actor);
                }
            }
            default -> transcript.add(actor + " has been added already");
        }
    }

    /** What the actor chooses whenever it is asked. */
    Action habitOf(String actor, TurnClock<String> clock) {
        CaseLine habit = habits.get(actor);
        return habit == null ? HabitGame.WAIT : action(habit, clock);
    }

    private static Action action(CaseLine line, TurnClock<String> clock) {
        List<String> words = line.words();
        Action action =
                Action.of(words.get(1)).withCost(Integer.parseInt(words.get(2))).with(line.traits());
        if (words.size() == 3) {
            return action;
        }
        return action.at(clock.contains(words.get(3)) ? clock.id(words.get(3)) : ABSENT_ID);
    }

    /** Every choice is handed back, so that probes also meet a clock that waits for input. */
    @Override
    public Action choose(String actor) {
        return Action.PENDING;
    }

    @Override
    public Action act(String actor, Action chosen) {
        acting = true;
        for (CaseLine line : awaitingAnAct) {
            attempt(line.toString(), () -> carryOut(line, line.actor().equals(CaseLine.SELF) ? actor : line.actor()));
        }
        awaitingAnAct.clear();
        acting = false;
        if (animates && inMidAct.add(actor)) {
            return Action.PENDING;
        }
        inMidAct.remove(actor);
        acts++;
        return chosen;
    }

    @Override
    public void timer(String owner, Action action) {
        timers.fired(floors.get(floors.get(1).clock().contains(owner) ? 1 : 0).clock(), action.kind());
    }
}
