package dev.turnwheel.demo.game.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A process that saves two games over one file in turn, until it is killed or the disk refuses. */
final class EndlessSaver {
    private EndlessSaver() {}

    public static void main(String[] args) throws IOException {
        byte[][] games = {Files.readAllBytes(Path.of(args[1])), Files.readAllBytes(Path.of(args[2]))};
        System.out.println("saving");
        for (int i = 0; ; i++) {
            AtomicFile.replace(Path.of(args[0]), games[i % 2]);
            System.out.println("saved");
        }
    }
}
