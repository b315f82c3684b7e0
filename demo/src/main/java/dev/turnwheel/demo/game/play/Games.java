package dev.turnwheel.demo.game.play;

import dev.turnwheel.Dice;
import dev.turnwheel.Ruleset;
import dev.turnwheel.demo.game.bot.Bot;
import dev.turnwheel.demo.game.bot.Foresight;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Setup;
import dev.turnwheel.demo.game.save.DataFolder;
import dev.turnwheel.demo.game.save.Run;
import dev.turnwheel.demo.game.save.SaveSlot;
import dev.turnwheel.demo.game.save.SavedGame;
import dev.turnwheel.demo.game.save.UnreadableSaveException;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes the scenes that the program can open with. */
public final class Games {
    private static final int SEEDS = 1_000_000;

    private final Content content;
    private final Map<String, Ruleset> rulesets;
    private final DataFolder folder;
    private final InstantSource wallClock;

    @Inject
    public Games(Content content, Map<String, Ruleset> rulesets, DataFolder folder, InstantSource wallClock) {
        this.content = content;
        this.rulesets = Collections.unmodifiableMap(new TreeMap<>(rulesets));
        this.folder = folder;
        this.wallClock = wallClock;
    }

    public Content content() {
        return content;
    }

    /** Returns the rulesets in order of name. */
    public Map<String, Ruleset> rulesets() {
        return rulesets;
    }

    /** Returns a seed from the time of day, short enough to pass on to a friend. */
    public long freshSeed() {
        return Dice.seeded(wallClock.millis()).below(SEEDS);
    }

    public Scene menu() {
        return new Menu(this);
    }

    /** Starts a game, to be saved in the given file or else in the data folder. */
    public Scene start(Setup setup, Optional<Path> file) {
        return begin(
                setup,
                file.map(path -> SaveSlot.at(folder, path)).orElseGet(() -> SaveSlot.in(folder)),
                Optional.empty());
    }

    /** Resumes a game, once {@code check} has seen what it was started from. */
    public Scene resume(Path file, Consumer<Setup> check) throws UnreadableSaveException {
        return resume(SaveSlot.at(folder, file), check, Optional.empty());
    }

    private Scene resume(SaveSlot slot, Consumer<Setup> check, Optional<Supplier<Scene>> afterwards)
            throws UnreadableSaveException {
        Run run = slot.read(new SavedGame(content, rulesets, wallClock));
        check.accept(run.game().setup());
        return new Session(run, new RunFiles(run, slot, folder, wallClock), afterwards);
    }

    /** Shows the bot playing a game, which leaves no files behind. */
    public Scene watch(Dungeon game, Foresight foresight) {
        return new Watching(game, new Bot(game, foresight));
    }

    List<Path> saves() {
        return folder.saves();
    }

    Scene startFromMenu(Setup setup) {
        return begin(setup, SaveSlot.in(folder), Optional.of(this::menu));
    }

    Scene resumeFromMenu(Path file) throws UnreadableSaveException {
        return resume(SaveSlot.listed(folder, file), setup -> {}, Optional.of(this::menu));
    }

    private Scene begin(Setup setup, SaveSlot slot, Optional<Supplier<Scene>> afterwards) {
        Run run = Run.begin(Dungeon.start(setup), wallClock);
        return new Session(run, new RunFiles(run, slot, folder, wallClock), afterwards).briefed();
    }
}
