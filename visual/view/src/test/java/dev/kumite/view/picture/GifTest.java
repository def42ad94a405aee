package dev.kumite.view.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.view.internal.picture.Gif;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;

class GifTest {
    @Test
    void framesKeepTheirColoursAndTheirPace() throws IOException {
        var painter = new Painter(320, 180);
        List<BufferedImage> frames = List.of(
                new BufferedImage(320, 180, BufferedImage.TYPE_INT_RGB),
                painter.paint(PainterTest.view("versus", "asha")),
                painter.paint(PainterTest.view("street", "oso")));
        var bytes = new ByteArrayOutputStream();
        try (var gif = new Gif(bytes)) {
            for (BufferedImage frame : frames) {
                gif.add(frame, 1 / 30.0);
            }
        }

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes.toByteArray())));
        var delays = new ArrayList<String>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            assertThat(meanError(frames.get(i), reader.read(i))).isLessThan(4);
            var root = (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            var timing = (IIOMetadataNode)
                    root.getElementsByTagName("GraphicControlExtension").item(0);
            delays.add(timing.getAttribute("delayTime"));
        }
        assertThat(delays).containsExactly("3", "4", "3");
        assertThat(bytes.toString(StandardCharsets.ISO_8859_1)).containsOnlyOnce("NETSCAPE2.0");
    }

    /** In levels of 255, over red, green and blue. */
    private static double meanError(BufferedImage original, BufferedImage copy) {
        int[] ours = PainterTest.pixels(original);
        int[] theirs = PainterTest.pixels(copy);
        return IntStream.range(0, ours.length * 3)
                .map(i -> Math.abs((ours[i / 3] >> (i % 3 * 8) & 0xff) - (theirs[i / 3] >> (i % 3 * 8) & 0xff)))
                .average()
                .orElseThrow();
    }
}
