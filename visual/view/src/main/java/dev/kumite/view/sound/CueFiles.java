package dev.kumite.view.sound;

import dev.kumite.core.problem.Location;
import java.util.Optional;

/**
 * Finds the sound files that content names. It is asked only while a {@link MatchSounds} is made, on that thread, and
 * may allocate. It may gain default methods.
 */
@FunctionalInterface
public interface CueFiles {
    /** Finds none, so that only built-in sounds play. */
    CueFiles NONE = (place, written) -> Optional.empty();

    /** Returns the file that a cue written at a place names, or empty if it names none or may not name one. */
    Optional<Audible> find(Location place, String written);
}
