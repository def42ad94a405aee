package dev.kumite.view;

import dev.kumite.anim.Pose;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.view.look.Limb;
import dev.kumite.view.look.Look;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** One body as it is seen. */
final class Figure {
    private static final int DEFAULT_ENERGY = 0x58c8ff;
    private static final int UNSEEN = -1;
    private static final int FALL_TICKS = 70;
    private static final float FALL_DRIFT = 4;
    private static final float FALL_GRAVITY = 0.5f;
    private static final float TELEPORT_CM = 200;
    private static final float LEAST_HEIGHT_CM = 50;

    /** An attack that starts this slowly is thrown with a full shout. */
    private static final float SHOUT_TICKS = 10;

    private final Body body;
    private final Look look;
    private final Ground ground;
    private final Moment moment;
    private final Rig rig;
    private final float heightCm;
    private final int aura;
    private final Proportions size;
    private final Wound wound;
    private final Poser poser;
    private final Face face;
    private final PosedModel shown;
    private final Placement placement = new Placement();
    private final Matrix4x3f toStage = new Matrix4x3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private int ticksOut = UNSEEN;

    Figure(Body body, Look look, Ground ground, Moment moment) {
        this.body = body;
        this.look = look;
        this.ground = ground;
        this.moment = moment;
        rig = look.acting().rig();
        heightCm = Math.max(LEAST_HEIGHT_CM, Ease.centimetres(body.fighter().height()));
        aura = Colours.hinted(body.fighter().look(), "aura", DEFAULT_ENERGY);
        size = new Proportions(look, heightCm);
        wound = new Wound(body);
        poser = new Poser(body, look.acting(), size, wound);
        face = new Face(body, rig.skeleton());
        shown = new PosedModel(look.model());
    }

    Body body() {
        return body;
    }

    Look look() {
        return look;
    }

    Wound wound() {
        return wound;
    }

    PosedModel shown() {
        return shown;
    }

    /** Finds a bone on the stage. */
    Vector3f find(Bone bone, Vector3f into) {
        return shown.toStage().transformPosition(shown.joints().position(rig.joint(bone), into));
    }

    /** Makes the next pose owe nothing to the last. */
    void cut() {
        poser.cut();
    }

    void pose() {
        if (Placement.of(body, from).distance(placement.origin) > TELEPORT_CM) {
            cut();
        }
        placement.follow(body, 1);
        Pose pose = poser.next(moment, placement, shown);
        face.show(pose, moment.ticks(), effort());
        if (struck() || body.status() == Status.BLOCKSTUN) {
            float shake = Math.min(body.hitstop(), 6) * (body.hitstop() % 2 == 0 ? 0.5f : -0.5f);
            placement.origin.fma(shake, placement.forward);
        }
        fallOffEdge();
        float flash = struck() ? Math.min(body.hitstop(), 10) * 0.035f : 0;
        shown.show(pose, placement.toStage(toStage).mul(size.toOwn()), flash);
    }

    private float effort() {
        Move move = body.move();
        if (move == null) {
            return 0;
        }
        return move.answersTo("super")
                ? 1
                : poser.strike * (isSpecial(move) ? 1 : Ease.unit(move.startup() / SHOUT_TICKS));
    }

    private static boolean isSpecial(Move move) {
        return move.answersTo("special") || move.answersTo("super");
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

    /** Lights the limb that a special or a super strikes with. */
    void glow(Capsules glows) {
        Move move = body.move();
        Limb limb = poser.limb;
        if (move != null && limb != null && isSpecial(move) && poser.strike > 0.5f) {
            glows.ball(find(limb.bone(), from), 19 * poser.strike, aura).faded(0.6f);
        }
    }

    /** Hangs a pointer over the head, to tell players apart in a crowd. */
    void mark(int colour, Capsules solids) {
        solids.rod(
                find(Bone.HEAD, from).add(0, heightCm / 4, 0), 1, to.set(from).add(0, 11, 0), 7, colour);
    }
}
