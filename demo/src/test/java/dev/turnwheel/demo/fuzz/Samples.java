package dev.turnwheel.demo.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the test resources that the targets start from. */
final class Samples {
    private Samples() {}

    static List<byte[]> scenarios() {
        return Stream.of("cases", "fixtures")
                .flatMap(folder -> in(folder, ".yaml").stream())
                .toList();
    }

    /** Returns the four libraries' fixtures of one kind. */
    static List<byte[]> ofLibraries(String suffix) {
        return Stream.of("core", "achra", "etrian", "crawl")
                .flatMap(module -> in(Path.of("..", module, "src/test/resources/fixtures"), suffix).stream())
                .toList();
    }

    /** Returns the files of a folder in order of name, or none if there is no such folder. */
    static List<byte[]> in(String folder, String suffix) {
        return in(Path.of("src/test/resources", folder), suffix);
    }

    private static List<byte[]> in(Path path, String suffix) {
        List<byte[]> contents = new ArrayList<>();
        try (Stream<Path> files = Files.isDirectory(path) ? Files.list(path) : Stream.empty()) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().endsWith(suffix)) {
                    contents.add(Files.readAllBytes(file));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return contents;
    }
}
