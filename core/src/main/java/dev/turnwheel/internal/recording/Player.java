package dev.turnwheel.internal.recording;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Ruleset;
import dev.turnwheel.TurnClock;
import dev.turnwheel.event.Subscription;
import dev.turnwheel.internal.commands.Command;
import dev.turnwheel.internal.commands.CommandText;
import dev.turnwheel.internal.events.Tap;
import dev.turnwheel.internal.loop.Stairs;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.spi.Words;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Plays a recording: it makes the game's calls again, and stands in for the game, its listeners and its other floors. */
public class Player implements Game<String>, Tap {
    static final String HEADING = "turnwheel recording ";

    /** After {@code listen}: every kind is heard, and no timer is handled. */
    static final String AS_A_LOG = "as-a-log";

    /** A short line can ask for a run of any length. A text may take this many steps, and one more for each character. */
    private static final long FREE_STEPS = 1_000_000;

    /** A game's calls nest a few deep, since an event that is posted during a delivery waits its turn. */
    private static final int MAX_DEPTH = 100;

    final Lines lines;
    public final TurnClock<String> clock;
    final Engine engine;
    final CommandText words;

    private final List<Subscription> listeners = new ArrayList<>();

    /** Those of the next save, by id. */
    private final List<String> actors = new ArrayList<>();

    private long callouts, stepsLeft;
    private int depth;

    /** The line of the outermost call that is under way. */
    private int playing;

    /** The first line that no checksum has followed, or 0. */
    private int firstUnverified;

    /** @param names gives the actors of the first save, or is null if lines do */
    Player(Ruleset rules, Lines lines, @Nullable LongFunction<String> names) {
        this.lines = lines;
        for (lines.advance(); names == null && lines.verb().equals("actor"); lines.advance()) {
            actors.add(CommandText.decode(lines.words.get(1)));
        }
        if (!lines.verb().equals("start")) {
            throw lines.fail(lines.number, "'start' and a save, on one line, must come here");
        }
        this.clock = restore(rules, lines.words.get(1), names);
        this.engine = Engine.behind(clock);
        this.words = new CommandText(engine.values, String::valueOf);
        lines.advance();
    }

    public static Player play(Ruleset rules, String text) {
        Lines lines = new Lines(text);
        String heading = String.join(" ", lines.words);
        boolean isOld = heading.equals(HEADING + 1);
        if (!isOld && !heading.equals(HEADING + 2)) {
            throw lines.fail(
                    lines.number,
                    "this version reads a text that starts with '" + HEADING + "1' or '2'; for a later one, upgrade");
        }
        Player player;
        try {
            player = isOld ? new OldPlayer(rules, lines, new Names()) : new Player(rules, lines, null);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw lines.damaged(e);
        }
        player.stepsLeft = FREE_STEPS + text.length();
        player.playAll();
        return player;
    }

    /** Says which lines could have led to another clock than they first did, and why. */
    public final Optional<String> unverified() {
        return firstUnverified == 0
                ? Optional.empty()
                : Optional.of("From line " + firstUnverified + " on, only the order of the calls to the game was"
                        + " verified, so waits, spans and who is next may differ from what they were. "
                        + whyUnverified());
    }

    String whyUnverified() {
        return "No checksum follows: the text has been cut, or was taken inside a callback.";
    }

    final TurnClock<String> restore(Ruleset rules, String base64, @Nullable LongFunction<String> names) {
        TurnClock<String> restored = TurnClock.restore(
                rules,
                Base64.getDecoder().decode(base64),
                names != null ? names : id -> actors.get(Math.toIntExact(id)));
        actors.clear();
        return restored;
    }

    void playAll() {
        engine.events.tap(this);
        while (!lines.words.isEmpty()) {
            if (lines.within > callouts) {
                throw differs(
                        "it belongs to call " + lines.within + " to the game, and the clock has made " + callouts);
            }
            playing = lines.number;
            playCall();
        }
        listen(List.of());
        engine.events.tap(null);
    }

    /** The refusal of a line that is sound, and does not fit the clock. */
    IllegalArgumentException differs(String how) {
        return lines.fail(
                lines.number,
                "the game goes differently: " + how + ". " + whyItDiffers()
                        + " To see the clock before that, cut the text "
                        + (lines.within == 0 ? "here." : "before line " + playing + "."));
    }

    String whyItDiffers() {
        return "The text has been changed, or is from another version of the ruleset.";
    }

    // Calls from the game

    private void playCall() {
        if (depth == MAX_DEPTH) {
            throw lines.fail(lines.number, "it is inside " + MAX_DEPTH + " other calls, which no game's would be");
        }
        int passed = lines.passed;
        firstUnverified = firstUnverified == 0 ? lines.number : firstUnverified;
        depth++;
        try {
            playLine(lines.words);
        } catch (RuntimeException e) {
            if (lines.passed == passed) {
                throw lines.damaged(e);
            }
            // It was refused, or a callback threw, as the first time. The lines that follow tell if it did not then.
        } finally {
            depth--;
        }
        if (lines.fault != null) {
            throw lines.fault;
        }
    }

