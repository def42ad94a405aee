package dev.kumite.anim.moveset;

import dev.kumite.anim.Clip;
import dev.kumite.anim.JointMask;
import dev.kumite.anim.Pose;

/** One row as it plays, and how far it has faded in over those before it. */
final class Voice {
    Row row;
    double phase;
    double rate = 1;
    private Clip clip;
    private Transition transition = Transition.DEFAULT;
    private double ageSeconds;

    Voice(Row row, Clip clip) {
        this.row = row;
        this.clip = clip;
    }

    void start(Row next, Clip nextClip, double atPhase, Transition fade) {
        row = next;
        clip = nextClip;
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
