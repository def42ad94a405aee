package dev.kumite.anim;

import dev.kumite.core.problem.ProblemException;
import java.util.stream.IntStream;

/** The keys of one joint's translation, rotation or scale, or of one morph weight, as glTF defines them. Immutable. */
public final class Track {
    /** What a track moves. A value has three numbers, but a rotation has four and a morph weight one. More may be added. */
    public enum Channel {
        TRANSLATION(3),
        /** As x, y, z and w. */
        ROTATION(4),
        SCALE(3),
        MORPH(1);

        private final int width;

        Channel(int width) {
            this.width = width;
        }
    }

    /** What lies between keys. More may be added. */
    public enum Interpolation {
        STEP,
        /** Spherical, for rotations. */
        LINEAR,
        /** A Hermite spline. Each key has three values: the tangent coming in, its own, and the tangent going out. */
        CUBIC
    }

    /** Quaternions closer than this are mixed in a straight line, where the sines would lose their digits. */
    private static final double NEARLY_PARALLEL = 1 - 1e-9;

    private final int target;
    private final Channel channel;
    private final Interpolation interpolation;
    private final float[] times;
    private final float[] values;
    private final int stride;

    /**
     * Makes a track.
     *
     * @param target is a joint, or the index of a morph weight
     * @param times are in seconds. Both arrays are copied
     * @throws ProblemException if there are no keys, times go back, a number is not finite, or the counts do not fit
     */
    public Track(int target, Channel channel, Interpolation interpolation, float[] times, float[] values) {
        this.target = target;
        this.channel = channel;
        this.interpolation = interpolation;
        this.times = times.clone();
        this.values = values.clone();
        stride = channel.width * (interpolation == Interpolation.CUBIC ? 3 : 1);
        if (times.length == 0 || values.length != (long) stride * times.length) {
            throw new ProblemException("a track has " + times.length + " times and " + values.length
                    + " numbers; it needs at least one time, and " + stride + " numbers for each");
        }
        if (IntStream.range(0, times.length)
                .anyMatch(i -> !Float.isFinite(times[i]) || (i > 0 && times[i] < times[i - 1]))) {
            throw new ProblemException("a track's times must be numbers that never go back");
        }
        if (IntStream.range(0, values.length).anyMatch(i -> !Float.isFinite(values[i]))) {
            throw new ProblemException("a track has a value that is not a number");
        }
    }

    float endSeconds() {
        return times[times.length - 1];
    }

    boolean fits(Skeleton skeleton) {
        return target >= 0
                && target < (channel == Channel.MORPH ? skeleton.morphs().size() : skeleton.jointCount());
    }

    /** Raises its joint's size to that of its largest number, if it is of a channel. */
    void widen(Channel of, double[] sizes) {
        for (int i = 0; channel == of && i < values.length; i++) {
            boolean tangent = interpolation == Interpolation.CUBIC && i % stride / channel.width != 1;
            if (!tangent) {
                sizes[target] = Math.max(sizes[target], Math.abs(values[i]));
            } else {
                // A tangent is in units a second, and carries the spline less than a quarter of its span's worth.
                int key = i / stride;
                double span = (double) times[Math.min(key + 1, times.length - 1)] - times[Math.max(0, key - 1)];
                sizes[target] = Math.max(sizes[target], Math.abs(values[i]) * span / 4);
            }
        }
    }

    void apply(float seconds, Pose pose) {
        int key = keyAt(seconds);
        int next = Math.min(key + 1, times.length - 1);
        double span = times[next] - times[key];
        double t = span == 0 || interpolation == Interpolation.STEP ? 0 : Math.max(0, (seconds - times[key]) / span);
        int at = switch (channel) {
            case TRANSLATION -> pose.at(Pose.TRANSLATION, target);
            case ROTATION -> pose.at(Pose.ROTATION, target);
            case SCALE -> pose.at(Pose.SCALE, target);
            case MORPH -> pose.morphAt(target);
        };
        if (interpolation == Interpolation.CUBIC) {
            for (int i = 0; i < channel.width; i++) {
                pose.values[at + i * pose.joints] = spline(key * stride + i, next * stride + i, t, span);
            }
        } else {
            interpolate(key * stride, next * stride, t, pose, at);
        }
        if (channel == Channel.ROTATION) {
            normalise(pose.values, at, pose.joints);
        }
    }

    /** Returns the last key that is not after a moment, or else the first. */
    private int keyAt(float seconds) {
        int low = 0;
        int high = times.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= seconds) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private float spline(int from, int to, double t, double span) {
        int width = channel.width;
        double eased = t * t * (3 - 2 * t);
        double tangents = t * (1 - t) * ((1 - t) * values[from + 2 * width] - t * values[to]);
        return (float) ((1 - eased) * values[from + width] + eased * values[to + width] + span * tangents);
    }

    private void interpolate(int from, int to, double t, Pose pose, int at) {
        double fromShare = 1 - t;
        double toShare = t;
        if (channel == Channel.ROTATION) {
            double dot = 0;
            for (int i = 0; i < channel.width; i++) {
                dot += (double) values[from + i] * values[to + i];
            }
            if (Math.abs(dot) < NEARLY_PARALLEL) {
                double angle = Math.acos(Math.abs(dot));
                fromShare = Math.sin(fromShare * angle);
                toShare = Math.sin(toShare * angle);
            }
            toShare = dot < 0 ? -toShare : toShare;
        }
        for (int i = 0; i < channel.width; i++) {
            pose.values[at + i * pose.joints] = (float) (fromShare * values[from + i] + toShare * values[to + i]);
        }
    }

    /** A quaternion of no length, which a spline can pass through, becomes no rotation. */
    private static void normalise(float[] q, int at, int step) {
        double squares = 0;
        for (int i = 0; i < Channel.ROTATION.width; i++) {
            squares += (double) q[at + i * step] * q[at + i * step];
        }
        for (int i = 0; i < Channel.ROTATION.width; i++) {
            float identity = i == Channel.ROTATION.width - 1 ? 1 : 0;
            q[at + i * step] = squares == 0 ? identity : (float) (q[at + i * step] / Math.sqrt(squares));
        }
    }
}
