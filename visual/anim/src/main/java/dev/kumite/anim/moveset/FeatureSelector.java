package dev.kumite.anim.moveset;

import dev.kumite.anim.Clip;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Picks by feature matching. A row loses score for how unlike the present pose it is at its most alike, going by where some
 * joints are and are heading, and it starts at that place. Rows that play once are matched at their start. Immutable.
 * Selecting allocates nothing.
 */
public final class FeatureSelector implements Selector {
    /** How many evenly spaced places in each clip are compared. */
    private static final int PLACES = 32;

    /** A joint's velocity counts as the distance that it would cover in this time. */
    private static final float LOOK_AHEAD_SECONDS = 0.1f;

    private static final int FLOATS_A_JOINT = 6;

    private final BakedMoveSet baked;
    private final double weight;

    /** By row and place. */
    private final float[][][] features;

    /**
     * Measures every clip.
     *
     * @param joints are those to compare, usually the feet
     * @param weight is the score lost for each of the skeleton's units of difference
     * @throws ProblemException if a joint is unknown, or the weight is not positive
     */
    public FeatureSelector(BakedMoveSet baked, List<String> joints, double weight) {
        this.baked = baked;
        this.weight = Limits.positive("the weight of features", weight);
        int[] indices = joints.stream().mapToInt(baked.skeleton()::joint).toArray();
        features = baked.set().rows().stream()
                .map(row -> measure(baked.clip(row), indices))
                .toArray(float[][][]::new);
    }

    private static float[][] measure(Clip clip, int[] joints) {
        Pose pose = clip.skeleton().newPose();
        var now = new ModelPose(clip.skeleton());
        var next = new ModelPose(clip.skeleton());
        float stepSeconds = clip.duration() / PLACES;
        float[][] places = new float[PLACES][FLOATS_A_JOINT * joints.length];
        for (int place = 0; place < PLACES; place++) {
            clip.sample(place * stepSeconds, pose);
            now.update(pose);
            clip.sample((place + 1) * stepSeconds, pose);
            next.update(pose);
            int at = 0;
            for (int joint : joints) {
                Vector3f position = now.position(joint, new Vector3f());
                Vector3f heading = next.position(joint, new Vector3f())
                        .sub(position)
                        .mul(stepSeconds == 0 ? 0 : LOOK_AHEAD_SECONDS / stepSeconds);
                for (int axis = 0; axis < 3; axis++) {
                    places[place][at++] = position.get(axis);
                    places[place][at++] = heading.get(axis);
                }
            }
        }
        return places;
    }

    @Override
    public @Nullable Row select(MoveSet set, Query query, Scorer scorer) {
        Row playing = query.playing();
        if (playing == null) {
            return BEST_SCORE.select(set, query, scorer);
        }
        float[] present = featuresOf(playing, query.phase());
        Row best = null;
        double bestScore = 0;
        for (int i = 0; i < set.rows().size(); i++) {
            Row row = set.rows().get(i);
            if (!query.admits(row)) {
                continue;
            }
            double score = query.score(row, scorer);
            if (!row.equals(playing) && (best == null || score >= bestScore)) {
                score -= weight * distance(present, featuresOf(row, nearestPhase(row, present)));
            }
            if (best == null || Selector.compare(row, score, best, bestScore) < 0) {
                best = row;
                bestScore = score;
            }
        }
        return best;
    }

    @Override
    public double startPhase(Row row, Query query, double synced) {
        Row playing = query.playing();
        return playing == null ? synced : nearestPhase(row, featuresOf(playing, query.phase()));
    }

    private float[] featuresOf(Row row, double phase) {
        int place = (int) Math.round(phase * PLACES);
        return features[baked.indexOf(row)][row.playsOnce() ? Math.min(place, PLACES - 1) : place % PLACES];
    }

    private double nearestPhase(Row row, float[] present) {
        float[][] places = features[baked.indexOf(row)];
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int place = 0; place < (row.playsOnce() ? 1 : PLACES); place++) {
            double distance = distance(present, places[place]);
            if (distance < least) {
                least = distance;
                nearest = place;
            }
        }
        return (double) nearest / PLACES;
    }

    private static double distance(float[] a, float[] b) {
        double squares = 0;
        for (int i = 0; i < a.length; i++) {
            squares += (a[i] - b[i]) * (a[i] - b[i]);
        }
        return Math.sqrt(squares);
    }
}
