package dev.kumite.anim.face;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the visemes, emotions and blink whose recipes come nearest to a capture's ARKit shapes: least squares with no weight under 0. */
final class Likeness {
    private static final int OWN = Channels.FIRST_ARKIT;
    private static final int SWEEPS = 30;

    /** The price of each unit of weight, which favours one right shape over a blur of several, and ignores a tracker's murmur. */
    private static final float THRIFT = 0.02f;

    private final float[] @Nullable [] captured;
    private final int frames;
    private final float[][] recipes = new float[OWN][];
    private final float[][] overlaps = new float[OWN][OWN];

    /** A shape that was not captured is left out of the comparison, rather than taken to be at rest. */
    Likeness(float[] @Nullable [] captured, int frames) {
        this.captured = captured;
        this.frames = frames;
        for (int own = 0; own < OWN; own++) {
            recipes[own] = Recipes.inArkit(own);
        }
        for (int shape = OWN; shape < Channels.COUNT; shape++) {
            for (int a = 0; captured[shape] != null && a < OWN; a++) {
                for (int b = 0; b < OWN; b++) {
                    overlaps[a][b] += recipes[a][shape] * recipes[b][shape];
                }
            }
        }
    }

    /** Returns curves for every channel, of which ARKit's are null. */
    float[] @Nullable [] curves() {
        var curves = new float[Channels.COUNT][];
        int[] fitted = IntStream.range(0, OWN).filter(this::isSeen).toArray();
        for (int own = 0; own < OWN; own++) {
            float[] given = captured[own];
            curves[own] = given != null ? given.clone() : isSeen(own) ? new float[frames] : null;
        }
        var weights = new float[OWN];
        for (int frame = 0; frame < frames; frame++) {
            improve(weights, fitted, frame);
            for (int own : fitted) {
                curves[own][frame] = Weights.clamped(curves[own][frame] + weights[own]);
            }
        }
        return curves;
    }

    /** Returns whether enough of a recipe was captured to tell it by: a jaw alone is no sign of surprise. */
    private boolean isSeen(int own) {
        float whole = 0;
        for (float share : recipes[own]) {
            whole += share * share;
        }
        return overlaps[own][own] > whole / 2;
    }

    /** Descends one weight at a time, from those of the frame before. */
    private void improve(float[] weights, int[] fitted, int frame) {
        var wanted = new float[OWN];
        for (int shape = OWN; shape < Channels.COUNT; shape++) {
            float[] curve = captured[shape];
            for (int own = 0; curve != null && own < OWN; own++) {
                wanted[own] += recipes[own][shape] * curve[frame];
            }
        }
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int own : fitted) {
                float lack = wanted[own] - THRIFT;
                for (int other : fitted) {
                    lack -= overlaps[own][other] * weights[other];
                }
                weights[own] = Weights.clamped(weights[own] + lack / overlaps[own][own]);
            }
        }
    }
}
