package dev.turnwheel.demo.tools.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnwheel.demo.tools.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.ByteSourceJsonBootstrapper;
import tools.jackson.core.util.BufferRecycler;

/** Reads a user's file as text with plain line ends, whichever Unicode form it was saved in. */
public final class TextFile {
    private TextFile() {}

    /** Returns the text of a file or a pipe. One that is over the limit is refused with the advice. */
    public static String read(Path file, int megabytes, String advice) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(megabytes << 20);
            if (in.read() >= 0) {
                throw new BadInputException(file + ": the file is over the limit of " + megabytes + " MB; " + advice);
            }
            return text(file.toString(), bytes);
        } catch (IOException e) {
            throw BadInputException.of(file, "read", e);
        }
    }

    /** Returns the text. An older encoding is refused, since a guess would misspell names without a word. */
    public static String text(String file, byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Charset charset = UTF_8;
        try (IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false,
                null)) {
            charset = Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
            String text = charset.newDecoder().decode(in).toString();
            return text.replace("\r\n", "\n").replace('\r', '\n').replaceAll("\\A\\x{feff}|\\x1a\\z", "");
        } catch (CharacterCodingException | JacksonException e) {
            long line =
                    (new String(bytes, 0, in.position(), charset) + "?").lines().count();
            throw new BadInputException(
                    file + ":" + line + ": this is not " + charset + " text; save it again as UTF-8");
        }
    }
}
