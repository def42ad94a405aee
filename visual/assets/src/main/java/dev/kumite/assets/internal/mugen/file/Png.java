package dev.kumite.assets.internal.mugen.file;

import dev.kumite.assets.internal.Pictures;
import dev.kumite.assets.internal.mugen.file.Sprite.Format;
import dev.kumite.assets.internal.mugen.file.Sprite.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** A sprite that is a PNG file. Its own header counts for more than what the table of sprites says of it. */
final class Png {
    private static final String SIGNATURE = "\u0089PNG";
    private static final int WIDTH = 16;
    private static final int HEIGHT = 20;
    private static final int COLOUR_TYPE = 25;
    private static final int GREY = 0;
    private static final int INDEXED = 3;

    private Png() {}

    static Optional<Picture> picture(Bytes png, Format stated) {
        if (!png.startsWith(SIGNATURE)) {
            return Optional.empty();
        }
        int colourType = png.u8(COLOUR_TYPE);
        Format format = stated == Format.PNG8 && colourType != INDEXED && colourType != GREY ? Format.PNG32 : stated;
        return Optional.of(
                new Picture(side(png, WIDTH), side(png, HEIGHT), format, png.size(), () -> unpack(png, format)));
    }

    private static int side(Bytes png, int field) {
        int side = Integer.reverseBytes((int) png.u32(field));
        if (side <= 0) {
            throw png.refusal("is damaged: its PNG has no size");
        }
        return side;
    }

    private static byte[] unpack(Bytes png, Format format) {
        BufferedImage image = format.indexed() ? decode(png) : Pictures.withTrueGreys(decode(png));
        int width = image.getWidth();
        var pixels = ByteBuffer.allocate(width * image.getHeight() * (format.indexed() ? 1 : 4));
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            if (format.indexed()) {
                Arrays.stream(image.getRaster().getSamples(0, y, width, 1, 0, row))
                        .forEach(i -> pixels.put((byte) i));
            } else {
                Arrays.stream(image.getRGB(0, y, width, 1, row, 0, width)).forEach(pixels::putInt);
            }
        }
        return pixels.array();
    }

    private static BufferedImage decode(Bytes png) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = Pictures.stream(png.copy(png.size()))) {
            reader.setInput(in, true, true);
            return reader.read(0);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw png.refusal("is cut short or damaged: " + Pictures.reason(e));
        } finally {
            reader.dispose();
        }
    }
}
