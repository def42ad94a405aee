package dev.kumite.anim.moveset;

import dev.kumite.anim.Clip;
import dev.kumite.anim.JointMask;
import dev.kumite.anim.Pose;
import org.joml.Vector3f;

/** One row as it plays, and how far it has faded in over those before it. */
final class Voice {
    Row row;
    double phase;
    double rate = 1;
    Travel travel;

    /** The share of its clip that it covered in the last advance. */
    double covered;

    private final BakedMoveSet baked;
    private final boolean rootMotion;
    private final Vector3f position = new Vector3f();
    private Clip clip;
    private Transition transition = Transition.DEFAULT;
    private double ageSeconds;

    Voice(BakedMoveSet baked, Row row, boolean rootMotion) {
        this.baked = baked;
        this.row = row;
        this.rootMotion = rootMotion;
        clip = baked.clip(row);
        travel = baked.travel(row);
    }

    void start(Row next, double atPhase, Transition fade) {
        row = next;
        clip = baked.clip(next);
        travel = baked.travel(next);
        phase = atPhase;
        transition = fade;
        rate = 1;
        ageSeconds = 0;
    }

    /** Returns the share of its clip that it covers in a time. A single pose that plays once is over at once. */
    double cyclesIn(double seconds) {
        if (clip.duration() == 0) {
            return row.playsOnce() ? 1 : 0;
        }
        return seconds * rate / clip.duration();
    }

    /** Plays on, and returns whether it came to the end of its clip. */
    boolean advance(double seconds, double cycles) {
        boolean ends = phase < 1 && phase + cycles >= 1;
        covered = row.playsOnce() ? Math.min(cycles, 1 - phase) : cycles;
        phase = row.playsOnce() ? Math.min(1, phase + cycles) : (phase + cycles) % 1;
        ageSeconds += seconds;
        return ends;
    }

    /** Two strides that were lined up must stay so while both show, or the feet would blur. */
    boolean keepsInStep(Voice older) {
        return transition.sync() != Transition.Sync.NONE && strides() && older.strides();
    }

    private boolean strides() {
        return row.speed() != 0 && !row.playsOnce();
    }

    boolean hidesOlder() {
        return ageSeconds >= transition.seconds() * (transition.mask() == null ? 1 : 2);
    }

    void sample(Pose into) {
        clip.sample((float) (phase * clip.duration()), into);
        if (rootMotion && row.speed() == 0) { // The clip of a row with a speed is in place already.
            travel.takeOutOf(into, (float) phase, position);
        }
    }

    /** Returns how much of a joint's pose is this voice's, over those before it. */
    float shareOf(int joint) {
        JointMask leading = transition.mask();
        if (leading == null) {
            return shareAt(ageSeconds);
        }
        float led = leading.weight(joint) * shareAt(ageSeconds);
        return ageSeconds < transition.seconds() ? led : led + (1 - led) * shareAt(ageSeconds - transition.seconds());
    }

    void blendOver(Pose older, Pose scratch) {
        sample(scratch);
        JointMask leading = transition.mask();
        if (leading == null) {
            older.blend(scratch, shareAt(ageSeconds));
        } else if (ageSeconds < transition.seconds()) {
            older.blend(scratch, shareAt(ageSeconds), leading);
        } else {
            older.blend(scratch, 1, leading).blend(scratch, shareAt(ageSeconds - transition.seconds()));
        }
    }

    private float shareAt(double seconds) {
        return seconds >= transition.seconds() ? 1 : (float) transition.easing().share(seconds / transition.seconds());
    }
}
