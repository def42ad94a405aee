package dev.kumite.cli;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.lab.Drill;
import dev.kumite.view.look.Looks;
import dev.kumite.view.picture.MovePainter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The pictures of a frame-data page: each move with its boxes, on its first active tick or else at its middle. */
final class MovePictures {
    private static final int WIDTH_PIXELS = 336;
    private static final int HEIGHT_PIXELS = 288;
    private static final float QUALITY = 0.85f;

    private MovePictures() {}

    /** Returns a picture, by name, of each move that has a command and could be started. */
    static Map<String, byte[]> jpegs(Fighter fighter, Looks looks) throws IOException {
        var drill = new Drill(fighter);
        var painter = new MovePainter(drill.match(), fighter, looks, WIDTH_PIXELS, HEIGHT_PIXELS);
        painter.shadeBoxes(true);
        var jpegs = new HashMap<String, byte[]>();
        for (String move : drill.moves()) {
            if (fighter.move(move).flatMap(Move::command).isPresent()) {
                jpegs.put(
                        move,
                        jpeg(painter.paint(drill.seek(move, drill.keyTicks(move).get(1)))));
            }
        }
        return jpegs;
    }

    private static byte[] jpeg(BufferedImage picture) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(QUALITY);
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(picture, null, null), settings);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
