package dev.turnwheel.demo.tools.sim;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.scenario.Scenario;
import dev.turnwheel.demo.tools.scenario.Scenario.ActorEntry;
import dev.turnwheel.demo.tools.scenario.Scenario.ScriptStep;
import dev.turnwheel.demo.tools.scenario.SizeLimits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Plays one scenario to its end, once. Its memory grows with the actors, and not with the time played. */
public final class ScenarioRun {
    /** The columns of {@link #summarize}. */
    public static final List<String> SUMMARY_COLUMNS = List.of("actor", "actions", "rate");

    private static final int ACTS_BETWEEN_REPORTS = 4096;
    private static final int RATE_PLACES = 4;

    /** How a run ended. The notes tell of a stall, an early end, and script steps that had no effect. */
    public record Ending(boolean stalled, List<String> notes) {}

    /** Makes the clock that a scenario is played on. */
    public interface ClockSource {
        TurnClock<ScriptedActor> of(Ruleset rules, Traits options, long seed);
    }

    private record Moment(long actor, long turn) {}

    private final Scenario scenario;

    private final TurnClock<ScriptedActor> clock;
    private final List<ScriptedActor> everyone = new ArrayList<>();
    private final Map<Moment, List<ScriptStep>> script = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private long until;

    /** Sets up a scenario that has an end, on a plain clock. */
    public ScenarioRun(Scenario scenario) {
        this(scenario, TurnClock::of);
    }

    /** Sets it up on a clock from elsewhere, which may come with listeners. */
    public ScenarioRun(Scenario scenario, ClockSource clocks) {
        this.scenario = scenario;
        this.until = scenario.until().orElseThrow();
        this.clock = clocks.of(scenario.rules(), scenario.options(), scenario.seed());
        scenario.actors().forEach(this::add);
        for (ScriptStep step : scenario.script()) {
            script.computeIfAbsent(new Moment(step.after(), step.turn()), moment -> new ArrayList<>())
                    .add(step);
        }
        clock.on(Event.ACT, this::count);
        clock.on(Event.WORLD_TURN, event -> {
            if (isOver()) {
                clock.halt();
            }
        });
    }

    /** Returns the columns of {@link #list}. */
    public List<String> columns(boolean explain) {
        return EventRow.columns(clock.figureNames(), explain);
    }

    /** Says whether this column of {@link #list} names the actor or its action. */
    public static boolean holdsAName(int column) {
        return column == 1 || column == 2;
    }

    /** Plays, and writes a row for each action as it happens. {@code progress} hears the time now and then. */
    public Ending list(Consumer<List<?>> rows, boolean explain, LongConsumer progress) {
        if (explain) {
            clock.keepReasons(true);
        }
        onRows(event -> rows.accept(EventRow.cells(event, clock.figureNames(), explain)));
        return play(progress);
    }

    /** Plays, and draws a mark for each row. It stops early once the lanes are full. */
    public Ending draw(Lanes lanes) {
        onRows(event -> {
            if (!lanes.mark(
                    event.time(),
                    event.hasActor() ? event.actorId() : Lanes.WORLD,
                    event.action().kind())) {
                until = Math.min(until, event.time() - 1);
            }
        });
        Ending ending = play(time -> {});
        everyone.forEach(actor -> lanes.name(actor.id(), actor.toString()));
        return lanes.isWhole()
                ? ending
                : new Ending(
                        false,
                        List.of(scenario.source() + ": the lanes show only the first " + Lanes.MOST_MARKS + " rows"));
    }

    /** Returns a scenario that has no end with one: the tick of this many rows, or of the last that there is. */
    public static Scenario endingAfter(int rows, Scenario scenario) {
        ScenarioRun trial = new ScenarioRun(scenario.endingAt(SizeLimits.TIME));
        int[] left = {rows};
        Consumer<Event<ScriptedActor>> countDown = event -> {
            if (--left[0] == 0) {
                trial.until = event.time();
            }
        };
        trial.onRows(countDown);
        // Turns that are lost for ever give no row, and must lead to an end too.
        trial.clock.on(Event.LOST_TURN, countDown);
        Game<ScriptedActor> game = trial.new Scripted();
        try {
            trial.clock.run(game, rows);
        } catch (BadTraitsException e) {
            // The real run meets this too, and reports it.
        }
        return scenario.endingAt(Math.min(trial.until, trial.clock.now()));
    }

    private void onRows(Consumer<Event<ScriptedActor>> listener) {
        Consumer<Event<ScriptedActor>> inTime = event -> {
            if (event.time() <= until) {
                listener.accept(event);
            }
        };
        clock.on(Event.ACT, inTime);
        if (scenario.rules().rulebook().showsWorldTurns()) {
            clock.on(Event.WORLD_TURN, inTime);
        }
    }

