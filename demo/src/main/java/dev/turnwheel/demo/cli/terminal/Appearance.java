package dev.turnwheel.demo.cli.terminal;

import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.Glyphs;
import dev.turnwheel.demo.game.screen.Ink;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a terminal is asked to show.
 *
 * @param ascii whether to draw with nothing beyond ASCII
 */
public record Appearance(Colours colours, boolean ascii) {
    private static final String[] LOCALE_VARIABLES = {"LC_ALL", "LC_CTYPE", "LANG"};
    private static final int LEAST_WARMTH = 72;
    private static final int[] CUBE = {0, 95, 135, 175, 215, 255};

    /** How many colours there are. */
    public enum Colours {
        NONE,
        SIXTEEN,
        INDEXED,
        ANY
    }

    /** Goes by {@code NO_COLOR}, {@code COLORTERM}, {@code TERM} and the locale. With no locale set, it takes UTF-8. */
    public static Appearance of(Map<String, String> environment, boolean asciiAsked) {
        String term = environment.getOrDefault("TERM", "");
        boolean old = term.matches("linux|vt\\d+.*|ansi|cons25|sun.*|xterm-(16)?color");
        Colours colours = !environment.getOrDefault("NO_COLOR", "").isEmpty() || term.matches("vt\\d+.*")
                ? Colours.NONE
                : environment.getOrDefault("COLORTERM", "").matches("truecolor|24bit")
                        ? Colours.ANY
                        : old ? Colours.SIXTEEN : Colours.INDEXED;
        boolean unicode = Stream.of(LOCALE_VARIABLES)
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .map(locale -> locale.matches("(?i).*utf-?8.*"))
                .orElse(true);
        return new Appearance(colours, asciiAsked || old || !unicode);
    }

    /** Returns a whole row with the ANSI sequences for its inks. */
    String row(Frame frame, int y) {
        StringBuilder row = new StringBuilder();
        Ink last = null;
        String selected = "";
        for (int x = 0; x < frame.width(); x++) {
            Ink ink = frame.ink(x, y);
            boolean same = last != null
                    && ink.colour() == last.colour()
                    && ink.paper() == last.paper()
                    && ink.stress() == last.stress();
            if (!same) {
                last = ink;
                String wanted = select(ink);
                row.append(wanted.equals(selected) ? "" : wanted);
                selected = wanted;
            }
            row.append(ascii ? Glyphs.plain(frame.glyph(x, y)) : frame.glyph(x, y));
        }
        return row.append("\u001b[0m").toString();
    }

    private String select(Ink ink) {
        String bold = ink.stress() == Ink.Stress.BOLD ? ";1" : "";
        String stress = ink.stress() == Ink.Stress.INVERSE ? ";7" : ink.stress() == Ink.Stress.FAINT ? ";2" : bold;
        return "\u001b[0"
                + switch (colours) {
                    case NONE -> stress;
                    case SIXTEEN -> stress + basic(ink.stress() == Ink.Stress.INVERSE ? ink.paper() : ink.colour());
                    case INDEXED -> bold + ";38;5;" + indexed(ink.colour()) + ";48;5;" + indexed(ink.paper());
                    case ANY -> bold + ";38;2;" + parts(ink.colour()) + ";48;2;" + parts(ink.paper());
                }
                + "m";
    }

    private static String parts(int colour) {
        return (colour >> 16) + ";" + (colour >> 8 & 0xff) + ";" + (colour & 0xff);
    }

    /** Returns the nearest of the 6x6x6 cube and the 24 greys. A wrong hue counts for more than a wrong lightness. */
    private static int indexed(int colour) {
        int red = colour >> 16;
        int green = colour >> 8 & 0xff;
        int blue = colour & 0xff;
        int grey = Math.max(0, Math.min(23, ((red + green + blue) / 3 - 3) / 10));
        int best = 232 + grey;
        int least = error(8 + 10 * grey - red, 8 + 10 * grey - green, 8 + 10 * grey - blue);
        // The cube has no browns, and torchlight on stone would come out in patches of pink and olive.
        boolean brown = red > blue && red - blue < LEAST_WARMTH && green <= red;
        for (int corner = 0; corner < 8 && !brown; corner++) {
            int r = levelBelow(red) + (corner & 1);
            int g = levelBelow(green) + (corner >> 1 & 1);
            int b = levelBelow(blue) + (corner >> 2);
            int error = error(CUBE[r] - red, CUBE[g] - green, CUBE[b] - blue);
            if (error < least) {
                least = error;
                best = 16 + 36 * r + 6 * g + b;
            }
        }
        return best;
    }

    private static int levelBelow(int part) {
        return Math.max(0, Math.min(CUBE.length - 2, (part - 55) / 40));
    }

    private static int error(int red, int green, int blue) {
        int light = (red + green + blue) / 3;
        return light * light + 2 * ((red - green) * (red - green) + (green - blue) * (green - blue));
    }

    /** Returns the hue, or nothing for a grey, which is left in the terminal's own colour. */
    private static String basic(int colour) {
        int red = colour >> 16;
        int green = colour >> 8 & 0xff;
        int blue = colour & 0xff;
        int most = Math.max(red, Math.max(green, blue));
        int least = Math.min(red, Math.min(green, blue));
        int middle = (most + least) / 2;
        return 4 * (most - least) <= most
                ? ""
                : ";3" + ((red > middle ? 1 : 0) + (green > middle ? 2 : 0) + (blue > middle ? 4 : 0));
    }
}
