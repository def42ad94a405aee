package dev.kumite.anim.cloth;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.BodyType;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The base body in a coat, a scarf, a braid and a necklace, in a world of centimetres. */
final class Mannequin {
    private static final Skeleton.Builder BONES = Skeleton.builder();
    private static final Skeleton BODY = BodyType.BASE.rig().skeleton();

    static {
        Pose rest = BODY.newPose();
        for (int joint = 0; joint < BODY.jointCount(); joint++) {
            BONES.add(BODY.names().get(joint), BODY.parent(joint), rest.translation(joint, new Vector3f()));
        }
    }

    static final int[][] COAT = IntStream.range(0, 7)
            .mapToObj(column -> hang(
                    "pelvis",
                    5,
                    row -> new Vector3f(0, 0.04f - 0.13f * row, 0.19f + 0.025f * row)
                            .rotateY((float) Math.toRadians(75 + 35 * column))))
            .toArray(int[][]::new);
    static final int[] SCARF =
            hang("spine_03", 6, row -> new Vector3f(0.07f, 0.17f - 0.11f * row, -0.12f - 0.04f * row));
    static final int[] BRAID = hang("head", 6, row -> new Vector3f(0, 0.16f - 0.11f * row, -0.14f - 0.02f * row));
    static final int[] NECKLACE = hang("spine_03", 7, bead -> {
        float drop = (float) Math.sin(bead * Math.PI / 6);
        return new Vector3f(0.08f * (float) Math.cos(bead * Math.PI / 6), 0.18f - 0.17f * drop, 0.07f + 0.08f * drop);
    });
    static final int PENDANT = BONES.add("pendant", BRAID[5], new Vector3f(0, -0.05f, 0));
    static final Skeleton SKELETON = BONES.build();
    static final ModelPose REST = new ModelPose(SKELETON);

    static final Limb[] LIMBS = {
        new Limb("pelvis", "spine_03", 0.14f),
        new Limb("neck_01", "head", 0.08f),
        new Limb("thigh_l", "calf_l", 0.09f),
        new Limb("thigh_r", "calf_r", 0.09f),
        new Limb("calf_l", "foot_l", 0.06f),
        new Limb("calf_r", "foot_r", 0.06f),
        new Limb("upperarm_l", "lowerarm_l", 0.055f),
        new Limb("upperarm_r", "lowerarm_r", 0.055f)
    };

    static final Cloth DRESSED = dress(0, true);

    final ClothPlayer player;
    final Pose pose = SKELETON.newPose();
    final ModelPose joints = new ModelPose(SKELETON);
    final Matrix4x3f toWorld = new Matrix4x3f().scale(100);

    private final Quaternionf turn = new Quaternionf();

    record Limb(int from, int to, float radius) {
        Limb(String from, String to, float radius) {
            this(BODY.joint(from), BODY.joint(to), radius);
        }
    }

    Mannequin(Cloth cloth, Detail detail) {
        player = new ClothPlayer(cloth);
        player.setDetail(detail);
    }

    Mannequin(Detail detail) {
        this(DRESSED, detail);
    }

    static Cloth dress(float weight, boolean solid) {
        Cloth.Builder cloth = Cloth.builder(SKELETON)
                .panel(Fabric.LEATHER.forWeight(weight), COAT)
                .strand(Fabric.SILK.forWeight(weight), SCARF)
                .strand(Fabric.BRAID.forWeight(weight), BRAID)
                .loop(Fabric.CHAIN.forWeight(weight), NECKLACE);
        for (int i = 0; solid && i < LIMBS.length; i++) {
            cloth.capsule(LIMBS[i].from, LIMBS[i].to, LIMBS[i].radius);
        }
        return cloth.build();
    }

    private static int[] hang(String carrier, int count, IntFunction<Vector3f> place) {
        var chain = new int[count];
        for (int i = 0; i < count; i++) {
            chain[i] = i == 0
                    ? BONES.add("hung", BODY.joint(carrier), place.apply(0))
                    : BONES.add("hung", chain[i - 1], place.apply(i).sub(place.apply(i - 1)));
        }
        return chain;
    }

