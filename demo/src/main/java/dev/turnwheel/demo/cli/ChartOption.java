package dev.turnwheel.demo.cli;

import dev.turnwheel.demo.game.disk.AtomicFile;
import dev.turnwheel.demo.tools.input.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Mix this into a command that can draw its result, to give it {@code --chart}. */
final class ChartOption {
    @Option(names = "--chart", paramLabel = "FILE.png", description = "Also draws the result.")
    private @Nullable Path file;

    boolean isGiven() {
        return file != null;
    }

    /** Draws and writes the picture, if one was asked for. */
    void write(Supplier<byte[]> png) {
        if (file == null) {
            return;
        }
        // Besides naming the format, this keeps a slip from writing over a scenario.
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new BadInputException(file + ": a chart is a PNG; give --chart a name that ends in .png");
        }
        try {
            AtomicFile.replace(file, png.get());
        } catch (IOException e) {
            throw BadInputException.of(file, "write", e);
        }
    }
}
