package dev.kumite.view.internal.picture;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes pictures of one size as an animated GIF that loops. It holds one frame at a time. Not thread-safe. */
public final class Gif implements Closeable {
    /** Browsers show a shorter frame for a tenth of a second. */
    private static final int SHORTEST_HUNDREDTHS = 2;

    /** A palette is kept until it fits this many times worse than it did, since each change of it flickers. */
    private static final double STALE = 1.5;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam settings = writer.getDefaultWriteParam();
    private final ImageOutputStream out;
    private @Nullable Palette palette;
    private double freshError;
    private double seconds;
    private long hundredths;

    /** Starts an animation. Closing it leaves the stream open. */
    public Gif(OutputStream stream) throws IOException {
        out = new MemoryCacheImageOutputStream(stream);
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** Adds a frame. The format counts in hundredths of a second, so what rounding loses is made up on later frames. */
    public void add(BufferedImage picture, double shownSeconds) throws IOException {
        boolean isFirst = palette == null;
        BufferedImage frame = indexed(picture);
        seconds += shownSeconds;
        long delay = Math.max(SHORTEST_HUNDREDTHS, Math.round(seconds * 100) - hundredths);
        hundredths += delay;

        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), settings);
        var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(timing(delay));
        if (isFirst) {
            root.appendChild(looping());
        }
        metadata.mergeTree(root.getNodeName(), root);
        writer.writeToSequence(new IIOImage(frame, null, metadata), settings);
        out.flush();
    }

    private BufferedImage indexed(BufferedImage picture) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        int[] pixels = picture.getRGB(0, 0, width, height, null, 0, width);
        byte[] indices = new byte[pixels.length];
        if (palette == null || palette.map(pixels, indices) > freshError * STALE) {
            palette = new Palette(pixels);
            freshError = palette.map(pixels, indices);
        }
        var frame = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, palette.model());
        frame.getRaster().setDataElements(0, 0, width, height, indices);
        return frame;
    }

    private static IIOMetadataNode timing(long delay) {
        var node = new IIOMetadataNode("GraphicControlExtension");
        node.setAttribute("disposalMethod", "none");
        node.setAttribute("userInputFlag", "FALSE");
        node.setAttribute("transparentColorFlag", "FALSE");
        node.setAttribute("transparentColorIndex", "0");
        node.setAttribute("delayTime", Long.toString(delay));
        return node;
    }

    private static IIOMetadataNode looping() {
        var forEver = new IIOMetadataNode("ApplicationExtension");
        forEver.setAttribute("applicationID", "NETSCAPE");
        forEver.setAttribute("authenticationCode", "2.0");
        forEver.setUserObject(new byte[] {1, 0, 0});
        var node = new IIOMetadataNode("ApplicationExtensions");
        node.appendChild(forEver);
        return node;
    }

    @Override
    public void close() throws IOException {
        try (out) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }
}
