package dev.turnwheel.demo.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Runs this program again in a JVM whose {@code Set.of} has another order. Each JVM picks its order as it starts, so
 * one that has picked ours exits at once, and another is started.
 */
final class FreshJvm {
    /** Each start has an even chance. */
    private static final int STARTS = 30;

    private static final int SAME_ORDER = 77;

    private FreshJvm() {}

    /** The first argument is the order of the JVM that started this one. */
    public static void main(String[] args) {
        if (args[0].equals(order())) {
            System.exit(SAME_ORDER);
        }
        Main.main(Arrays.copyOfRange(args, 1, args.length));
    }

    private static String order() {
        return String.join("", Set.of("a", "b"));
    }

    /**
     * Runs the command with a file as the value of its last option, and returns the lines that it wrote there.
     *
     * @param waiting is called each second
     * @throws IOException with the cause, if it could not be run or did not succeed
     */
    static List<String> linesFrom(List<String> arguments, Runnable waiting) throws IOException {
        Path lines = Files.createTempFile("turnwheel-check", ".txt");
        try {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1", // It ends before the optimizing compiler repays its cost.
                    "-cp",
                    System.getProperty("java.class.path"),
                    FreshJvm.class.getName(),
                    order()));
            command.addAll(arguments);
            command.add(lines.toString());
            int status = SAME_ORDER;
            for (int start = 0; start < STARTS && status == SAME_ORDER; start++) {
                status = run(command, waiting);
            }
            if (status != ExitStatus.OK) {
                throw new IOException(
                        status == SAME_ORDER ? "each had the order of this one" : "it exited with status " + status);
            }
            return Files.readAllLines(lines);
        } finally {
            Files.deleteIfExists(lines);
        }
    }

    private static int run(List<String> command, Runnable waiting) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            process.getOutputStream().close();
            while (!process.waitFor(1, TimeUnit.SECONDS)) {
                waiting.run();
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the wait for it was interrupted", e);
        } finally {
            process.destroy();
        }
    }
}
