package dev.kumite.assets.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;

class PicturesTest {
    private static final String SCAN = "\u00FF\u00DA";
    private static final String END = "\u00FF\u00D9";

    /** Returns a progressive JPEG of one colour, a character to a byte. */
    private static String jpeg() throws IOException {
        var image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 0xffffff);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("JPEG").next();
        ImageWriteParam progressive = writer.getDefaultWriteParam();
        progressive.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), progressive);
        }
        return bytes.toString(StandardCharsets.ISO_8859_1);
    }

    @Test
    void theScansOfAProgressiveJpegAreReadOnlySoFar() throws IOException {
        String sound = jpeg().replace(END, "");
        String lastScan = sound.substring(sound.lastIndexOf(SCAN));
        String unreadableScan = SCAN + "\0\3\0";
        byte[] endless = (sound + lastScan.repeat(100) + unreadableScan + END).getBytes(StandardCharsets.ISO_8859_1);

        BufferedImage read =
                Pictures.decode(endless, List.of("JPEG"), (pixels, bits) -> {}, IllegalStateException::new);

        assertThat(read.getRGB(0, 0)).isEqualTo(0xffffffff);
    }
}
