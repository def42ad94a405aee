package dev.kumite.anim;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.List;

/** Bounds how far out a joint can get. Numbers that are each finite can still multiply, down a chain, to infinity. */
final class Reach {
    /** A float can hold the square of this, which measuring a distance needs. */
    private static final double LIMIT = 1e18;

    private Reach() {}

    /** Refuses a skeleton that at rest, or with some tracks, could have a place or a scale past the limit. */
    static void check(Skeleton skeleton, List<Track> tracks) {
        int joints = skeleton.jointCount();
        double[] offsets = atRest(skeleton, Pose.TRANSLATION);
        double[] scales = atRest(skeleton, Pose.SCALE);
        for (Track track : tracks) {
            track.widen(Track.Channel.TRANSLATION, offsets);
            track.widen(Track.Channel.SCALE, scales);
        }
        for (int joint = 0; joint < joints; joint++) {
            int parent = skeleton.parent(joint);
            if (parent != Skeleton.NONE) {
                offsets[joint] = offsets[parent] + offsets[joint] * scales[parent];
                scales[joint] *= scales[parent];
            }
            if (Math.max(offsets[joint], scales[joint]) > LIMIT) {
                throw new ProblemException("the joint "
                        + Wording.quote(skeleton.names().get(joint)) + " is moved or scaled too far out to compute");
            }
        }
    }

    /** Returns the size of each joint's largest component of a vector. */
    private static double[] atRest(Skeleton skeleton, int row) {
        int joints = skeleton.jointCount();
        double[] sizes = new double[joints];
        for (int axis = 0; axis < 3; axis++) {
            for (int joint = 0; joint < joints; joint++) {
                sizes[joint] = Math.max(sizes[joint], Math.abs(skeleton.rest[(row + axis) * joints + joint]));
            }
        }
        return sizes;
    }
}
