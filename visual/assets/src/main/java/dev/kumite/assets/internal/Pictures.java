package dev.kumite.assets.internal;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** What every user of Java's image readers needs around them. */
public final class Pictures {
    private Pictures() {}

    /** Returns a stream that needs no temporary file. */
    public static ImageInputStream stream(byte[] bytes) {
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    }

    /** Java takes the samples of a grey image for linear, and would brighten them. They are sRGB like any other. */
    public static BufferedImage withTrueGreys(BufferedImage image) {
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
