package dev.turnwheel.demo.tools.sim;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.text.Printable;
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
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Plays one scenario to its end, once. Its memory grows with the actors, and not with the time played. */
public final class ScenarioRun {
    /** The columns of {@link #summarize}. */
    public static final List<String> SUMMARY_COLUMNS = List.of("actor", "actions", "rate");

    private static final int ACTS_BETWEEN_REPORTS = 4096;
    /** How many turns with no row may come among the expected rows of a scenario that gives no end. */
    private static final int EMPTY_TURNS_WAITED = 100_000;

    private static final int RATE_PLACES = 4;

    /**
     * How a run ended. The notes tell of a stall, an early end, and script steps that had no effect.
     *
     * @param differs whether its rows were not those of {@code expect}
     */
    public record Ending(boolean stalled, boolean differs, List<String> notes) {}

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
    private final Expectation expectation;
    private long until;
    /** The clock's count of the present actor's turns, taken before its act moves that on. */
    private long turnOfAct;

    /** Sets up a scenario that has an end, on a plain clock. */
    public ScenarioRun(Scenario scenario) {
        this(scenario, TurnClock::of);
    }

    /** Sets it up on a clock from elsewhere, which may come with listeners. */
    public ScenarioRun(Scenario scenario, ClockSource clocks) {
        this.scenario = scenario;
        this.until = scenario.until().orElseThrow();
        this.clock = clocks.of(scenario.rules(), scenario.options(), scenario.seed());
        this.expectation = new Expectation(scenario);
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
        Consumer<Event<ScriptedActor>> writer =
                event -> rows.accept(EventRow.cells(event, clock.figureNames(), explain));
        if (explain) {
            clock.keepReasons(true);
            // An announcement, such as of a phase, is nobody's turn: it only tells why the next ones come.
            clock.on(Event.ANNOUNCEMENT, inTime(writer));
        }
        onRows(writer);
        return play(progress);
    }

    /** Plays, and draws a mark for each row. It stops early once the lanes are full. */
    public Ending draw(Lanes lanes) {
        onRows(event -> {
            if (!lanes.mark(
                            event.time(),
                            event.hasActor() ? event.actorId() : Lanes.WORLD,
                            event.action().kind())
                    && !expectation.isOpen()) {
                until = Math.min(until, event.time() - 1);
            }
        });
        Ending ending = play(time -> {});
        everyone.forEach(actor -> lanes.name(actor.id(), actor.toString()));
        return lanes.isWhole() || ending.differs()
                ? ending
                : new Ending(
                        false,
                        false,
                        List.of(scenario.source() + ": the lanes show only the first " + Lanes.MOST_MARKS + " rows"));
    }

    /** Returns a scenario that has no end with one: the tick of this many rows or of all that it expects, or of the last that there is. */
    public static Scenario endingAfter(int atLeast, Scenario scenario) {
        int rows = Math.max(atLeast, scenario.expect().size());
        ScenarioRun trial = new ScenarioRun(scenario.endingAt(SizeLimits.TIME));
        int[] left = {rows};
        Consumer<Event<ScriptedActor>> countDown = event -> {
            if (--left[0] == 0) {
                trial.until = event.time();
            }
        };
        trial.onRows(countDown);
        // Turns that are lost or passed for ever give no row, and must lead to an end too.
        int[] emptyLeft = {scenario.expect().isEmpty() ? 0 : EMPTY_TURNS_WAITED};
        Consumer<Event<ScriptedActor>> empty = event -> {
            if (--emptyLeft[0] < 0) {
                countDown.accept(event);
            }
        };
        trial.clock.on(Event.LOST_TURN, empty);
        trial.clock.on(Event.ACT, act -> {
            if (isPass(act) && act.actor().isStuck()) {
                empty.accept(act);
            }
        });
        Game<ScriptedActor> game = trial.new Scripted();
        try {
            trial.clock.run(game, 2 * rows + emptyLeft[0]);
        } catch (BadTraitsException e) {
            // The real run meets this too, and reports it.
        }
        return scenario.endingAt(Math.min(trial.until, trial.clock.now()));
    }

