package dev.turnwheel.demo.cli;

import dev.turnwheel.demo.tools.report.Output;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Predicate;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/**
 * A command's standard streams, which a test replaces with its own.
 *
 * @param out takes results, and throws when a write fails
 * @param err takes all else
 * @param isTerminal loads native code on its first use, so ask only when the answer is needed
 */
record Streams(InputStream in, OutputStream out, PrintStream err, Predicate<SystemStream> isTerminal) {
    static Streams standard() {
        return new Streams(System.in, new FileOutputStream(FileDescriptor.out), System.err, Streams::askTheSystem);
    }

    private static boolean askTheSystem(SystemStream stream) {
        try {
            return TerminalProvider.load("jni").isSystemStream(stream);
        } catch (IOException | LinkageError e) {
            // On a platform that JLine has no library for, plain output is the safe guess.
            return false;
        }
    }

    /** Prints lines on standard error, with nothing in them that a terminal would obey. */
    void tell(List<String> lines) {
        Output messages = new Output(err);
        lines.forEach(messages::line);
        messages.flush();
    }
}
