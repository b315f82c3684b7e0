package dev.turnwheel.demo.tools.sim;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Stop;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.report.Rows;
import dev.turnwheel.demo.tools.scenario.Scenario;
import dev.turnwheel.demo.tools.scenario.Scenario.Group;
import dev.turnwheel.demo.tools.scenario.Scenario.Step;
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
public final class Simulation {
    /** The columns of {@link #summarize}. */
    public static final List<String> SUMMARY_COLUMNS = List.of("actor", "actions", "rate");

    private static final int ACTS_BETWEEN_REPORTS = 4096;
    private static final int RATE_PLACES = 4;

    /** How a run ended. The notes tell of a stall, an early end, and script steps that had no effect. */
    public record Outcome(boolean stalled, List<String> notes) {}

    private record Moment(long actor, long turn) {}

    private final Scenario scenario;
    private final long until;
    private final TurnClock<Actor> clock;
    private final List<Actor> everyone = new ArrayList<>();
    private final Map<Moment, List<Step>> script = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** Sets up a scenario that has an end. */
    public Simulation(Scenario scenario) {
        this.scenario = scenario;
        this.until = scenario.until().orElseThrow();
        this.clock = TurnClock.of(scenario.rules(), scenario.options(), scenario.seed());
        scenario.actors().forEach(this::add);
        for (Step step : scenario.script()) {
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

    /** Plays, and writes a row for each action as it happens. {@code progress} hears the time now and then. */
    public Outcome list(Rows rows, boolean explain, LongConsumer progress) {
        Consumer<Event<Actor>> write = event -> {
            if (event.time() <= until) {
                rows.add(EventRow.cells(event, clock.figureNames(), explain));
            }
        };
        clock.keepReasons(explain);
        clock.on(Event.ACT, write);
        if (scenario.rules().rulebook().showsWorldTurns()) {
            clock.on(Event.WORLD_TURN, write);
        }
        return play(progress);
    }

    /** Plays, and then writes a row for each actor that took part: its actions, and those per tick played. */
    public Outcome summarize(Rows rows, LongConsumer progress) {
        Outcome outcome = play(progress);
        BigDecimal ticks = BigDecimal.valueOf(Math.max(1, Math.min(until, clock.now())));
        for (Actor actor : everyone) {
            BigDecimal rate = BigDecimal.valueOf(actor.actions).divide(ticks, RATE_PLACES, RoundingMode.HALF_UP);
            rows.add(List.of(actor.toString(), actor.actions, rate));
        }
        return outcome;
    }

    private Outcome play(LongConsumer progress) {
        Game<Actor> game = new Scripted();
        Stop<Actor> stop;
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
            throw new BadInputException(scenario.file() + ": at time " + clock.now() + ": " + e.getMessage());
        }
        script.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(Step::line))
                .forEach(step -> note(step, "the run ended before this step's turn came"));
        boolean stalled = stop.cause() == Stop.STALLED && !isOver();
        if (!isOver()) {
            notes.add(scenario.file() + ": the run ended at time " + clock.now() + ", " + stop);
        }
        return new Outcome(stalled, List.copyOf(notes));
    }

    private boolean isOver() {
        return clock.now() > until;
    }

    private void add(Group group) {
        for (int i = 0; i < group.count(); i++) {
            Actor actor = new Actor(group, i);
            clock.addWithId(actor.id(), actor, group.traits());
            everyone.add(actor);
        }
    }

    private void count(Event<Actor> act) {
        Actor actor = act.actor();
        actor.actions++;
        if (!act.isExtra()) {
            // Steps are left over only if the ruleset altered the choice, so that the act was not known for a turn.
            runSteps(actor);
            actor.turns++;
        }
    }

    private void runSteps(Actor actor) {
        List<Step> due = script.isEmpty() ? null : script.remove(new Moment(actor.id(), actor.turns + 1));
        if (due != null) {
            due.forEach(this::run);
        }
    }

    private void run(Step step) {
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
                    scenario.file() + ":" + step.line() + ": at time " + clock.now() + ": " + e.getMessage());
        }
    }

    private void withActor(Step step, long id, Consumer<Actor> change) {
        clock.actor(id)
                .ifPresentOrElse(
                        change,
                        () -> note(step, "at time " + clock.now() + " this step names an actor who is not there"));
    }

    private void note(Step step, String text) {
        notes.add(scenario.file() + ":" + step.line() + ": warning: " + text);
    }

    /** Hands control back at the first choice or act past the end, so that neither is played. */
    private final class Scripted implements Game<Actor> {
        @Override
        public Action choose(Actor actor) {
            return isOver() ? Action.PENDING : actor.choose();
        }

        @Override
        public Action act(Actor actor, Action chosen) {
            if (isOver()) {
                return Action.PENDING;
            }
            if (!script.isEmpty() && actor.isTurn(chosen)) {
                runSteps(actor);
            }
            return chosen;
        }

        @Override
        public void timer(Actor owner, Action action) {
            // A scenario sets no timers.
        }
    }
}
