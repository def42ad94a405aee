package dev.kumite.view.internal.injury;

import dev.kumite.anim.Skeleton;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import dev.kumite.view.internal.injury.Torso.Egg;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes the bones that an X-ray shows, to fit one body and to move with its joints. */
public final class CartoonSkeleton {
    private static final int BONE = 0xfff4f8f0;
    private static final int HOLLOW = 0xff0c1838;
    private static final int VERTEBRAE = 13;
    private static final int RIB_POINTS = 11;

    /** A metacarpal, three knuckles and a tip. What hangs further from a hand is something that it holds. */
    private static final int FINGER_JOINTS = 5;

    /** From the lowest pair up: the share of the way up the trunk, of the chest's girth, and of a half turn. */
    private static final float[][] RIBS = {
        {0.52f, 0.74f, 0.72f}, {0.63f, 0.84f, 0.86f}, {0.74f, 0.86f, 0.97f}, {0.85f, 0.8f, 0.97f}, {0.96f, 0.64f, 0.97f}
    };

    private final Torso body;
    private final Rig rig;
    private final Ivory bones = new Ivory();
    private final Ivory hollows = new Ivory();

    /** The radius of a thin bone, which a broad body has more of. */
    private final float thin;

    private CartoonSkeleton(Torso body) {
        this.body = body;
        rig = body.rig;
        thin = (body.cm + body.chest.radii().x() / 16) * 0.62f;
    }

    /** Returns a new model of the body's own skeleton. */
    public static Model of(Torso body) {
        return new CartoonSkeleton(body).build();
    }

    private Model build() {
        skull();
        spine();
        for (Side side : Side.values()) {
            int way = side == Side.LEFT ? 1 : -1;
            ribs(way);
            pelvis(way);
            arm(side);
            leg(side);
        }
        return new Model(
                rig.skeleton(), List.of(bones.mesh("bones", BONE, rig), hollows.mesh("detail", HOLLOW, rig)), Map.of());
    }

    private void skull() {
        Egg head = body.head;
        lump(bones, head, new Vector3f(0, 0.08f, 0), new Vector3f(0.94f, 0.8f, 0.9f), 0);
        lump(bones, head, new Vector3f(0, -0.48f, 0.38f), new Vector3f(0.64f, 0.36f, 0.54f), 0);
        lump(hollows, head, new Vector3f(0, -0.82f, 0.36f), new Vector3f(0.46f, 0.2f, 0.44f), 0);
        lump(hollows, head, new Vector3f(0, -0.4f, 0.86f), new Vector3f(0.11f, 0.13f, 0.1f), 0);
        for (int way = -1; way <= 1; way += 2) {
            lump(hollows, head, new Vector3f(0.39f * way, -0.05f, 0.6f), new Vector3f(0.33f, 0.28f, 0.29f), 0);
        }
        for (int tooth = -3; tooth <= 3; tooth++) {
            Vector3f at = new Vector3f(0, -0.76f, 0.46f).rotateY(tooth * 0.42f).add(0, 0, 0.36f);
            lump(bones, head, at, new Vector3f(0.09f, 0.11f, 0.08f), 0);
        }
        List<Vector3f> jaw = IntStream.rangeClosed(-5, 5)
                .mapToObj(i -> new Vector3f(0, 0, 0.6f).rotateY(i * 0.34f).add(0, -1.06f + 0.022f * i * i, 0.14f))
                .map(at -> in(head, at))
                .toList();
        bones.rod(head.joint(), 0.13f * head.radii().y(), jaw);
    }

    private void spine() {
        float top = body.at(Bone.HEAD).y;
        for (int i = 0; i < VERTEBRAE; i++) {
            float low = body.hips.centre().y();
            float step = (top - low) / (VERTEBRAE - 1);
            Vector3f at = backbone(low + i * step);
            float girth = thin * (2.5f - 0.8f * i / VERTEBRAE);
            bones.egg(body.jointAt(at.y), at, new Vector3f(girth, step * 0.5f, girth), new Quaternionf(), 1);
        }
    }

