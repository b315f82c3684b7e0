package dev.turnwheel.demo.game.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnwheel.demo.game.content.Trial;
import dev.turnwheel.demo.game.dungeon.Setup;
import dev.turnwheel.demo.game.save.SaveSlot;
import dev.turnwheel.demo.game.save.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where saved games and morgue files are kept. Each game has files of its own, so none overwrites another's. */
public record DataFolder(Path root) implements Storage {
    private static final String SAVE_ENDING = ".save";
    private static final String HISTORY = "history.tsv";

    /** Returns the folder for a process: by {@code HOME} if that is a full path, and otherwise by the user's account. */
    public static DataFolder of(Map<String, String> environment) {
        Path home = Path.of(environment.getOrDefault("HOME", ""));
        return of(
                environment,
                System.getProperty("os.name"),
                home.isAbsolute() ? home : Path.of(System.getProperty("user.home")));
    }

    /** Returns the platform's usual place, or the one under {@code XDG_DATA_HOME} if that is set. */
    public static DataFolder of(Map<String, String> environment, String system, Path home) {
        String chosen = environment.getOrDefault("XDG_DATA_HOME", "");
        String roaming = environment.getOrDefault("APPDATA", "");
        Path base;
        if (!chosen.isEmpty() && Path.of(chosen).isAbsolute()) {
            base = Path.of(chosen);
        } else if (system.startsWith("Windows")) {
            base = roaming.isEmpty() ? home.resolve("AppData").resolve("Roaming") : Path.of(roaming);
        } else if (system.startsWith("Mac")) {
            base = home.resolve("Library").resolve("Application Support");
        } else {
            base = home.resolve(".local").resolve("share");
        }
        return new DataFolder(base.resolve("turnwheel"));
    }

    /** Returns the slot for a file that the player named, which is never deleted. */
    public SaveSlot slotAt(Path file) {
        return new SaveFile(this, file, file);
    }

    @Override
    public SaveSlot newSlot() {
        return new SaveFile(this, null, null);
    }

    @Override
    public List<SaveSlot> saves() {
        return saveFiles().stream()
                .<SaveSlot>map(file -> new SaveFile(this, file, null))
                .toList();
    }

    @Override
    public String writeMorgue(Setup setup, String text) throws IOException {
        try {
            Path file = unused("morgue", setup, ".txt");
            AtomicFile.replace(file, text.getBytes(UTF_8));
            return file.toString();
        } catch (IOException e) {
            throw worded(e);
        }
    }

    @Override
    public String history() {
        try {
            return new String(Files.readAllBytes(root.resolve(HISTORY)), UTF_8);
        } catch (IOException none) {
            return "";
        }
    }

    @Override
    public void addToHistory(String line) throws IOException {
        try {
            String before = history();
            // A line that was cut short, or saved by an editor without its end, must not swallow this one.
            String start = before.isEmpty() || before.endsWith("\n") ? "" : "\n";
            Files.writeString(
                    made().resolve(HISTORY), start + line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw worded(e);
        }
    }

    /** Makes the folder if it is missing, for its owner alone. One that is there keeps the mode that it has. */
    private Path made() throws IOException {
        if (!root.isAbsolute()) {
            throw new IOException("there is no home folder; set HOME or XDG_DATA_HOME");
        }
        if (Files.isDirectory(root)) {
            return root;
        }
        return root.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectories(
                        root, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectories(root);
    }

    static IOException worded(IOException failure) {
        String where =
                failure instanceof FileSystemException at && at.getFile() != null ? " (" + at.getFile() + ")" : "";
        return new IOException(AtomicFile.explain(failure) + where, failure);
    }

    /** Returns an unused path for a game's save. */
    Path newSave(Setup setup) throws IOException {
        return unused("saves", setup, SAVE_ENDING);
    }

    /** Lists the files of the saved games, the latest first. */
    public List<Path> saveFiles() {
        try (Stream<Path> files = Files.list(root.resolve("saves"))) {
            return files.filter(file -> file.toString().endsWith(SAVE_ENDING))
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> -file.toFile().lastModified())
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException | UncheckedIOException noFolder) {
            return List.of();
        }
    }

    private Path unused(String folder, Setup setup, String ending) throws IOException {
        Path parent = Files.createDirectories(made().resolve(folder));
        String stem = stem(setup);
        Path path = parent.resolve(stem + ending);
        for (int copy = 2; Files.exists(path); copy++) {
            path = parent.resolve(stem + "-" + copy + ending);
        }
        return path;
    }

    /** Says whether a file has a name that {@link #newSave} gives, and so not one of the player's choosing. */
    static boolean isUsualName(Path file, Setup setup) {
        return String.valueOf(file.getFileName())
                .matches(Pattern.quote(stem(setup)) + "(-[0-9]+)?" + Pattern.quote(SAVE_ENDING));
    }

    private static String stem(Setup setup) {
        return setup.trial().map(Trial::name).orElse(setup.rules().rulebook().name()) + "-" + setup.seed();
    }
}
