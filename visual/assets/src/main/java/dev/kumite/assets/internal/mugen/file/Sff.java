package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Problems;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What an .sff file holds. Immutable.
 *
 * @param version 1, 2 or 2.01, as its tools name it
 * @param sprites in the file's order; of several with one id, the first
 * @param palettes in the file's order. Group 1 has those that a player can pick. Version 1 has none: .act files hold them
 */
public record Sff(String version, Map<Id, Sprite> sprites, Map<Id, Palette> palettes) {
    /** The most pixels in one sprite. */
    public static final int MAX_SPRITE_PIXELS = 4096 * 4096;
    /** The most pixels in all of a file's sprites. */
    public static final long MAX_PIXELS = 2_000_000_000L;

    private static final int MINOR_VERSION = 13;
    private static final int MAJOR_VERSION = 15;

    /** Copies the maps. */
    public Sff {
        sprites = Collections.unmodifiableMap(new LinkedHashMap<>(sprites));
        palettes = Collections.unmodifiableMap(new LinkedHashMap<>(palettes));
    }

    /** Reads a file of any version. Its sprites keep the bytes, which the caller must then leave alone. */
    public static Sff read(String file, byte[] bytes, Problems warnings) {
        Bytes sff = Bytes.of(file, bytes, "ElecbyteSpr", "a MUGEN sprite file");
        return switch (sff.u8(MAJOR_VERSION)) {
            case 1 -> new SffVersion1(sff, warnings).read();
            case 2 -> new SffVersion2(sff, sff.u8(MINOR_VERSION), warnings).read();
            default -> throw sff.refusal("is of version " + sff.u8(MAJOR_VERSION) + "; versions 1 and 2 can be read");
        };
    }
}