    /** Returns the middle of the spine at a height. It runs behind the middle of the trunk, and comes under the skull. */
    private Vector3f backbone(float y) {
        List<Vector3f> line = List.of(
                in(body.hips, new Vector3f(0, 0, -0.4f)),
                in(body.belly, new Vector3f(0, 0, -0.3f)),
                in(body.chest, new Vector3f(0, 0, -0.68f)),
                body.at(Bone.HEAD));
        int above = 1;
        while (above < line.size() - 1 && line.get(above).y < y) {
            above++;
        }
        Vector3f low = line.get(above - 1);
        return low.lerp(line.get(above), (y - low.y) / Math.max(body.cm, line.get(above).y - low.y));
    }

    private void ribs(int way) {
        Egg chest = body.chest;
        float droop = 0.07f * body.spine(0).distance(body.spine(1));
        for (float[] rib : RIBS) {
            float y = body.spine(rib[0]).y;
            float back = backbone(y).z;
            float half = (chest.centre().z() + rib[1] * chest.radii().z() - back) / 2;
            List<Vector3f> arc = IntStream.range(0, RIB_POINTS)
                    .mapToObj(i -> (float) Math.PI * rib[2] * i / (RIB_POINTS - 1))
                    .map(angle -> new Vector3f(
                            chest.centre().x() + way * rib[1] * chest.radii().x() * (float) Math.sin(angle),
                            y - droop * (float) Math.sin(angle * 0.7f),
                            back + half * (1 - (float) Math.cos(angle))))
                    .toList();
            bones.rod(chest.joint(), Math.min(thin * 1.05f, droop * 0.45f), arc);
        }
        if (way > 0) {
            Vector3f low = in(chest, new Vector3f(0, 0, 0.86f)).sub(0, droop, 0);
            bones.rod(chest.joint(), thin * 1.3f, List.of(low, collar()));
        }
    }

    private Vector3f collar() {
        return in(body.chest, new Vector3f(0, 0, 0.62f)).setComponent(1, body.spine(0.94f).y);
    }

    private void pelvis(int way) {
        float width = body.hips.radii().x();
        var hips = new Egg(
                rig.joint(Bone.PELVIS),
                body.hips.centre(),
                new Vector3f(
                        width,
                        Math.min(width, 0.32f * body.spine(0).distance(body.spine(1))),
                        body.hips.radii().z()));
        lump(bones, hips, new Vector3f(0.44f * way, 0.16f, -0.1f), new Vector3f(0.32f, 0.5f, 0.4f), -0.6f * way);
        List<Vector3f> loop = IntStream.rangeClosed(0, 8)
                .mapToObj(i -> new Vector3f(0, 0.17f, 0).rotateZ(i * 0.785f).add(0.2f * way, -0.34f, 0.2f))
                .map(at -> in(hips, at))
                .toList();
        bones.rod(hips.joint(), thin * 1.1f, loop);
    }

    private void arm(Side side) {
        Bone upper = side.of(Bone.UPPERARM_L, Bone.UPPERARM_R);
        Bone lower = side.of(Bone.LOWERARM_L, Bone.LOWERARM_R);
        Bone hand = side.of(Bone.HAND_L, Bone.HAND_R);
        int clavicle = rig.joint(side.of(Bone.CLAVICLE_L, Bone.CLAVICLE_R));
        bones.rod(clavicle == Skeleton.NONE ? body.chest.joint() : clavicle, thin, List.of(collar(), body.at(upper)));
        limb(upper, lower, 1.35f, 0);
        limb(lower, hand, 0.8f, 1.25f);
        int wrist = rig.joint(hand);
        bones.ball(wrist, body.at(wrist), thin * 1.6f);
        if (children(wrist).count() >= 3) {
            children(wrist).forEach(joint -> finger(joint, FINGER_JOINTS));
        } else {
            Vector3f way = body.at(hand).sub(body.at(lower)).normalize(10 * thin);
            fan(wrist, body.at(hand), way.add(body.at(hand)), new Vector3f(0, 0, 2.2f * thin));
        }
    }

