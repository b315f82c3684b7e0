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
    void theLogOfASimHasEachStepOnceWithItsReason(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("trace.log");
        ProcessBuilder sim = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "sim",
                "queue",
                "speed=125");
        sim.environment().put(Logging.VARIABLE, file.toString());

        assertThat(sim.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor())
                .isZero();
        assertThat(file).content().containsOnlyOnce("ClockLog: 80 you act attack: waited 80");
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
