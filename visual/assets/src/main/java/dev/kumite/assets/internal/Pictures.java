package dev.kumite.assets.internal;

import dev.kumite.core.problem.Wording;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes a picture, after its header has shown that it is not too large. */
public final class Pictures {
    /** The most pixels along either side. */
    public static final int MAX_SIDE = 8192;

    /** A progressive JPEG has about ten scans. Each takes a pass over all its pixels, and may be only a few bytes long. */
    private static final int MAX_SCANS = 32;

    /** Hears of a picture's size before it is unpacked, and throws if there is no room for it. */
    public interface Room {
        /** Takes room for so many pixels, of so many bits. */
        void take(long pixels, int bitsEach);
    }

    private Pictures() {}

    /**
     * Decodes a file's bytes.
     *
     * @param formats are those that it may be in, such as {@code PNG}
     * @param refusal makes what is thrown, from words that follow the picture's name
     */
    public static BufferedImage decode(
            byte[] bytes, List<String> formats, Room room, Function<String, RuntimeException> refusal) {
        ImageReader reader = formats.stream()
                .map(format -> ImageIO.getImageReadersByFormatName(format).next())
                .filter(candidate -> recognises(candidate, bytes))
                .findFirst()
                .orElseThrow(() -> refusal.apply(
                        (formats.size() == 1 ? "is not a " : "is neither a ") + String.join(" nor a ", formats)));
        try (ImageInputStream in = stream(bytes)) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > MAX_SIDE) {
                throw refusal.apply(
                        "is " + width + " by " + height + " pixels; the limit is " + MAX_SIDE + " each way");
            }
            ColorModel model = reader.getImageTypes(0).next().getColorModel();
            room.take((long) width * height, Math.max(model.getPixelSize(), isGrey(model) ? Integer.SIZE : 0));
            ImageReadParam part = reader.getDefaultReadParam();
            part.setSourceProgressivePasses(0, MAX_SCANS);
            return withTrueGreys(reader.read(0, part));
        } catch (IOException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | NoSuchElementException
                | CMMException e) {
            throw refusal.apply("is truncated or damaged: " + reason(e));
        } finally {
            reader.dispose();
        }
    }

    /** Returns why a decoder failed. It reports a lack of memory as damage, which it is not, so that is thrown on. */
    public static String reason(Exception failure) {
        if (failure.getCause() instanceof OutOfMemoryError full) {
            throw full;
        }
        return Wording.plain(String.valueOf(failure.getMessage()));
    }

    private static boolean isGrey(ColorModel model) {
        return model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
    }

    private static boolean recognises(ImageReader reader, byte[] bytes) {
        try (ImageInputStream in = stream(bytes)) {
            return reader.getOriginatingProvider().canDecodeInput(in);
        } catch (IOException shorterThanAHeader) {
            return false;
        }
    }

    /** Returns a stream of bytes that needs no temporary file. */
    public static ImageInputStream stream(byte[] bytes) {
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    }

    /** Java takes the samples of a grey image for linear, and would brighten them. They are sRGB like any other. */
    public static BufferedImage withTrueGreys(BufferedImage image) {
        if (!isGrey(image.getColorModel())) {
            return image;
        }
        var rgb = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        int spareBits = Math.max(0, image.getColorModel().getComponentSize(0) - Byte.SIZE);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int grey = image.getRaster().getSample(x, y, 0) >> spareBits;
                rgb.setRGB(x, y, (image.getRGB(x, y) & 0xFF000000) | grey * 0x010101);
            }
        }
        return rgb;
    }
}
