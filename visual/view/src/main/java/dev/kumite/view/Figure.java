package dev.kumite.view;

import dev.kumite.anim.cloth.Detail;
import dev.kumite.anim.rig.Bone;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entity;
import dev.kumite.fight.Status;
import dev.kumite.view.look.Look;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One body as it is seen. */
abstract sealed class Figure permits ModelFigure, SpriteFigure {
    private static final int UNSEEN = -1;
    private static final int FALL_TICKS = 70;
    private static final float FALL_DRIFT = 4;
    private static final float FALL_GRAVITY = 0.5f;
    private static final float TELEPORT_CM = 200;
    private static final float LEAST_HEIGHT_CM = 50;

    final Body body;
    final Look look;
    final Wound wound;
    final float heightCm;
    final Placement placement = new Placement();
    private final Ground ground;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private int ticksOut = UNSEEN;

    Figure(Body body, Look look, Ground ground) {
        this.body = body;
        this.look = look;
        this.ground = ground;
        heightCm = Math.max(LEAST_HEIGHT_CM, Ease.centimetres(body.fighter().height()));
        wound = new Wound(body);
    }

    abstract Shown shown();

    /** Finds a bone on the stage. */
    abstract Vector3f find(Bone bone, Vector3f into);

    /** Makes the next pose owe nothing to the last. */
    abstract void cut();

    /** Sets how its cloth moves, if it has any. */
    void setCloth(Detail detail) {}

    /** Poses it, given the way along the floor to the picture's right. */
    abstract void pose(Vector3fc side, Capsules glows);

    /** Poses one of its entities that is on stage. Returns null for one that it has no picture of. */
    @Nullable
    Shown pose(Entity entity, int place, Vector3fc side) {
        return null;
    }

    /** Moves the placement to the body. */
    final void follow() {
        if (Placement.of(body, from).distance(placement.origin) > TELEPORT_CM) {
            cut();
        }
        placement.follow(body, 1);
    }

    /** Moves the placement by what is only shown: the shudder of a blow, and a fall off the stage. */
    final void displace() {
        if (struck() || body.status() == Status.BLOCKSTUN) {
            float shake = Math.min(body.hitstop(), 6) * (body.hitstop() % 2 == 0 ? 0.5f : -0.5f);
            placement.origin.fma(shake, placement.forward);
        }
        fallOffEdge();
    }

    final float flash() {
        return struck() ? Math.min(body.hitstop(), 10) * 0.035f : 0;
    }

    /** The simulation's floor has no end, so the fall of a fighter who is out is only shown. */
    private void fallOffEdge() {
        boolean out = body.status() == Status.KO && ground.isBeyondEdge(placement.origin);
        ticksOut = out ? Math.min(ticksOut == UNSEEN ? body.statusTicks() + 1 : ticksOut + 1, FALL_TICKS) : 0;
        if (out) {
            float distance = (float) Math.hypot(placement.origin.x, placement.origin.z);
            float spread = 1 + ticksOut * FALL_DRIFT / distance;
            placement.origin.mul(spread, 1, spread).sub(0, FALL_GRAVITY * ticksOut * ticksOut / 2, 0);
        }
    }

    private boolean struck() {
        return body.status() == Status.HITSTUN || body.status() == Status.KO;
    }

    /** Hangs a pointer over the head, to tell players apart in a crowd. */
    final void mark(int colour, Capsules solids) {
        solids.rod(
                find(Bone.HEAD, from).add(0, heightCm / 4, 0), 1, to.set(from).add(0, 11, 0), 7, colour);
    }
}
