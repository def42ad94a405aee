package dev.kumite.view.internal.injury;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One injury that a move asks for.
 *
 * @param tick is the move's, on which the blow lands
 * @param hit is that blow's index among the move's hits, or -1 if there is no such blow
 * @param ticks is how long it shows, hitstop included
 * @param refusal is why the files forbid it, or null if they do not
 */
public record Cue(
        Preset preset,
        Place place,
        int tick,
        int hit,
        int ticks,
        Location where,
        @Nullable Problem refusal) {
    /** Stands for a hint that makes no sense. It is on no blow, and so is refused for the whole move. */
    static Cue unreadable(Preset preset, Problem fault) {
        return new Cue(preset, Place.CHEST, 0, -1, 0, fault.location(), fault);
    }

    /** Says that it is refused, and why. */
    public Problem refused(String reason) {
        return new Problem(where, "the " + preset.key().name() + " on tick " + tick + " is refused: " + reason);
    }

    Cue refusing(String reason) {
        return refusal != null ? this : new Cue(preset, place, tick, hit, ticks, where, refused(reason));
    }
}
