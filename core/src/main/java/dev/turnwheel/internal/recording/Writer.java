package dev.turnwheel.internal.recording;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.commands.Command;
import dev.turnwheel.internal.commands.CommandText;
import dev.turnwheel.internal.commands.Recorder;
import dev.turnwheel.internal.commands.Verb;
import dev.turnwheel.internal.save.SaveFormat;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Turn;
import java.util.Base64;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a recording of format 2, as docs/saves.md describes it. */
public final class Writer implements Recorder {
    /** Steps of a hand-written loop name no actor, so a checksum comes after so many lines, and ten for each actor. */
    private static final int LINES_TO_A_CHECKSUM = 200;

    private final TurnClock<?> clock;
    private final Engine engine;
    private final CommandText words;
    private final Names names = new Names();
    private final IdentityHashMap<Object, String> byIdentity = new IdentityHashMap<>();
    private final Map<Object, String> byValue = new HashMap<>();
    private final StringBuilder text = new StringBuilder(Player.HEADING + "2\n");
    private long lines, lastChecksum;

    /** The calls to the game so far, and the one that is under way or 0. */
    private long callouts, within;

    // The last call from outside any callback, and how things stood before it.
    private String startCall = "";
    private int startLength;
    private long startLines, startCallouts, startRevision;
    private List<Object> startStep = List.of();

    /** How often the game has said, in the present call, that it has no answer yet. */
    private int unanswered;

    /** The last call, if it only asked. */
    private String lastQuietCall = "";

    private String listeners = "listen";
    private boolean stopped;

    public Writer(TurnClock<?> clock) {
        this.clock = clock;
        this.engine = Engine.behind(clock);
        this.words = new CommandText(engine.values, this::nameOf);
        write("start " + snapshot(engine));
        if (engine.attention.has(Attention.HALTED)) {
            write(Verb.HALT.toString());
        }
    }

    public String text() {
        return stopped || within > 0 ? text.toString() : text + "state " + Checksum.of(clock) + "\n";
    }

    @Override
    public void stop() {
        if (!stopped) {
            text.replace(0, text.length(), text());
            stopped = true;
            engine.events.tap(null);
        }
    }

    private void write(String line) {
        if (!stopped) {
            text.append(within == 0 ? "" : within + ": ").append(line).append('\n');
            lines++;
        }
    }

    private String nameOf(Object given) {
        Member member = engine.roster.lookup.resolve(new Target(given, Target.ANY_LIFE));
        Object actor = member == null ? given : member.actor;
        boolean isValue = !byIdentity.containsKey(actor) && engine.roster.lookup.isValue(actor);
        return (isValue ? byValue : byIdentity).computeIfAbsent(actor, key -> names.take(String.valueOf(key)));
    }

    /** Writes a line for each actor that a save of the clock names, and returns that save. */
    private String snapshot(Engine of) {
        Map<String, Integer> ids = new HashMap<>();
        return Base64.getEncoder().encodeToString(SaveFormat.write(of, actor -> {
            if (ids.putIfAbsent(words.actor(actor), ids.size()) == null) {
                write("actor " + words.actor(actor));
            }
            return requireNonNull(ids.get(words.actor(actor)));
        }));
    }

    // Calls from the game

    @Override
    public void note(Command command) {
        String call = words.write(command);
        if (within == 0) {
            if (command.verb() == Verb.SPEND
                    && lines - lastChecksum > LINES_TO_A_CHECKSUM + 10L * engine.roster.size()) {
                write("state " + Checksum.of(clock));
                lastChecksum = lines;
            }
            lastQuietCall = call.equals(startCall) ? lastQuietCall : "";
            startCall = call;
            startLength = text.length();
            startLines = lines;
            startCallouts = callouts;
            startRevision = engine.revision;
            startStep = step();
            unanswered = 0;
        }
        write(call);
    }

    /** What a call that drives the clock can change without a new revision. */
    private List<Object> step() {
        Turn turn = engine.turns.current();
        return List.of(
                engine.time.now,
                turn.phase,
                turn.phase == Turn.OVER ? 0 : turn.member.flags(Member.SAVED | Member.ASKED),
                engine.turns.unpaid,
                engine.turns.handedTimer != null,
                engine.attention.has(Attention.HALTED));
    }

    /** Takes back a call that changed nothing. In real time, asking a player again is a revision and yet no change. */
    @Override
    public void returned() {
        if (within > 0 || stopped) {
            return;
        }
        boolean onlyAsked = callouts - startCallouts == unanswered && lines - startLines == unanswered + 1L;
        boolean askedAgain = startCall.equals(lastQuietCall) && !engine.thinkers.isEmpty();
        if (onlyAsked && (engine.revision == startRevision || askedAgain) && step().equals(startStep)) {
            text.setLength(startLength);
            lines = startLines;
            callouts = startCallouts;
        }
        lastQuietCall = onlyAsked ? startCall : "";
    }

    @Override
    public void noteArrival(Object actor, Engine from, Arrival how) {
        write("arrive " + words.actor(actor) + " " + words.word(how) + " " + snapshot(from));
        lastQuietCall = "";
    }

    @Override
    public void arrivalFinished(Object actor, Action done) {
        write("finish " + words.actor(actor) + " " + words.word(done));
        lastQuietCall = "";
    }

    @Override
    public void noteRewind(Engine earlier) {
        write("rewind " + snapshot(earlier));
        lastQuietCall = "";
    }

    @Override
    public void listenersChanged(List<Event.Kind> heard, boolean timersHandled) {
        StringBuilder kinds = new StringBuilder();
        for (Event.Kind kind : heard) {
            kinds.append(' ').append(words.word(kind));
        }
        String line = "listen" + (heard.contains(Event.TIMER) && !timersHandled ? " " + Player.AS_A_LOG : kinds);
        if (!line.equals(listeners)) {
            listeners = line;
            write(line);
        }
    }

    // Calls to the game

    /** Calls the game or its listeners, under the next number. */
    private void callOut(Runnable call) {
        long outer = within;
        within = ++callouts;
        boolean returned = false;
        try {
            call.run();
            returned = true;
        } finally {
            if (!returned) {
                write("threw");
            }
            within = outer;
        }
    }

    /** Has the game choose, or else carry out what was chosen. An act that goes as chosen needs no line. */
    private Action ask(Game<Object> game, Object actor, @Nullable Action chosen) {
        String name = words.actor(actor);
        Action[] answer = {Action.PENDING};
        callOut(() -> {
            answer[0] = chosen == null
                    ? requireNonNull(game.choose(actor), "Game.choose returned null")
                    : requireNonNull(game.act(actor, chosen), "Game.act returned null");
            unanswered += answer[0].isPending() ? 1 : 0;
            if (!answer[0].equals(chosen)) {
                write((chosen == null ? "chose " : "did ") + name + " " + words.word(answer[0]));
            }
        });
        return answer[0];
    }

    @Override
    public void deliver(Event.Kind kind, Runnable toListeners) {
        callOut(toListeners);
    }

    @Override
    public void onOtherFloor(Runnable work) {
        callOut(work);
    }

    @Override
    public Game<Object> watch(Game<Object> game) {
        return new Game<>() {
            @Override
            public Action choose(Object actor) {
                return ask(game, actor, null);
            }

            @Override
            public Action act(Object actor, Action chosen) {
                return ask(game, actor, chosen);
            }

            @Override
            public void timer(Object owner, Action action) {
                callOut(() -> game.timer(owner, action));
            }

            @Override
            public void worldTimer(Action action) {
                callOut(() -> game.worldTimer(action));
            }
        };
    }
}
