package dev.kumite.anim.moveset;

import dev.kumite.anim.Pose;
import dev.kumite.anim.graph.Signals;

/** The row that is playing, over those that are still fading out. A fade that is interrupted goes on underneath. */
final class Voices {
    /** Past this many, the oldest are merged into a still pose, which fades out in their place. */
    private static final int CAPACITY = 4;

    private final Voice[] voices = new Voice[CAPACITY];
    private final Pose scratch;
    private final Pose still;
    private boolean overStill;
    private int count = 1;

    Voices(BakedMoveSet baked, Row first, boolean rootMotion) {
        for (int i = 0; i < CAPACITY; i++) {
            voices[i] = new Voice(baked, first, rootMotion);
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
        voices[count++].start(row, phase, transition);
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

    /** Tells of the travel in the last advance, of which each voice has as much as it has of the pose. */
    void signalTravel(Signals signals) {
        double x = 0;
        double z = 0;
        for (int i = 0; i < count; i++) {
            Travel travel = voices[i].travel;
            double weight = i == 0 && !overStill ? 1 : voices[i].shareOf(travel.joint());
            for (int newer = i + 1; newer < count; newer++) {
                weight *= 1 - voices[newer].shareOf(travel.joint());
            }
            x += weight * voices[i].covered * travel.model().x();
            z += weight * voices[i].covered * travel.model().z();
        }
        if (x != 0 || z != 0) {
            signals.moved((float) x, (float) z);
        }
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
