package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.bot.Bot;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Outcome;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.MapScreen;
import java.util.List;
import java.util.Optional;

/** The bot at play, on a terminal. Any key leaves. */
final class Watching implements Scene {
    private final Dungeon game;
    private final Bot bot;

    Watching(Dungeon game, Bot bot) {
        this.game = game;
        this.bot = bot;
    }

    @Override
    public void draw(Frame frame) {
        MapScreen.drawAsking(frame, game, "The bot is playing. Space: skip to the end.  Any other key: stop.");
    }

    @Override
    public Optional<Scene> press(int key) {
        if (key == Keys.NONE) {
            bot.move();
        } else if (key == ' ') {
            bot.finish();
        }
        return key == Keys.NONE && game.outcome().isEmpty() ? Optional.of(this) : Optional.empty();
    }

    @Override
    public boolean isAnimated() {
        return true;
    }

    @Override
    public Farewell farewell() {
        return new Farewell(game.outcome().map(Outcome::toString).orElse(""), List.of(), false);
    }
}
