package dev.turnwheel.demo.game.play;

import dev.turnwheel.Dice;
import dev.turnwheel.Ruleset;
import dev.turnwheel.demo.game.bot.Bot;
import dev.turnwheel.demo.game.bot.Foresight;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.dungeon.Clocks;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Setup;
import dev.turnwheel.demo.game.save.Run;
import dev.turnwheel.demo.game.save.SaveSlot;
import dev.turnwheel.demo.game.save.SavedGame;
import dev.turnwheel.demo.game.save.Storage;
import dev.turnwheel.demo.game.save.UnreadableSaveException;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Makes the scenes that the program can open with. */
public final class Games {
    private static final int SEEDS = 1_000_000;

    private final Content content;
    private final Map<String, Ruleset> rulesets;
    private final Clocks clocks;
    private final Storage storage;
    private final InstantSource wallClock;

    public Games(
            Content content, Map<String, Ruleset> rulesets, Clocks clocks, Storage storage, InstantSource wallClock) {
        this.clocks = clocks;
        this.content = content;
        this.rulesets = Collections.unmodifiableMap(new TreeMap<>(rulesets));
        this.storage = storage;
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
        return Menus.first(this);
    }

    /** Starts a game, which is saved in the slot. */
    public Scene start(Setup setup, SaveSlot slot) {
        return begin(setup, slot, false).briefed();
    }

    /** Resumes a game, once {@code check} has seen what it was started from. */
    public Scene resume(SaveSlot slot, Consumer<Setup> check) throws UnreadableSaveException {
        return resume(slot, check, false);
    }

    private Scene resume(SaveSlot slot, Consumer<Setup> check, boolean fromMenu) throws UnreadableSaveException {
        Run run = slot.read(new SavedGame(content, rulesets, clocks, wallClock));
        check.accept(run.game().setup());
        return new Session(this, run, new RunFiles(run, slot, storage, wallClock), fromMenu);
    }

    /** Starts a game with no screen and no files. */
    public Dungeon dungeon(Setup setup) {
        return Dungeon.start(setup, clocks);
    }

    /** Shows the bot playing a game, which leaves no files behind. */
    public Scene watch(Dungeon game, Foresight foresight) {
        return new Watching(game, new Bot(game, foresight));
    }

    List<SaveSlot> saves() {
        return storage.saves();
    }

    String history() {
        return storage.history();
    }

    Scene resumeFromMenu(SaveSlot slot) throws UnreadableSaveException {
        return resume(slot, setup -> {}, true);
    }

    /** Starts a game in a slot of its own. */
    Session begin(Setup setup, boolean fromMenu) {
        return begin(setup, storage.newSlot(), fromMenu);
    }

    private Session begin(Setup setup, SaveSlot slot, boolean fromMenu) {
        Run run = Run.begin(dungeon(setup), wallClock);
        return new Session(this, run, new RunFiles(run, slot, storage, wallClock), fromMenu);
    }
}
