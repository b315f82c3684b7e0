package dev.turnwheel;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.event.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Plays a {@link Recording}: it makes the game's calls again, and stands in for the game and its listeners. */
final class RecordingPlayer implements Game<Long> {
    /** A short line can ask for a run of any length. A text may take this many steps, and one more for each character. */
    private static final long FREE_STEPS = 1_000_000;
    /** A game's calls nest a few deep, since an event that is posted during a delivery waits its turn. */
    private static final int MAX_DEPTH = 100;
    /** What a run can go on doing with no call to the game. */
    private static final List<Event.Kind> QUIET_STEPS = List.of(Event.WORLD_TURN, Event.LOST_TURN);

    private static final List<Arrival> ARRIVALS = List.of(Arrival.STARTS_AFRESH, Arrival.KEEPS_WAIT);

    private final Ruleset rules;
    private final RecordingLines lines;
    private final TurnClock<Long> clock;
    private final List<Subscription> listeners = new ArrayList<>();
    private final long maxSteps;
    private List<Event.Kind> heardByGame = List.of();
    private boolean heardOnlyHere;
    private long callouts;
    private long steps;
    private int depth;
    /** The number of the line of the outermost call that is under way. */
    private int playing;

    RecordingPlayer(Ruleset rules, String text) {
        this.rules = rules;
        this.lines = new RecordingLines(text);
        this.maxSteps = FREE_STEPS + text.length();
        if (!String.join(" ", lines.words()).equals(Recording.HEADING)) {
            throw lines.damaged("a recording that this version reads starts with '" + Recording.HEADING + "'");
        }
        lines.advance();
        if (lines.words().size() != 2 || !verb().equals("start")) {
            throw lines.damaged("'start' and a save, on one line, must come here");
        }
        this.clock = lines.read(
                () -> TurnClock.restore(rules, RecordingWords.save(lines.words().get(1)), id -> id));
        clock.parts().events.tap(this::deliver);
        listen(List.of());
        lines.advance();
    }

    private String verb() {
        return lines.words().get(0);
    }

    TurnClock<Long> play() {
        while (!lines.words().isEmpty()) {
            if (lines.within() > callouts) {
                throw lines.damaged(
                        "the clock has not called the game " + lines.within() + " times; a line before it is missing");
            }
            playing = lines.number();
            playCall();
        }
        listeners.forEach(Subscription::close);
        clock.parts().events.tap(null);
        return clock;
    }

    private void playCall() {
        if (depth == MAX_DEPTH) {
            throw lines.damaged("it is inside " + MAX_DEPTH + " other calls, which no game's would be");
        }
        Runnable call = lines.read(
                () -> call(verb(), lines.words().subList(1, lines.words().size())));
        lines.advance();
        depth++;
        try {
            call.run();
        } catch (RecordingLines.Damaged e) {
            throw e;
        } catch (RuntimeException e) {
            // It was refused, or a callback threw, as the first time. The checksum tells if it did not then.
        } finally {
            depth--;
        }
    }

    private void count(long more) {
        steps += more;
        if (steps > maxSteps) {
            throw RecordingLines.damaged(
                    playing,
                    "the clock has taken over " + maxSteps
                            + " steps, the most for a text of this length; record a shorter stretch");
        }
    }

    private void deliver(Runnable toListeners) {
        heardOnlyHere = false;
        toListeners.run();
        if (!heardOnlyHere) {
            var unused = callOut(Action.LOST);
        }
    }

    /** Makes the calls that the game made from inside its next callback or listener, and gives its answer. */
    private Action callOut(Action usual) {
        count(1);
        long number = ++callouts;
        while (!lines.words().isEmpty() && lines.within() >= number && lines.within() <= callouts) {
            if (verb().equals("threw")) {
                lines.advance();
                throw new IllegalStateException("The game threw here");
            }
            if (verb().equals("chose") || verb().equals("did")) {
                Action answer =
                        lines.read(() -> RecordingWords.action(lines.words().get(2)));
                lines.advance();
                return answer;
            }
            playCall();
        }
        return usual;
    }

    @Override
    public Action choose(Long actor) {
        Action chosen = callOut(Action.LOST);
        if (chosen.isLost()) {
            throw lines.damaged("the clock asks " + actor + " to choose, and the answer is missing");
        }
        return chosen;
    }

    @Override
    public Action act(Long actor, Action chosen) {
        return callOut(chosen);
    }

    @Override
    public void timer(Long owner, Action action) {
        worldTimer(action);
    }

    @Override
    public void worldTimer(Action action) {
        var unused = callOut(action);
    }

    /** Reads all of a line before any of it is done. */
    private Runnable call(String verb, List<String> rest) {
        return switch (verb) {
            case "step" -> () -> clock.step(this);
            case "next" -> clock::next;
            case "next-turn-or-timer" -> clock::nextTurnOrTimer;
            case "halt" -> clock::halt;
            case "compare-by-equals" -> clock::compareByEquals;
            case "keep-reasons" -> with(Boolean.parseBoolean(rest.get(0)), clock::keepReasons);
            case "spend" -> with(RecordingWords.action(rest.get(0)), clock::spend);
            case "rewind" ->
                with(TurnClock.<Long>restore(rules, RecordingWords.save(rest.get(0)), id -> id), clock::rewind);
            case "listen" ->
                with(
                        rest.stream()
                                .distinct()
                                .map(word -> RecordingWords.oneOf(Event.KINDS, word))
                                .collect(toUnmodifiableList()),
                        this::listen);
            default -> call(verb, RecordingWords.number(rest.get(0)), rest.subList(1, rest.size()));
        };
    }

