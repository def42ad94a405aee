package dev.kumite.anim.matching;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.matching.Body.Leg;
import dev.kumite.anim.matching.Course.Spot;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Retargeter;
import dev.kumite.core.problem.ProblemException;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** Parts a passage into a course across the floor, and poses that stay on the spot and face ahead. It plays those poses. */
final class Grounding implements Animation {
    /** A single pose is held for this long. */
    private static final float MIN_SECONDS = 2 / Clip.DEFAULT_FRAMES_PER_SECOND;

    /** Few captures have their floor at 0. It is taken to be where the lower foot is in this share of the frames, or lower. */
    private static final float FLOOR_SHARE = 0.25f;

    /** Hips that end further than this from where they began have not stayed in place. */
    private static final float MAX_IN_PLACE_METRES = 0.5f;

    final int steps;
    final float stepSeconds;
    final Course course;

    private final Body body;
    private final Pose[] poses;

    /** The side is -1 for the mirror image, and otherwise 1. */
    Grounding(Body body, Passage passage, int side) {
        this.body = body;
        steps = stepsOf(passage);
        stepSeconds = Math.max(MIN_SECONDS, passage.duration()) / steps;
        Animation source = side < 0 ? Retargeter.mirror(body.rig).apply(passage.animation) : passage.animation;
        poses = new Pose[steps + 1];
        for (int frame = 0; frame <= steps; frame++) {
            poses[frame] = skeleton().newPose();
            source.sample(passage.from + passage.duration() * frame / steps, poses[frame]);
        }
        if (passage.inPlace) {
            requireInPlace();
            course = Course.declared(passage, side, steps, stepSeconds);
            if (body.sunk != 0) {
                takeOut(frame -> new Spot(0, 0, 0));
            }
        } else {
            course = courseOfHips(passage.loops);
            takeOut(course::at);
        }
        if (passage.loops) {
            closeLoop();
        }
    }

    static int stepsOf(Passage passage) {
        return Math.round(Math.max(MIN_SECONDS, passage.duration()) * Clip.DEFAULT_FRAMES_PER_SECOND);
    }

    private void requireInPlace() {
        var model = new ModelPose(skeleton());
        Vector3f start = body.position(model.update(poses[0]), body.pelvis, new Vector3f());
        Vector3f end = body.position(model.update(poses[steps]), body.pelvis, new Vector3f());
        if (Math.hypot(end.x - start.x, end.z - start.z) > MAX_IN_PLACE_METRES) {
            throw new ProblemException("it travels by itself, so it is not made in place; leave its speed out");
        }
    }

    private Course courseOfHips(boolean loops) {
        var model = new ModelPose(skeleton());
        float[] x = new float[poses.length];
        float[] z = new float[poses.length];
        float[] headings = new float[poses.length];
        for (int frame = 0; frame <= steps; frame++) {
            Vector3f hips = body.position(model.update(poses[frame]), body.pelvis, new Vector3f());
            // Hips and shoulders swing against one another, so together they are steadier than either.
            Vector3f left =
                    across(model, Bone.THIGH_R, Bone.THIGH_L).add(across(model, Bone.UPPERARM_R, Bone.UPPERARM_L));
            x[frame] = hips.x;
            z[frame] = hips.z;
            headings[frame] = (float) Math.atan2(-left.z, left.x);
        }
        return Course.under(x, z, headings, stepSeconds, loops);
    }

    private Vector3f across(ModelPose model, Bone from, Bone to) {
        return body.position(model, body.rig.joint(to), new Vector3f())
                .sub(body.position(model, body.rig.joint(from), new Vector3f()));
    }

    /** Puts each pose on the floor, as it is seen from its spot. */
    private void takeOut(IntFunction<Spot> spots) {
        var model = new ModelPose(skeleton());
        float floor = floor(model);
        Pose rest = skeleton().newPose();
        Quaternionfc toStandard = body.rig.toStandard();
        for (int frame = 0; frame <= steps; frame++) {
            Spot spot = spots.apply(frame);
            var ik = new Ik(poses[frame], model.update(poses[frame]));
            Vector3f hips = spot.toLocal(body.position(model, body.pelvis, new Vector3f()));
            Quaternionf facing = new Quaternionf(toStandard)
                    .conjugate()
                    .rotateY(-spot.heading())
                    .mul(toStandard)
                    .mul(ik.rotation(body.pelvis, new Quaternionf()));
            model.update(restAbovePelvis(poses[frame], rest));
            ik.place(body.pelvis, body.toModel(hips.sub(0, floor, 0)));
            ik.orient(body.pelvis, facing);
        }
    }

    /** A root that kept its travel would be far from the pelvis, and a blend of its heading would swing the body round it. */
    private Pose restAbovePelvis(Pose pose, Pose rest) {
        for (int joint = skeleton().parent(body.pelvis);
                joint != Skeleton.NONE;
                joint = skeleton().parent(joint)) {
            pose.setTranslation(joint, rest.translation(joint, new Vector3f()));
            pose.setRotation(joint, rest.rotation(joint, new Quaternionf()));
        }
        return pose;
    }

    private float floor(ModelPose model) {
        float[] lowest = new float[poses.length];
        for (int frame = 0; frame <= steps; frame++) {
            model.update(poses[frame]);
            lowest[frame] = Math.min(clearance(model, body.leg(0)), clearance(model, body.leg(1)));
        }
        Arrays.sort(lowest);
        return lowest[(int) (FLOOR_SHARE * steps)];
    }

    private float clearance(ModelPose model, Leg leg) {
        return leg.clearance(
                body.position(model, leg.ankle(), new Vector3f()), body.position(model, leg.ball(), new Vector3f()));
    }

    private void closeLoop() {
        Pose last = skeleton().newPose().set(poses[steps]);
        for (int frame = 1; frame <= steps; frame++) {
            poses[frame].add(poses[0], last, (float) frame / steps);
        }
    }

    /** Returns where a joint is at each frame, seen from the character. */
    Vector3f[][] paths(int... joints) {
        var model = new ModelPose(skeleton());
        var paths = new Vector3f[joints.length][poses.length];
        for (int frame = 0; frame <= steps; frame++) {
            model.update(poses[frame]);
            for (int i = 0; i < joints.length; i++) {
                paths[i][frame] = body.position(model, joints[i], new Vector3f());
            }
        }
        return paths;
    }

    @Override
    public Skeleton skeleton() {
        return body.rig.skeleton();
    }

    @Override
    public float duration() {
        return steps * stepSeconds;
    }

    /** Gives the nearest frame. */
    @Override
    public void sample(float seconds, Pose into) {
        into.set(poses[Math.max(0, Math.min(steps, Math.round(seconds / stepSeconds)))]);
    }
}
