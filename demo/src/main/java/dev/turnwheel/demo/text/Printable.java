package dev.turnwheel.demo.text;

/** Keeps text from a file, a plug-in or the command line from being obeyed by a terminal, without losing any of it. */
public final class Printable {
    private static final int LONGEST_QUOTE = 60;
    private static final int ZERO_WIDTH_NON_JOINER = 0x200c;
    private static final int ZERO_WIDTH_JOINER = 0x200d;

    private Printable() {}

    /** Writes each control or formatting character as JSON would: a backslash, a u and four digits. */
    public static String of(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (isObeyed(c)) {
                for (char half : Character.toChars(c)) {
                    safe.append("\\u").append(Integer.toHexString(0x10000 | half), 1, 5);
                }
            } else {
                safe.appendCodePoint(c);
            }
        }
        return safe.toString();
    }

    /** Quotes text for a message, cut short. */
    public static String quoted(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return "'" + of(tooLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text) + "'";
    }

    /** Says whether a terminal would act on this character, and not show it. */
    public static boolean isObeyed(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            // The joiners are part of ordinary spelling in Persian and in emoji.
            case Character.FORMAT -> c != ZERO_WIDTH_JOINER && c != ZERO_WIDTH_NON_JOINER;
            default -> false;
        };
    }
}
