package dev.kumite.anim.matching;

import dev.kumite.anim.Clip;
import dev.kumite.anim.internal.Frames;
import dev.kumite.anim.internal.Limits;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Passages baked for one rig at 60 frames a second, with the {@link Feature}s of each frame. Frames are numbered from 0, in the order
 * in which their passages were added. Immutable; nothing but building allocates.
 */
public final class Database {
    /** How many floats describe a frame. A later version may add more, or lay them out in another way. */
    public static final int FEATURES = Layout.SIZE;

    /** What a search gives when no frame qualifies. */
    public static final int NONE = FrameIndex.NONE;

    /** A quarter of an hour, mirror images included. */
    public static final int MAX_FRAMES = Limits.mayChange(54_000);

    private static final int MAX_POSE_MEGABYTES = 128;

    private static final float MAX_WEIGHT = 1000;

    final Body body;
    final FrameIndex index;

    /** The most time that any frame has left to play. */
    final float longestSeconds;

    private final String name;
    private final float[] scales;
    private final Reel[] reelOfFrame;

    private Database(Builder builder) {
        name = builder.name;
        body = builder.body;
        scales = Layout.scales(builder.weights);
        int frames = builder.rows.size();
        reelOfFrame = new Reel[frames];
        builder.reels.forEach(reel -> Arrays.fill(reelOfFrame, reel.first, reel.first + reel.frames, reel));
        float[] rows = new float[frames * FEATURES];
        float[] penalties = new float[frames];
        float[] secondsLeft = new float[frames];
        float longest = 0;
        for (int frame = 0; frame < frames; frame++) {
            float[] row = builder.rows.get(frame).clone();
            scale(row, 0, FEATURES);
            System.arraycopy(row, 0, rows, frame * FEATURES, FEATURES);
            penalties[frame] = reelOfFrame[frame].penalty;
            secondsLeft[frame] = reelOfFrame[frame].secondsLeft(frame);
            longest = Math.max(longest, secondsLeft[frame]);
        }
        longestSeconds = longest;
        index = new FrameIndex(rows, penalties, secondsLeft);
    }

    /** Begins one with no passages, and a weight of 1 for every feature. */
    public static Builder builder(String name, Rig rig) {
        return new Builder(name, rig);
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /** Returns how many frames it has. */
    public int frameCount() {
        return reelOfFrame.length;
    }

    /** Returns the name of a frame's passage, with " (mirrored)" after that of a mirror image. */
    public String passageOf(int frame) {
        return reelOfFrame[frame].name;
    }

    /** Copies a frame's weighted features into an array of {@link #FEATURES}. */
    public void features(int frame, float[] into) {
        index.row(Objects.checkIndex(frame, frameCount()), sized(into));
    }

    /**
     * Returns the frame for which the squared distance from some weighted features, plus its penalty, is least. Of equals it is
     * the earliest. With no such frame, or features that are not finite, it is {@link #NONE}.
     *
     * @param secondsLeft leaves out the frames that are nearer than this to the end of a passage that does not loop
     * @param guess is a frame that may be near, or {@link #NONE}. It changes how long the search takes, and never the answer
     */
    public int nearest(float[] features, float secondsLeft, int guess) {
        if (guess != NONE) {
            Objects.checkIndex(guess, frameCount());
        }
        return index.pruned(sized(features), secondsLeft, guess);
    }

    /** Returns what {@link #nearest} does, by costing every frame. It is there to check and to time that against. */
    public int nearestByBruteForce(float[] features, float secondsLeft) {
        return index.bruteForce(sized(features), secondsLeft);
    }

    Reel reelOf(int frame) {
        return reelOfFrame[frame];
    }

    /** Weights a part of a row. */
    void scale(float[] row, int from, int to) {
        for (int i = from; i < to; i++) {
            row[i] *= scales[i];
        }
    }

    private static float[] sized(float[] features) {
        if (features.length != FEATURES) {
            throw new IllegalArgumentException("a frame has " + FEATURES + " features, not " + features.length);
        }
        return features;
    }

    /** Bakes each passage as it is added. A method that throws {@link ProblemException} has changed nothing. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final Body body;
        private final Map<Feature, Float> weights = new EnumMap<>(Feature.class);
        private final List<Reel> reels = new ArrayList<>();
        private final List<float[]> rows = new ArrayList<>();

        private Builder(String name, Rig rig) {
            this.name = name;
            body = new Body(rig);
        }

        /** Multiplies a feature's cost, by 0 to 1,000. */
        public Builder weight(Feature feature, float weight) {
            weights.put(feature, Limits.within("a weight", weight, 0, MAX_WEIGHT));
            return this;
        }

        /**
         * Adds a passage, whose animation must be of the rig's skeleton.
         *
         * @throws ProblemException if it is too long or makes the database too large, is made in place and does not say so, or says so wrongly
         */
        public Builder add(Passage passage) {
            if (passage.animation.skeleton() != body.rig.skeleton()) {
                throw new IllegalArgumentException("the passage is of another skeleton; retarget it first");
            }
            requireRoom(Grounding.stepsOf(passage) + 1L, passage.mirrored ? 2 : 1);
            bake(passage, passage.name, 1);
            if (passage.mirrored) {
                bake(passage, passage.name + " (mirrored)", -1);
            }
            return this;
        }

        private void requireRoom(long frames, int copies) {
            long most = Math.min(MAX_FRAMES, Frames.within(MAX_POSE_MEGABYTES, body.rig.skeleton()));
            if (rows.size() + frames * copies > most) {
                throw new ProblemException("a database for this skeleton has at most " + most
                        + " frames, at 60 a second; shorten its clips with from and to, or split it");
            }
            long longest = Frames.within(Frames.MAX_CLIP_MEGABYTES, body.rig.skeleton());
            if (frames > longest) {
                throw new ProblemException("a clip for this skeleton lasts at most "
                        + (int) ((longest - 1) / Clip.DEFAULT_FRAMES_PER_SECOND)
                        + " s; cut it in parts with from and to");
            }
        }

        private void bake(Passage passage, String label, int side) {
            var ground = new Grounding(body, passage, side);
            var survey = new Survey(body, ground, passage.loops);
            if (!passage.inPlace && side > 0) {
                survey.requireFooting();
            }
            List<float[]> own =
                    IntStream.range(0, survey.frames()).mapToObj(survey::row).toList();
            reels.add(new Reel(label, passage, ground, survey, own, rows.size()));
            rows.addAll(own);
        }

        /**
         * Returns the database.
         *
         * @throws ProblemException if it has no passage
         */
        public Database build() {
            if (reels.isEmpty()) {
                throw new ProblemException("the database " + Wording.quote(name) + " needs at least one clip");
            }
            return new Database(this);
        }
    }
}
