package dev.kumite.anim.rig;

import dev.kumite.anim.Skeleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * The built-in bodies. All have the same 53 joints in the same order, and differ in their proportions. More may be added.
 */
public enum BodyType {
    BASE(1.80f, 1, 1, 1, 1),
    HEAVYWEIGHT(1.95f, 0.94f, 1.04f, 1.3f, 1.2f),
    WELTERWEIGHT(1.76f, 1.02f, 1, 0.96f, 0.94f),
    FEMALE(1.70f, 1.04f, 0.98f, 0.86f, 1.06f),
    MONSTER(2.40f, 0.85f, 1.25f, 1.45f, 1.25f),
    CHILD(1.20f, 0.9f, 0.92f, 0.95f, 1.05f);

    static final List<String> FINGERS = List.of("thumb", "index", "middle", "ring", "pinky");
    static final int FINGER_JOINTS = 3;

    private static final float BASE_HEIGHT = 1.80f;
    private static final float BASE_HIP_HEIGHT = 0.98f;

    private final float height;
    private final float legs;
    private final float arms;
    private final float shoulders;
    private final float hips;

    /** The last four are against the base body scaled to the same height. */
    BodyType(float height, float legs, float arms, float shoulders, float hips) {
        this.height = height;
        this.legs = legs;
        this.arms = arms;
        this.shoulders = shoulders;
        this.hips = hips;
    }

    /** Returns the height of its crown, in metres. */
    public float height() {
        return height;
    }

    /** Returns its rig, which is always the same object. */
    public Rig rig() {
        return Objects.requireNonNull(Rigs.ALL.get(this));
    }

    private static final class Rigs {
        static final Map<BodyType, Rig> ALL = Stream.of(values())
                .collect(Collectors.toUnmodifiableMap(
                        type -> type, type -> Rig.of(type.newSkeleton(), JointMap.UNREAL)));
    }

    Skeleton newSkeleton() {
        float size = height / BASE_HEIGHT;
        float leg = size * legs;
        float trunk = (height - BASE_HIP_HEIGHT * leg) / (BASE_HEIGHT - BASE_HIP_HEIGHT);
        Skeleton.Builder body = Skeleton.builder();
        int root = body.add("root", Skeleton.NONE, new Vector3f());
        int pelvis = body.add("pelvis", root, new Vector3f(0, BASE_HIP_HEIGHT * leg, 0));
        int waist = body.add("spine_01", pelvis, new Vector3f(0, 0.09f * trunk, 0));
        int ribs = body.add("spine_02", waist, new Vector3f(0, 0.13f * trunk, 0));
        int chest = body.add("spine_03", ribs, new Vector3f(0, 0.13f * trunk, 0));
        int neck = body.add("neck_01", chest, new Vector3f(0, 0.17f * trunk, 0));
        body.add("head", neck, new Vector3f(0, 0.08f * trunk, 0.01f * size));
        for (Side side : Side.values()) {
            float out = side.sign() * size;
            int collar = body.add("clavicle" + side.suffix, chest, new Vector3f(0.04f * out, 0.12f * trunk, 0));
            int shoulder = body.add("upperarm" + side.suffix, collar, new Vector3f(0.16f * out * shoulders, 0, 0));
            int elbow = body.add("lowerarm" + side.suffix, shoulder, new Vector3f(0.30f * out * arms, 0, 0));
            int wrist = body.add("hand" + side.suffix, elbow, new Vector3f(0.27f * out * arms, 0, 0));
            addFingers(body, wrist, side, size * arms);
        }
        for (Side side : Side.values()) {
            float out = side.sign() * size * hips;
            int hip = body.add("thigh" + side.suffix, pelvis, new Vector3f(0.10f * out, -0.04f * leg, 0));
            int knee = body.add("calf" + side.suffix, hip, new Vector3f(0, -0.44f * leg, 0));
            int ankle = body.add("foot" + side.suffix, knee, new Vector3f(0, -0.42f * leg, 0));
            body.add("ball" + side.suffix, ankle, new Vector3f(0, -0.055f * leg, 0.14f * size));
        }
        return body.build();
    }

    private static void addFingers(Skeleton.Builder body, int wrist, Side side, float size) {
        for (int finger = 0; finger < FINGERS.size(); finger++) {
            boolean thumb = finger == 0;
            var knuckle =
                    thumb ? new Vector3f(0.03f, -0.012f, 0.035f) : new Vector3f(0.095f, 0, 0.055f - 0.022f * finger);
            var next = thumb ? new Vector3f(0.026f, 0, 0.02f) : new Vector3f(0.034f, 0, 0);
            int parent = wrist;
            for (int joint = 1; joint <= FINGER_JOINTS; joint++) {
                Vector3f offset = new Vector3f(joint == 1 ? knuckle : next).mul(size * side.sign(), size, size);
                parent = body.add(fingerName(FINGERS.get(finger), joint) + side.suffix, parent, offset);
            }
        }
    }

    static String fingerName(String finger, int joint) {
        return finger + "_0" + joint;
    }
}
