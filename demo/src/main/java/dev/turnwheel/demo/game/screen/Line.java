package dev.turnwheel.demo.game.screen;

import java.util.ArrayList;
import java.util.List;

/** A row of text in several inks, put together before it is known where it will go. */
final class Line {
    private record Stretch(String text, Ink ink) {}

    private final List<Stretch> stretches = new ArrayList<>();
    private int length;
    private int paper = Ink.NIGHT;
    private int spot = Spot.NOTHING;

    static Line of(String text, Ink ink) {
        return new Line().add(text, ink);
    }

    static List<Line> wrapped(String text, int width, Ink ink) {
        return Prose.wrap(text, width).stream().map(part -> of(part, ink)).toList();
    }

    Line add(String text, Ink ink) {
        stretches.add(new Stretch(text, ink));
        length += text.length();
        return this;
    }

    Line add(Line more) {
        more.stretches.forEach(stretch -> add(stretch.text, stretch.ink));
        return this;
    }

    /** Adds blanks up to a column. */
    Line to(int column) {
        return add(" ".repeat(Math.max(0, column - length)), Ink.PLAIN);
    }

    /** Adds text so that it ends just before a column. */
    Line endingAt(int column, String text, Ink ink) {
        return to(column - text.length()).add(text, ink);
    }

    Line on(int otherPaper) {
        paper = otherPaper;
        return this;
    }

    Line standingFor(int otherSpot) {
        spot = otherSpot;
        return this;
    }

    int length() {
        return length;
    }

    Line faded() {
        Line faded = new Line().on(paper);
        stretches.forEach(stretch -> faded.add(stretch.text, stretch.ink.faded(45)));
        return faded;
    }

    void draw(Frame frame, int left, int y, int width) {
        int x = left;
        for (Stretch stretch : stretches) {
            x = frame.write(x, y, Prose.cut(stretch.text, left + width - x), stretch.ink);
        }
        if (paper != Ink.NIGHT) {
            frame.shade(left, left + width, y, paper);
        }
        frame.mark(left, left + width, y, spot);
    }
}
