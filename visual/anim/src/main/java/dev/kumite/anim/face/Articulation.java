package dev.kumite.anim.face;

import java.util.List;

/** Turns what is said in each frame into the movement of a mouth, which begins a shape before its sound and leaves it after. */
final class Articulation {
    static final int FRAMES_A_SECOND = 100;

    private static final int VOWEL_FRAMES = 13;
    private static final int GLIDE_FRAMES = 9;
    private static final int CONSONANT_FRAMES = 7;
    private static final int PAUSE_FRAMES = 22;
    private static final int EDGE_FRAMES = 5;

    /** How many frames either way a sound's shape reaches. */
    private static final int REACH = 4;

    /** Lips must meet for p and touch the teeth for f however quick the sound, so those prevail over their neighbours. */
    private static final float LIP_DOMINANCE = 4;

    private Articulation() {}

    /** Says visemes at the pace of clear speech. */
    static Performance of(List<Viseme> visemes) {
        var said = new float[Channels.FIRST_EMOTION][visemes.size() * PAUSE_FRAMES + 2 * EDGE_FRAMES];
        int end = visemes.size();
        while (end > 0 && visemes.get(end - 1) == Viseme.SIL) {
            end--;
        }
        int frame = EDGE_FRAMES;
        Viseme last = Viseme.SIL;
        for (Viseme viseme : visemes.subList(0, end)) {
            for (int left = frames(viseme, last); left > 0; left--) {
                said[Channels.of(viseme)][frame++] = 1;
            }
            last = viseme;
        }
        return of(said, frame + EDGE_FRAMES);
    }

    /** Takes each viseme's weight in each frame. Silence has whatever the others leave. */
    static Performance of(float[][] said, int frames) {
        float seconds = Math.max(frames - 1, 1) / (float) FRAMES_A_SECOND;
        Performance.requireLength(seconds);
        int silence = Channels.of(Viseme.SIL);
        var curves = new float[Channels.COUNT][];
        for (int viseme = 0; viseme < said.length; viseme++) {
            curves[viseme] = new float[frames];
        }
        var mix = new float[said.length];
        for (int frame = 0; frame < frames; frame++) {
            float total = blend(said, frame, frames, mix);
            float spoken = 0;
            for (int viseme = silence + 1; viseme < said.length; viseme++) {
                curves[viseme][frame] = mix[viseme] / total;
                spoken += mix[viseme] / total;
            }
            curves[silence][frame] = Weights.clamped(1 - spoken);
        }
        return new Performance(curves, curves, frames, seconds, null);
    }

    /** Sums the frames about one, and returns the weight of it all, silence included. */
    private static float blend(float[][] said, int frame, int frames, float[] mix) {
        float total = REACH * REACH;
        for (int viseme = Channels.of(Viseme.SIL) + 1; viseme < said.length; viseme++) {
            float sum = 0;
            for (int near = Math.max(0, frame - REACH + 1); near < Math.min(frames, frame + REACH); near++) {
                sum += said[viseme][near] * (REACH - Math.abs(near - frame));
            }
            boolean lips = viseme == Channels.of(Viseme.PP) || viseme == Channels.of(Viseme.FF);
            mix[viseme] = lips ? sum * (1 + (LIP_DOMINANCE - 1) * sum / (REACH * REACH)) : sum;
            total += mix[viseme] - sum;
        }
        return total;
    }

    private static int frames(Viseme viseme, Viseme last) {
        if (viseme == last && !viseme.isVowel()) {
            return 0;
        }
        if (viseme.isVowel()) {
            return last.isVowel() ? GLIDE_FRAMES : VOWEL_FRAMES;
        }
        return viseme == Viseme.SIL ? PAUSE_FRAMES : CONSONANT_FRAMES;
    }
}
