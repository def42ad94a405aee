package dev.kumite.assets.internal.aseprite;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Pictures;
import dev.kumite.assets.internal.aseprite.Export.Frame;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The image that the frames are packed in. */
final class Sheet {
    private static final long MAX_UNPACKED_BYTES = 256L << 20;
    private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[A-Za-z][A-Za-z0-9+.-]*:");

    private final byte[] png;
    private final BufferedImage image;

    private Sheet(AssetPath file) {
        png = file.bytes();
        image = Pictures.decode(
                png,
                List.of("PNG"),
                (pixels, bitsEach) -> {
                    if (pixels * bitsEach / Byte.SIZE > MAX_UNPACKED_BYTES) {
                        throw new ProblemException(
                                file.location(), "the image is too large; save it with 8 bits a channel");
                    }
                },
                fault -> new ProblemException(file.location(), "the image " + fault));
    }

    /** Reads the image that an export names, or else the PNG of its own name. It must be in or under the same folder. */
    static Sheet beside(Path json, Export export) {
        String written = export.image().isEmpty() ? TextFiles.stem(json) + ".png" : export.image();
        // A full path is of the machine that made the export, so only its last part means anything here.
        boolean absolute = ABSOLUTE.matcher(written).lookingAt();
        String path = written.replace('\\', '/');
        Path relative = TextFiles.path(absolute ? path.replaceFirst("(?s).*[/:]", "") : path)
                .normalize();
        Path file = json.resolveSibling(relative);
        if (relative.startsWith("..") || (absolute && !Files.isRegularFile(file))) {
            throw outside(written, export);
        }
        if (!Files.exists(file)) {
            throw new ProblemException(
                    export.where(), "its image " + Wording.quote(written) + " is not there; put it beside this file");
        }
        try {
            if (!file.toRealPath().startsWith(json.resolveSibling(".").toRealPath())) {
                throw outside(written, export);
            }
        } catch (IOException e) {
            throw TextFiles.refusal(file, "read", e);
        }
        var sheet = new Sheet(AssetPath.of(file));
        export.frames().forEach(sheet::requireHolds);
        return sheet;
    }

    private static ProblemException outside(String written, Export export) {
        return new ProblemException(
                export.where(),
                "its image " + Wording.quote(written)
                        + " leaves this file's folder; put the image beside it, and give only its name");
    }

    private void requireHolds(Frame frame) {
        if (!frame.inSheet().isEmpty()
                && !new Rectangle(image.getWidth(), image.getHeight()).contains(frame.inSheet())) {
            throw new ProblemException(
                    frame.where(),
                    "this frame is outside the image, which is " + image.getWidth() + " by " + image.getHeight()
                            + " pixels; export both files again");
        }
    }

    /** Returns the file's bytes, which the caller must leave alone. */
    byte[] png() {
        return png;
    }

    /** Returns the bounds on the canvas of what a frame draws. They are empty if it is blank. */
    Rectangle drawn(Frame frame) {
        return drawn(frame, frame.onCanvas());
    }

    /** Returns the bounds of what a frame draws in one part of the canvas. */
    Rectangle drawn(Frame frame, Rectangle part) {
        Rectangle searched = frame.onCanvas().intersection(part);
        int shiftX = frame.inSheet().x - frame.onCanvas().x;
        int shiftY = frame.inSheet().y - frame.onCanvas().y;
        var bounds = new Rectangle(0, 0, -1, -1);
        for (int y = searched.y; y < searched.y + searched.height; y++) {
            for (int x = searched.x; x < searched.x + searched.width; x++) {
                if (image.getRGB(x + shiftX, y + shiftY) >>> 24 != 0) {
                    bounds.add(x, y);
                    bounds.add(x + 1, y + 1);
                }
            }
        }
        return bounds;
    }
}
