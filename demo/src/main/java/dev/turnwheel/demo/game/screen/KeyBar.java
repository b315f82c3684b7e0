package dev.turnwheel.demo.game.screen;

/** The last row of the screen, which names the keys that matter now. Each can be clicked. */
public final class KeyBar {
    private KeyBar() {}

    /** Draws entries such as "o explore", which two spaces divide. The first word of each is its key. */
    public static void draw(Frame frame, String entries) {
        int y = frame.height() - 1;
        int x = 1;
        for (String entry : entries.split("  ", -1)) {
            int space = entry.indexOf(' ');
            String key = entry.substring(0, Math.max(0, space));
            int end = frame.write(frame.write(x, y, key, Ink.GOLD), y, entry.substring(key.length()), Ink.DIM);
            frame.mark(x, end, y, spot(key));
            x = end + 2;
        }
        frame.shade(0, frame.width(), y, Ink.BAND);
    }

    /** Draws words that ask for an answer, before the keys that give it. */
    public static void draw(Frame frame, String question, String entries) {
        Frame keys = new Frame(frame.width(), 1);
        draw(keys, entries);
        int y = frame.height() - 1;
        int left = frame.write(0, y, " " + question + " ", Ink.INVERSE);
        for (int x = left; x < frame.width(); x++) {
            frame.put(x, y, keys.glyph(x - left, 0), keys.ink(x - left, 0));
            frame.mark(x, x + 1, y, keys.spot(x - left, 0));
        }
    }

    private static int spot(String key) {
        return switch (key) {
            case "Space" -> ' ';
            case "Enter" -> '\r';
            case "Tab" -> '\t';
            case "Esc" -> 0x1b;
            default -> key.length() == 1 ? key.charAt(0) : Spot.NOTHING;
        };
    }
}
