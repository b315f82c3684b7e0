package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.loop.Drivers;
import dev.turnwheel.internal.recording.Player;
import dev.turnwheel.internal.recording.Writer;
import java.util.Optional;

/**
 * All that a game has told one clock, as text for a bug report. Get one from {@link TurnClock#record()}.
 *
 * <pre>{@code
 * Recording recording = clock.record();
 * ...
 * Recording.Replay replay = Recording.replay(Standard.queue(), recording.text());
 * replay.unverified().ifPresent(System.out::println);
 * System.out.println(replay.clock().describe());
 * }</pre>
 *
 * <p>The text starts with a save, and then has a line for each call or answer. A run that only waits for input or an
 * animation adds none. It grows with the game, so start again on each floor.
 */
public final class Recording {
    private final TurnClock<?> clock;
    private final Writer writer;

    Recording(TurnClock<?> clock) {
        this.clock = clock;
        this.writer = new Writer(clock);
        clock.recorder = writer;
        clock.engine.events.tap(writer);
    }

    /** What a recording has led to, and how far that is known to be what it first led to. */
    public static final class Replay {
        private final TurnClock<String> clock;
        private final Optional<String> unverified;

        private Replay(Player player) {
            this.clock = player.clock;
            this.unverified = player.unverified();
        }

        /**
         * Returns the clock at the end of the text. Its actors are their names: what {@code toString} gave, with a
         * number after it for each further one of that name.
         */
        public TurnClock<String> clock() {
            return clock;
        }

        /**
         * Is empty if the text ends with a checksum that this clock has matched. Otherwise it says from which line
         * the clock may differ from the recorded one, and why: the text was cut, or release 1.1 wrote it.
         */
        public Optional<String> unverified() {
            return unverified;
        }
    }

    /**
     * Plays a recording again, with no game. To see an earlier moment, cut the text before any line that starts with no
     * number.
     *
     * @throws IllegalArgumentException with the line, if the text is damaged or the game goes differently than it did;
     *     or if it is over 16 million characters long, or takes over a million steps and one for each character
     */
    public static Replay replay(Ruleset rules, String text) {
        return new Replay(Player.play(requireNonNull(rules, "rules"), text));
    }

    /** Returns the text so far. Outside callbacks it ends with a checksum of the clock, to which a replay is held. */
    public String text() {
        return writer.text();
    }

    /**
     * Ends the recording, whose text then stays as it is. A second call does nothing.
     *
     * @throws IllegalStateException while the clock is being run
     */
    public void stop() {
        if (clock.recorder == writer) {
            Drivers.checkNotDriving(clock.engine, "Recording.stop");
            writer.stop();
            clock.recorder = null;
        }
    }
}
