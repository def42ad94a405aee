package dev.kumite.view.look;

import dev.kumite.anim.model.Model;

/**
 * A body with a skeleton, and how it moves.
 *
 * @param height is that of the model's crown, in its own units. It is shown at the fighter's standing height
 * @param acting must be for the model's skeleton
 */
public record ModelLook(Attire attire, float height, Acting acting) implements Look {
    /** Checks that the parts fit. */
    public ModelLook {
        if (attire.model().skeleton() != acting.rig().skeleton() || !(height > 0)) {
            throw new IllegalArgumentException("a look needs a height, and clips of its model's skeleton");
        }
    }

    /** Returns its model. */
    public Model model() {
        return attire.model();
    }
}
