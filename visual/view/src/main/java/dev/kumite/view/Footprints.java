package dev.kumite.view;

import dev.kumite.anim.Clip;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import org.joml.Vector3f;

/** Where a clip has its ankles. Between frames, mixing the legs' rotations would swing a planted foot, so this mixes places. */
final class Footprints {
    private final Proportions size;
    private final Pose pose;
    private final ModelPose before;
    private final ModelPose after;
    private final Vector3f later = new Vector3f();
    private float share;

    Footprints(Skeleton skeleton, Proportions size) {
        this.size = size;
        pose = skeleton.newPose();
        before = new ModelPose(skeleton);
        after = new ModelPose(skeleton);
    }

    void read(Clip clip, float seconds) {
        float place = seconds * Clip.DEFAULT_FRAMES_PER_SECOND;
        int frame = (int) place;
        share = place - frame;
        clip.sample(frame / Clip.DEFAULT_FRAMES_PER_SECOND, pose);
        before.update(pose);
        clip.sample((frame + 1) / Clip.DEFAULT_FRAMES_PER_SECOND, pose);
        after.update(pose);
    }

    void find(Bone foot, Vector3f into) {
        size.find(before, foot, into).lerp(size.find(after, foot, later), share);
    }
}
