package dev.turnwheel.demo.web.teavm;

import java.io.IOException;
import java.io.Writer;

/** Stands in for {@link java.io.FilterWriter}, which TeaVM lacks and the CSV library extends. */
public abstract class FilterWriter extends Writer {
    protected Writer out;

    protected FilterWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        out.write(text, offset, length);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
