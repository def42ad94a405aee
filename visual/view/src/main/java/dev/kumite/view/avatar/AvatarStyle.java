package dev.kumite.view.avatar;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.view.look.Look;
import java.util.List;

/**
 * How avatars move, sit and act. It bakes its clips once for each skeleton, and its avatars share them. Thread-safe.
 *
 * <p>Only Kumite implements this, and it may gain methods.
 */
public interface AvatarStyle {
    /**
     * Makes an avatar that stands at the origin. The first of each skeleton takes longer, as it bakes the clips.
     *
     * @param height is that of its crown, in metres
     * @throws ProblemException if the look is of sprites
     * @throws IllegalArgumentException if the height is not above 0 and finite
     */
    Avatar newAvatar(Look look, float height);

    /** Returns the names that {@link Avatar#act} takes, in the order in which they were given. */
    List<String> actions();

    /** Returns those of them that are offered to the player. */
    List<String> emotes();

    /** Returns whether an action repeats until something ends it. Allocates nothing. */
    boolean loops(String name);
}