    /** Reads all of a line, goes to the next, and only then makes the call, whose callbacks have lines of their own. */
    void playLine(List<String> line) {
        switch (line.get(0)) {
            case "chose", "did", "threw" -> throw differs("the clock does not call the game here");
            case "state" -> {
                checkState(CommandText.number(line.get(1)));
                lines.advance();
            }
            case "actor" -> {
                actors.add(CommandText.decode(line.get(1)));
                lines.advance();
            }
            case "listen" -> {
                listen(line.subList(1, line.size()));
                lines.advance();
            }
            case "rewind" -> rewind(restore(clock.rules(), line.get(1), null));
            case "arrive" ->
                arrive(CommandText.decode(line.get(1)), line.get(2), restore(clock.rules(), line.get(3), null));
            case "finish" -> {
                String actor = CommandText.decode(line.get(1));
                Action done = words.action(line.get(2));
                lines.advance();
                Stairs.finish(engine, engine.roster.of(actor), done);
            }
            default -> {
                Command command = words.read(line);
                lines.advance();
                apply(command);
            }
        }
    }

    final void apply(Command command) {
        var unused = command.applyTo(clock, this, () -> TurnClock.of(clock.rules(), clock.options(), 0));
    }

    final void rewind(TurnClock<String> earlier) {
        lines.advance();
        clock.rewind(earlier);
    }

    final void arrive(String actor, String word, TurnClock<String> from) {
        Arrival how = CommandText.oneOf(Arrival.values(), word);
        lines.advance();
        from.moveTo(actor, clock, how);
    }

    private void checkState(long checksum) {
        count(engine.roster.size());
        if (checksum != Checksum.of(clock)) {
            throw differs("the clock has come to another state than it did");
        }
        firstUnverified = 0;
    }

    /** Only events that someone listens to are calls to the game. */
    private void listen(List<String> kinds) {
        for (Subscription listener : listeners) {
            listener.close();
        }
        listeners.clear();
        for (String word : new LinkedHashSet<>(kinds)) {
            listeners.add(
                    word.equals(AS_A_LOG)
                            ? clock.events().subscribe(Event.class, event -> {})
                            : hear(CommandText.oneOf(Event.Kind.values(), word)));
        }
    }

    final Subscription hear(Event.Kind kind) {
        return clock.on(kind, event -> {});
    }

    // Calls to the game

    /** Makes the calls that the game made inside its next callback, and gives its answer if a line has one. */
    private @Nullable Action callOut(String answerVerb, String actor) {
        count(1);
        long number = ++callouts;
        while (lines.within >= number && lines.within <= callouts) {
            String verb = lines.verb();
            if (verb.equals("threw")) {
                lines.advance();
                throw new IllegalStateException("The game threw here");
            }
            if (verb.equals(answerVerb) && lines.within == number) {
                return readAnswer(verb, actor);
            }
            playCall();
        }
        return null;
    }

    private Action readAnswer(String verb, String actor) {
        try {
            String recorded = actor(lines.words.get(1));
            if (!recorded.equals(actor)) {
                throw differs("it is the turn of " + Words.quote(actor) + ", not of " + Words.quote(recorded));
            }
            Action answer = answer(verb, lines.words.get(2));
            lines.advance();
            return answer;
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw lines.damaged(e);
        }
    }

    String actor(String word) {
        return CommandText.decode(word);
    }

    Action answer(String verb, String word) {
        return words.action(word);
    }

    /** A text that was taken inside a callback ends before the answer. */
    @Override
    public Action choose(String actor) {
        Action chosen = callOut("chose", actor);
        if (chosen == null && !lines.words.isEmpty()) {
            throw differs("the clock asks " + Words.quote(actor) + " to choose, and no line answers");
        }
        return chosen == null ? Action.PENDING : chosen;
    }

    @Override
    public Action act(String actor, Action chosen) {
        Action done = callOut("did", actor);
        return done == null ? chosen : done;
    }

    @Override
    public void timer(String owner, Action action) {
        worldTimer(action);
    }

    @Override
    public void worldTimer(Action action) {
        var unused = callOut("", "");
    }

    @Override
    public void deliver(Event.Kind kind, Runnable toListeners) {
        var unused = callOut("", "");
    }

    @Override
    public void onOtherFloor(Runnable work) {
        work.run();
        var unused = callOut("", "");
    }

    /** A ruleset may visit everyone to pass time. */
    @Override
    public final void stepped(boolean passedTime) {
        count(passedTime ? 1 + engine.roster.size() / 100 : 1);
    }

    private void count(long steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0 || lines.fault != null) {
            throw lines.fail(
                    playing,
                    "the clock has taken a million steps and one for each character, which is the most;"
                            + " record a shorter stretch");
        }
    }
}
