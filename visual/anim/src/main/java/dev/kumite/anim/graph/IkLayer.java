package dev.kumite.anim.graph;

import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The goals of a {@link Layers} stack. In order: the chest faces the opponent, feet and hands reach, the head looks.
 * Allocates nothing; not thread-safe.
 */
public final class IkLayer {
    private static final float MAX_FACING_RADIANS = (float) Math.toRadians(45);
    private static final float MAX_LOOK_RADIANS = (float) Math.toRadians(70);

    /** How far a straight limb's middle joint is taken to lean its natural way, as a share of the hips' height. */
    private static final float NATURAL_BEND = 0.02f;

    private final Rig rig;
    private final ModelPose model;
    private final Ik ik;
    private final Goal opponent = new Goal();
    private final Goal look = new Goal();
    private final List<Limb> limbs = new ArrayList<>();
    private final int waist;
    private final Vector3f up;
    private final Vector3f waistForward;
    private final Vector3f headForward;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Vector3f pole = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private boolean freeMovement;

    /** An arm or a leg, and the way that it bends, in its root's own axes. */
    private record Limb(int root, int middle, int end, Vector3fc bend, Goal goal) {}

    /** Takes a pose that is at rest. */
    IkLayer(Rig rig, Pose pose, ModelPose model) {
        this.rig = rig;
        this.model = model;
        ik = new Ik(pose, model);
        up = rig.toStandard().transformInverse(new Vector3f(0, 1, 0));
        waist = Stream.of(Bone.SPINE_01, Bone.SPINE_02, Bone.SPINE_03, Bone.PELVIS)
                .mapToInt(rig::joint)
                .filter(joint -> joint != Skeleton.NONE)
                .findFirst()
                .orElseThrow();
        waistForward = forwardOf(waist);
        headForward = forwardOf(rig.joint(Bone.HEAD));
        limbs.add(limb(Bone.THIGH_L, Bone.CALF_L, Bone.FOOT_L, 1));
        limbs.add(limb(Bone.THIGH_R, Bone.CALF_R, Bone.FOOT_R, 1));
        limbs.add(limb(Bone.UPPERARM_L, Bone.LOWERARM_L, Bone.HAND_L, -1));
        limbs.add(limb(Bone.UPPERARM_R, Bone.LOWERARM_R, Bone.HAND_R, -1));
    }

    /** Returns where an ankle should be. */
    public Goal foot(Side side) {
        return limbs.get(side == Side.LEFT ? 0 : 1).goal();
    }

    /** Returns where a wrist should be. */
    public Goal hand(Side side) {
        return limbs.get(side == Side.LEFT ? 2 : 3).goal();
    }

    /** Returns what the head turns to, by up to 70 degrees. */
    public Goal look() {
        return look;
    }

    /** Returns what the trunk twists toward, by up to 45 degrees. */
    public Goal opponent() {
        return opponent;
    }

    /** Sets whether the character goes where it likes, in which case the trunk ignores the opponent. It stays set. */
    public void setFreeMovement(boolean free) {
        freeMovement = free;
    }

    void clear() {
        opponent.weight = 0;
        look.weight = 0;
        for (int i = 0; i < limbs.size(); i++) {
            limbs.get(i).goal().weight = 0;
        }
    }

    void apply() {
        if (opponent.weight > 0 && !freeMovement) {
            faceOpponent();
        }
        for (int i = 0; i < limbs.size(); i++) {
            if (limbs.get(i).goal().weight > 0) {
                reach(limbs.get(i));
            }
        }
        if (look.weight > 0) {
            ik.aim(rig.joint(Bone.HEAD), headForward, look.target, MAX_LOOK_RADIANS, look.weight);
        }
    }

    private void faceOpponent() {
        ik.rotation(waist, turn).transform(waistForward, from);
        to.set(opponent.target).sub(model.position(waist, pole));
        float angle = from.fma(-from.dot(up), up).angleSigned(to.fma(-to.dot(up), up), up);
        if (Float.isFinite(angle)) {
            ik.rotate(
                    waist,
                    turn.rotationAxis(
                            opponent.weight * Math.max(-MAX_FACING_RADIANS, Math.min(MAX_FACING_RADIANS, angle)), up));
        }
    }

    /** The middle joint goes on pointing as it was animated. */
    private void reach(Limb limb) {
        model.position(limb.end(), to);
        model.position(limb.root(), from);
        Vector3f straight = to.sub(from).normalize();
        model.position(limb.middle(), pole).sub(from);
        pole.fma(-pole.dot(straight), straight);
        pole.fma(NATURAL_BEND * rig.hipHeight(), ik.rotation(limb.root(), turn).transform(limb.bend(), from));
        model.position(limb.end(), to).lerp(limb.goal().target, limb.goal().weight);
        ik.reach(limb.root(), limb.middle(), limb.end(), to, pole.isFinite() ? pole : from);
    }

    private Limb limb(Bone root, Bone middle, Bone end, int forward) {
        return new Limb(
                rig.joint(root),
                rig.joint(middle),
                rig.joint(end),
                forwardOf(rig.joint(root)).mul(forward),
                new Goal());
    }

    /** Returns the way that the body faces, in a joint's own axes. */
    private Vector3f forwardOf(int joint) {
        return ik.rotation(joint, turn).transformInverse(rig.toStandard().transformInverse(new Vector3f(0, 0, 1)));
    }
}
