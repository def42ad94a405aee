package dev.kumite.anim;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import java.util.List;

/** Keys as a file has them, sampled exactly. What no track moves stays at rest. Immutable; sampling allocates nothing. */
public final class KeyedAnimation implements Animation {
    /** Enough to move everything in the largest skeleton. */
    private static final int MAX_TRACKS = 4 * Skeleton.MAX_JOINTS;

    private final Skeleton skeleton;
    private final Track[] tracks;
    private final float duration;

    /**
     * Makes an animation that lasts until its last key.
     *
     * @throws ProblemException if there are over 16,384 tracks, or one moves something that the skeleton lacks, or moves it past
     *     what a float holds
     */
    public KeyedAnimation(Skeleton skeleton, List<Track> tracks) {
        Limits.atMost("an animation", tracks.size(), MAX_TRACKS, "tracks");
        if (!tracks.stream().allMatch(track -> track.fits(skeleton))) {
            throw new ProblemException("a track moves a joint or morph weight that the skeleton lacks");
        }
        if (!tracks.isEmpty()) {
            Reach.check(skeleton, tracks);
        }
        this.skeleton = skeleton;
        this.tracks = tracks.toArray(Track[]::new);
        duration = tracks.stream().map(Track::endSeconds).reduce(0f, Math::max);
    }

    @Override
    public Skeleton skeleton() {
        return skeleton;
    }

    @Override
    public float duration() {
        return duration;
    }

    @Override
    public void sample(float seconds, Pose into) {
        into.requireOf(skeleton);
        into.reset();
        for (Track track : tracks) {
            track.apply(seconds, into);
        }
    }
}
