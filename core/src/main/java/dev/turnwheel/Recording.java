package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * All that a game has told one clock, as text for a bug report. Get one from {@link TurnClock#record()}.
 *
 * <pre>{@code
 * Recording recording = clock.record();
 * ...
 * TurnClock<Long> again = Recording.replay(Standard.queue(), recording.text());
 * }</pre>
 *
 * <p>The text starts with a save. Then each line is a call or an answer. One that was made from inside a callback or
 * a listener starts with the number of that call to the game. It grows with the game, so start again on each floor.
 */
public final class Recording {
    static final String HEADING = "turnwheel recording 1";

    private final TurnClock<?> clock;
    private final StringBuilder text = new StringBuilder();
    /** The calls to the game so far, and the one that is under way or 0. */
    private long callouts, within;

    private boolean stopped;

    Recording(TurnClock<?> clock) {
        this.clock = clock;
        text.append(HEADING).append('\n');
        note("start", clock.save());
    }

    /**
     * Plays a recording again, with no game, and returns the clock as it stood at the end. Its actors are their ids. To
     * see an earlier moment, cut the text before any line that starts with no number.
     *
     * @throws IllegalArgumentException with the line, if the text is damaged, or leads to another state than it did;
     *     or if it is over 16 million characters long, or takes over a million steps and one for each character
     */
    public static TurnClock<Long> replay(Ruleset rules, String text) {
        return new RecordingPlayer(rules, text).play();
    }

    /** Returns the text so far. Between steps it ends with a checksum of the clock, to which a replay is held. */
    public String text() {
        return stopped || within > 0 ? text.toString() : text + "state " + checksum(clock) + "\n";
    }

    static long checksum(TurnClock<?> clock) {
        byte[] saved = SaveFormat.write(clock.parts());
        CRC32 crc = new CRC32();
        crc.update(saved, 0, saved.length - Integer.BYTES); // With its own checksum, every save has the same.
        return crc.getValue();
    }

    /**
     * Ends the recording, whose text then stays as it is. A second call does nothing.
     *
     * @throws IllegalStateException while the clock is being run
     */
    public void stop() {
        if (!stopped) {
            clock.stopRecording();
            text.replace(0, text.length(), text());
            stopped = true;
        }
    }

    void note(String verb, Object... arguments) {
        text.append(within == 0 ? "" : within + ": ").append(verb);
        for (Object argument : arguments) {
            text.append(' ').append(RecordingWords.write(argument));
        }
        text.append('\n');
    }

    /** Calls the game or its listeners, under the next number. */
    private <V> V callOut(Supplier<V> call) {
        long outer = within;
        within = ++callouts;
        boolean returned = false;
        try {
            V answer = call.get();
            returned = true;
            return answer;
        } finally {
            if (!returned) {
                note("threw");
            }
            within = outer;
        }
    }

    EventPublisher.Tap tap() {
        return new EventPublisher.Tap() {
            @Override
            public void deliver(Runnable toListeners) {
                Recording.this.deliver(toListeners);
            }

            @Override
            public void listenersChanged(List<Event.Kind> heard) {
                note("listen", heard.toArray());
            }
        };
    }

    private void deliver(Runnable toListeners) {
        var unused = callOut(() -> {
            toListeners.run();
            return true;
        });
    }

    /** Returns the game, with its answers noted. */
    Game<Object> watch(Game<Object> game) {
        return new Game<>() {
            @Override
            public Action choose(Object actor) {
                Entity entity = clock.parts().members.of(actor);
                return callOut(() -> {
                    Action chosen = requireNonNull(game.choose(actor), "Game.choose returned null");
                    note("chose", entity, chosen);
                    return chosen;
                });
            }

            @Override
            public Action act(Object actor, Action chosen) {
                Entity entity = clock.parts().members.of(actor);
                return callOut(() -> {
                    Action done = requireNonNull(game.act(actor, chosen), "Game.act returned null");
                    if (!done.equals(chosen)) {
                        note("did", entity, done);
                    }
                    return done;
                });
            }

            @Override
            public void timer(Object owner, Action action) {
                deliver(() -> game.timer(owner, action));
            }

            @Override
            public void worldTimer(Action action) {
                deliver(() -> game.worldTimer(action));
            }
        };
    }
}
