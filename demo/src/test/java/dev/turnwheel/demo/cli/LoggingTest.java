package dev.turnwheel.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoggingTest {
    private static LoggerContext configured(String file) {
        LoggerContext loggers = new LoggerContext();
        loggers.setMDCAdapter(new LogbackMDCAdapter());
        new Logging(file).configure(loggers);
        return loggers;
    }

    @Test
    void withNoFileNothingIsLogged() {
        assertThat(configured(null).getLogger("game").isErrorEnabled()).isFalse();
    }

    @Test
    void aFileGetsMessagesAsPlainTextWithTheirStackTraces(@TempDir Path folder) {
        Path file = folder.resolve("turnwheel.log");
        LoggerContext loggers = configured(file.toString());

        loggers.getLogger("game").debug("a \033[2J rat", new IllegalStateException("bit"));
        loggers.stop();

        assertThat(file).content().contains("DEBUG game: a \\u001b[2J rat", "IllegalStateException: bit", "\tat ");
    }
}
