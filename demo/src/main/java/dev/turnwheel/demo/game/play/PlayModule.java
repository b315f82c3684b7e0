package dev.turnwheel.demo.game.play;

import com.google.inject.AbstractModule;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.save.DataFolder;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;

/** Binds what {@link Games} needs besides the rulesets, which come from the plug-ins' own modules. */
public final class PlayModule extends AbstractModule {
    private final Map<String, String> environment;

    public PlayModule(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    protected void configure() {
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        bind(DataFolder.class).toInstance(DataFolder.of(environment, System.getProperty("os.name"), home));
        bind(Content.class).toInstance(Content.standard());
        bind(InstantSource.class).toInstance(InstantSource.system());
        bind(Games.class);
    }
}
