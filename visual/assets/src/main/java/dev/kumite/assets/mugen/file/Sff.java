package dev.kumite.assets.mugen.file;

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
    /** Copies the maps. */
    public Sff {
        sprites = Collections.unmodifiableMap(new LinkedHashMap<>(sprites));
        palettes = Collections.unmodifiableMap(new LinkedHashMap<>(palettes));
    }
}
