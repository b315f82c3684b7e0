package dev.turnwheel.demo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jline.terminal.spi.SystemStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private static final Duration LONG = Duration.ofSeconds(2);

    private static String shown(Duration elapsed, boolean rowsFlow, SystemStream... terminals) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, UTF_8),
                List.of(terminals)::contains);
        AtomicLong nanos = new AtomicLong();
        try (Progress progress = new Progress(streams, 200, rowsFlow, nanos::get)) {
            nanos.set(elapsed.toNanos());
            progress.accept(50);
        }
        return err.toString(UTF_8);
    }

    @Test
    void aLongRunShowsABarOnATerminalAndThenWipesIt() {
        assertThat(shown(LONG, true, SystemStream.Error)).contains("25%").endsWith(" \r");
    }

    @Test
    void aShortRunShowsNone() {
        assertThat(shown(Duration.ofMillis(900), true, SystemStream.Error)).isEmpty();
    }

    @Test
    void aPipeGetsNone() {
        assertThat(shown(LONG, false, SystemStream.Output)).isEmpty();
    }

    @Test
    void noBarIsDrawnAmongTheRows() {
        assertThat(shown(LONG, true, SystemStream.Error, SystemStream.Output)).isEmpty();
        assertThat(shown(LONG, false, SystemStream.Error, SystemStream.Output)).contains("25%");
    }
}