    /** Plays, and then writes a row for each actor that took part: its actions, and those per tick played. */
    public Ending summarize(Consumer<List<?>> rows, LongConsumer progress) {
        Ending ending = play(progress);
        BigDecimal ticks = BigDecimal.valueOf(Math.max(1, Math.min(until, clock.now())));
        for (ScriptedActor actor : everyone) {
            BigDecimal rate = BigDecimal.valueOf(actor.actions).divide(ticks, RATE_PLACES, RoundingMode.HALF_UP);
            rows.accept(List.of(actor.toString(), actor.actions, rate));
        }
        return ending;
    }

    private Ending play(LongConsumer progress) {
        Game<ScriptedActor> game = new Scripted();
        Stop<ScriptedActor> stop;
        try {
            boolean onlyWaiting;
            do {
                long before = clock.now();
                stop = clock.run(game, ACTS_BETWEEN_REPORTS);
                // A long wait sets off the clock's guard, but it leads on towards the scenario's end.
                onlyWaiting = stop.cause() == Stop.STALLED && !stop.hasActor() && clock.now() > before;
                progress.accept(Math.min(until, clock.now()));
            } while ((stop.cause() == Stop.READY || onlyWaiting) && !isOver());
        } catch (BadTraitsException e) {
            throw new BadInputException(scenario.source() + ": at time " + clock.now() + ": " + e.getMessage());
        }
        script.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(ScriptStep::line))
                .forEach(step -> note(step, "the run ended before this step's turn came"));
        boolean stalled = stop.cause() == Stop.STALLED && !isOver();
        if (!isOver()) {
            notes.add(scenario.source() + ": the run ended at time " + clock.now() + ", " + stop);
        } else if (everyone.stream().allMatch(actor -> actor.actions == 0)) {
            notes.add(scenario.source() + ": nobody acts by time " + until
                    + ", where the run ends; give a later 'until', or more speed");
        }
        return new Ending(stalled, List.copyOf(notes));
    }

    private boolean isOver() {
        return clock.now() > until;
    }

    private void add(ActorEntry group) {
        for (int i = 0; i < group.count(); i++) {
            ScriptedActor actor = new ScriptedActor(group, i);
            clock.addWithId(actor.id(), actor, group.traits());
            everyone.add(actor);
        }
    }

    private void count(Event<ScriptedActor> act) {
        ScriptedActor actor = act.actor();
        actor.actions++;
        if (!act.isExtra()) {
            // Steps are left over only if the ruleset altered the choice, so that the act was not known for a turn.
            runSteps(actor);
            actor.turns++;
        }
    }

    private void runSteps(ScriptedActor actor) {
        List<ScriptStep> due = script.isEmpty() ? null : script.remove(new Moment(actor.id(), actor.turns + 1));
        if (due != null) {
            due.forEach(this::run);
        }
    }

    private void run(ScriptStep step) {
        try {
            if (!step.set().isEmpty()) {
                withActor(step, step.target(), target -> clock.change(target, step.set()));
            }
            if (!step.adjust().isEmpty()) {
                withActor(step, step.target(), target -> clock.adjust(target, step.adjust()));
            }
            step.remove().forEach(id -> withActor(step, id, clock::remove));
            step.add().forEach(this::add);
        } catch (BadTraitsException e) {
            throw new BadInputException(
                    scenario.source() + ":" + step.line() + ": at time " + clock.now() + ": " + e.getMessage());
        }
    }

    private void withActor(ScriptStep step, long id, Consumer<ScriptedActor> change) {
        clock.actor(id)
                .ifPresentOrElse(
                        change,
                        () -> note(step, "at time " + clock.now() + " this step names an actor who is not there"));
    }

    private void note(ScriptStep step, String text) {
        notes.add(scenario.source() + ":" + step.line() + ": warning: " + text);
    }

    /** Hands control back at the first choice or act past the end, so that neither is played. */
    private final class Scripted implements Game<ScriptedActor> {
        @Override
        public Action choose(ScriptedActor actor) {
            return isOver() ? Action.PENDING : actor.choose();
        }

        @Override
        public Action act(ScriptedActor actor, Action chosen) {
            if (isOver()) {
                return Action.PENDING;
            }
            if (!script.isEmpty() && actor.isTurn(chosen)) {
                runSteps(actor);
            }
            return chosen;
        }

        @Override
        public void timer(ScriptedActor owner, Action action) {
            // A scenario sets no timers.
        }
    }
}
