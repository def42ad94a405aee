package dev.kumite.anim.matching;

import java.util.Arrays;
import java.util.Map;
import org.joml.Vector3f;

/** Where each {@link Feature} lies in a frame's row of floats, and the moments that it is sampled at. */
final class Layout {
    static final int FUTURE_SAMPLES = 4;
    static final int HISTORY_SAMPLES = 8;
    static final float HISTORY_SECONDS = 0.6f;

    /** One moment of history: both ankles, then the pelvis. */
    static final int POSTURE_SIZE = 9;

    static final int TRAJECTORY = 0;
    static final int FACING = TRAJECTORY + Feature.TRAJECTORY.size;
    static final int FOOT_POSITIONS = FACING + Feature.FACING.size;
    static final int FOOT_VELOCITIES = FOOT_POSITIONS + Feature.FOOT_POSITIONS.size;
    static final int HIP_VELOCITY = FOOT_VELOCITIES + Feature.FOOT_VELOCITIES.size;
    static final int CONTACTS = HIP_VELOCITY + Feature.HIP_VELOCITY.size;
    static final int HISTORY = CONTACTS + Feature.CONTACTS.size;
    static final int SIZE = HISTORY + Feature.HISTORY.size;

    private static final float[] FUTURE_SECONDS = {0.2f, 0.4f, 0.7f, 1};

    private static final float STRETCH_METRES = 0.25f;
    private static final float SHORT_METRES = 0.15f;

    private Layout() {}

    static float secondsAhead(int sample) {
        return FUTURE_SECONDS[sample];
    }

    static float secondsAgo(int sample) {
        return HISTORY_SECONDS * (sample + 1) / HISTORY_SAMPLES;
    }

    static void put(Vector3f vector, float[] into, int at) {
        into[at] = vector.x;
        into[at + 1] = vector.y;
        into[at + 2] = vector.z;
    }

    /** Short ways are magnified, since creeping and standing look far less alike than two runs that are as near in speed. */
    static float stretch(float metres) {
        return 1 + STRETCH_METRES / (metres + SHORT_METRES);
    }

    /** Writes one sample of the future, which is seen from the character. */
    static void putFuture(float[] row, int sample, float x, float z, float heading) {
        float stretch = stretch((float) Math.sqrt(x * x + z * z));
        row[TRAJECTORY + 2 * sample] = x * stretch;
        row[TRAJECTORY + 2 * sample + 1] = z * stretch;
        row[FACING + 2 * sample] = (float) Math.sin(heading);
        row[FACING + 2 * sample + 1] = (float) Math.cos(heading);
    }

    /** Returns what each float of a row is multiplied by. A feature with no weight has 1. */
    static float[] scales(Map<Feature, Float> weights) {
        float[] scales = new float[SIZE];
        int at = 0;
        for (Feature feature : Feature.values()) {
            Arrays.fill(scales, at, at + feature.size, feature.scale(weights.getOrDefault(feature, 1f)));
            at += feature.size;
        }
        return scales;
    }
}