    void show(float seconds) {
        player.update(joints.update(pose), toWorld, seconds);
    }

    void stand(float seconds) {
        for (int frame = 0; frame < seconds * 60; frame++) {
            show(1 / 60f);
        }
    }

    void bend(String joint, double x, double y, double z) {
        pose.setRotation(BODY.joint(joint), turn.rotationYXZ((float) y, (float) x, (float) z));
    }

    /** Takes the pose and place of a dance of dashes, jumps, twists and kicks, at a time in seconds. */
    void dance(double time) {
        double stride = Math.sin(7 * time);
        bend("pelvis", 0.15 * Math.sin(3 * time), 0.6 * Math.sin(2.3 * time), 0);
        bend("spine_02", 0.2 + 0.25 * Math.sin(4 * time), 0.5 * Math.sin(5 * time), 0);
        bend("head", 0, 0.4 * Math.sin(3.1 * time), 0);
        bend("thigh_l", -0.3 + 0.7 * stride, 0, 0.1);
        bend("thigh_r", -0.3 - 0.7 * stride, 0, -0.1);
        bend("calf_l", 0.6 + 0.5 * Math.cos(7 * time), 0, 0);
        bend("calf_r", 0.6 - 0.5 * Math.cos(7 * time), 0, 0);
        bend("upperarm_l", -stride, 0, -1);
        bend("upperarm_r", stride, 0, 1);
        double jump = Math.max(0, Math.sin(3.5 * time) - 0.4);
        toWorld.translation(0, (float) (250 * jump * jump), (float) (150 * Math.sin(2.6 * time)))
                .scale(100);
    }

    Vector3f at(int joint) {
        return joints.position(joint, new Vector3f());
    }

    /** Returns where the cloth's joints are in the model. */
    Vector3f[] shape() {
        return hanging().mapToObj(this::at).toArray(Vector3f[]::new);
    }

    private static IntStream hanging() {
        return IntStream.range(BODY.jointCount(), PENDANT);
    }

    /** Returns the greatest share by which neighbours, along a strand or across the coat, are further apart than at rest. */
    float stretch() {
        float worst = 0;
        for (int joint = BODY.jointCount(); joint < PENDANT; joint++) {
            worst = Math.max(worst, stretch(joint, SKELETON.parent(joint)));
        }
        for (int column = 1; column < COAT.length; column++) {
            for (int row = 0; row < COAT[column].length; row++) {
                worst = Math.max(worst, stretch(COAT[column][row], COAT[column - 1][row]));
            }
        }
        return worst;
    }

    private float stretch(int joint, int other) {
        return at(joint).distance(at(other))
                        / REST.position(joint, new Vector3f()).distance(REST.position(other, new Vector3f()))
                - 1;
    }

    /** Returns the most metres that a joint which is not pinned is inside a limb. */
    float depth() {
        float deepest = 0;
        var nearest = new Vector3f();
        for (Limb limb : LIMBS) {
            Vector3f a = at(limb.from);
            Vector3f b = at(limb.to);
            for (int joint = BODY.jointCount(); joint < PENDANT; joint++) {
                if (SKELETON.parent(joint) >= BODY.jointCount() && joint != NECKLACE[6]) {
                    Vector3f p = at(joint);
                    Intersectionf.findClosestPointOnLineSegment(a.x, a.y, a.z, b.x, b.y, b.z, p.x, p.y, p.z, nearest);
                    deepest = Math.max(deepest, limb.radius - nearest.distance(p));
                }
            }
        }
        return deepest;
    }

    boolean isFinite() {
        var transform = new Matrix4x3f();
        return IntStream.range(0, SKELETON.jointCount())
                .allMatch(joint -> joints.transform(joint, transform).isFinite());
    }

    static float furthest(Vector3f[] one, Vector3f[] other) {
        return (float) IntStream.range(0, one.length)
                .mapToDouble(i -> one[i].distance(other[i]))
                .max()
                .orElseThrow();
    }

    static float mean(Vector3f[] one, Vector3f[] other) {
        return (float) IntStream.range(0, one.length)
                .mapToDouble(i -> one[i].distance(other[i]))
                .average()
                .orElseThrow();
    }
}
