package dev.kumite.anim.rig;

import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A skeleton that is known to be human-shaped: which joint is which, which way it stands, and how big it is. Immutable. */
public final class Rig {
    /** With no floor to go by, the soles are taken to lie this share of the hips' height below the lowest joint. */
    private static final float SOLE_SHARE = 0.03f;

    private static final float HIGHEST_STANDING_FOOT_SHARE = 0.25f;

    /** This skeleton's joint for each of {@link JointMap#JOINTS}. */
    final int[] joints;

    /** The rest pose with arms straight out and legs straight down, in which all rigs are taken to be posed alike. */
    final Pose tPose;

    private final Skeleton skeleton;
    private final Map<Bone, Integer> bones = new EnumMap<>(Bone.class);
    private final Quaternionf toStandard;
    private final float hipHeight;

    private Rig(Skeleton skeleton, JointMap map) {
        this.skeleton = skeleton;
        joints = JointMap.JOINTS.stream()
                .mapToInt(name -> map.find(name, skeleton))
                .toArray();
        Stream.of(Bone.values()).forEach(bone -> bones.put(bone, map.find(bone.jointName(), skeleton)));
        requireBones(map);
        tPose = skeleton.newPose();
        var model = new ModelPose(skeleton);
        toStandard = axesOf(model);
        straighten(model);
        hipHeight = hipHeightOf(model);
    }

    /** Makes a rig with whichever ready-made {@link JointMap} fits best. */
    public static Rig of(Skeleton skeleton) {
        return of(skeleton, JointMap.bestFor(skeleton));
    }

    /**
     * Makes a rig.
     *
     * @throws ProblemException if required joints are missing, or do not make a body
     */
    public static Rig of(Skeleton skeleton, JointMap map) {
        return new Rig(skeleton, map);
    }

    /** Returns its skeleton. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Returns a bone's joint, or {@link Skeleton#NONE} if it is optional and missing. */
    public int joint(Bone bone) {
        return bones.getOrDefault(bone, Skeleton.NONE);
    }

    /** Returns the rotation that stands the model up along y and faces it along z, as the built-in bodies are. */
    public Quaternionfc toStandard() {
        return toStandard;
    }

    /** Returns how high the pelvis stands, in the skeleton's units. */
    public float hipHeight() {
        return hipHeight;
    }

    private void requireBones(JointMap map) {
        List<String> missing = Stream.of(Bone.values())
                .filter(bone -> bone.isRequired() && joint(bone) == Skeleton.NONE)
                .map(bone -> bone.jointName() + " (looked for as " + Wording.quote(map.nameOf(bone.jointName())) + ")")
                .toList();
        if (!missing.isEmpty()) {
            throw new ProblemException("the skeleton lacks joints that a body needs: " + String.join(", ", missing));
        }
    }

    private Quaternionf axesOf(ModelPose model) {
        Vector3f up = nearestAxis(between(model, Bone.FOOT_L, Bone.HEAD).add(between(model, Bone.FOOT_R, Bone.HEAD)));
        Vector3f across = between(model, Bone.THIGH_R, Bone.THIGH_L);
        Vector3f left = nearestAxis(across.fma(-across.dot(up), up));
        if (left.dot(up) != 0 || left.length() * up.length() == 0) {
            throw new ProblemException("the skeleton's head, hips and feet do not make a standing body");
        }
        return new Quaternionf()
                .setFromNormalized(new Matrix3f(left, up, new Vector3f(left).cross(up)))
                .conjugate();
    }

    private static Vector3f nearestAxis(Vector3f direction) {
        int axis = direction.maxComponent();
        return new Vector3f().setComponent(axis, Math.signum(direction.get(axis)));
    }

    private void straighten(ModelPose model) {
        var ik = new Ik(tPose, model);
        for (Side side : Side.values()) {
            Bone elbow = side.of(Bone.LOWERARM_L, Bone.LOWERARM_R);
            Bone knee = side.of(Bone.CALF_L, Bone.CALF_R);
            var out = new Vector3f(side.sign(), 0, 0);
            var down = new Vector3f(0, -1, 0);
            point(ik, model, side.of(Bone.UPPERARM_L, Bone.UPPERARM_R), elbow, out);
            point(ik, model, elbow, side.of(Bone.HAND_L, Bone.HAND_R), out);
            point(ik, model, side.of(Bone.THIGH_L, Bone.THIGH_R), knee, down);
            point(ik, model, knee, side.of(Bone.FOOT_L, Bone.FOOT_R), down);
        }
    }

    private void point(Ik ik, ModelPose model, Bone bone, Bone next, Vector3fc standardDirection) {
        Vector3f direction = between(model, bone, next);
        if (!skeleton.isUnder(joint(next), joint(bone)) || !(direction.length() > 0)) {
            throw new ProblemException("the joint for " + next.jointName() + " must hang from the one for "
                    + bone.jointName() + ", some way off");
        }
        Vector3f wanted = toStandard.transformInverse(standardDirection, new Vector3f());
        ik.rotate(joint(bone), new Quaternionf().rotationTo(direction, wanted));
    }

    private float hipHeightOf(ModelPose model) {
        float hips = heightOf(model, Bone.PELVIS);
        float lowest =
                Math.min(heightOf(model, Bone.FOOT_L), joint(Bone.BALL_L) < 0 ? hips : heightOf(model, Bone.BALL_L));
        if (!(hips > lowest)) {
            throw new ProblemException("the skeleton's pelvis is no higher than its feet");
        }
        boolean onFloor = lowest >= 0 && lowest < HIGHEST_STANDING_FOOT_SHARE * hips;
        return onFloor ? hips : (hips - lowest) * (1 + SOLE_SHARE);
    }

    private float heightOf(ModelPose model, Bone bone) {
        return toStandard.transform(model.position(joint(bone), new Vector3f())).y;
    }

    private Vector3f between(ModelPose model, Bone from, Bone to) {
        return model.position(joint(to), new Vector3f()).sub(model.position(joint(from), new Vector3f()));
    }
}
