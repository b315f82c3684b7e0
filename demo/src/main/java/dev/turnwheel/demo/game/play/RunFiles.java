package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.dungeon.Outcome;
import dev.turnwheel.demo.game.dungeon.Setup;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.save.Morgue;
import dev.turnwheel.demo.game.save.PastGame;
import dev.turnwheel.demo.game.save.Run;
import dev.turnwheel.demo.game.save.SaveSlot;
import dev.turnwheel.demo.game.save.Storage;
import java.io.IOException;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps one game's files: its save while it goes on, and its morgue file when it ends. */
final class RunFiles {
    private final Run run;
    private final SaveSlot slot;
    private final Storage storage;
    private final InstantSource wallClock;
    private String ending = "";
    private final List<String> notes = new ArrayList<>();
    private boolean failed;

    RunFiles(Run run, SaveSlot slot, Storage storage, InstantSource wallClock) {
        this.run = run;
        this.slot = slot;
        this.storage = storage;
        this.wallClock = wallClock;
    }

    /** A game in which nothing was done, and for which no file was named, would only clutter the menu. */
    boolean isWorthSaving() {
        return slot.name().isPresent() || run.game().view().turns() > 0;
    }

    /** Saves the game, and returns why it could not, if so. */
    Optional<String> save() {
        notes.clear();
        try {
            notes.add("Saved in " + slot.write(run));
            failed = false;
            return Optional.empty();
        } catch (IOException e) {
            notes.add("The game could not be saved: " + e.getMessage() + ".");
            failed = true;
            return Optional.of(notes.get(0));
        }
    }

    /** Writes the morgue file, and retires the save: there is one life, unless the player keeps a file. */
    void bury(String how) {
        ending = how;
        failed = false;
        notes.clear();
        writeMorgue();
        addToHistory();
        retireSave();
    }

    private void addToHistory() {
        try {
            storage.addToHistory(
                    PastGame.of(run.game(), ending, wallClock.instant()).toLine());
        } catch (IOException e) {
            notes.add("The game could not be added to the past games: " + e.getMessage() + ".");
        }
    }

    private void writeMorgue() {
        try {
            String text = Morgue.text(run, ending, wallClock.instant(), ZoneId.systemDefault());
            notes.add("The morgue file is " + storage.writeMorgue(run.game().setup(), text));
        } catch (IOException e) {
            notes.add("The morgue file could not be written: " + e.getMessage() + ".");
        }
    }

    private void retireSave() {
        try {
            slot.retire(run.game().setup()).ifPresent(kept -> notes.add("Your last save is still in " + kept));
        } catch (IOException e) {
            notes.add("The saved game could not be deleted: " + e.getMessage() + ".");
        }
    }

    List<String> clocks() {
        return Morgue.clocks(run, wallClock.instant(), ZoneId.systemDefault());
    }

    /** Returns the last lines of the page that is shown when the game has ended. */
    List<String> epitaph() {
        Setup setup = run.game().setup();
        View view = run.game().view();
        boolean won = run.game().outcome().map(Outcome::won).orElse(false);
        List<String> lines = new ArrayList<>();
        if (setup.trial().isEmpty()) {
            if (won) {
                lines.addAll(List.of("The great clock runs down, and the world's last hour never strikes.", ""));
            }
            lines.add(Morgue.standing(view) + ", " + view.turns() + " turns, played for " + run.playTime());
            lines.add("These floors: turnwheel play --seed " + setup.seed() + " --ruleset "
                    + setup.rules().rulebook().name() + " --hero "
                    + setup.hero().name());
        } else if (!won) {
            lines.add(setup.trial().get().hint());
        }
        lines.add("");
        lines.addAll(notes);
        return lines;
    }

    Scene.Farewell farewell() {
        return new Scene.Farewell(ending, List.copyOf(notes), failed);
    }
}