    private void finger(int joint, int jointsLeft) {
        int parent = rig.skeleton().parent(joint);
        Vector3f from = body.at(parent);
        Vector3f to = body.at(joint);
        bones.rod(parent, thin * 0.55f, List.of(from, to));
        if (jointsLeft > 1) {
            children(joint).forEach(next -> finger(next, jointsLeft - 1));
        }
    }

    private IntStream children(int joint) {
        return IntStream.range(0, rig.skeleton().jointCount())
                .filter(child -> rig.skeleton().parent(child) == joint);
    }

    private void leg(Side side) {
        Bone calf = side.of(Bone.CALF_L, Bone.CALF_R);
        Bone foot = side.of(Bone.FOOT_L, Bone.FOOT_R);
        limb(side.of(Bone.THIGH_L, Bone.THIGH_R), calf, 1.75f, 0);
        limb(calf, foot, 1.05f, 1.5f);
        Vector3f ankle = body.at(foot);
        float sole = Math.min(ankle.y, 2.6f * thin);
        bones.rod(rig.joint(foot), thin * 1.7f, List.of(ankle, new Vector3f(ankle.x, sole, ankle.z - 2 * thin)));
        fan(rig.joint(foot), ankle, new Vector3f(ankle.x, sole, ankle.z + 12 * thin), new Vector3f(2 * thin, 0, 0));
    }

    /** Adds three fingers or toes. */
    private void fan(int joint, Vector3fc root, Vector3fc tip, Vector3fc apart) {
        for (int i = -1; i <= 1; i++) {
            bones.rod(joint, thin * 0.8f, List.of(root, new Vector3f(tip).fma(i, apart)));
        }
    }

    /** Adds a bone with two knobs at each end: one shaft, or two that are apart. Both sizes are in thin bones. */
    private void limb(Bone from, Bone to, float girth, float apart) {
        Vector3f way = body.at(to).sub(body.at(from));
        float knob = Math.min(thin * Math.max(girth * 1.3f, apart * 1.15f), way.length() / 5);
        way.normalize();
        Vector3f start = body.at(from).fma(knob * 0.8f, way);
        Vector3f end = body.at(to).fma(-knob, way);
        // Slantwise, so that the pair shows both from the front and from the side.
        Vector3f across = new Vector3f(way)
                .cross(Math.abs(way.y) > 0.7f ? new Vector3f(0.6f, 0, 0.8f) : new Vector3f(0, 0.8f, 0.6f));
        across.normalize();
        int joint = rig.joint(from);
        for (int side = -1; side <= 1; side += 2) {
            bones.ball(joint, new Vector3f(start).fma(side * knob * 0.65f, across), knob);
            bones.ball(joint, new Vector3f(end).fma(side * knob * 0.65f, across), knob);
            if (apart > 0 || side > 0) {
                Vector3f shift = across.mul(side * apart * thin, new Vector3f());
                bones.rod(joint, thin * girth, List.of(new Vector3f(start).add(shift), shift.add(end)));
            }
        }
    }

    /** Adds an egg whose place and size are in the radii of another, and which is rolled about z. */
    private static void lump(Ivory into, Egg egg, Vector3f at, Vector3f size, float roll) {
        int fineness = size.x > 0.3f ? 2 : 1;
        into.egg(egg.joint(), in(egg, at), size.mul(egg.radii()), new Quaternionf().rotationZ(roll), fineness);
    }

    private static Vector3f in(Egg egg, Vector3f shares) {
        return shares.mul(egg.radii()).add(egg.centre());
    }
}
