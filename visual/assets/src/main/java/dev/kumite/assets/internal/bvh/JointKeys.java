package dev.kumite.assets.internal.bvh;

import dev.kumite.anim.Track;
import dev.kumite.anim.Track.Interpolation;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3fc;

/** One joint's channels, which are its columns in every frame. */
record JointKeys(int joint, Vector3fc offset, List<Channel> channels) {
    /** The names are the format's own. */
    enum Channel {
        XPOSITION(0, false),
        YPOSITION(1, false),
        ZPOSITION(2, false),
        XROTATION(0, true),
        YROTATION(1, true),
        ZROTATION(2, true);

        private final int axis;
        private final boolean turns;

        Channel(int axis, boolean turns) {
            this.axis = axis;
            this.turns = turns;
        }
    }

    /** Makes its tracks from all the frames, in each of which its first channel is at a column. */
    List<Track> tracks(float[] times, float[][] frames, int firstColumn) {
        var tracks = new ArrayList<Track>();
        if (channels.stream().anyMatch(channel -> !channel.turns)) {
            tracks.add(new Track(
                    joint, Track.Channel.TRANSLATION, Interpolation.LINEAR, times, translations(frames, firstColumn)));
        }
        if (channels.stream().anyMatch(channel -> channel.turns)) {
            tracks.add(new Track(
                    joint, Track.Channel.ROTATION, Interpolation.LINEAR, times, rotations(frames, firstColumn)));
        }
        return tracks;
    }

    /** Position channels add to the offset. */
    private float[] translations(float[][] frames, int firstColumn) {
        float[] keys = new float[3 * frames.length];
        for (int frame = 0; frame < frames.length; frame++) {
            for (int axis = 0; axis < 3; axis++) {
                keys[3 * frame + axis] = offset.get(axis);
            }
            for (int i = 0; i < channels.size(); i++) {
                Channel channel = channels.get(i);
                keys[3 * frame + channel.axis] += channel.turns ? 0 : frames[frame][firstColumn + i];
            }
        }
        return keys;
    }

    /** Rotations are in degrees, and multiply in the order in which they are listed. */
    private float[] rotations(float[][] frames, int firstColumn) {
        float[] keys = new float[4 * frames.length];
        var turn = new Quaterniond();
        for (int frame = 0; frame < frames.length; frame++) {
            turn.identity();
            for (int i = 0; i < channels.size(); i++) {
                double radians = Math.toRadians(frames[frame][firstColumn + i]);
                switch (channels.get(i)) {
                    case XROTATION -> turn.rotateX(radians);
                    case YROTATION -> turn.rotateY(radians);
                    case ZROTATION -> turn.rotateZ(radians);
                    default -> {}
                }
            }
            keys[4 * frame] = (float) turn.x;
            keys[4 * frame + 1] = (float) turn.y;
            keys[4 * frame + 2] = (float) turn.z;
            keys[4 * frame + 3] = (float) turn.w;
        }
        return keys;
    }
}