    /** The number is most often an actor's id, where -1 is the world's. */
    private Runnable call(String verb, long number, List<String> rest) {
        return switch (verb) {
            case "run" -> () -> clock.run(this, (int) number);
            case "run-until" -> () -> clock.runUntil(this, number);
            case "free-act-limit" -> () -> clock.setFreeActLimit((int) number);
            case "state" -> checkState(number);
            case "add" -> with(RecordingWords.traits(rest.get(0)), traits -> clock.addWithId(number, number, traits));
            case "remove" -> () -> clock.remove(number);
            case "leave" ->
                with(
                        RecordingWords.oneOf(ARRIVALS, rest.get(0)),
                        how -> clock.moveTo(number, TurnClock.of(rules, clock.options(), 0), how));
            case "arrive" ->
                arrival(
                        number,
                        RecordingWords.number(rest.get(0)),
                        RecordingWords.oneOf(ARRIVALS, rest.get(1)),
                        rest.get(2));
            case "traits" -> with(RecordingWords.traits(rest.get(0)), traits -> clock.setBaseTraits(number, traits));
            case "adjust" -> with(RecordingWords.traits(rest.get(0)), traits -> clock.adjust(number, traits));
            case "choose" -> with(RecordingWords.action(rest.get(0)), action -> clock.choose(number, action));
            case "reschedule" -> with(RecordingWords.number(rest.get(0)), ticks -> clock.reschedule(number, ticks));
            case "suspend" -> () -> clock.suspend(number);
            case "resume" -> () -> clock.resume(number);
            case "timer" ->
                timer(
                        number,
                        RecordingWords.span(rest.get(0)),
                        RecordingWords.action(rest.get(1)),
                        RecordingWords.count(rest.get(2)));
            case "effect" -> effect(number, RecordingWords.action(rest.get(0)), RecordingWords.span(rest.get(1)));
            case "cancel" ->
                with(
                        rest.isEmpty() ? "" : RecordingWords.text(rest.get(0)),
                        number < 0 ? clock::cancelWorldTimer : name -> clock.cancel(number, name));
            case "stun" ->
                rest.isEmpty()
                        ? () -> clock.stun(number)
                        : with(RecordingWords.span(rest.get(0)), span -> clock.stun(number, span));
            case "unstun" -> () -> clock.unstun(number);
            case "plan" ->
                with(
                        rest.stream().map(RecordingWords::action).collect(toUnmodifiableList()),
                        steps -> clock.plan(number, steps));
            case "repeat" -> repeat(number, RecordingWords.action(rest.get(0)), RecordingWords.count(rest.get(1)));
            case "interrupt" -> () -> clock.interrupt(number);
            case "act-next" ->
                rest.isEmpty()
                        ? () -> clock.actNext(number)
                        : with(RecordingWords.action(rest.get(0)), action -> clock.actNext(number, action));
            case "react" ->
                rest.isEmpty()
                        ? () -> clock.react(number)
                        : with(RecordingWords.action(rest.get(0)), action -> clock.react(number, action));
            case "cancel-act" -> () -> clock.cancelAct(number);
            default -> throw new IllegalArgumentException(Words.quote(verb) + " is no call that can come here");
        };
    }

    private static <V> Runnable with(V argument, Consumer<V> call) {
        return () -> call.accept(argument);
    }

    private Runnable checkState(long checksum) {
        if (checksum != Recording.checksum(clock)) {
            throw new IllegalArgumentException("the clock has come to another state than it did. The text has been"
                    + " changed, or is from another version of the ruleset; leave out this line to see that state");
        }
        return () -> count(clock.parts().members.size());
    }

    /** Only events that someone listens to are calls to the game. */
    private void listen(List<Event.Kind> kinds) {
        listeners.forEach(Subscription::close);
        listeners.clear();
        kinds.forEach(kind -> listeners.add(clock.on(kind, event -> {})));
        heardByGame = kinds;
        QUIET_STEPS.forEach(kind -> listeners.add(clock.on(kind, this::countQuietStep)));
    }

    /** A ruleset may visit everyone between two world turns. */
    private void countQuietStep(Event<Long> event) {
        heardOnlyHere = !heardByGame.contains(event.kind());
        count(1 + (event.kind() == Event.WORLD_TURN ? clock.parts().members.size() / 100 : 0));
    }

    private Runnable arrival(long id, long idThere, Arrival how, String saved) {
        TurnClock<Long> there =
                TurnClock.restore(rules, RecordingWords.save(saved), other -> other == idThere ? id : -1 - other);
        return () -> there.moveTo(id, clock, how);
    }

    private Runnable timer(long owner, Span span, Action action, int times) {
        if (times == Timer.EVER) {
            return owner < 0 ? () -> clock.every(span, action) : () -> clock.every(owner, span, action);
        }
        return owner < 0 ? () -> clock.after(span, action) : () -> clock.every(owner, span, action, times);
    }

    private Runnable effect(long actor, Action effect, Span span) {
        return () -> clock.effect(actor, effect.kind(), effect.traits(), span);
    }

    private Runnable repeat(long actor, Action action, int turns) {
        return () -> clock.plan(actor, action, turns);
    }
}
