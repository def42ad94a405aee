package dev.kumite.assets.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.ProblemException;

/**
 * Says what a {@code clip} means, in a move set or a database for motion matching. It is called while a file is read or baked,
 * on that thread, and need not be thread-safe.
 */
@FunctionalInterface
public interface ClipSource {
    /**
     * Returns a new source that reads glTF, BVH and pose files, each once: {@code FILE#CLIP}, or {@code FILE} if it has one clip.
     * The extension of a glTF or BVH file may be left out. It is not thread-safe.
     */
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
