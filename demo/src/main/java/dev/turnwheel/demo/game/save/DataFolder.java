package dev.turnwheel.demo.game.save;

import dev.turnwheel.demo.game.content.Trial;
import dev.turnwheel.demo.game.dungeon.Setup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where saved games and morgue files are kept. Each game has files of its own, so none overwrites another's. */
public record DataFolder(Path root) {
    private static final String SAVE_ENDING = ".save";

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

    /** Returns an unused path for a game's save. */
    public Path newSave(Setup setup) throws IOException {
        return unused("saves", setup, SAVE_ENDING);
    }

    /** Returns an unused path for a game's morgue file. */
    public Path newMorgue(Setup setup) throws IOException {
        return unused("morgue", setup, ".txt");
    }

    /** Lists the saved games, the latest first. */
    public List<Path> saves() {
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
        Path parent = Files.createDirectories(root.resolve(folder));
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
