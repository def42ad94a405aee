package dev.kumite.assets.gltf;

import dev.kumite.core.problem.Wording;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes each PNG or JPEG once, after its header has shown that it is not too large. */
final class Images {
    private static final int MAX_SIDE = 8192;

    private final Buffers buffers;
    private final Budget pixels = new Budget(2L * MAX_SIDE * MAX_SIDE, "pixels");
    private final Map<String, BufferedImage> known = new HashMap<>();

    Images(Buffers buffers) {
        this.buffers = buffers;
    }

    BufferedImage of(Json image) {
        return known.computeIfAbsent(image.path(), unused -> decode(image));
    }

    private BufferedImage decode(Json image) {
        Json uri = image.get("uri");
        ByteBuffer source = uri.exists() ? buffers.fetch(uri) : buffers.slice(buffers.viewOf(image));
        byte[] bytes = new byte[source.remaining()];
        source.get(bytes);
        String named = uri.exists() ? "(" + Wording.quote(uri.text()) + ") " : "";
        ImageReader reader = Stream.of("png", "jpeg")
                .map(format -> ImageIO.getImageReadersByFormatName(format).next())
                .filter(candidate -> recognises(candidate, bytes))
                .findFirst()
                .orElseThrow(() -> image.refusal(named + "is neither a PNG nor a JPEG"));
        try (ImageInputStream in = stream(bytes)) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > MAX_SIDE) {
                throw image.refusal(
                        named + "is " + width + " by " + height + " pixels; the limit is " + MAX_SIDE + " each way");
            }
            pixels.spend((long) width * height, image);
            return withTrueGreys(reader.read(0));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw image.refusal(named + "is truncated or damaged: " + Wording.plain(String.valueOf(e.getMessage())));
        } finally {
            reader.dispose();
        }
    }

    private static boolean recognises(ImageReader reader, byte[] bytes) {
        try (ImageInputStream in = stream(bytes)) {
            return reader.getOriginatingProvider().canDecodeInput(in);
        } catch (IOException shorterThanAHeader) {
            return false;
        }
    }

    private static ImageInputStream stream(byte[] bytes) {
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    }

    /** Java takes the samples of a grey image for linear, and would brighten them. They are sRGB like any other. */
    private static BufferedImage withTrueGreys(BufferedImage image) {
        if (image.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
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
