package dev.turnwheel.demo.tools.report;

import dev.turnwheel.demo.tools.input.BadInputException;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** What the pictures share. */
final class Pictures {
    static {
        // The first use of a colour or a font settles whether Java looks for a display.
        System.setProperty("java.awt.headless", "true");
    }

    /** The first eight stay apart for colour-blind readers. */
    static final List<Color> COLOURS = IntStream.of(
                    0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x444444, 0xc9b800, 0x7b3294, 0x8c510a,
                    0x999999, 0xa6d854)
            .mapToObj(Color::new)
            .toList();

    private Pictures() {}

    /** Paints with no display, and returns the PNG. */
    static byte[] png(Supplier<BufferedImage> painter) {
        try {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(painter.get(), "png", png);
            return png.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (LinkageError | InternalError e) {
            throw new BadInputException("this Java cannot draw text (" + e
                    + "); install fontconfig and a font, such as fonts-dejavu-core, or leave out --chart");
        }
    }
}
