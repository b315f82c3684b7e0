package dev.turnwheel.demo.cli.terminal;

import dev.turnwheel.demo.game.play.Keys;
import dev.turnwheel.demo.game.screen.Frame;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The full screen, through JLine. Only the rows that changed are sent, in one write, so that nothing flickers. */
public final class TerminalConsole implements Console {
    private static final String ENTER_SCREEN = "\u001b[?1049h\u001b[?25l";
    private static final String LEAVE_SCREEN = "\u001b[0m\u001b[?25h\u001b[?1049l";
    private static final String CLEAR_SCREEN = "\u001b[2J";
    private static final String CLEAR_REST_OF_ROW = "\u001b[K";
    private static final int LARGEST = 500;

    private final Terminal terminal;
    private final Attributes found;
    private final boolean inColour;
    private String[] shown = {};
    private int shownWidth;
    private boolean closed;

    private TerminalConsole(Terminal terminal, boolean inColour) {
        this.terminal = terminal;
        this.inColour = inColour;
        this.found = terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        // Ctrl-C then comes as a key, and Ctrl-Z cannot leave the shell on the game's screen.
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        send(ENTER_SCREEN);
    }

    /** Takes over the terminal, if it is one that can move its cursor. */
    public static Optional<Console> open(Map<String, String> environment) {
        if (environment.getOrDefault("TERM", "").startsWith("dumb")) {
            return Optional.empty();
        }
        try {
            // JLine's own signal handling would end the process without the shutdown hook that saves the game.
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .provider("jni")
                    .dumb(false)
                    .graphemeCluster(false)
                    .nativeSignals(false)
                    .build();
            return Optional.of(new TerminalConsole(
                    terminal, environment.getOrDefault("NO_COLOR", "").isEmpty()));
        } catch (IOException | IllegalStateException | LinkageError unavailable) {
            return Optional.empty();
        }
    }

    @Override
    public Frame blank() {
        try {
            Size size = terminal.getSize();
            if (size.getColumns() > 0 && size.getRows() > 0) {
                return new Frame(Math.min(LARGEST, size.getColumns()), Math.min(LARGEST, size.getRows()));
            }
        } catch (IOError | UncheckedIOException | IllegalStateException hungUp) {
            // The next read reports the end.
        }
        return new Frame(Frame.LEAST_WIDTH, Frame.LEAST_HEIGHT);
    }

    @Override
    public synchronized void show(Frame frame) {
        if (closed) {
            return;
        }
        StringBuilder update = new StringBuilder();
        if (frame.height() != shown.length || frame.width() != shownWidth) {
            shown = new String[frame.height()];
            shownWidth = frame.width();
            update.append(CLEAR_SCREEN);
        }
        for (int y = 0; y < frame.height(); y++) {
            String row = frame.ansi(y, inColour);
            if (!row.equals(shown[y])) {
                shown[y] = row;
                update.append("\u001b[").append(y + 1).append(";1H").append(row);
                // After a full row the cursor still stands on its last character, which this would erase.
                update.append(frame.text(y).length() < frame.width() ? CLEAR_REST_OF_ROW : "");
            }
        }
        try {
            send(update.toString());
        } catch (IOError | UncheckedIOException | IllegalStateException hungUp) {
            // The next read reports the end, and the game is saved then.
        }
    }

    @Override
    public int readKey(int millis) {
        KeyDecoder.Source source = new KeyDecoder.Source() {
            @Override
            public int read(int wait) throws IOException {
                return terminal.reader().read(wait);
            }

            @Override
            public int peek(int wait) throws IOException {
                return terminal.reader().peek(wait);
            }
        };
        try {
            int key = KeyDecoder.read(source, millis);
            if (key == Keys.CTRL_L) {
                shownWidth = 0;
            }
            return key;
        } catch (IOException | IOError | UncheckedIOException | IllegalStateException hungUp) {
            return Keys.END;
        }
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        leaveScreen();
        try {
            terminal.setAttributes(found);
            terminal.close();
        } catch (IOException | IOError | UncheckedIOException | IllegalStateException hungUp) {
            // A terminal that is gone needs no restoring.
        }
    }

    private void leaveScreen() {
        try {
            send(LEAVE_SCREEN);
            if (!terminal.writer().checkError()) {
                return;
            }
        } catch (IOError | UncheckedIOException | IllegalStateException closedFirst) {
            // After a signal, JLine's own shutdown hook races this one to close the terminal.
        }
        System.out.print(LEAVE_SCREEN);
        System.out.flush();
    }

    private void send(String text) {
        terminal.writer().write(text);
        terminal.writer().flush();
    }
}
