package dev.turnwheel.demo.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnwheel.demo.dungeon.Outcome;
import dev.turnwheel.demo.save.AtomicFile;
import dev.turnwheel.demo.save.DataFolder;
import dev.turnwheel.demo.save.Morgue;
import dev.turnwheel.demo.save.Run;
import dev.turnwheel.demo.save.SaveSlot;
import dev.turnwheel.demo.screen.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps one game's files: its save while it goes on, and its morgue file when it ends. */
final class Keeper {
    private final Run run;
    private final SaveSlot slot;
    private final DataFolder folder;
    private final InstantSource wallClock;
    private String ending = "";
    private String note = "";
    private boolean failed;

    Keeper(Run run, SaveSlot slot, DataFolder folder, InstantSource wallClock) {
        this.run = run;
        this.slot = slot;
        this.folder = folder;
        this.wallClock = wallClock;
    }

    /** A game in which nothing was done, and for which no file was named, would only clutter the menu. */
    boolean isWorthSaving() {
        return slot.isNamed() || run.game().view().turns() > 0;
    }

    /** Saves the game, and returns why it could not, if so. */
    Optional<String> save() {
        try {
            note = "Saved in " + slot.write(run);
            failed = false;
            return Optional.empty();
        } catch (IOException e) {
            note = "The game could not be saved: " + AtomicFile.explain(e) + ".";
            failed = true;
            return Optional.of(note);
        }
    }

    /** Writes the morgue file, and deletes the save: there is one life. */
    void bury(String how) {
        ending = how;
        failed = false;
        try {
            slot.retire();
            Path file = folder.newMorgue(run.game().setup());
            AtomicFile.replace(
                    file,
                    Morgue.text(run, how, wallClock.instant(), ZoneId.systemDefault())
                            .getBytes(UTF_8));
            note = "The morgue file is " + file;
        } catch (IOException e) {
            note = "The morgue file could not be written: " + AtomicFile.explain(e) + ".";
        }
    }

    List<String> clocks() {
        return Morgue.clocks(run, wallClock.instant(), ZoneId.systemDefault());
    }

    /** Returns the page that is shown when the game has ended. */
    Page epitaph() {
        List<String> lines = new ArrayList<>();
        boolean won = run.game().outcome().map(Outcome::won).orElse(false);
        run.game().setup().trial().filter(trial -> !won).ifPresent(trial -> lines.addAll(List.of(trial.hint(), "")));
        lines.addAll(clocks());
        lines.addAll(List.of("", note));
        if (run.game().setup().trial().isEmpty()) {
            lines.addAll(List.of(
                    "",
                    "To play the same floors again, under these rules or others:",
                    "  turnwheel play --seed " + run.game().setup().seed() + " --ruleset "
                            + run.game().setup().rules().rulebook().name()));
        }
        return new Page(ending, lines);
    }

    Scene.Farewell farewell() {
        return new Scene.Farewell(ending, note, failed);
    }
}
