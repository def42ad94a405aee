package dev.kumite.anim.matching;

import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.matching.Body.Leg;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Bends a pose's legs to where the locks hold its feet, keeps those out of the floor, and lowers its hips if they could not reach. */
final class Footing {
    private static final float MAX_DROP_METRES = 0.04f;
    private static final float DROP_HALF_LIFE = 0.03f;

    /** A knee snaps as its leg comes straight, so a lock stretches none further than this, or than it was animated. */
    private static final float MAX_STRETCH = 0.99f;

    /** How far a straight leg's knee is taken to lean ahead, in metres. */
    private static final float NATURAL_BEND = 0.05f;

    private static final float UNSEEN_METRES = 1e-5f;

    private final Body body;
    private final Pose pose;
    private final ModelPose model;
    private final Ik ik;
    private final FootLock[] locks = {new FootLock(), new FootLock()};
    private final Vector3f[] targets = {new Vector3f(), new Vector3f()};
    private final float[] shifts = new float[Body.FEET];
    private final float[] reaches = new float[Body.FEET];

    /** The way that each knee bends, in its thigh's own axes. */
    private final Vector3f[] bends = new Vector3f[Body.FEET];

    private final Vector3f hip = new Vector3f();
    private final Vector3f knee = new Vector3f();
    private final Vector3f ankle = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private float drop;

    /** Works on a pose, which must now be at rest. */
    Footing(Body body, Pose pose) {
        this.body = body;
        this.pose = pose;
        model = new ModelPose(pose.skeleton());
        ik = new Ik(pose, model);
        for (int foot = 0; foot < Body.FEET; foot++) {
            bends[foot] = ik.rotation(body.leg(foot).hip(), turn)
                    .transformInverse(body.toModel(new Vector3f(0, 0, NATURAL_BEND)));
        }
    }

    void clear() {
        locks[0].clear();
        locks[1].clear();
        drop = 0;
    }

    void apply(float seconds, Steering steering, Reel reel, float reelSeconds) {
        model.update(pose);
        float needed = 0;
        for (int foot = 0; foot < Body.FEET; foot++) {
            Leg leg = body.leg(foot);
            locks[foot].carry(
                    steering.turned,
                    scratch.set(steering.velocity).rotateY(-steering.heading).mul(seconds));
            body.position(model, leg.ankle(), ankle);
            Vector3f ball = body.position(model, leg.ball(), scratch);
            float clearance = leg.clearance(ankle, ball);
            // After a jump the foot that shows may still be on its way down.
            boolean down = locks[foot].isHeld() || clearance < Survey.PLANTED_METRES;
            locks[foot].advance(seconds, ball, down && reel.isPlanted(foot, reelSeconds), locks[1 - foot].isHeld());
            targets[foot].set(ankle).add(locks[foot].offset).add(0, Math.max(0, -clearance), 0);
            shifts[foot] = targets[foot].distance(ankle);
            needed = Math.max(needed, dropFor(foot));
        }
        drop += (Math.min(needed, MAX_DROP_METRES) - drop) * Steering.closed(seconds, DROP_HALF_LIFE);
        if (drop > UNSEEN_METRES) {
            ik.place(
                    body.pelvis,
                    body.toModel(body.position(model, body.pelvis, hip).sub(0, drop, 0)));
        }
        for (int foot = 0; foot < Body.FEET; foot++) {
            if (drop + shifts[foot] > UNSEEN_METRES) {
                reach(foot);
            }
        }
    }

    /** Notes how far a leg may reach, and returns how much lower the hips must be for its target to be within that. */
    private float dropFor(int foot) {
        body.position(model, body.leg(foot).hip(), hip);
        body.position(model, body.leg(foot).knee(), knee);
        float reach = Math.max(hip.distance(ankle), MAX_STRETCH * (hip.distance(knee) + knee.distance(ankle)));
        reaches[foot] = reach;
        hip.sub(targets[foot]);
        return Math.max(0, hip.y) - (float) Math.sqrt(Math.max(0, reach * reach - hip.x * hip.x - hip.z * hip.z));
    }

    private void reach(int foot) {
        Leg leg = body.leg(foot);
        Vector3f target = targets[foot].sub(body.position(model, leg.hip(), hip));
        body.toModel(target.mul(Math.min(1, reaches[foot] / Math.max(UNSEEN_METRES, target.length())))
                .add(hip));
        model.position(leg.hip(), hip);
        Vector3f straight = model.position(leg.ankle(), ankle).sub(hip).normalize();
        Vector3f pole = model.position(leg.knee(), knee).sub(hip);
        pole.fma(-pole.dot(straight), straight);
        // The lean is only for a leg so straight that its knee shows no way of its own.
        ik.rotation(leg.hip(), turn).transform(bends[foot], scratch);
        pole.fma(Math.max(0, 1 - pole.length() / scratch.length()), scratch);
        ik.reach(leg.hip(), leg.knee(), leg.ankle(), target, pole.isFinite() ? pole : scratch);
    }
}
