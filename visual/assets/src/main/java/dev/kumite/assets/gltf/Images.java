package dev.kumite.assets.gltf;

import dev.kumite.assets.internal.Pictures;
import dev.kumite.core.problem.Wording;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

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
        try (ImageInputStream in = Pictures.stream(bytes)) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > MAX_SIDE) {
                throw image.refusal(
                        named + "is " + width + " by " + height + " pixels; the limit is " + MAX_SIDE + " each way");
            }
            pixels.spend((long) width * height, image);
            return Pictures.withTrueGreys(reader.read(0));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw image.refusal(named + "is truncated or damaged: " + Wording.plain(String.valueOf(e.getMessage())));
        } finally {
            reader.dispose();
        }
    }

    private static boolean recognises(ImageReader reader, byte[] bytes) {
        try (ImageInputStream in = Pictures.stream(bytes)) {
            return reader.getOriginatingProvider().canDecodeInput(in);
        } catch (IOException shorterThanAHeader) {
            return false;
        }
    }
}
