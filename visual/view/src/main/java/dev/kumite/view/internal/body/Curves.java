package dev.kumite.view.internal.body;

import org.joml.Vector3f;

/** The arithmetic of shaping. Angles are in degrees. */
final class Curves {
    /** One number as a function of another. */
    interface Curve {
        float at(float x);
    }

    private Curves() {}

    static Vector3f point(double x, double y, double z) {
        return new Vector3f((float) x, (float) y, (float) z);
    }

    static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    static float clamp(float value, float least, float most) {
        return Math.max(least, Math.min(most, value));
    }

    /** Rises smoothly from 0 at one value to 1 at another, which may be the lesser. */
    static float step(float from, float to, float value) {
        float share = clamp((value - from) / (to - from), 0, 1);
        return share * share * (3 - 2 * share);
    }

    /** Is 1 at the centre, and about a third at one spread from it. */
    static float bell(float value, float centre, float spread) {
        float away = (value - centre) / spread;
        return (float) Math.exp(-away * away);
    }

    static float sin(float degrees) {
        return (float) Math.sin(Math.toRadians(degrees));
    }

    static float cos(float degrees) {
        return sin(degrees + 90);
    }

    /** Returns how far an angle is from the front, from 0 to 180. */
    static float fromFront(float degrees) {
        return Math.abs((float) Math.IEEEremainder(degrees, 360));
    }

    /** Returns straight lines through values that are evenly spaced from 0 to 1. */
    static Curve through(double... values) {
        return share -> {
            float place = clamp(share, 0, 1) * (values.length - 1);
            int before = Math.min((int) place, values.length - 2);
            return mix((float) values[before], (float) values[before + 1], place - before);
        };
    }

    /** Returns the ends of so many equal steps. */
    static float[] steps(float from, float to, int count) {
        float[] values = new float[count + 1];
        for (int i = 0; i <= count; i++) {
            values[i] = mix(from, to, i / (float) count);
        }
        return values;
    }
}
