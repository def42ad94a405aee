package dev.kumite.cli;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.assets.model.ModelFile;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A clip's joints at some moments, sampled exactly, in the file's order and units.
 *
 * @param bakeError is the furthest that baking moves a joint, or null if the clip is too large to bake
 */
record PoseReport(String clip, float duration, @Nullable Float bakeError, List<Sample> samples) {
    record Sample(double time, List<Joint> joints) {}

    record Joint(String name, int node, List<Float> position) {}

    static PoseReport of(ModelFile file, String name, Animation animation, List<Double> times) {
        List<Sample> samples =
                times.stream().map(time -> sample(file, animation, time)).toList();
        return new PoseReport(name, animation.duration(), bakeErrorOf(animation), samples);
    }

    void print(PrintWriter out) {
        for (Sample sample : samples) {
            out.println("At " + Range.plain(sample.time) + " s");
            out.printf("Node %12s %12s %12s  Name%n", "x", "y", "z");
            for (Joint joint : sample.joints) {
                List<Float> at = joint.position;
                out.printf(
                        Locale.ROOT,
                        "%4d %12.5f %12.5f %12.5f  %s%n",
                        joint.node,
                        at.get(0),
                        at.get(1),
                        at.get(2),
                        Wording.plain(joint.name));
            }
            out.println();
        }
        out.printf(Locale.ROOT, "%s lasts %.3f s. ", clip.isEmpty() ? "The rest pose" : Wording.quote(clip), duration);
        out.println(
                bakeError == null
                        ? "It is too large to bake."
                        : String.format(
                                Locale.ROOT,
                                "Baked at %.0f frames a second, its worst error is %.5f of the file's units.",
                                Clip.DEFAULT_FRAMES_PER_SECOND,
                                bakeError));
    }

    private static Sample sample(ModelFile file, Animation animation, double time) {
        Skeleton skeleton = animation.skeleton();
        Pose pose = skeleton.newPose();
        animation.sample((float) time, pose);
        ModelPose world = new ModelPose(skeleton).update(pose);
        return new Sample(
                time,
                IntStream.range(0, skeleton.jointCount())
                        .mapToObj(joint -> {
                            Vector3f at = world.position(joint, new Vector3f());
                            return new Joint(skeleton.names().get(joint), file.node(joint), List.of(at.x, at.y, at.z));
                        })
                        .sorted(Comparator.comparingInt(Joint::node))
                        .toList());
    }

    private static @Nullable Float bakeErrorOf(Animation animation) {
        try {
            return Clip.bake(animation).worstError(animation);
        } catch (ProblemException tooLarge) {
            return null;
        }
    }
}
