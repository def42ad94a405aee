package dev.kumite.assets.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.ProblemException;

/** Says what a row's {@code clip} means. */
public interface ClipSource {
    /**
     * Returns a clip, on any skeleton.
     *
     * @param file is the move set's file in which the row is written
     * @throws ProblemException if it will not load
     */
    Animation load(AssetPath file, String clip);
}
