package dev.turnwheel.demo.play;

import dev.turnwheel.demo.screen.Frame;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;

/** Reads keys from a stream and prints each frame as plain text, for pipes and screen readers. */
public final class PlainConsole implements Console {
    private final Reader in;
    private final PrintWriter out;

    public PlainConsole(Reader in, PrintWriter out) {
        this.in = new BufferedReader(in);
        this.out = out;
    }

    @Override
    public Frame blank() {
        return new Frame(Frame.LEAST_WIDTH, Frame.LEAST_HEIGHT);
    }

    @Override
    public void show(Frame frame) {
        out.print(frame + "\n");
        out.flush();
    }

    @Override
    public int readKey(int millis) {
        Keys.Source source = new Keys.Source() {
            @Override
            public int read(int ignored) throws IOException {
                return in.read();
            }

            @Override
            public int peek(int ignored) throws IOException {
                in.mark(1);
                int next = in.read();
                in.reset();
                return next;
            }
        };
        try {
            // Line ends only deliver the keys, and are none themselves.
            int key = Keys.ENTER;
            while (key == Keys.ENTER) {
                key = out.checkError() ? Keys.END : Keys.read(source, millis);
            }
            return key;
        } catch (IOException closed) {
            return Keys.END;
        }
    }

    @Override
    public void close() {
        // Every frame has been flushed, and the streams are the caller's.
    }
}
