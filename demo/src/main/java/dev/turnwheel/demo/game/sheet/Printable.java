package dev.turnwheel.demo.game.sheet;

/** Keeps text from a file, a plug-in or the command line from being obeyed by a terminal. */
public final class Printable {
    private static final int LONGEST_QUOTE = 40;

    private Printable() {}

    /** Replaces control and formatting characters with question marks. */
    public static String of(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        text.codePoints().forEach(c -> safe.appendCodePoint(isObeyed(c) ? '?' : c));
        return safe.toString();
    }

    /** Quotes text for a message, cut short. */
    public static String quoted(String text) {
        return "'" + of(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    private static boolean isObeyed(int c) {
        return Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
    }
}
