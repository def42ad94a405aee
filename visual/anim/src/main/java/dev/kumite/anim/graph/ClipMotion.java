package dev.kumite.anim.graph;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.internal.Limits;
import dev.kumite.anim.rig.Retargeter;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Plays one animation, once or round and round. Each setter returns this object, and is for before it first plays. Playing
 * allocates only what the animation does. Not thread-safe.
 */
public final class ClipMotion implements Motion {
    private static final int NO_PARAMETER = -1;

    /** A step longer than this many loops tells of no more than these. */
    private static final int MAX_LOOPS_A_STEP = 8;

    private static final int MAX_EVENTS = 1024;

    private record Cue(String name, float seconds) {}

    private final Animation animation;
    private final boolean looping;
    private final List<Cue> cues = new ArrayList<>();
    private final Vector3f left = new Vector3f();
    private int rateParameter = NO_PARAMETER;
    private @Nullable RootMotion root;
    private @Nullable Retargeter mirror;
    private float seconds;
    private boolean started;

    private ClipMotion(Animation animation, boolean looping) {
        this.animation = animation;
        this.looping = looping;
    }

    /** Plays to the end, and holds the last pose. */
    public static ClipMotion once(Animation animation) {
        return new ClipMotion(animation, false);
    }

    /** Plays for ever. */
    public static ClipMotion loop(Animation animation) {
        return new ClipMotion(animation, true);
    }

    /** Plays at the rate in a parameter, where 1 is as made. A negative rate counts as 0. */
    public ClipMotion atRate(int parameter) {
        rateParameter = parameter;
        return this;
    }

    /**
     * Raises an event each time that a moment is passed.
     *
     * @throws ProblemException if the moment is outside the animation, or past 1,024 events
     */
    public ClipMotion event(String name, float atSeconds) {
        if (!(atSeconds >= 0 && atSeconds <= animation.duration())) {
            throw new ProblemException("the event " + Wording.quote(name) + " is at " + atSeconds
                    + " s, and its clip lasts " + animation.duration());
        }
        Limits.atMost("a clip", cues.size() + 1, MAX_EVENTS, "events");
        cues.add(new Cue(name, atSeconds));
        cues.sort(Comparator.comparing(Cue::seconds));
        return this;
    }

    /** Keeps a joint where it starts, across the floor of a model with y up, and signals its travel instead. */
    public ClipMotion rootMotion(int joint) {
        root = new RootMotion(animation, joint);
        return this;
    }

    /** Swaps left and right, in root motion too. */
    public ClipMotion mirrored(Rig rig) {
        if (rig.skeleton() != animation.skeleton()) {
            throw new IllegalArgumentException("the rig is of another skeleton");
        }
        mirror = Retargeter.mirror(rig);
        rig.toStandard().transformInverse(left.set(1, 0, 0));
        return this;
    }

    /** Returns how far into the animation it is, in seconds. */
    public float seconds() {
        return seconds;
    }

    @Override
    public Skeleton skeleton() {
        return animation.skeleton();
    }

    @Override
    public void restart() {
        seconds = 0;
        started = false;
    }

    @Override
    public void advance(float step, Parameters parameters, Signals signals) {
        Limits.requireStep(step);
        float rate = rateParameter == NO_PARAMETER ? 1 : parameters.get(rateParameter);
        float duration = animation.duration();
        float end = seconds + (step * rate > 0 ? Math.min(step * rate, Float.MAX_VALUE) : 0);
        if (looping && duration > 0) {
            for (int loops = 0; end >= duration; loops++) {
                playTo(duration, signals);
                restart();
                end = loops < MAX_LOOPS_A_STEP ? end - duration : end % duration;
            }
        }
        playTo(Math.min(end, duration), signals);
    }

    private void playTo(float end, Signals signals) {
        for (int i = 0; i < cues.size(); i++) {
            Cue cue = cues.get(i);
            if ((cue.seconds() > seconds || !started) && cue.seconds() <= end) {
                signals.event(cue.name());
            }
        }
        if (root != null && end > seconds) {
            Vector3f travel = root.travel(seconds, end);
            if (mirror != null) {
                travel.reflect(left);
            }
            signals.moved(travel.x, travel.z);
        }
        seconds = end;
        started = true;
    }

    @Override
    public void sample(Pose into) {
        animation.sample(seconds, into);
        if (root != null) {
            root.pin(into);
        }
        if (mirror != null) {
            mirror.apply(into, into);
        }
    }

    @Override
    public boolean isFinished() {
        return !looping && seconds >= animation.duration();
    }
}
