package dev.kumite.view;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.fight.Body;
import dev.kumite.fight.Status;

/** Works the morphs named {@code blink}, {@code shout} and {@code wince}, as far as a model has them. */
final class Face {
    private static final int BLINK_EVERY_TICKS = 197;
    private static final int BLINK_TICKS = 6;
    private static final int BLINK_APART_TICKS = 71;

    private final Body body;
    private final int blink;
    private final int shout;
    private final int wince;

    Face(Body body, Skeleton skeleton) {
        this.body = body;
        blink = skeleton.morphs().indexOf("blink");
        shout = skeleton.morphs().indexOf("shout");
        wince = skeleton.morphs().indexOf("wince");
    }

    /** Sets the face for an effort from 0 to 1. */
    void show(Pose pose, int ticks, float effort) {
        Status status = body.status();
        boolean out = status == Status.KO && body.isGrounded();
        int sinceBlink = Math.floorMod(ticks + BLINK_APART_TICKS * (body.index() + 1), BLINK_EVERY_TICKS);
        set(pose, blink, out || (status.isFree() && sinceBlink < BLINK_TICKS) ? 1 : 0);
        set(pose, shout, effort);
        set(pose, wince, status.isReeling() && !out ? 1 : status == Status.BLOCKSTUN ? 0.4f : 0);
    }

    private static void set(Pose pose, int morph, float weight) {
        if (morph >= 0) {
            pose.setMorph(morph, weight);
        }
    }
}
