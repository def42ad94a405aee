package dev.kumite.anim.moveset;

import dev.kumite.anim.JointMask;
import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import org.jspecify.annotations.Nullable;

/** How one row gives way to another. Immutable; each {@code with} returns a changed copy. */
public final class Transition {
    /** The shape of a fade. More may be added. */
    public enum Easing {
        LINEAR,
        SMOOTH_STEP;

        /** Returns the new row's share of the pose, when a share of the time has passed. Both are from 0 to 1. */
        public double share(double time) {
            return this == LINEAR ? time : time * time * (3 - 2 * time);
        }
    }

    /** Where in its clip the new row starts. More may be added. */
    public enum Sync {
        /** At the beginning. */
        NONE,
        /** At the old row's phase, if the new one loops. */
        PHASE,
        /** As long after its own foot lands as the old row is after its. */
        CLOSEST_FOOT;

        /** Returns the new row's phase, from 0 to under 1. */
        double phase(Row from, double fromPhase, Row to) {
            if (this == NONE || (this == PHASE && to.playsOnce())) {
                return 0;
            }
            double phase = this == PHASE ? fromPhase : fromPhase - from.footPhase() + to.footPhase();
            return (phase + 1) % 1;
        }
    }

    /** What happens when no rule matches: 0.25 s, linear, in phase. */
    public static final Transition DEFAULT = new Transition(0.25, Easing.LINEAR, Sync.PHASE, true, null);

    /** Keeps the row that is playing. */
    public static final Transition FORBIDDEN = new Transition(0.25, Easing.LINEAR, Sync.PHASE, false, null);

    private static final int MAX_SECONDS = 60;

    private final double seconds;
    private final Easing easing;
    private final Sync sync;
    private final boolean allowed;
    private final @Nullable JointMask mask;

    private Transition(double seconds, Easing easing, Sync sync, boolean allowed, @Nullable JointMask mask) {
        this.seconds = seconds;
        this.easing = easing;
        this.sync = sync;
        this.allowed = allowed;
        this.mask = mask;
    }

    /**
     * Sets how long the fade takes, in seconds. 0 is a cut.
     *
     * @throws ProblemException if that is negative or over a minute
     */
    public Transition withSeconds(double duration) {
        return new Transition(Limits.within("duration", duration, 0, MAX_SECONDS), easing, sync, allowed, mask);
    }

    /** Sets the shape of the fade. */
    public Transition withEasing(Easing shape) {
        return new Transition(seconds, shape, sync, allowed, mask);
    }

    /** Sets where the new row starts. */
    public Transition withSync(Sync start) {
        return new Transition(seconds, easing, start, allowed, mask);
    }

    /** Lets some joints lead. The rest keep to the old row until those have faded, and then fade for as long again. */
    public Transition withMask(JointMask leading) {
        return new Transition(seconds, easing, sync, allowed, leading);
    }

    /** Returns how long the fade takes, in seconds. */
    public double seconds() {
        return seconds;
    }

    /** Returns the shape of the fade. */
    public Easing easing() {
        return easing;
    }

    /** Returns where the new row starts. */
    public Sync sync() {
        return sync;
    }

    /** Returns whether the change may happen. */
    public boolean isAllowed() {
        return allowed;
    }

    /** Returns the joints that lead, or null if all fade together. */
    public @Nullable JointMask mask() {
        return mask;
    }
}
