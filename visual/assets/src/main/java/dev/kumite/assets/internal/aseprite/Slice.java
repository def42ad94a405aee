package dev.kumite.assets.internal.aseprite;

import dev.kumite.core.problem.Location;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/** A named rectangle on the canvas. Each of its keys holds from its frame until the next key. */
record Slice(String name, NavigableMap<Integer, Key> keys, Location where) {
    /** Its bounds, and its pivot on the canvas. */
    record Key(Rectangle bounds, Optional<Point> pivot) {}

    Optional<Key> at(int frame) {
        return Optional.ofNullable(keys.floorEntry(frame)).map(Map.Entry::getValue);
    }
}