    /** Plays, and passes on the event of each row. {@code progress} hears the time now and then. */
    public Ending watch(Consumer<Event<?>> rows, LongConsumer progress) {
        onRows(rows::accept);
        return play(progress);
    }

    /** Has a listener hear the event of each row that {@link #list} writes, just before it does. */
    public void beforeEachRow(Consumer<Event<?>> listener) {
        onRows(listener::accept);
    }

    private void onRows(Consumer<Event<ScriptedActor>> listener) {
        clock.on(Event.ACT, inTime(listener));
        if (scenario.rules().rulebook().showsWorldTurns()) {
            clock.on(Event.WORLD_TURN, inTime(listener));
        }
    }

    private Consumer<Event<ScriptedActor>> inTime(Consumer<Event<ScriptedActor>> listener) {
        return event -> {
            if (event.time() <= until && !expectation.isBroken() && !isPass(event)) {
                listener.accept(event);
            }
        };
    }

    /** Says whether this is the end of a turn that {@code does} did not ask for. */
    private static boolean isPass(Event<ScriptedActor> event) {
        return event.kind() == Event.ACT && !event.isExtra() && event.actor().isPassing();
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
        if (expectation.isOpen()) {
            // It listens last, so that the row that differs is still written.
            onRows(expectation::compare);
        }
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
        Optional<String> difference = expectation.difference(Math.min(until, clock.now()));
        if (!expectation.isBroken()) {
            noteEnd(stop);
        }
        difference.ifPresent(notes::add);
        return new Ending(stop.cause() == Stop.STALLED && !isOver(), difference.isPresent(), List.copyOf(notes));
    }

    private void noteEnd(Stop<ScriptedActor> stop) {
        script.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(ScriptStep::line))
                .forEach(step -> note(step, "the run ended before this step's turn came"));
        List<ScriptedActor> stuck = everyone.stream()
                .filter(actor -> actor.isStuck() && clock.contains(actor))
                .limit(SizeLimits.FAULTS_SHOWN)
                .toList();
        for (ScriptedActor actor : stuck) {
            notes.add(scenario.source() + ": warning: " + actor
                    + " did nothing in its last turn, since it could not pay" + " for "
                    + Printable.quoted(actor.nextEntry().kind())
                    + clock.whyNot(actor, actor.nextEntry())
                            .map(why -> ": " + why)
                            .orElse(""));
        }
        if (!isOver()) {
            notes.add(scenario.source() + ": the run ended at time " + clock.now() + ", " + stop);
        } else if (stuck.isEmpty() && everyone.stream().allMatch(actor -> actor.actions == 0)) {
            notes.add(scenario.source() + ": nobody acts by time " + until
                    + ", where the run ends; give a later 'until', or more speed");
        }
    }

    private boolean isOver() {
        return clock.now() > until || expectation.isBroken();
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
        actor.actions += isPass(act) ? 0 : 1;
        if (!act.isExtra()) {
            // Steps are left over only if the ruleset altered the choice, so that the act was not known for a turn.
            runSteps(actor);
        }
    }

    private void runSteps(ScriptedActor actor) {
        boolean first = !script.isEmpty() && actor.startsTurn(turnOfAct);
        List<ScriptStep> due = first ? script.remove(new Moment(actor.id(), actor.turns())) : null;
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
                        () -> note(
                                step,
                                "at time " + clock.now() + " this step names an actor who is not there: "
                                        + Printable.quoted(scenario.nameOf(id))));
    }

    private void note(ScriptStep step, String text) {
        notes.add(scenario.source() + ":" + step.line() + ": warning: " + text);
    }

    /** Hands control back at the first choice or act past the end, so that neither is played. */
    private final class Scripted implements Game<ScriptedActor> {
        @Override
        public Action choose(ScriptedActor actor) {
            return isOver() ? Action.PENDING : actor.choose(clock);
        }

        @Override
        public Action act(ScriptedActor actor, Action chosen) {
            if (isOver()) {
                return Action.PENDING;
            }
            if (!script.isEmpty()) {
                turnOfAct = clock.turns(actor);
                if (actor.isTurn(chosen)) {
                    runSteps(actor);
                }
            }
            return chosen;
        }
    }
}
