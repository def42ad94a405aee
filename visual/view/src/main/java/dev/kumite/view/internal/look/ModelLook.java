package dev.kumite.view.internal.look;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.view.look.Look;
import org.joml.Vector3f;

/**
 * A body with a skeleton, and how it moves.
 *
 * @param height is that of the model's crown, in its own units. It is shown at the fighter's standing height
 * @param acting must be for the model's skeleton
 */
public record ModelLook(Attire attire, float height, Acting acting, Demeanour demeanour) implements Look {
    private static final float LEAST_HEAD_SHARE = 0.12f;
    private static final float MOST_HEAD_SHARE = 0.6f;

    /** Makes one with the usual demeanour. */
    public ModelLook(Attire attire, float height, Acting acting) {
        this(attire, height, acting, Demeanour.USUAL);
    }

    /** Checks that the parts fit. */
    public ModelLook {
        if (attire.model().skeleton() != acting.rig().skeleton() || !(height > 0)) {
            throw new IllegalArgumentException("a look needs a height, and clips of its model's skeleton");
        }
    }

    /**
     * Returns a look as the model that it is.
     *
     * @throws ProblemException if it is none
     */
    public static ModelLook of(Look look) {
        if (look instanceof ModelLook model) {
            return model;
        }
        throw new ProblemException("this look has no skeleton; give the fighter a costume or a model, and no sprites");
    }

    /** Returns its model. */
    public Model model() {
        return attire.model();
    }

    /** Measures the share of its height that is above the head's joint at rest, for a close-up to frame. It allocates. */
    public float headShare() {
        Rig rig = acting.rig();
        Vector3f joint = new ModelPose(model().skeleton()).position(rig.joint(Bone.HEAD), new Vector3f());
        float share = 1 - rig.toStandard().transform(joint).y / height;
        return Math.max(LEAST_HEAD_SHARE, Math.min(MOST_HEAD_SHARE, share));
    }
}
