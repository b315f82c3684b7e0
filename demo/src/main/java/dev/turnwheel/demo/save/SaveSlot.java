package dev.turnwheel.demo.save;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The file that one game is saved in. It only ever replaces a file that it read or wrote itself. */
public final class SaveSlot {
    private final DataFolder folder;
    private @Nullable Path file;
    private boolean owned;

    private SaveSlot(DataFolder folder, @Nullable Path file) {
        this.folder = folder;
        this.file = file;
    }

    /** Makes a slot that picks a new file in the data folder when it is first written. */
    public static SaveSlot in(DataFolder folder) {
        return new SaveSlot(folder, null);
    }

    /** Makes a slot for a given file. */
    public static SaveSlot at(DataFolder folder, Path file) {
        return new SaveSlot(folder, file);
    }

    /** Says whether it has a file yet, or was given one. */
    public boolean isNamed() {
        return file != null;
    }

    public Run read(SavedGame format) throws UnreadableSaveException {
        Path path = requireNonNull(file, "file");
        if (!Files.isRegularFile(path)) {
            throw new UnreadableSaveException("it is not a file", null);
        }
        try (InputStream in = Files.newInputStream(path)) {
            Run run = format.read(in.readNBytes(SavedGame.MOST_BYTES + 1));
            owned = true;
            return run;
        } catch (IOException e) {
            throw new UnreadableSaveException(AtomicFile.explain(e), e);
        }
    }

    /** Saves the game and returns where. If another file has appeared at the slot's path, it takes a new one. */
    public Path write(Run run) throws IOException {
        Path path = file == null || (!owned && Files.exists(file))
                ? folder.newSave(run.game().setup())
                : file;
        AtomicFile.replace(path, SavedGame.write(run));
        file = path;
        owned = true;
        return path;
    }

    /** Deletes the save of a game that has ended. */
    public void retire() throws IOException {
        if (owned && file != null) {
            Files.deleteIfExists(file);
        }
    }
}
