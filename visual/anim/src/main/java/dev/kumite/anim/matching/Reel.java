package dev.kumite.anim.matching;

import dev.kumite.anim.Clip;
import dev.kumite.anim.Pose;
import java.util.List;

/** A baked passage: poses on the spot, and what was measured at each frame. Immutable. */
final class Reel {
    private static final int PRESENT_SIZE = Layout.HISTORY - Layout.FOOT_POSITIONS;

    final String name;
    final boolean loops;
    final int frames;
    final float penalty;

    /** The database's number for its first frame. */
    final int first;

    private final Clip clip;
    private final float stepSeconds;
    private final float[] speeds;
    private final float[] postures;

    /** The features of each frame that are neither future nor past, with no scales, since another database may weight them. */
    private final float[] presents;

    Reel(String name, Passage passage, Grounding ground, Survey survey, List<float[]> rows, int first) {
        this.name = name;
        this.first = first;
        loops = passage.loops;
        penalty = passage.penalty;
        frames = survey.frames();
        stepSeconds = ground.stepSeconds;
        // A hair under the rate, so that rounding cannot add a frame.
        clip = Clip.bake(ground, (ground.steps - 0.5f) / ground.duration());
        speeds = new float[frames];
        postures = new float[frames * Layout.POSTURE_SIZE];
        presents = new float[frames * PRESENT_SIZE];
        for (int frame = 0; frame < frames; frame++) {
            speeds[frame] = survey.speed(frame);
            survey.posture(frame, postures, frame * Layout.POSTURE_SIZE);
            System.arraycopy(rows.get(frame), Layout.FOOT_POSITIONS, presents, frame * PRESENT_SIZE, PRESENT_SIZE);
        }
    }

    float duration() {
        return clip.duration();
    }

    /** Returns a time within it: round again for a loop, and otherwise no later than the end. */
    float within(float seconds) {
        return loops ? seconds % duration() : Math.min(seconds, duration());
    }

    /** Returns the database's number for the frame that is nearest to a time within it. */
    int frameAt(float seconds) {
        return first + nearest(seconds);
    }

    float secondsOf(int frame) {
        return (frame - first) * stepSeconds;
    }

    /** Returns how long it can play on from one of the database's frames. */
    float secondsLeft(int frame) {
        return loops ? Float.POSITIVE_INFINITY : (first + frames - 1 - frame) * stepSeconds;
    }

    /** Returns how far apart two times are, the shorter way round a loop. */
    float apart(float seconds, float other) {
        float gap = Math.abs(seconds - other);
        return loops ? Math.min(gap, duration() - gap) : gap;
    }

    void sample(float seconds, Pose into) {
        clip.sample(within(seconds), into);
    }

    float speed(float seconds) {
        return speeds[nearest(seconds)];
    }

    boolean isPlanted(int foot, float seconds) {
        return presents[nearest(seconds) * PRESENT_SIZE + Layout.CONTACTS - Layout.FOOT_POSITIONS + foot] > 0;
    }

    /** Writes the feet, the hips and the contacts of a row, with no scales. */
    void present(int frame, float[] row) {
        System.arraycopy(presents, (frame - first) * PRESENT_SIZE, row, Layout.FOOT_POSITIONS, PRESENT_SIZE);
    }

    /** A time before the start is in a loop's last round, and otherwise is the start. */
    void posture(float seconds, float[] into, int at) {
        System.arraycopy(postures, nearest(seconds) * Layout.POSTURE_SIZE, into, at, Layout.POSTURE_SIZE);
    }

    private int nearest(float seconds) {
        int frame = Math.round(seconds / stepSeconds);
        return loops ? Math.floorMod(frame, frames) : Math.max(0, Math.min(frames - 1, frame));
    }
}
