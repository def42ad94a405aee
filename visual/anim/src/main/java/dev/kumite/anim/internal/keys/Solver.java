package dev.kumite.anim.internal.keys;

import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Turns one key pose into joints. It works along the standard axes: x to the body's left, y up and z ahead. */
final class Solver {
    /** How much of the way to its hand a collarbone follows. */
    private static final float SHRUG = 0.25f;

    /** Between these heights a foot goes from lying flat to following its shin. */
    private static final float FLAT_CM = 4;

    private static final float FREE_CM = 14;

    /** Where a foot rolls, from its ankle. */
    private static final float BALL_AHEAD_CM = 14;

    private static final float BALL_BELOW_CM = 5.5f;
    private static final float HEEL_BEHIND_CM = 5;

    private final Physique physique;
    private final Rig rig;
    private final KeyPose key;
    private final Pose pose;
    private final ModelPose joints;
    private final Ik ik;

    Solver(Physique physique, KeyPose key, Pose pose) {
        this.physique = physique;
        this.key = key;
        this.pose = pose.set(physique.open);
        rig = physique.rig;
        pose.blend(physique.fists, key.amount(Dial.LEFT_FIST), physique.leftHand);
        pose.blend(physique.fists, key.amount(Dial.RIGHT_FIST), physique.rightHand);
        joints = new ModelPose(rig.skeleton()).update(pose);
        ik = new Ik(pose, joints);
    }

    void solve() {
        Vector3f hips = key.place(Dial.HIPS).mul(physique.leg).add(0, physique.hipsOffset, 0);
        ik.place(rig.joint(Bone.PELVIS), toModel(hips));
        bendSpine(Bone.PELVIS, 0.6f, 0);
        bendSpine(Bone.SPINE_01, 0.8f, 0.35f);
        bendSpine(Bone.SPINE_02, 1.05f, 0.7f);
        bendSpine(Bone.SPINE_03, 1.2f, 1);
        holdHead();
        placeArm(Side.LEFT, Dial.LEFT_HAND, Dial.LEFT_ELBOW, Dial.LEFT_WRIST);
        placeArm(Side.RIGHT, Dial.RIGHT_HAND, Dial.RIGHT_ELBOW, Dial.RIGHT_WRIST);
        placeLeg(Side.LEFT, Dial.LEFT_FOOT, Dial.LEFT_KNEE, Dial.LEFT_TOES);
        placeLeg(Side.RIGHT, Dial.RIGHT_FOOT, Dial.RIGHT_KNEE, Dial.RIGHT_TOES);
        Quaternionf spin = new Quaternionf().rotationY(-key.radians(Dial.SPIN));
        ik.place(rig.joint(Bone.PELVIS), toModel(spin.transform(hips)));
        rotate(Bone.PELVIS, spin.rotateX(key.radians(Dial.FLIP)));
    }

    private void bendSpine(Bone bone, float tipShare, float twistShare) {
        float yaw = key.radians(Dial.TURN) * (1 - twistShare) + key.radians(Dial.TWIST) * twistShare;
        face(bone, key.radians(Dial.LEAN) * tipShare, key.radians(Dial.TILT) * tipShare, yaw);
    }

    /** The head stays more upright than a spine that leans forward, and goes along with one that is thrown back. */
    private void holdHead() {
        float lean = key.radians(Dial.LEAN);
        float pitch = lean * (lean > 0 ? 0.2f : 0.7f) + key.radians(Dial.NOD);
        float yaw = key.radians(Dial.TWIST) * 0.15f + key.radians(Dial.GAZE);
        float tilt = key.radians(Dial.TILT);
        face(Bone.NECK_01, (lean + pitch) / 2, tilt * 0.8f, (key.radians(Dial.TWIST) + yaw) / 2);
        face(Bone.HEAD, pitch, tilt * 0.5f, yaw);
    }

    private void placeArm(Side side, Dial place, Dial elbow, Dial wrist) {
        Bone shoulder = side.of(Bone.UPPERARM_L, Bone.UPPERARM_R);
        Bone collar = side.of(Bone.CLAVICLE_L, Bone.CLAVICLE_R);
        Bone hand = side.of(Bone.HAND_L, Bone.HAND_R);
        Vector3f offset = key.place(place).mul(physique.arm);
        if (rig.joint(collar) != Skeleton.NONE) {
            Vector3f bone = at(shoulder).sub(at(collar)).normalize();
            Vector3f pull = key.place(place).mul(SHRUG / Physique.BASE_ARM_CM);
            rotate(collar, new Quaternionf().rotationTo(bone, pull.add(bone)));
        }
        Quaternionf straight = pose.rotation(rig.joint(hand), new Quaternionf());
        Vector3f pole = pole(new Vector3f(0, -offset.z - 0.01f * physique.arm, offset.y), side, elbow);
        reach(
                shoulder,
                side.of(Bone.LOWERARM_L, Bone.LOWERARM_R),
                hand,
                at(shoulder).add(offset),
                pole);
        setHinged(hand, straight, new Vector3f(0, 0, side.sign()), key.radians(wrist));
    }

