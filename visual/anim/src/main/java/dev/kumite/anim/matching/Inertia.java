package dev.kumite.anim.matching;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Inertialisation. At a jump it keeps how the pose that shows differs from the new one, in place and in speed, and a critically
 * damped spring takes that away. So only one clip is ever sampled, however many jumps overlap.
 */
final class Inertia {
    /** The spring's stiffness, in radians a second. A difference halves in 0.1 s, and is under 2% after 0.35 s. */
    private static final float STIFFNESS = 17;

    /** By now a difference is under a millionth of what it was. */
    private static final float SETTLED_SECONDS = 1.2f;

    /** A joint's channels: a rotation as an axis times an angle, a translation, a scale. The morph weights follow the joints. */
    private static final int ROTATION = 0;

    private static final int TRANSLATION = 3;
    private static final int SCALE = 6;
    private static final int CHANNELS_A_JOINT = 9;

    private final int joints;
    private final float[] offsets;
    private final float[] speeds;
    private final float[] scratch;
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f vector = new Vector3f();
    private final Vector3f other = new Vector3f();
    private float age = SETTLED_SECONDS;

    Inertia(Skeleton skeleton) {
        joints = skeleton.jointCount();
        offsets = new float[joints * CHANNELS_A_JOINT + skeleton.morphs().size()];
        speeds = new float[offsets.length];
        scratch = new float[offsets.length];
    }

    void clear() {
        Arrays.fill(offsets, 0);
        Arrays.fill(speeds, 0);
        age = SETTLED_SECONDS;
    }

    /** Begins a jump, from one clip's pose and its pose a moment later to the same of another's. It changes the first two. */
    void jump(Pose old, Pose oldLater, Pose next, Pose nextLater, float momentSeconds) {
        apply(old);
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] += speeds[i] * momentSeconds;
        }
        apply(oldLater);
        subtract(old, next, offsets);
        subtract(oldLater, old, speeds);
        subtract(nextLater, next, scratch);
        for (int i = 0; i < speeds.length; i++) {
            speeds[i] = (speeds[i] - scratch[i]) / momentSeconds;
        }
        age = 0;
    }

    void advance(float seconds) {
        if (age >= SETTLED_SECONDS) {
            return;
        }
        age += seconds;
        if (age >= SETTLED_SECONDS) {
            clear();
            return;
        }
        float decay = (float) Math.exp(-STIFFNESS * seconds);
        for (int i = 0; i < offsets.length; i++) {
            float drift = (speeds[i] + STIFFNESS * offsets[i]) * seconds;
            offsets[i] = (offsets[i] + drift) * decay;
            speeds[i] = (speeds[i] - STIFFNESS * drift) * decay;
        }
    }

    /** Adds what is left of the difference to a pose. */
    void apply(Pose pose) {
        if (age >= SETTLED_SECONDS) {
            return;
        }
        for (int joint = 0, at = 0; joint < joints; joint++, at += CHANNELS_A_JOINT) {
            float angle = offset(at + ROTATION).length();
            if (angle > 0) {
                other.mul((float) Math.sin(angle / 2) / angle);
                turn.set(other.x, other.y, other.z, (float) Math.cos(angle / 2));
                pose.setRotation(joint, turn.mul(pose.rotation(joint, rotation)));
            }
            pose.setTranslation(joint, pose.translation(joint, vector).add(offset(at + TRANSLATION)));
            pose.setScale(joint, pose.scale(joint, vector).add(offset(at + SCALE)));
        }
        for (int at = joints * CHANNELS_A_JOINT, morph = 0; at < offsets.length; at++, morph++) {
            pose.setMorph(morph, pose.morph(morph) + offsets[at]);
        }
    }

    private Vector3f offset(int at) {
        return other.set(offsets[at], offsets[at + 1], offsets[at + 2]);
    }

    private void subtract(Pose a, Pose b, float[] into) {
        for (int joint = 0, at = 0; joint < joints; joint++, at += CHANNELS_A_JOINT) {
            a.rotation(joint, turn).mul(b.rotation(joint, rotation).conjugate());
            float sine = vector.set(turn.x, turn.y, turn.z).length();
            float angle = 2 * (float) Math.atan2(sine, Math.abs(turn.w));
            Layout.put(vector.mul(sine > 0 ? Math.copySign(angle, turn.w) / sine : 0), into, at + ROTATION);
            Layout.put(a.translation(joint, vector).sub(b.translation(joint, other)), into, at + TRANSLATION);
            Layout.put(a.scale(joint, vector).sub(b.scale(joint, other)), into, at + SCALE);
        }
        for (int at = joints * CHANNELS_A_JOINT, morph = 0; at < into.length; at++, morph++) {
            into[at] = a.morph(morph) - b.morph(morph);
        }
    }
}
