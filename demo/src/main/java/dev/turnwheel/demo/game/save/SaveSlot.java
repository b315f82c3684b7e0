package dev.turnwheel.demo.game.save;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.demo.game.dungeon.Setup;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file that one game is saved in. It replaces a file only while that holds what it last read or wrote itself, and
 * it never deletes one that the player named.
 */
public final class SaveSlot {
    private final DataFolder folder;
    private final @Nullable Path given;
    private @Nullable Path file;
    private byte @Nullable [] lastSeen;

    private SaveSlot(DataFolder folder, @Nullable Path file, @Nullable Path given) {
        this.folder = folder;
        this.file = file;
        this.given = given;
    }

    /** Makes a slot that picks a new file in the data folder when it is first written. */
    public static SaveSlot in(DataFolder folder) {
        return new SaveSlot(folder, null, null);
    }

    /** Makes a slot for one of the files that the data folder lists. */
    public static SaveSlot listed(DataFolder folder, Path file) {
        return new SaveSlot(folder, file, null);
    }

    /** Makes a slot for a file that the player gave. */
    public static SaveSlot at(DataFolder folder, Path file) {
        return new SaveSlot(folder, file, file);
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
        try {
            byte[] bytes = contents(path);
            Run run = format.read(bytes);
            lastSeen = bytes;
            return run;
        } catch (IOException e) {
            throw new UnreadableSaveException(AtomicFile.explain(e), e);
        }
    }

    /**
     * Saves the game and returns where. If the slot's file has become another, or is write-protected, it takes a new
     * one.
     */
    public Path write(Run run) throws IOException {
        Path path = file == null || (Files.exists(file) && (!holdsThisGame(file) || AtomicFile.isProtected(file)))
                ? folder.newSave(run.game().setup())
                : file;
        byte[] bytes = SavedGame.write(run);
        AtomicFile.replace(path, bytes);
        file = path;
        lastSeen = bytes;
        return path;
    }

    /** Deletes the save of a game that has ended, unless the player chose its name. Returns the save that is kept. */
    public Optional<Path> retire(Setup setup) throws IOException {
        if (file == null || !holdsThisGame(file)) {
            return Optional.empty();
        }
        if (file.equals(given) || AtomicFile.isProtected(file) || !DataFolder.isUsualName(file, setup)) {
            return Optional.of(file);
        }
        Files.deleteIfExists(file);
        return Optional.empty();
    }

    private boolean holdsThisGame(Path path) {
        try {
            return Files.isRegularFile(path) && Arrays.equals(lastSeen, contents(path));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static byte[] contents(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(SavedGame.MOST_BYTES + 1);
        }
    }
}
