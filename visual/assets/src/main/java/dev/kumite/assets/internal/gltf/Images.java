package dev.kumite.assets.internal.gltf;

import dev.kumite.assets.internal.Json;
import dev.kumite.assets.internal.Pictures;
import dev.kumite.core.problem.Wording;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decodes each PNG or JPEG once. */
final class Images {
    private final Buffers buffers;
    private final Budget pixels = new Budget(2L * Pictures.MAX_SIDE * Pictures.MAX_SIDE, "pixels");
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
        if (!uri.exists()) {
            buffers.bytesRead.spend(source.remaining(), image);
        }
        byte[] bytes = new byte[source.remaining()];
        source.get(bytes);
        String named = uri.exists() ? "(" + Wording.quote(uri.text()) + ") " : "";
        return Pictures.decode(
                bytes,
                List.of("PNG", "JPEG"),
                (count, bitsEach) -> pixels.spend(bitsEach > Integer.SIZE ? 2 * count : count, image),
                fault -> image.refusal(named + fault));
    }
}
