package dev.kumite.anim.internal.keys;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the poses between keys. */
final class Keys {
    private final List<Keyframe> keys;
    private final double[] times;
    private final List<KeyPose> slopes;

    Keys(List<Keyframe> keys, boolean round) {
        for (int i = 1; i < keys.size(); i++) {
            if (!(keys.get(i).seconds() > keys.get(i - 1).seconds())) {
                throw new IllegalArgumentException("key " + i + " is no later than the one before it");
            }
        }
        if (keys.isEmpty()) {
            throw new IllegalArgumentException("an animation needs a key");
        }
        this.keys = List.copyOf(keys);
        times = keys.stream().mapToDouble(Keyframe::seconds).toArray();
        slopes = IntStream.range(0, keys.size())
                .mapToObj(i -> slope(keys, i, round))
                .toList();
    }

    /** A curve leaves and joins a linear stretch at its speed. */
    private static KeyPose slope(List<Keyframe> keys, int key, boolean round) {
        int last = keys.size() - 1;
        if (last == 0 || (!round && (key == 0 || key == last))) {
            return KeyPose.ZERO;
        }
        int in = key == 0 ? last : key;
        int out = key == last ? 1 : key + 1;
        for (int end : new int[] {in, out}) {
            if (keys.get(end).easing() == Easing.LINEAR) {
                return keys.get(end)
                        .pose()
                        .plus(keys.get(end - 1).pose().times(-1))
                        .times(1 / span(keys, end));
            }
        }
        return keys.get(key)
                .pose()
                .slope(keys.get(in - 1).pose(), span(keys, in), keys.get(out).pose(), span(keys, out));
    }

    private static float span(List<Keyframe> keys, int end) {
        return keys.get(end).seconds() - keys.get(end - 1).seconds();
    }

    float seconds() {
        return keys.get(keys.size() - 1).seconds();
    }

    KeyPose at(float seconds) {
        int found = Arrays.binarySearch(times, seconds);
        if (found >= 0) {
            return keys.get(found).pose();
        }
        int next = -found - 1;
        return next == 0 || next == times.length
                ? keys.get(Math.max(0, next - 1)).pose()
                : before(next, seconds);
    }

    private KeyPose before(int end, float seconds) {
        Keyframe last = keys.get(end - 1);
        Keyframe next = keys.get(end);
        float span = span(keys, end);
        float t = (seconds - last.seconds()) / span;
        KeyPose eased = last.pose().toward(next.pose(), next.easing().of(t));
        if (next.easing() != Easing.FLOW) {
            return eased;
        }
        return eased.plus(slopes.get(end - 1).times(span * t * (1 - t) * (1 - t)))
                .plus(slopes.get(end).times(span * t * t * (t - 1)));
    }
}
