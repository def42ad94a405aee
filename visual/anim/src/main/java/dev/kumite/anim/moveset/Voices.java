package dev.kumite.anim.moveset;

import dev.kumite.anim.Pose;

/** The row that is playing, over those that are still fading out. A fade that is interrupted goes on underneath. */
final class Voices {
    /** Past this many, the oldest are merged into a still pose, which fades out in their place. */
    private static final int CAPACITY = 4;

    private final BakedMoveSet baked;
    private final Voice[] voices = new Voice[CAPACITY];
    private final Pose scratch;
    private final Pose still;
    private boolean overStill;
    private int count = 1;

    Voices(BakedMoveSet baked, Row first) {
        this.baked = baked;
        for (int i = 0; i < CAPACITY; i++) {
            voices[i] = new Voice(first, baked.clip(first));
        }
        scratch = baked.skeleton().newPose();
        still = baked.skeleton().newPose();
    }

    Voice newest() {
        return voices[count - 1];
    }

    void start(Row row, double phase, Transition transition) {
        if (count == CAPACITY) {
            lay(0, still);
            dropOldest(1);
            overStill = true;
        }
        voices[count++].start(row, baked.clip(row), phase, transition);
    }

    void endFades() {
        dropOldest(count - 1);
    }

    /** Plays on, and returns whether the newest came to the end of its clip. */
    boolean advance(double seconds) {
        double cycles = newest().cyclesIn(seconds);
        boolean ended = newest().advance(seconds, cycles);
        for (int i = count - 2; i >= 0; i--) {
            cycles = voices[i + 1].keepsInStep(voices[i]) ? cycles : voices[i].cyclesIn(seconds);
            voices[i].advance(seconds, cycles);
        }
        for (int i = count - 1; i >= 0; i--) {
            if (voices[i].hidesOlder()) {
                dropOldest(i);
                break;
            }
        }
        return ended;
    }

    void sample(Pose into) {
        if (overStill) {
            into.set(still);
        }
        for (int i = 0; i < count; i++) {
            lay(i, into);
        }
    }

    private void lay(int voice, Pose into) {
        if (voice == 0 && !overStill) {
            voices[0].sample(into);
        } else {
            voices[voice].blendOver(into, scratch);
        }
    }

    private void dropOldest(int dropped) {
        for (int i = 0; i < dropped; i++) {
            Voice spare = voices[0];
            System.arraycopy(voices, 1, voices, 0, CAPACITY - 1);
            voices[CAPACITY - 1] = spare;
        }
        count -= dropped;
        overStill = false;
    }
}
