package dev.turnwheel;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.event.Subscription;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Plays a {@link Recording}: it makes the game's calls again, and stands in for the game and its listeners. */
final class RecordingPlayer implements Game<Long> {
    private static final int MAX_LENGTH = 16_000_000;
    private static final List<Arrival> ARRIVALS = List.of(Arrival.STARTS_AFRESH, Arrival.KEEPS_WAIT);

    /** A fault of the text, which passes through the calls whose own refusals are played over. */
    private static final class Damaged extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Damaged(String message) {
            super(message);
        }
    }

    private final Ruleset rules;
    private final Iterator<String> lines;
    private final TurnClock<Long> clock;
    private final List<Subscription> listeners = new ArrayList<>();
    private long callouts;
    /** The next line to play: its number in the text, the call to the game that it is in or 0, and its words. */
    private int lineNumber;

    private long within;
    private List<String> words = List.of();

    RecordingPlayer(Ruleset rules, String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "Cannot replay over " + MAX_LENGTH + " characters; record a shorter stretch");
        }
        this.rules = rules;
        this.lines = Arrays.asList(text.replace("\uFEFF", "").split("\n", -1)).iterator();
        advance();
        if (!String.join(" ", words).equals(Recording.HEADING)) {
            throw damaged("a recording that this version reads starts with '" + Recording.HEADING + "'");
        }
        advance();
        if (words.size() != 2 || !words.get(0).equals("start")) {
            throw damaged("'start' and a save, on one line, must come here");
        }
        this.clock = read(() -> TurnClock.restore(rules, RecordingWords.save(words.get(1)), id -> id));
        clock.parts().events.tap(toListeners -> callOut(Action.LOST));
        advance();
    }

    private Damaged damaged(String what) {
        return new Damaged("Cannot replay line " + lineNumber + " of the recording: " + what);
    }

    private <V> V read(Supplier<V> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            throw damaged(String.valueOf(e.getMessage()));
        } catch (IndexOutOfBoundsException e) {
            throw damaged("it is cut short");
        }
    }

    /** Passes over empty lines, and the fences that a bug report puts around the text. */
    private void advance() {
        String line = "";
        while ((line.isEmpty() || line.startsWith("```")) && lines.hasNext()) {
            line = lines.next().strip();
            lineNumber++;
        }
        words = line.isEmpty() || line.startsWith("```") ? List.of() : Arrays.asList(line.split(" +", -1));
        String first = words.size() > 1 && words.get(0).endsWith(":") ? words.get(0) : "";
        within = first.isEmpty() ? 0 : read(() -> Long.parseLong(first.substring(0, first.length() - 1)));
        words = words.subList(first.isEmpty() ? 0 : 1, words.size());
    }

    TurnClock<Long> play() {
        while (!words.isEmpty()) {
            if (within > callouts) {
                throw damaged("the clock has not called the game " + within + " times; a line before it is missing");
            }
            playCall();
        }
        listeners.forEach(Subscription::close);
        clock.parts().events.tap(null);
        return clock;
    }

    private void playCall() {
        Runnable call = read(() -> call(words.get(0), words.subList(1, words.size())));
        advance();
        try {
            call.run();
        } catch (Damaged e) {
            throw e;
        } catch (RuntimeException e) {
            // It was refused, or a callback threw, as the first time. The checksum tells if it did not then.
        }
    }

    /** Makes the calls that the game made from inside its next callback or listener, and gives its answer. */
    private Action callOut(Action usual) {
        long number = ++callouts;
        while (!words.isEmpty() && within >= number && within <= callouts) {
            if (words.get(0).equals("threw")) {
                advance();
                throw new IllegalStateException("The game threw here");
            }
            if (words.get(0).equals("chose") || words.get(0).equals("did")) {
                Action answer = read(() -> RecordingWords.action(words.get(2)));
                advance();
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
            throw damaged("the clock asks " + actor + " to choose, and the answer is missing");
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
                                .map(word -> RecordingWords.oneOf(Event.KINDS, word))
                                .collect(toUnmodifiableList()),
                        this::listen);
            default -> call(verb, Long.parseLong(rest.get(0)), rest.subList(1, rest.size()));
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
                arrival(number, Long.parseLong(rest.get(0)), RecordingWords.oneOf(ARRIVALS, rest.get(1)), rest.get(2));
            case "traits" -> with(RecordingWords.traits(rest.get(0)), traits -> clock.setBaseTraits(number, traits));
            case "adjust" -> with(RecordingWords.traits(rest.get(0)), traits -> clock.adjust(number, traits));
            case "choose" -> with(RecordingWords.action(rest.get(0)), action -> clock.choose(number, action));
            case "reschedule" -> with(Long.parseLong(rest.get(0)), ticks -> clock.reschedule(number, ticks));
            case "suspend" -> () -> clock.suspend(number);
            case "resume" -> () -> clock.resume(number);
            case "timer" ->
                timer(
                        number,
                        RecordingWords.span(rest.get(0)),
                        RecordingWords.action(rest.get(1)),
                        Integer.parseInt(rest.get(2)));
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
            case "repeat" -> repeat(number, RecordingWords.action(rest.get(0)), Integer.parseInt(rest.get(1)));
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
        return () -> {};
    }

    /** Only events that someone listens to are calls to the game. */
    private void listen(List<Event.Kind> kinds) {
        listeners.forEach(Subscription::close);
        listeners.clear();
        kinds.forEach(kind -> listeners.add(clock.on(kind, event -> {})));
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
