package dev.turnwheel.demo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real program, in a process of its own, through a pseudo-terminal. */
@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(value = 1, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PlayTerminalTest {
    private static final String ENTER_SCREEN = "\u001b[?1049h";
    private static final String RESTORE_SCREEN = "\u001b[?25h\u001b[?1049l";

    private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;]*m");

    @TempDir
    Path folder;

    private JniNativePty pty;
    private String cooked;
    private Process game;

    @BeforeEach
    void openTerminal() throws IOException {
        Attributes attributes = new Attributes();
        attributes.setLocalFlags(
                EnumSet.of(Attributes.LocalFlag.ECHO, Attributes.LocalFlag.ICANON, Attributes.LocalFlag.ISIG));
        attributes.setControlFlags(EnumSet.of(Attributes.ControlFlag.CS8, Attributes.ControlFlag.CREAD));
        pty = (JniNativePty) new JniTerminalProvider().open(attributes, Size.of(80, 24));
        cooked = pty.getAttr().toString();
    }

    @AfterEach
    void closeTerminal() throws IOException {
        if (game != null) {
            game.destroyForcibly();
        }
        pty.close();
    }

    @Test
    void startMoveResizeSaveResumeAndQuit() throws Exception {
        start(Map.of(), "play", "--trial", "adder", "--seed", "1");
        assertThat(await("Trial: adder")).contains(ENTER_SCREEN);
        assertThat(pty.getAttr().getLocalFlag(Attributes.LocalFlag.ECHO)).isFalse();

        type(" \u001b[C");
        assertThat(await("Turn 1")).as("a move repaints without clearing").doesNotContain("\u001b[2J");
        pty.setSize(Size.of(60, 20));
        await("60x20, needs 80x24");
        pty.setSize(Size.of(100, 30));
        await("\u001b[30;1H");
        type("S");
        assertEndsWithTheTerminalRestored(0);

        start(Map.of("NO_COLOR", "1"));
        String menu = await("a trial under crawl");
        type("r");
        assertThat(menu + await("Turn 1")).doesNotContainPattern("\u001b\\[[0-9;]*[349][0-9]m");
        type("l");
        await("Turn 2");
        type("\u0003");
        assertEndsWithTheTerminalRestored(0);
        assertThat(savedGame()).contains("command = 2");
    }

    @Test
    void aHangUpSavesTheGame() throws Exception {
        start(Map.of(), "play", "--trial", "adder", "--seed", "1");
        await("Trial: adder");
        type(" l");
        await("Turn 1");

        new ProcessBuilder("sh", "-c", "kill -HUP " + game.pid()).start().waitFor();

        assertEndsWithTheTerminalRestored(128 + 1);
        assertThat(savedGame()).contains("command = 1");
    }

    @Test
    void theLogGetsEachStepOfTheGameAndNoneOfItsForecasts() throws Exception {
        Path log = folder.resolve("steps.log");
        start(Map.of(Logging.VARIABLE, log.toString()), "play", "--trial", "adder", "--seed", "1");
        await("Trial: adder");

        type(" lS");

        assertEndsWithTheTerminalRestored(0);
        assertThat(Files.readString(log)).containsOnlyOnce("spriggan act move");
    }

    @Test
    void anUnknownTerminalPlaysAndAPasteTakesNoTurn() throws Exception {
        start(Map.of("TERM", "xterm-unheard-of"), "play", "--trial", "adder", "--seed", "1");
        assertThat(await("Trial: adder"))
                .contains("\u001b[?2004h", "\u001b[?1003h")
                .doesNotContain("Exception", "WARN");

        type(" \u001b[200~..........\u001b[201~S");

        assertEndsWithTheTerminalRestored(0);
        assertThat(savedGame()).contains("Pasted text", "health = 12");
    }

    private void start(Map<String, String> environment, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED", // As the manifest of the jar has it.
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        File terminal = new File(pty.getName());
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(terminal)
                .redirectOutput(terminal)
                .redirectError(terminal);
        builder.environment().remove("NO_COLOR");
        builder.environment().putAll(Map.of("TERM", "xterm", "XDG_DATA_HOME", folder.toString()));
        builder.environment().putAll(environment);
        game = builder.start();
    }

    private void type(String keys) throws IOException {
        pty.getMasterOutput().write(keys.getBytes(UTF_8));
    }

    /** Reads the program's output up to some text, and returns it. */
    private String await(String text) throws Exception {
        InputStream screen = pty.getMasterInput();
        StringBuilder seen = new StringBuilder();
        while (!endsWith(seen, text)) {
            boolean alive = game.isAlive();
            if (screen.available() > 0) {
                seen.append((char) screen.read());
            } else {
                assertThat(alive).as("waiting for %s after %s", text, seen).isTrue();
                Thread.sleep(10);
            }
        }
        return seen.toString();
    }

    private static boolean endsWith(StringBuilder seen, String text) {
        String tail = seen.substring(Math.max(0, seen.length() - 200));
        return tail.endsWith(text.substring(text.length() - 1))
                && (tail.endsWith(text) || COLOUR.matcher(tail).replaceAll("").endsWith(text));
    }

    private void assertEndsWithTheTerminalRestored(int status) throws Exception {
        await(RESTORE_SCREEN);
        assertThat(game.waitFor()).isEqualTo(status);
        assertThat(pty.getAttr()).hasToString(cooked);
    }

    private String savedGame() throws IOException {
        return Files.readString(folder.resolve("turnwheel/saves/adder-1.save"));
    }
}
