package dev.turnwheel.demo.cli.terminal;

import dev.turnwheel.demo.game.bot.Bot;
import dev.turnwheel.demo.game.bot.Foresight;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Setup;
import dev.turnwheel.demo.game.save.Morgue;
import dev.turnwheel.demo.game.save.Run;
import dev.turnwheel.demo.game.save.SavedGame;
import dev.turnwheel.demo.game.screen.Choice;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.MapScreen;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Plays and draws a game that nobody sees, while the player reads the first frame. Without it the JVM would load and
 * compile the code for fights, stairs and files during the first of each, which takes several times as long as a later one.
 */
final class WarmUp {
    private static final int MOVES = 250;

    private static final long PAUSE_NANOS = 100_000_000;

    private volatile long resumeAt = System.nanoTime();

    /** Leaves the processor to a key's frame, which on two cores took up to 40 ms beside it. */
    void giveWay() {
        resumeAt = System.nanoTime() + PAUSE_NANOS;
    }

    /** Runs it in the background. It shares only what is immutable with the real game. */
    void begin(Setup like) {
        Thread thread = new Thread(() -> play(like), "warm-up");
        thread.setDaemon(true);
        // A fault in a plug-in is reported when the real game meets it, and must not be printed over the screen.
        thread.setUncaughtExceptionHandler((unused, fault) -> {});
        thread.start();
    }

    private void play(Setup like) {
        Dungeon game = Dungeon.start(
                new Setup(like.content(), like.rules(), like.options(), 0, like.hero(), Optional.empty()));
        game.recordTurns();
        MapScreen screen = new MapScreen(game);
        Appearance appearance = new Appearance(Appearance.Colours.INDEXED, false);
        Run run = Run.begin(game, InstantSource.fixed(Instant.EPOCH));
        var unusedSave = SavedGame.write(run);
        var unusedMorgue = Morgue.text(run, "", Instant.EPOCH, ZoneId.systemDefault());
        Bot bot = new Bot(game, Foresight.TURN_ABOUT);
        for (int move = 0; move < MOVES && game.outcome().isEmpty(); move++) {
            while (System.nanoTime() - resumeAt < 0) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
            bot.move();
            Frame frame = new Frame(Frame.LEAST_WIDTH, Frame.LEAST_HEIGHT);
            List<Choice> choices = Choice.of(game);
            screen.draw(frame, choices, Choice.first(game, choices), Optional.empty());
            var unused = appearance.row(frame, move % frame.height());
        }
    }
}
