package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import java.util.List;

/** An animation of an .air file. Immutable. */
public final class Action {
    /** The ticks of a last frame that holds for ever, and of its action. */
    public static final int ENDLESS = -1;

    private final int number;
    private final List<Frame> frames;
    private final int loopStart;
    private final Location place;

    /** The ticks before each frame, and last of all those of one pass. */
    private final int[] starts;

    Action(int number, List<Frame> frames, int loopStart, Location place) {
        this(number, List.copyOf(frames), loopStart, place, new int[frames.size() + 1]);
        for (int frame = 0; frame < frames.size(); frame++) {
            long end = (long) starts[frame] + Math.max(0, frames.get(frame).ticks());
            starts[frame + 1] = (int) Math.min(end, Integer.MAX_VALUE);
        }
    }

    private Action(int number, List<Frame> frames, int loopStart, Location place, int[] starts) {
        this.number = number;
        this.frames = frames;
        this.loopStart = loopStart;
        this.place = place;
        this.starts = starts;
    }

    /** Returns another action that shares its frames. */
    Action lentTo(int borrower, Location borrowersPlace) {
        return new Action(borrower, frames, loopStart, borrowersPlace, starts);
    }

    /** Returns the number by which states name it. */
    public int number() {
        return number;
    }

    /** Returns its frames, of which there is at least one. A trigger's {@code AnimElem} counts them from 1. */
    public List<Frame> frames() {
        return frames;
    }

    /** Returns the frame, from 0, to which play returns after the last. */
    public int loopStart() {
        return loopStart;
    }

    /** Returns where its header stands. */
    public Location place() {
        return place;
    }

    /** Returns the ticks that one pass takes, or {@link #ENDLESS}. */
    public int ticks() {
        return frames.get(frames.size() - 1).ticks() == ENDLESS ? ENDLESS : startOf(frames.size());
    }

    /** Returns how many ticks pass before a frame, which counts from 0. */
    public int startOf(int frame) {
        return starts[frame];
    }

    /** Returns the frame, from 0, that shows when so many ticks of the first pass have gone by. Past the end it is the last. */
    public int frameAt(int ticks) {
        int low = 0;
        int high = frames.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (starts[middle + 1] > ticks) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /**
     * One picture of an action. Lengths are pixels from the fighter's feet; x grows forward and y downward.
     *
     * @param sprite a negative group, or a sprite that the character lacks, shows nothing
     * @param x where the sprite's axis goes. A flip mirrors the written offset, and that is done here already
     * @param ticks 0 for a frame that is skipped; {@link #ENDLESS} only on the last
     * @param flipX whether the sprite is mirrored about its axis. Boxes never are
     * @param angle degrees anticlockwise
     */
    public record Frame(
            Id sprite,
            int x,
            int y,
            int ticks,
            boolean flipX,
            boolean flipY,
            Blend blend,
            double scaleX,
            double scaleY,
            double angle,
            List<Box> hitBoxes,
            List<Box> hurtBoxes,
            Location place) {
        /** Copies the boxes. */
        public Frame {
            hitBoxes = List.copyOf(hitBoxes);
            hurtBoxes = List.copyOf(hurtBoxes);
        }

        Frame skipped() {
            return new Frame(sprite, x, y, 0, flipX, flipY, blend, scaleX, scaleY, angle, hitBoxes, hurtBoxes, place);
        }
    }

    /** A box in a frame's pixels, with {@code left <= right} and {@code top <= bottom}. Above the floor y is negative. */
    public record Box(int left, int top, int right, int bottom) {}

    /**
     * How a sprite is mixed with what is behind it. {@code AS128D128} is half transparent.
     *
     * @param source the sprite's share, in 256ths
     * @param destination the share of what is behind, in 256ths
     * @param subtracts whether the sprite's share is taken away instead of added
     */
    public record Blend(int source, int destination, boolean subtracts) {
        /** The whole of a share. */
        public static final int FULL = 256;
        /** No blending. */
        public static final Blend OPAQUE = new Blend(FULL, 0, false);
        /** Written {@code A}. */
        public static final Blend ADD = new Blend(FULL, FULL, false);
        /** Written {@code S}. */
        public static final Blend SUBTRACT = new Blend(FULL, FULL, true);
    }
}
