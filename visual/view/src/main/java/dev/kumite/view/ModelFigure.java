package dev.kumite.view;

import dev.kumite.anim.Pose;
import dev.kumite.anim.cloth.ClothPlayer;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.Simulation;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.look.Limb;
import dev.kumite.view.internal.look.ModelLook;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body that is seen as a posed model. */
final class ModelFigure extends Figure {

    /** An attack that starts this slowly is thrown with a full shout. */
    private static final float SHOUT_TICKS = 10;

    final Moment moment;

    /** From the head's joint to its crown. */
    final float headCm;

    private final Victory victory;
    private final Rig rig;
    private final int aura;
    private final Proportions size;
    private final Poser poser;
    private final Face face;
    private final PosedModel shown;
    private final ClothPlayer cloth;
    private final Matrix4x3f toStage = new Matrix4x3f();
    private final Vector3f point = new Vector3f();

    ModelFigure(Body body, ModelLook look, Ground ground, Moment moment, Victory victory) {
        super(body, look, ground);
        this.moment = moment;
        this.victory = victory;
        headCm = heightCm * look.headShare();
        rig = look.acting().rig();
        aura = Colours.hinted(body.fighter().look(), "aura", Wakes.DEFAULT_ENERGY);
        size = new Proportions(look, heightCm);
        poser = new Poser(body, look.acting(), size, wound);
        face = new Face(body, look, moment);
        shown = new PosedModel(look.model());
        cloth = new ClothPlayer(look.attire().cloth());
    }

    @Override
    PosedModel shown() {
        return shown;
    }

    @Override
    Vector3f find(Bone bone, Vector3f into) {
        return shown.toStage().transformPosition(shown.joints().position(rig.joint(bone), into));
    }

    @Override
    void cut() {
        poser.cut();
        cloth.reset();
    }

    @Override
    void setCloth(Detail detail) {
        cloth.setDetail(detail);
    }

    @Override
    void pose(Vector3fc side, Capsules glows) {
        follow();
        poser.address = victory.lineOf(body) == null ? 0 : victory.closeness();
        Pose pose = poser.next(moment, placement, shown);
        face.show(pose, effort(), victory);
        displace();
        shown.show(pose, placement.toStage(toStage).mul(size.toOwn()), flash());
        swing();
        glow(glows);
    }

    /** Cloth stops with its wearer in hitstop, and follows one who falls off the stage. */
    private void swing() {
        boolean stopped = body.hitstop() > 0 || moment.isFrozen();
        cloth.setFloor(placement.origin.y < 0 ? Float.NEGATIVE_INFINITY : 0);
        cloth.update(shown.joints(), shown.toStage(), stopped ? 0 : 1f / Simulation.TICKS_PER_SECOND);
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

    /** Lights the limb that a special or a super strikes with. */
    private void glow(Capsules glows) {
        Move move = body.move();
        Limb limb = poser.limb;
        if (move != null && limb != null && isSpecial(move) && poser.strike > 0.5f) {
            glows.ball(find(limb.bone(), point), 19 * poser.strike, aura).faded(0.6f);
        }
    }
}
