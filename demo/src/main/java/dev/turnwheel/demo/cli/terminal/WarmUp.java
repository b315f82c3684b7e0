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

/**
 * Plays and draws a game that nobody sees, while the player reads the first frame. Without it the JVM would load and
 * compile the code for fights, stairs and files during the first of each. Under Crawl it takes the 99th percentile
 * from key to frame from 33 ms to 18 for a turn, and from 54 to 16 for a walk.
 */
final class WarmUp {
    private static final int MOVES = 250;

    private WarmUp() {}

    /** Runs it in the background. It shares only what is immutable with the real game. */
    static void begin(Setup like) {
        Thread thread = new Thread(() -> play(like), "warm-up");
        thread.setDaemon(true);
        // A fault in a plug-in is reported when the real game meets it, and must not be printed over the screen.
        thread.setUncaughtExceptionHandler((unused, fault) -> {});
        thread.start();
    }

    private static void play(Setup like) {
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
            bot.move();
            // A frame for each member of a party would take until the player has begun.
            if (!game.view().asked().equals(game.view().hero())) {
                continue;
            }
            Frame frame = new Frame(Frame.LEAST_WIDTH, Frame.LEAST_HEIGHT);
            List<Choice> choices = Choice.of(game);
            screen.draw(frame, choices, Choice.first(game, choices), Optional.empty());
            var unused = appearance.row(frame, move % frame.height());
        }
    }
}
