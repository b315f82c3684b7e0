package dev.turnwheel.demo.tools.report;

import java.util.HexFormat;

/** Keeps users' text from being obeyed by a terminal, without losing any of it. */
final class Escapes {
    private static final int ZERO_WIDTH_NON_JOINER = 0x200c;
    private static final int ZERO_WIDTH_JOINER = 0x200d;

    private Escapes() {}

    /** Writes each control or formatting character as JSON would: a backslash, a u and four digits. */
    static String visible(String text) {
        if (isPlainAscii(text)) {
            return text;
        }
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (isObeyed(c)) {
                for (char half : Character.toChars(c)) {
                    safe.append('\\').append('u').append(HexFormat.of().toHexDigits(half));
                }
            } else {
                safe.appendCodePoint(c);
            }
        });
        return safe.toString();
    }

    static boolean isPlainAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    private static boolean isObeyed(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            // The joiners are part of ordinary spelling in Persian and in emoji.
            case Character.FORMAT -> c != ZERO_WIDTH_JOINER && c != ZERO_WIDTH_NON_JOINER;
            default -> false;
        };
    }
}
