package dev.kumite.bench;

import dev.kumite.anim.Clip;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One body's pose: two clips sampled and blended, and every joint taken into the model's space. */
@State(Scope.Thread)
public class Posing {
    private final Dances dances = new Dances();
    private final Clip first = Clip.bake(dances.first);
    private final Clip second = Clip.bake(dances.second);
    private final Pose pose = dances.skeleton.newPose();
    private final Pose other = dances.skeleton.newPose();
    private final ModelPose joints = new ModelPose(dances.skeleton);

    /** Poses the next tick. */
    @Benchmark
    public ModelPose pose() {
        dances.advance();
        first.sample(dances.firstSeconds, pose);
        second.sample(dances.secondSeconds, other);
        return joints.update(pose.blend(other, dances.share));
    }
}
