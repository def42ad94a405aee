package dev.kumite.view.internal.look;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.graph.Stretch;
import dev.kumite.fight.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A clip, with what a fighter must know to play it: when it lands, with what, and how it repeats. Thread-safe, given an
 * immutable source.
 */
public final class Take {
    /**
     * A moment of a clip. The first and the last that land go with a move's first and last active ticks.
     *
     * @param limb is what must be in the hit box then, if anything
     */
    public record Beat(
            float seconds, boolean lands, @Nullable Limb limb) {}

    /**
     * How a clip repeats.
     *
     * @param strideCm is how far the body goes in one cycle, or 0 if the clip plays by the clock
     * @param liftCm is how high the feet are stepped, or 0 if the clip moves them itself
     */
    public record Cycle(boolean loops, float strideCm, float liftCm) {
        /** It plays once, and stays on its last pose. */
        public static final Cycle ONCE = new Cycle(false, 0, 0);
    }

    private final Animation source;
    private final List<Beat> beats;
    private final Cycle cycle;
    private final boolean lands;
    private final float contactSeconds;
    private final float releaseSeconds;
    private volatile @Nullable Clip clip;

    /** Takes beats in order of time. */
    public Take(Animation source, List<Beat> beats, Cycle cycle) {
        this.source = source;
        this.beats = List.copyOf(beats);
        this.cycle = cycle;
        List<Beat> landing = beats.stream().filter(Beat::lands).toList();
        lands = !landing.isEmpty();
        contactSeconds = lands ? landing.get(0).seconds() : 0;
        releaseSeconds = lands ? landing.get(landing.size() - 1).seconds() : 0;
    }

    /** Returns the animation that it is baked from. */
    public Animation source() {
        return source;
    }

    /** Returns the baked clip. The first call bakes it, and threads that race to be first bake equal ones. */
    public Clip clip() {
        Clip baked = clip;
        if (baked == null) {
            baked = Clip.bake(source);
            clip = baked;
        }
        return baked;
    }

    /** Returns how it repeats. */
    public Cycle cycle() {
        return cycle;
    }

    /** Returns the moment to show after it has played for a time. */
    public float after(double seconds) {
        float duration = source.duration();
        return (float) (cycle.loops() && duration > 0 ? seconds % duration : Math.min(seconds, duration));
    }

    /** Returns the moment to show on a tick of a move. */
    public float during(Move move, int tick) {
        if (!lands || move.startup() == 0) {
            return Stretch.seconds(tick, 0, move.duration(), 0, source.duration());
        }
        float release = move.lastActive() > move.startup() ? releaseSeconds : contactSeconds;
        return tick <= move.lastActive()
                ? Stretch.seconds(tick, move.startup(), move.lastActive() - 1, contactSeconds, release)
                : Stretch.seconds(tick, move.lastActive(), move.duration(), release, source.duration());
    }

    /** Returns what is nearest to striking at a moment, if anything is on its way out or back. */
    public @Nullable Limb limbAt(float seconds) {
        int next = beatAfter(seconds);
        Limb leaving = limbOf(next - 1);
        Limb coming = limbOf(next);
        return leaving == null || (coming != null && shareOf(next, seconds) > 0.5f) ? coming : leaving;
    }

    /** Returns how far {@link #limbAt} is into its strike, from 0 to 1. */
    public float strikeAt(float seconds) {
        int next = beatAfter(seconds);
        Limb limb = limbAt(seconds);
        float share = shareOf(next, seconds);
        return limb == null ? 0 : (limbOf(next - 1) == limb ? 1 - share : 0) + (limbOf(next) == limb ? share : 0);
    }

    private int beatAfter(float seconds) {
        int next = 0;
        while (next < beats.size() && beats.get(next).seconds() <= seconds) {
            next++;
        }
        return next;
    }

    private @Nullable Limb limbOf(int beat) {
        return beat < 0 || beat >= beats.size() ? null : beats.get(beat).limb();
    }

    private float shareOf(int next, float seconds) {
        if (next == 0 || next == beats.size()) {
            return 0;
        }
        float from = beats.get(next - 1).seconds();
        return (seconds - from) / (beats.get(next).seconds() - from);
    }
}
