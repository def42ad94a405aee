package dev.kumite.anim;

import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Bends a pose toward targets in the model's space, and keeps its {@link ModelPose} up to date. Allocates nothing; not thread-safe. */
public final class Ik {
    private static final float TINY = 1e-12f;

    private final Pose pose;
    private final ModelPose model;
    private final Matrix4x3f transform = new Matrix4x3f();
    private final Quaternionf parent = new Quaternionf();
    private final Quaternionf local = new Quaternionf();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf kept = new Quaternionf();
    private final Quaternionf link = new Quaternionf();
    private final Vector3f start = new Vector3f();
    private final Vector3f bend = new Vector3f();
    private final Vector3f tip = new Vector3f();
    private final Vector3f along = new Vector3f();
    private final Vector3f aside = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    /** Works on a pose, whose model pose must be up to date whenever a method is called. */
    public Ik(Pose pose, ModelPose model) {
        pose.requireOf(model.skeleton());
        this.pose = pose;
        this.model = model;
    }

    /**
     * Puts the end of a limb on a target, or as near as it reaches. The end keeps the way that it faces. The middle joint
     * stays a hinge if the limb is already bent, so that an elbow or knee never folds sideways.
     *
     * @param pole is a direction in which the middle joint should point
     * @return how far the end is from the target
     */
    public float reach(int root, int middle, int end, Vector3fc target, Vector3fc pole) {
        rotation(end, kept);
        model.position(root, start);
        float upper = model.position(middle, bend).sub(start).length();
        float lower = model.position(end, tip).sub(start).distance(bend);
        if (along.set(target).sub(start).lengthSquared() < TINY || upper * lower < TINY) {
            return tip.add(start).distance(target);
        }
        float span = Math.max(Math.abs(upper - lower), Math.min(upper + lower, along.length()));
        float advance = (upper * upper - lower * lower + span * span) / (2 * span);
        float rise = (float) Math.sqrt(Math.max(0, upper * upper - advance * advance));
        along.normalize();
        perpendicular(pole, along, aside);
        swingPlane(root);
        swing(root, middle, to.set(start).fma(advance, along).fma(rise, aside));
        swing(middle, end, to.set(start).fma(span, along));
        orient(end, kept);
        return model.position(end, tip).distance(target);
    }

    /** Turns the whole limb until it points at the target and bends toward the pole. */
    private void swingPlane(int root) {
        if (tip.lengthSquared() < TINY) {
            return;
        }
        turn.rotationTo(tip, along);
        turn.transform(bend, from).fma(-from.dot(along), along);
        if (from.lengthSquared() > 1e-6f * bend.lengthSquared()) {
            turn.premul(local.rotationAxis(from.angleSigned(aside, along), along));
        }
        rotate(root, turn);
    }

    /**
     * Turns a joint so that one of its own axes points toward a target.
     *
     * @param maxRadians is the most that it turns
     * @param share scales the turn, from 0 to 1
     */
    public void aim(int joint, Vector3fc ownAxis, Vector3fc target, float maxRadians, float share) {
        rotation(joint, turn).transform(ownAxis, from);
        if (to.set(target).sub(model.position(joint, start)).lengthSquared() > TINY) {
            float angle = Math.min(from.angle(to), maxRadians) * share;
            perpendicular(to, from.normalize(), aside);
            rotate(joint, turn.rotationAxis(angle, from.cross(aside)));
        }
    }

    /** Turns a joint about where it is, by a rotation in the model's space. */
    public void rotate(int joint, Quaternionfc by) {
        rotation(pose.skeleton().parent(joint), parent);
        pose.rotation(joint, local).premul(parent).premul(by).premul(parent.conjugate());
        pose.setRotation(joint, local.normalize());
        model.updateUnder(pose, joint);
    }

    /** Gives a joint a rotation in the model's space. */
    public void orient(int joint, Quaternionfc facing) {
        pose.setRotation(
                joint,
                rotation(pose.skeleton().parent(joint), parent)
                        .conjugate()
                        .mul(facing)
                        .normalize());
        model.updateUnder(pose, joint);
    }

    /** Puts a joint somewhere in the model's space, with all that hangs from it, unless its parent is scaled to nothing. */
    public void place(int joint, Vector3fc position) {
        model.transform(pose.skeleton().parent(joint), transform).invert().transformPosition(position, from);
        if (from.isFinite()) {
            pose.setTranslation(joint, from);
            model.updateUnder(pose, joint);
        }
    }

    /** Reads a joint's rotation in the model's space. */
    public Quaternionf rotation(int joint, Quaternionf into) {
        if (model.transform(joint, transform)
                .getUnnormalizedRotation(into)
                .normalize()
                .isFinite()) {
            return into;
        }
        // A joint that is scaled to nothing has no axes to read, so the rotations down to it are multiplied instead.
        into.identity();
        for (int above = joint; above != Skeleton.NONE; above = pose.skeleton().parent(above)) {
            into.premul(pose.rotation(above, link));
        }
        return into;
    }

    private void swing(int joint, int child, Vector3f wanted) {
        model.position(joint, tip);
        rotate(joint, turn.rotationTo(model.position(child, from).sub(tip), wanted.sub(tip)));
    }

    /** Finds the unit vector at right angles to a unit axis that is nearest to a direction, or any if that has none. */
    private static void perpendicular(Vector3fc direction, Vector3fc axis, Vector3f into) {
        into.set(direction).fma(-direction.dot(axis), axis);
        if (into.lengthSquared() <= 1e-8f * direction.lengthSquared()) {
            boolean upright = Math.abs(axis.y()) > 0.5f;
            into.set(0, upright ? 0 : 1, upright ? 1 : 0).cross(axis);
        }
        into.normalize();
    }
}
