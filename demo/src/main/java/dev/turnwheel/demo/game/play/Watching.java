package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.bot.Bot;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Outcome;
import dev.turnwheel.demo.game.screen.Choice;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.KeyBar;
import dev.turnwheel.demo.game.screen.MapScreen;
import java.util.List;
import java.util.Optional;

/** The bot at play, on a terminal. Any key leaves. */
final class Watching implements Scene {
    private static final int MOVE_MILLIS = 100;

    private final Dungeon game;
    private final Bot bot;
    private final MapScreen screen;

    Watching(Dungeon game, Bot bot) {
        this.game = game;
        this.bot = bot;
        this.screen = new MapScreen(game);
    }

    @Override
    public void draw(Frame frame) {
        List<Choice> choices = Choice.of(game);
        screen.draw(frame, choices, Choice.first(game, choices), Optional.empty());
        KeyBar.draw(frame, "The bot is playing.", "Space skip to the end  Esc stop");
    }

    @Override
    public Optional<Scene> press(int key) {
        if (Keys.isPointing(key)) {
            return Optional.of(this);
        }
        if (key == Keys.NONE) {
            bot.move();
        } else if (key == ' ') {
            bot.finish();
        }
        return key == Keys.NONE && game.outcome().isEmpty() ? Optional.of(this) : Optional.empty();
    }

    @Override
    public int pauseMillis() {
        return MOVE_MILLIS;
    }

    @Override
    public Farewell farewell() {
        return new Farewell(game.outcome().map(Outcome::toString).orElse(""), List.of(), false);
    }
}
