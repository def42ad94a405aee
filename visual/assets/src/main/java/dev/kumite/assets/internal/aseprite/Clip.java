package dev.kumite.assets.internal.aseprite;

import java.util.List;

/** A tag as it plays, under the name of its animation. */
record Clip(String name, Tag tag, Kind kind, List<Beat> beats, boolean loops) {
    enum Kind {
        /** The engine plays it outside moves. */
        BEARING,
        /** It shows a move that the fighter inherits. */
        INHERITED,
        /** It may be a move of its own. */
        OWN
    }

    int ticks() {
        return beats.get(beats.size() - 1).last();
    }

    int firstFrame() {
        return beats.get(0).frame();
    }
}