    private void placeLeg(Side side, Dial place, Dial knee, Dial toes) {
        Bone hip = side.of(Bone.THIGH_L, Bone.THIGH_R);
        Bone foot = side.of(Bone.FOOT_L, Bone.FOOT_R);
        Vector3f ankle = key.place(place).mul(physique.width, physique.leg, physique.leg);
        float heel = key.radians(side == Side.LEFT ? Dial.LEFT_HEEL : Dial.RIGHT_HEEL);
        ankle.add(roll(heel).rotateY(side.sign() * key.radians(knee)));
        Vector3f offset = ankle.add(0, physique.ankleHeight, 0).sub(at(hip), new Vector3f());
        if (key.place(place).y == 0) {
            ankle.y += heelLift(offset);
        }
        Quaternionf straight = pose.rotation(rig.joint(foot), new Quaternionf());
        Vector3f pole = pole(new Vector3f(0, offset.z, 0.01f * physique.leg - offset.y), side, knee);
        reach(hip, side.of(Bone.CALF_L, Bone.CALF_R), foot, ankle, pole);
        setHinged(foot, straight, new Vector3f(1, 0, 0), key.radians(toes));
        Quaternionf free = pose.rotation(rig.joint(foot), new Quaternionf());
        face(foot, 0, 0, -side.sign() * key.radians(knee));
        if (heel != 0) {
            Vector3f across = new Vector3f(1, 0, 0).rotateY(side.sign() * key.radians(knee));
            rotate(foot, new Quaternionf().rotationAxis(heel, across));
        }
        float lifted = Math.max(0, Math.min(1, (key.place(place).y - FLAT_CM) / (FREE_CM - FLAT_CM)));
        pose.setRotation(
                rig.joint(foot), pose.rotation(rig.joint(foot), straight).slerp(free, lifted));
        joints.update(pose);
        Bone ball = side.of(Bone.BALL_L, Bone.BALL_R);
        if (heel > 0 && rig.joint(ball) != Skeleton.NONE) {
            setHinged(
                    ball,
                    pose.rotation(rig.joint(ball), new Quaternionf()),
                    new Vector3f(1, 0, 0),
                    -heel * (1 - lifted));
        }
    }

    /** Returns how far an ankle moves as its foot rolls onto its ball, or back onto its heel. */
    private Vector3f roll(float radians) {
        Vector3f pivot = radians > 0
                ? new Vector3f(0, -BALL_BELOW_CM, BALL_AHEAD_CM).mul(physique.leg)
                : new Vector3f(0, -physique.ankleHeight, -HEEL_BEHIND_CM * physique.leg);
        return pivot.sub(pivot.rotateX(radians, new Vector3f()));
    }

    /** A planted foot that the leg cannot reach rises from its place, and is not dragged toward the hip. */
    private float heelLift(Vector3f fromHip) {
        float leg = Physique.BASE_LEG_CM * physique.leg;
        float tall = (float) Math.sqrt(Math.max(0, leg * leg - fromHip.x * fromHip.x - fromHip.z * fromHip.z));
        return Math.max(0, Math.min(FREE_CM * physique.leg, -fromHip.y - tall));
    }

    /** Swings the way that a limb bends by itself out to the side. */
    private Vector3f pole(Vector3f natural, Side side, Dial outward) {
        float angle = key.radians(outward);
        return natural.normalize((float) Math.cos(angle)).add(side.sign() * (float) Math.sin(angle), 0, 0);
    }

    private void reach(Bone root, Bone middle, Bone end, Vector3f target, Vector3f pole) {
        ik.reach(rig.joint(root), rig.joint(middle), rig.joint(end), toModel(target), toModel(pole));
    }

    /** Bends a joint from a rotation against its parent, about an axis that is given as it lies in the T pose. */
    private void setHinged(Bone bone, Quaternionf straight, Vector3f axis, float radians) {
        physique.uprightRotation(bone).transformInverse(axis);
        pose.setRotation(rig.joint(bone), new Quaternionf(straight).rotateAxis(radians, axis));
        joints.update(pose, rig.joint(bone));
    }

    private void face(Bone bone, float pitch, float roll, float yawRight) {
        if (rig.joint(bone) != Skeleton.NONE) {
            Quaternionf facing = new Quaternionf(rig.toStandard()).conjugate();
            ik.orient(
                    rig.joint(bone),
                    facing.rotateX(pitch).rotateZ(roll).rotateY(-yawRight).mul(physique.uprightRotation(bone)));
        }
    }

    private void rotate(Bone bone, Quaternionf by) {
        ik.rotate(
                rig.joint(bone),
                new Quaternionf(rig.toStandard()).conjugate().mul(by).mul(rig.toStandard()));
    }

    private Vector3f at(Bone bone) {
        return rig.toStandard().transform(joints.position(rig.joint(bone), new Vector3f()));
    }

    private Vector3f toModel(Vector3f standard) {
        return rig.toStandard().transformInverse(standard, new Vector3f());
    }
}
