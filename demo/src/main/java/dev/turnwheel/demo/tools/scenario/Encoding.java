package dev.turnwheel.demo.tools.scenario;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/** Turns a file's bytes into text with plain line ends, whichever Unicode form an editor saved it in. */
final class Encoding {
    private static final char BYTE_ORDER_MARK = 0xfeff;
    private static final char DOS_END_OF_FILE = 0x1a;

    private Encoding() {}

    static String decode(byte[] bytes, Faults faults) {
        Charset charset = detect(bytes);
        CharBuffer chars = CharBuffer.allocate(bytes.length);
        boolean broken =
                charset.newDecoder().decode(ByteBuffer.wrap(bytes), chars, true).isError();
        String text = chars.flip().toString().replace("\r\n", "\n").replace('\r', '\n');
        if (broken) {
            // The older encodings cannot be told apart, and a guess would misspell names without a word.
            throw faults.fatal(
                    lineAt(text, text.length()),
                    "this is not " + charset + " text; if it is a scenario, save it again as UTF-8");
        }
        int start = !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
        int end = text.length() - (text.endsWith(String.valueOf(DOS_END_OF_FILE)) ? 1 : 0);
        return text.substring(start, end);
    }

    /** Returns the line, from 1, of the code point at this index. */
    static int lineAt(String text, int index) {
        return 1 + (int) text.codePoints().limit(index).filter(c -> c == '\n').count();
    }

    /** With no byte-order mark, the zero bytes of the first character give the form away, as in YAML's own rule. */
    private static Charset detect(byte[] bytes) {
        if (bytes.length < Integer.BYTES) {
            return UTF_8;
        }
        int head = ByteBuffer.wrap(bytes).getInt();
        int first = head >>> 16;
        if (first == 0) {
            return Charset.forName("UTF-32BE");
        }
        if (first == 0xfffe || (first & 0xff) == 0) {
            return (head & 0xffff) == 0 ? Charset.forName("UTF-32LE") : UTF_16LE;
        }
        return first == 0xfeff || first >>> 8 == 0 ? UTF_16BE : UTF_8;
    }
}
