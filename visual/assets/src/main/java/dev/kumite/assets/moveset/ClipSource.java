package dev.kumite.assets.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.ProblemException;

/** Says what a {@code clip} means, in a move set or a database for motion matching. */
public interface ClipSource {
    /** Returns a new source that reads glTF and BVH files, each once: {@code FILE#CLIP}, or {@code FILE} if it has one clip. */
    static ClipSource models() {
        return new ModelClips();
    }

    /**
     * Returns a clip, on any skeleton.
     *
     * @param file is the file in which the clip is named
     * @throws ProblemException if it will not load
     */
    Animation load(AssetPath file, String clip);
}
