package dev.turnwheel.demo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;

/** One run of the command line inside the test's own JVM, with no terminal. */
record Run(int status, String out, String err) {
    static Run of(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run run = writingTo(out, args);
        return new Run(run.status, out.toString(UTF_8), run.err);
    }

    static Run writingTo(OutputStream out, Object... args) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams =
                new Streams(InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), stream -> false);
        int status = Main.run(streams, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, "", err.toString(UTF_8));
    }

    /** Returns the output of a run that must have gone well, and in silence. */
    List<String> lines() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return out.lines().toList();
    }

    /** Returns the message of a run that must have been refused, with no output and no stack trace. */
    String refusal() {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).doesNotContain("\tat ");
        return err;
    }
}
