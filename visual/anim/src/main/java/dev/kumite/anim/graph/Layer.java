package dev.kumite.anim.graph;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;

/** One pose in a {@link Layers} stack, and how much of it shows. Allocates nothing; not thread-safe. */
public final class Layer {
    final Pose pose;
    float weight;

    Layer(Skeleton skeleton) {
        pose = skeleton.newPose();
    }

    /** Shows the layer at a weight, clamped to between 0 and 1, and returns its pose to be sampled into. */
    public Pose show(float share) {
        weight = share > 0 ? Math.min(share, 1) : 0;
        return pose;
    }
}
