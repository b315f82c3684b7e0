package dev.turnwheel.demo.tools.report;

import dev.turnwheel.demo.text.Printable;
import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.sim.Lanes;
import dev.turnwheel.demo.tools.sim.Lanes.Mark;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Draws lanes as a PNG: a coloured mark for each act, under the times. */
public final class LanesPicture {
    private static final int COLUMN = 14;
    private static final int ROW = 28;
    private static final int MARK_HEIGHT = 20;
    private static final int EDGE = 20;
    private static final int GRID = 0xe4e4e4;
    private static final int INK = 0x333333;
    private static final int LEGEND_COLUMNS = 5;

    private final String title;
    private final List<String> names;
    private final List<List<Mark>> bands;
    private final Map<String, Character> symbols;
    private final List<String> kinds;

    /** Takes the lanes of a run, or refuses those that have no mark. */
    public LanesPicture(String title, Lanes lanes) {
        this.title = Printable.of(title);
        this.names = lanes.names().stream().map(Printable::of).toList();
        this.bands = lanes.bands();
        this.symbols = lanes.symbols();
        this.kinds = List.copyOf(symbols.keySet());
        if (bands.isEmpty()) {
            throw new BadInputException("nobody acts in this run, so there is nothing to draw; leave out --chart");
        }
    }

    /** Returns the picture. */
    public byte[] png() {
        return Pictures.png(this::paint);
    }

    private BufferedImage paint() {
        Font plain = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
        FontMetrics metrics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)
                .createGraphics()
                .getFontMetrics(plain);
        int left = 2 * EDGE
                + Stream.concat(names.stream(), Stream.of("time"))
                        .mapToInt(metrics::stringWidth)
                        .max()
                        .orElseThrow();
        int overhang = metrics.stringWidth(
                Long.toString(bands.get(bands.size() - 1).get(0).time()));
        int bandHeight = (names.size() + 1) * ROW + EDGE;
        int legendTop = EDGE + ROW + bands.size() * bandHeight;
        int legendRows = (kinds.size() + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
        BufferedImage image = new BufferedImage(
                left + Lanes.BAND * COLUMN + overhang + EDGE,
                legendTop + legendRows * ROW + EDGE / 2,
                BufferedImage.TYPE_INT_RGB);

        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.setFont(plain.deriveFont(Font.BOLD, 16));
        write(pen, title, EDGE, EDGE / 2);
        pen.setFont(plain);
        for (int i = 0; i < bands.size(); i++) {
            paintBand(pen, bands.get(i), left, EDGE + ROW + i * bandHeight);
        }
        for (int i = 0; i < kinds.size(); i++) {
            int x = left + i % LEGEND_COLUMNS * (Lanes.BAND * COLUMN / LEGEND_COLUMNS);
            int y = legendTop + i / LEGEND_COLUMNS * ROW;
            paintMark(pen, kinds.get(i), x, y);
            write(pen, Printable.of(kinds.get(i)), x + 3 * COLUMN / 2, y);
        }
        pen.dispose();
        return image;
    }

    private void paintBand(Graphics2D pen, List<Mark> band, int left, int top) {
        write(pen, "time", EDGE, top);
        for (Mark mark : Lanes.labelled(band)) {
            write(pen, Long.toString(mark.time()), left + mark.column() * COLUMN + 2, top);
        }
        // Marks with no line between them share a tick.
        pen.setColor(new Color(GRID));
        for (int i = 0; i < band.size(); i++) {
            if (i == 0 || band.get(i).time() != band.get(i - 1).time()) {
                pen.fillRect(left + band.get(i).column() * COLUMN - 1, top + ROW - 6, 1, names.size() * ROW + 6);
            }
        }
        for (int lane = 0; lane < names.size(); lane++) {
            int y = top + (lane + 1) * ROW;
            write(pen, names.get(lane), EDGE, y);
            pen.setColor(new Color(GRID));
            pen.fillRect(left, y + ROW / 2 - 1, (band.get(band.size() - 1).column() + 1) * COLUMN - 1, 2);
        }
        for (Mark mark : band) {
            paintMark(pen, mark.kind(), left + mark.column() * COLUMN, top + (mark.lane() + 1) * ROW);
        }
    }

    private void paintMark(Graphics2D pen, String kind, int x, int y) {
        pen.setColor(Pictures.COLOURS.get(kinds.indexOf(kind) % Pictures.COLOURS.size()));
        pen.fillRoundRect(x, y + (ROW - MARK_HEIGHT) / 2, COLUMN - 1, MARK_HEIGHT, 6, 6);
        String symbol = String.valueOf(symbols.get(kind));
        pen.setColor(Color.WHITE);
        pen.drawString(symbol, x + (COLUMN - 1 - pen.getFontMetrics().stringWidth(symbol)) / 2, baseline(y));
    }

    private static void write(Graphics2D pen, String text, int x, int y) {
        pen.setColor(new Color(INK));
        pen.drawString(text, x, baseline(y));
    }

    private static int baseline(int rowTop) {
        return rowTop + ROW / 2 + 4;
    }
}
