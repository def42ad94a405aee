package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Problems;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The sprites of a file that is being read, kept within the limits before any pixel is unpacked. */
final class SpriteList {
    private final Problems warnings;
    private final List<Optional<Sprite>> inOrder = new ArrayList<>();
    private final Map<Id, Sprite> byId = new LinkedHashMap<>();
    private long pixels;

    SpriteList(Problems warnings) {
        this.warnings = warnings;
    }

    void add(Sprite sprite, Bytes source) {
        long area = (long) sprite.width() * sprite.height();
        if (area > Sff.MAX_SPRITE_PIXELS) {
            throw source.refusal("is " + sprite.width() + " by " + sprite.height() + " pixels; the limit is "
                    + Sff.MAX_SPRITE_PIXELS + " pixels, as in 4096 by 4096");
        }
        // Many sprites may share data that is long to read and gives few pixels.
        pixels += Math.max(area, sprite.picture().packedBytes() / Integer.BYTES);
        if (pixels > Sff.MAX_PIXELS) {
            throw source.refusal("takes the file past the limit of " + Sff.MAX_PIXELS + " pixels in all");
        }
        inOrder.add(Optional.of(sprite));
        if (byId.putIfAbsent(sprite.id(), sprite) != null) {
            source.warn("is there twice; the first is used", warnings);
        }
    }

    /** Leaves a sprite out. It keeps its place, by which later ones are linked. */
    void skip(Bytes source, String why) {
        inOrder.add(Optional.empty());
        source.warn("is skipped: " + why, warnings);
    }

    /** Adds a sprite that is made from an earlier one. */
    void link(int index, Bytes source, UnaryOperator<Sprite> make) {
        if (index < inOrder.size() && inOrder.get(index).isPresent()) {
            add(make.apply(inOrder.get(index).get()), source);
        } else {
            skip(source, "it has no pixels, and is linked to no earlier sprite");
        }
    }

    Map<Id, Sprite> byId() {
        return byId;
    }
}
