package dev.kumite.anim.graph;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A place in the model's space that IK reaches for or turns to, and how hard. Allocates nothing; not thread-safe. */
public final class Goal {
    final Vector3f target = new Vector3f();
    float weight;

    Goal() {}

    /** Sets it for this frame. The weight is clamped to between 0 and 1. */
    public void set(Vector3fc place, float share) {
        target.set(place);
        weight = share > 0 && place.isFinite() ? Math.min(share, 1) : 0;
    }
}
