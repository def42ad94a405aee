package dev.kumite.view;

import dev.kumite.view.Pose.Side;
import org.joml.Vector3f;

/** A figure's joints on the stage, worked out from a pose. */
final class Skeleton {
    final Vector3f hips = new Vector3f();
    final Vector3f waist = new Vector3f();
    final Vector3f chest = new Vector3f();
    final Vector3f neck = new Vector3f();
    final Vector3f head = new Vector3f();

    /** Unit vectors: the way the face looks, the way the crown points, and from one shoulder to the other. */
    final Vector3f gaze = new Vector3f();

    final Vector3f crown = new Vector3f();
    final Vector3f across = new Vector3f();

    private final Chain[] arms = {new Chain(), new Chain()};
    private final Chain[] legs = {new Chain(), new Chain()};

    /** An arm or a leg. A leg's tip is its toes, and an arm's is its wrist. */
    static final class Chain {
        final Vector3f root = new Vector3f();
        final Vector3f joint = new Vector3f();
        final Vector3f end = new Vector3f();
        final Vector3f tip = new Vector3f();

        private void place(Placement placement) {
            placement.toStage(root);
            placement.toStage(joint);
            placement.toStage(end);
            placement.toStage(tip);
        }
    }

    Chain arm(Side side) {
        return arms[side.index];
    }

    Chain leg(Side side) {
        return legs[side.index];
    }

    void solve(Pose pose, Placement placement) {
        pose.spine(Pose.SPINE, neck);
        solveLimbs(pose, Side.LEAD, placement);
        solveLimbs(pose, Side.REAR, placement);
        // The head stays more upright than the spine, unless the body is thrown back.
        float nod = Ease.radians(pose.lean > 0 ? pose.lean * 0.4f : pose.lean);
        head.set(neck).add(Ease.sin(nod) * 17 + 1, Ease.cos(nod) * 17, 0);
        placement.toStage(head.x + Ease.cos(nod), head.y - Ease.sin(nod), 0.45f, gaze);
        placement.toStage(head.x + Ease.sin(nod), head.y + Ease.cos(nod), 0, crown);
        placement.toStage(head);
        gaze.sub(head).normalize();
        crown.sub(head).normalize();
        placement.toStage(neck);
        placement.toStage(pose.spine(0, hips));
        placement.toStage(pose.spine(12, waist));
        placement.toStage(pose.spine(Pose.SPINE - 14, chest));
        across.set(arm(Side.REAR).root).sub(arm(Side.LEAD).root).normalize();
    }

    private void solveLimbs(Pose pose, Side side, Placement placement) {
        Chain arm = arm(side);
        pose.shoulder(side, arm.root);
        arm.end.set(neck).add(pose.hand(side));
        arm.joint.set(arm.end.y - arm.root.y, arm.root.x - arm.end.x, side.outward * 12);
        TwoBone.solve(arm.root, arm.end, Pose.ARM, arm.joint);
        arm.joint.y = Math.max(arm.joint.y, 5);
        arm.end.lerp(arm.joint, 0.3f, arm.tip);
        arm.place(placement);

        Chain leg = leg(side);
        pose.hip(side, leg.root);
        leg.end.set(pose.foot(side));
        leg.joint.set(leg.root.y - leg.end.y, leg.end.x - leg.root.x, side.outward * 16);
        TwoBone.solve(leg.root, leg.end, Pose.LEG, leg.joint);
        // A foot lies flat on the floor, and points along the shin as it lifts.
        float lifted = Ease.unit((leg.end.y - Pose.ANKLE) / 25);
        leg.tip.set(leg.end).sub(leg.joint).mul(lifted / 30).add(1 - lifted * 0.6f, -0.15f, side.outward * 0.25f);
        leg.tip.normalize(14).add(leg.end);
        leg.place(placement);
    }
}
