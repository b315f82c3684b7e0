package dev.turnwheel.demo.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.turnwheel.Ruleset;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.disk.DataFolder;
import dev.turnwheel.demo.game.play.Games;
import java.time.InstantSource;
import java.util.Map;

/** Puts the game together from its content, the data folder and the rulesets that the plug-ins' own modules bind. */
final class PlayModule extends AbstractModule {
    private final DataFolder folder;

    PlayModule(DataFolder folder) {
        this.folder = folder;
    }

    @Provides
    Games games(Map<String, Ruleset> rulesets) {
        return new Games(Content.standard(), rulesets, folder, InstantSource.system());
    }
}
