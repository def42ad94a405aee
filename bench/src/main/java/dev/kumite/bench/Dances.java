package dev.kumite.bench;

import dev.kumite.anim.Animation;
import dev.kumite.anim.KeyedAnimation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.Track;
import dev.kumite.anim.Track.Channel;
import dev.kumite.anim.Track.Interpolation;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.core.Simulation;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * What both pose benchmarks play: two looping clips on 67 joints, in which every joint turns, slides and stretches, keyed
 * 30 times a second as exporters do. It also keeps their time, so that both see the same moments and weights.
 */
final class Dances {
    static final int JOINTS = 67;
    static final int KEYS_A_SECOND = 30;

    private static final float SECONDS_A_TICK = 1f / Simulation.TICKS_PER_SECOND;
    private static final float FADE_SECONDS = 0.73f;

    /** About each axis. Wider swings would flatter us, since libGDX slows down when it blends rotations that lie far apart. */
    private static final float SWING_RADIANS = 0.25f;

    private static final float SLIDE_METRES = 0.005f;
    private static final float STRETCH = 0.02f;

    final Skeleton skeleton = skeleton();
    final Animation first = dance(new Random(1), 37);
    final Animation second = dance(new Random(2), 61);

    float firstSeconds;
    float secondSeconds;

    /** Of the second clip. */
    float share;

    void advance() {
        firstSeconds = looped(firstSeconds + SECONDS_A_TICK, first.duration());
        secondSeconds = looped(secondSeconds + SECONDS_A_TICK, second.duration());
        share = looped(share + SECONDS_A_TICK / FADE_SECONDS, 1);
    }

    private static float looped(float value, float end) {
        return value < end ? value : value - end;
    }

    /** The base body, and a braid to make up the number. */
    private static Skeleton skeleton() {
        Skeleton base = BodyType.BASE.rig().skeleton();
        Pose rest = base.newPose();
        Skeleton.Builder body = Skeleton.builder();
        int last = Skeleton.NONE;
        for (int joint = 0; joint < base.jointCount(); joint++) {
            last = body.add(base.names().get(joint), base.parent(joint), rest.translation(joint, new Vector3f()));
        }
        for (int parent = base.joint("head"); last < JOINTS - 1; parent = last) {
            last = body.add("braid_" + last, parent, new Vector3f(0, -0.04f, -0.02f));
        }
        return body.build();
    }

    private Animation dance(Random random, int keys) {
        float[] times = new float[keys];
        for (int key = 0; key < keys; key++) {
            times[key] = key / (float) KEYS_A_SECOND;
        }
        var tracks = new ArrayList<Track>();
        for (int joint = 0; joint < JOINTS; joint++) {
            Vector3f rest = skeleton.newPose().translation(joint, new Vector3f());
            var phases = new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat());
            FloatBuffer turns = FloatBuffer.allocate(4 * keys);
            FloatBuffer slides = FloatBuffer.allocate(3 * keys);
            FloatBuffer stretches = FloatBuffer.allocate(3 * keys);
            for (int key = 0; key < keys; key++) {
                float cycle = key / (keys - 1f);
                var wave = new Vector3f(sine(cycle + phases.x), sine(cycle + phases.y), sine(cycle + phases.z));
                var q = new Quaternionf()
                        .rotationXYZ(SWING_RADIANS * wave.x, SWING_RADIANS * wave.y, SWING_RADIANS * wave.z);
                turns.put(q.x).put(q.y).put(q.z).put(q.w);
                put(new Vector3f(rest).fma(SLIDE_METRES, wave), slides);
                put(new Vector3f(1).fma(STRETCH, wave), stretches);
            }
            tracks.add(new Track(joint, Channel.ROTATION, Interpolation.LINEAR, times, turns.array()));
            tracks.add(new Track(joint, Channel.TRANSLATION, Interpolation.LINEAR, times, slides.array()));
            tracks.add(new Track(joint, Channel.SCALE, Interpolation.LINEAR, times, stretches.array()));
        }
        return new KeyedAnimation(skeleton, tracks);
    }

    private static void put(Vector3f vector, FloatBuffer into) {
        into.put(vector.x).put(vector.y).put(vector.z);
    }

    private static float sine(float turns) {
        return (float) Math.sin(2 * Math.PI * turns);
    }
}
