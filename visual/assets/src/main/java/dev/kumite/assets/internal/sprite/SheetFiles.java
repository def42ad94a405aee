package dev.kumite.assets.internal.sprite;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Pictures;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the PNG files that one sprite file names, up to a limit on the memory that they take together. */
final class SheetFiles {
    private static final long MAX_BYTES = 256L << 20;

    private final AssetPath holder;
    private final Map<AssetPath, BufferedImage> images = new HashMap<>();
    private long bytes;

    SheetFiles(AssetPath holder) {
        this.holder = holder;
    }

    /** Reads a file, which is unpacked and counted once however often it is asked for. */
    BufferedImage read(String written, Location where) {
        return images.computeIfAbsent(holder.resolve(written), file -> decode(file, written, where));
    }

    private BufferedImage decode(AssetPath file, String written, Location where) {
        String name = Wording.quote(written);
        if (!file.exists()) {
            throw new ProblemException(where, "there is no file " + name + " beside this one");
        }
        return Pictures.decode(
                file.bytes(),
                List.of("PNG"),
                (pixels, bitsEach) -> {
                    bytes += pixels * bitsEach / Byte.SIZE;
                    if (bytes > MAX_BYTES) {
                        throw new ProblemException(
                                where,
                                "with " + name + " the sheets pass the limit of " + (MAX_BYTES >> 20)
                                        + " MB unpacked; an indexed PNG takes a quarter of the room");
                    }
                },
                fault -> new ProblemException(where, name + " " + fault));
    }
}
