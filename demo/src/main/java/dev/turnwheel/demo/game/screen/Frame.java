package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.text.Printable;
import java.util.Arrays;

/** One screenful. It holds printable characters of one column each and nothing else, whatever is written to it. */
public final class Frame {
    public static final int LEAST_WIDTH = 80;
    public static final int LEAST_HEIGHT = 24;

    /** From here on come combining, wide and directional characters, which would shift a row. */
    private static final char FIRST_UNSAFE = 0x2b0;

    private final int width;
    private final int height;
    private final char[] glyphs;
    private final Ink[] inks;

    public Frame(int width, int height) {
        this.width = width;
        this.height = height;
        this.glyphs = new char[width * height];
        this.inks = new Ink[width * height];
        Arrays.fill(glyphs, ' ');
        Arrays.fill(inks, Ink.PLAIN);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Writes text, cut off at the edge, and returns the column after it. */
    public int write(int x, int y, String text, Ink ink) {
        for (int i = 0; i < text.length(); i++) {
            put(x + i, y, text.charAt(i), ink);
        }
        return x + text.length();
    }

    void put(int x, int y, char glyph, Ink ink) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            glyphs[y * width + x] = Printable.isObeyed(glyph) || glyph >= FIRST_UNSAFE ? '?' : glyph;
            inks[y * width + x] = ink;
        }
    }

    /** Returns a row as plain text, without its trailing blanks. */
    public String text(int y) {
        return new String(glyphs, y * width, width).stripTrailing();
    }

    /** Returns a row with ANSI sequences for its ink, without its trailing blanks. */
    public String ansi(int y, boolean inColour) {
        StringBuilder row = new StringBuilder();
        Ink current = Ink.PLAIN;
        int end = y * width + text(y).length();
        for (int i = y * width; i < end; i++) {
            if (inks[i] != current) {
                current = inks[i];
                row.append(current.escape(inColour));
            }
            row.append(glyphs[i]);
        }
        return current == Ink.PLAIN ? row.toString() : row + Ink.PLAIN.escape(inColour);
    }

    @Override
    public String toString() {
        StringBuilder all = new StringBuilder();
        for (int y = 0; y < height; y++) {
            all.append(text(y)).append('\n');
        }
        return all.toString();
    }
}
