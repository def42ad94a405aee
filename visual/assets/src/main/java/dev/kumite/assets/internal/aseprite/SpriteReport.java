package dev.kumite.assets.internal.aseprite;

import dev.kumite.core.problem.Problem;
import java.nio.file.Path;
import java.util.List;

/**
 * What became of an export. Immutable.
 *
 * @param file the fighter to play and edit, which extends the generated one
 * @param moves how many tags became moves
 * @param animations how many animations it has, those of moves included
 * @param cmPerPixel the centimetres in one pixel
 * @param skipped what was left out, each at its line of the JSON
 * @param notes what was assumed or adjusted, and what in the user's own file no longer fits
 */
public record SpriteReport(
        Path file, int moves, int animations, double cmPerPixel, List<Problem> skipped, List<Problem> notes) {
    /** Copies the lists. */
    public SpriteReport {
        skipped = List.copyOf(skipped);
        notes = List.copyOf(notes);
    }
}
