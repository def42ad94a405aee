package dev.kumite.anim.rig;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/**
 * Moves poses from one rig to another. Each joint that both have turns as far from the T pose, and the pelvis travels in
 * proportion to its height. Morph weights stay at rest. {@link #apply(Pose, Pose)} allocates nothing. Not thread-safe.
 */
public final class Retargeter {
    /** How far a trip to another rig and back may move a joint, in metres. */
    private static final float ROUND_TRIP_TOLERANCE = 0.01f;

    private static final int ROUND_TRIP_SAMPLES = 60;

    private final Rig from;
    private final Rig to;
    private final boolean mirrored;
    private final ModelPose source;
    private final Pose scratch;
    private final Ik reader;
    private final float[] keptMorphs;

    /** For each of the target's joints, the source's that drives it. */
    private final int[] drivers;

    /** Rotations in the standard frame: the inverse of each driver's in the T pose, and each target joint's own. */
    private final Quaternionf[] fromT;

    private final Quaternionf[] toT;
    private final Quaternionf[] turned;
    private final Matrix4x3f intoPelvisParent;
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f position = new Vector3f();

    private Retargeter(Rig from, Rig to, boolean mirrored) {
        this.from = from;
        this.to = to;
        this.mirrored = mirrored;
        scratch = from.skeleton().newPose().set(from.tPose);
        source = new ModelPose(from.skeleton()).update(scratch);
        reader = new Ik(scratch, source);
        keptMorphs = new float[mirrored ? from.skeleton().morphs().size() : 0];
        ModelPose target = new ModelPose(to.skeleton()).update(to.tPose);
        var targetReader = new Ik(to.tPose, target);
        drivers = new int[to.skeleton().jointCount()];
        Arrays.fill(drivers, Skeleton.NONE);
        for (int i = 0; i < to.joints.length; i++) {
            if (to.joints[i] != Skeleton.NONE) {
                drivers[to.joints[i]] = from.joints[mirrored ? opposite(i) : i];
            }
        }
        if (mirrored) {
            Symmetry.pairTheRest(from, source, drivers);
        }
        fromT = each(joint -> reader.rotation(drivers[joint], new Quaternionf())
                .premul(from.toStandard())
                .conjugate());
        toT = each(joint -> targetReader.rotation(joint, new Quaternionf()).premul(to.toStandard()));
        turned = each(joint -> new Quaternionf());
        intoPelvisParent = target.transform(to.skeleton().parent(to.joint(Bone.PELVIS)), new Matrix4x3f())
                .invert();
    }

    /** Makes one from a rig to another. */
    public static Retargeter between(Rig from, Rig to) {
        return new Retargeter(from, to, false);
    }

    /** Makes one that swaps a rig's left and right, in tails, wings and fingers that no map names too. It keeps morph weights. */
    public static Retargeter mirror(Rig rig) {
        return new Retargeter(rig, rig, true);
    }

    /** Sets all of a pose of the second rig from one of the first. For a mirror, they may be one object. */
    public void apply(Pose pose, Pose into) {
        source.update(scratch.set(pose));
        for (int morph = 0; morph < keptMorphs.length; morph++) {
            keptMorphs[morph] = pose.morph(morph);
        }
        into.set(to.tPose);
        for (int morph = 0; morph < keptMorphs.length; morph++) {
            into.setMorph(morph, keptMorphs[morph]);
        }
        for (int joint = 0; joint < drivers.length; joint++) {
            int parent = to.skeleton().parent(joint);
            Quaternionfc above = parent == Skeleton.NONE ? to.toStandard() : turned[parent];
            if (drivers[joint] == Skeleton.NONE) {
                above.mul(into.rotation(joint, rotation), turned[joint]);
                continue;
            }
            reader.rotation(drivers[joint], rotation).premul(from.toStandard()).mul(fromT[joint]);
            if (mirrored) {
                rotation.set(rotation.x, -rotation.y, -rotation.z, rotation.w);
            }
            rotation.mul(toT[joint], turned[joint]);
            into.setRotation(joint, above.conjugate(rotation).mul(turned[joint]).normalize());
        }
        from.toStandard().transform(source.position(from.joint(Bone.PELVIS), position));
        position.mul(mirrored ? -1 : 1, 1, 1).mul(to.hipHeight() / from.hipHeight());
        to.toStandard().transformInverse(position);
        into.setTranslation(to.joint(Bone.PELVIS), intoPelvisParent.transformPosition(position));
    }

    /** Returns an animation of the second rig, which shares this object. Bake it to play it. */
    public Animation apply(Animation animation) {
        return new Animation() {
            @Override
            public Skeleton skeleton() {
                return to.skeleton();
            }

            @Override
            public float duration() {
                return animation.duration();
            }

            @Override
            public void sample(float seconds, Pose into) {
                animation.sample(seconds, scratch);
                apply(scratch, into);
            }
        };
    }

    /** Returns the furthest that a trip to the second rig and back moves a joint of an animation, in the first's units. */
    public float roundTripError(Animation animation) {
        Animation back = new Retargeter(to, from, mirrored).apply(apply(animation));
        Pose pose = from.skeleton().newPose();
        var before = new ModelPose(from.skeleton());
        var after = new ModelPose(from.skeleton());
        float worst = 0;
        for (int i = 0; i <= ROUND_TRIP_SAMPLES; i++) {
            float seconds = animation.duration() * i / ROUND_TRIP_SAMPLES;
            animation.sample(seconds, pose);
            before.update(pose);
            back.sample(seconds, pose);
            worst = Math.max(worst, after.update(pose).furthestFrom(before));
        }
        return worst;
    }

    /** Returns whether a round trip keeps an animation in metres within 1.0 cm, to the nearest hundredth of one. */
    public boolean survivesRoundTrip(Animation animation) {
        return roundTripError(animation) < ROUND_TRIP_TOLERANCE * 1.005f;
    }

    private Quaternionf[] each(IntFunction<Quaternionf> ofJoint) {
        return IntStream.range(0, drivers.length).mapToObj(ofJoint).toArray(Quaternionf[]::new);
    }

    private static int opposite(int index) {
        String name = JointMap.JOINTS.get(index);
        for (Side side : Side.values()) {
            if (name.endsWith(side.suffix)) {
                return JointMap.JOINTS.indexOf(
                        name.substring(0, name.length() - side.suffix.length()) + side.other().suffix);
            }
        }
        return index;
    }
}
