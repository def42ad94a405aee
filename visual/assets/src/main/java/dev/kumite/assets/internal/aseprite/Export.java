package dev.kumite.assets.internal.aseprite;

import dev.kumite.core.problem.Location;
import java.awt.Rectangle;
import java.util.List;

/**
 * What the JSON says. Frames count from 0, and lengths are pixels with y down.
 *
 * @param image the sheet's path as written, or empty
 * @param where the place of what is said about the whole export
 */
record Export(List<Frame> frames, List<Tag> tags, List<Slice> slices, String image, Location where) {
    /**
     * One frame of the timeline.
     *
     * @param inSheet its pixels, which may have been trimmed
     * @param onCanvas where they are drawn
     */
    record Frame(Rectangle inSheet, Rectangle onCanvas, Rectangle canvas, int millis, Location where) {}
}
